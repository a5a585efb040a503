/* Picks the search that suits the number of players. */
#pragma once

#include "ai/sg-search.h"

/* Improves the candidates' order by looking ahead, for `work` or for the question's time. */
void sg_search_run (SgSearch *self, SgAim aim, guint work);
