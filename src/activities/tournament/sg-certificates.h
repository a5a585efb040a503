/* A page for each entrant, in the order of the standings. The first three places are named. Anyone
 * else's says what they played, and nothing that they would not want on a wall. */
#pragma once

#include "activities/tournament/sg-open-tournament.h"
#include "paper/sg-paper.h"

/* It is in the language that is pushed while it is made. */
SgPaper *sg_certificates_to_paper (SgOpenTournament *open);
