/* Alpha-beta, the search for two players. */
#pragma once

#include "ai/sg-search.h"

/* Orders the candidates until the budget, which must have been started, is spent. */
void sg_alpha_beta_search (SgSearch *self);
