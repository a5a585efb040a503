/* The whole answer to a question about moves, as lines that can be played out. */
#pragma once

#include "engine/sg-moves.h"

typedef struct
{
  /* Before the move. */
  SgPosition position;
  SgMove move;
  /* For a line's first move, a bit for each other rotation of the tile that is right too. */
  guint8 other_rotations;
  /* The face-down tile that the rest of the line takes it to lift, or SG_NO_TILE. */
  SgTile turned_up;
} SgLineMove;

typedef struct
{
  /* A GArray of SgLineMove for each right first move, apart from the turning of its tile. */
  GPtrArray *lines;
  /* How many more such first moves there are, for which a page has no room. */
  guint n_left_out;
  /* Whether some first moves were too much work to prove or to rule out. */
  gboolean may_lack_some;
} SgSolution;

/* Any one of `moves` is the answer. */
SgSolution *sg_solution_new_for_moves (const SgPosition *position, const SgMoveList *moves);

/* Every first move that wins within `n_turns`, beginning with `preferred`. Each line runs to the
 * win, against the defence and the face-down tiles that put it off longest. */
SgSolution *sg_solution_new_for_win (const SgPosition *position, SgMove preferred, guint n_turns);

void sg_solution_free (SgSolution *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgSolution, sg_solution_free)
