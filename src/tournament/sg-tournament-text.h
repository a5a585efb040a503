/* A tournament as the store keeps it. */
#pragma once

#include "tournament/sg-tournament.h"

char *sg_tournament_to_text (const SgTournament *self);

/* The text may come from a backup. Fails unless it is a whole tournament that has begun. */
gboolean sg_tournament_parse (SgTournament *self, const char *text);
