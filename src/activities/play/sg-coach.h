/* The remarks of the practice game, which the animal makes. Each is a fact that the engine has
 * checked, from only what the players can see. */
#pragma once

#include "paint/sg-scene.h"
#include "play/sg-turn.h"

/* Two stones each: the learner at the south, and the computer on the gentlest rung. */
SgGame *sg_coach_new_game (GRand *rand);

/* A copy of a staged game up to its cursor, with the computer in the same seat. */
SgGame *sg_coach_adopt_game (SgGame *staged);

/* The sentences are still to be translated, and NULL where there is nothing to say. */
typedef struct
{
  /* Why play should stop after the person's move. The proof is a winning move, in the position
   * after `proof_at` moves: the one that was missed, or the one that the computer now has. */
  const char *halt;
  SgMove proof;
  guint proof_at;

  /* For the person's last move. It stays through the computer's reply. */
  const char *praise;

  /* On the person's turn: a rule that arises for the first time in the game, a finish or a threat;
   * and the stone that it is about. */
  const char *tip;
  SgSpotSet rings;
} SgCoachNotes;

/* When the game `begins` on the board, the goal takes the place of the praise. */
SgCoachNotes sg_coach_study (SgGame *game, gboolean begins);

/* Has the tile land so that a stone goes forward, wherever one can. */
void sg_coach_prepare_turn (SgTurn *turn);

/* Plays out the proof of a halt. */
void sg_scene_init_for_halt (SgScene *scene, const SgCoachNotes *notes, SgGame *game);
