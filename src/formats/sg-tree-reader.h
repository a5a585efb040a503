/* Builds a tree from a file's moves, changes, variations, comments and results. It judges no move.
 */
#pragma once

#include "formats/sg-game-lines.h"
#include "game/sg-tree.h"

typedef struct
{
  /* The caller may take it, and leave NULL. */
  GNode *root;
  /* For each node, the SgGameLine of its move. */
  GHashTable *sources;
  /* The first node of each variation, in the file's order. */
  GPtrArray *variations;

  /* The node that the next line is about, and the one from which a variation would branch. */
  GNode *tip;
  GNode *fork;
  /* Those two, for each variation that is open. */
  GPtrArray *stack;
  gboolean just_opened;
  /* For each comment's or marks' field in the tree, the GString that it gets at the finish. */
  GHashTable *words;
} SgTreeReader;

void sg_tree_reader_init (SgTreeReader *self);
void sg_tree_reader_clear (SgTreeReader *self);

/* Takes a line of a kind from SG_LINE_COMMENT on. The line must outlive the reader. */
gboolean sg_tree_reader_take (SgTreeReader *self, const SgGameLine *line, GError **error);
gboolean sg_tree_reader_finish (SgTreeReader *self, GError **error);

/* Reads the value of the key `kind`, such as "7" or "7 in variation 2". `end` gets the last node of
 * the line that it names. */
GNode *sg_tree_reader_find (SgTreeReader *self, SgLineKind kind, const char *text, GNode **end,
                            GError **error);
