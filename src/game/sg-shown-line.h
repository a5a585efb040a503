/* One line of a tree of moves, from the root, with the position after each node. It works out the
 * nodes' seating, and their status, as the draw by repetition depends on the way to a position. */
#pragma once

#include "engine/sg-deal.h"
#include "game/sg-tree.h"

typedef struct
{
  SgDeal deal;
  /* The nodes belong to the tree. */
  GPtrArray *nodes;
  GArray *positions;
  /* How often each of `positions` occurs among them. */
  GHashTable *repeats;
} SgShownLine;

void sg_shown_line_init (SgShownLine *self, GNode *root, const SgPosition *start,
                         const SgDeal *deal);
void sg_shown_line_clear (SgShownLine *self);

/* What follows `n_moves` moves. */
const SgPosition *sg_shown_line_get_position (const SgShownLine *self, guint n_moves);

gboolean sg_shown_line_holds (const SgShownLine *self, GNode *node);

/* The position at any node of the tree. */
SgPosition sg_shown_line_find_position (const SgShownLine *self, GNode *node);

/* Makes it lead to any node of the tree, and end there. The moves on the way must be legal. */
void sg_shown_line_lead_to (SgShownLine *self, GNode *end);
