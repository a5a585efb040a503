/* The computer player. It is handed positions and never the deal, so it cannot peek, and it treats
 * face-down tiles as chance. A call blocks until it has the answer. Calls share nothing, so any
 * number of threads may ask at once. */
#pragma once

#include "ai/sg-question.h"

/* A legal move, which may be a pass, even if cancelled. The game must not be over. */
SgMove sg_computer_choose (const SgQuestion *question);

typedef struct
{
  SgMove move;
  /* Each side's expected share of the win after the move, a draw being an equal share. A seated
   * side's is 1 or 0 only if the outcome is proven, whatever tiles are turned up. */
  double chances[SG_N_SIDES];
  /* The move wins, or the next player then can with one move. */
  gboolean decides;
} SgRating;

/* Rates every legal move, the best for the mover first, and returns their number: 0 if the game is
 * over. It visits `work` positions, and takes no notice of the rung. With a few thousand, it proves
 * every move that wins at once, or that lets the next player do so. */
guint sg_computer_rate_moves (const SgQuestion *question, guint work,
                              SgRating ratings[SG_MAX_MOVES]);
