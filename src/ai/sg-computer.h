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
  /* The mover's expected share of the win after the move, a draw being an equal share. It is 1 or 0
   * only if the win or the loss is proven, whatever tiles are turned up. */
  double chance;
} SgRating;

/* Rates every legal move, best first, and returns their number: 0 if the game is over. Here the
 * level sets only the effort, from a few milliseconds to a fifth of a second. Unless it is stopped
 * early, it proves every move that wins at once, or that lets the next player do so. */
guint sg_computer_rate_moves (const SgQuestion *question, SgRating ratings[SG_MAX_MOVES]);
