/* The remarks of the tutorial's practice game. They use only what the players can see. */
#pragma once

#include "game/sg-game.h"

/* Two stones each: the learner at the south, and the computer at level 1. */
SgGame *sg_coach_new_game (GRand *rand);

/* The sentences are still to be translated, and NULL where there is nothing to say. */
typedef struct
{
  /* Why the move before the cursor, a person's, was a bad mistake. */
  const char *mistake;
  /* On a person's turn: what the computer has just done, a finish or a threat, and its stone. */
  const char *last_move;
  const char *alert;
  SgSpotSet rings;
} SgCoachNotes;

SgCoachNotes sg_coach_study (SgGame *game);

/* The last move and the alert, translated; or NULL. */
char *sg_coach_notes_dup_remark (const SgCoachNotes *self);
