/* What a tournament prints. Each paper is in the language that is pushed while it is made. */
#pragma once

#include "activities/tournament/sg-open-tournament.h"
#include "paper/sg-paper.h"

/* `round` counts from 0. Open tables have room for a pencil. */
SgPaper *sg_pairings_to_paper (SgOpenTournament *open, guint round);

SgPaper *sg_standings_to_paper (SgOpenTournament *open);
