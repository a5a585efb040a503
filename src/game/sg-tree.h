/* A game's moves as a tree of GNodes, each holding an SgPly. The root is the start. A node's first
 * child carries its line on, and the others begin variations. The tree knows no rules. */
#pragma once

#include "game/sg-seat-change.h"

/* A move or a change at the table, and what belongs to the position after it. */
typedef struct
{
  /* With a change, it is a pass that nobody has made. */
  SgMove move;
  SgSeatChange change;
  /* How many plies lead here, and how many of those are moves. */
  guint number;
  guint n_moves;
  /* What the plies alone give. The game works these out. */
  SgStatus status;
  SgSeating seating;
  /* How the players ended the line here, or SG_STATUS_PLAYING. Every child is then a variation. */
  SgStatus ending;
  SgSide resigned;
  /* It was taken back, and another move was made in its place. */
  gboolean undone;
  /* One line of plain text, or NULL. */
  char *comment;
  /* The pen's annotations, as the words of a file; or NULL. */
  char *annotations;
  /* A file's lines that only a later release understands, each with its newline; or NULL. */
  GString *unknown;
} SgPly;

static inline SgPly *
sg_ply (const GNode *node)
{
  return node->data;
}

static inline gboolean
sg_ply_is_change (const SgPly *self)
{
  return self->change.kind != SG_CHANGE_NONE;
}

/* The status of a line that goes no further than this. */
static inline SgStatus
sg_ply_get_final_status (const SgPly *self)
{
  return self->status != SG_STATUS_PLAYING ? self->status : self->ending;
}

GNode *sg_tree_new (void);

/* Takes a node out of its tree, and frees it with all below it. */
void sg_tree_free (GNode *node);

/* These add a last child. */
GNode *sg_tree_add (GNode *parent, SgMove move);
GNode *sg_tree_add_change (GNode *parent, const SgSeatChange *change);

/* The child that has this move or change, or NULL. */
GNode *sg_tree_find (GNode *parent, SgMove move);
GNode *sg_tree_find_change (GNode *parent, const SgSeatChange *change);

/* The next node of this one's line, or NULL; and the last. */
GNode *sg_tree_next (GNode *node);
GNode *sg_tree_end (GNode *node);

/* Steps through every node, parents first, and ends with NULL. */
GNode *sg_tree_walk (GNode *node);

/* The first node of the innermost variation that holds `node`; NULL on the main line. */
GNode *sg_tree_find_variation (GNode *node);

/* Whether `node` is in a variation that was only tried: one that did not begin with Undo. */
gboolean sg_tree_is_tried (GNode *node);

/* How deeply variations lie within variations; 0 if there are none. */
guint sg_tree_measure_depth (GNode *root);

/* Makes the main line lead through `node`. An ending on the way is lifted. */
void sg_tree_promote (GNode *node);
