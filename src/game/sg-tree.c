/* The tree of moves. */
#include "game/sg-tree.h"

static GNode *
new_node (SgPly ply)
{
  ply.resigned = SG_SIDE_NONE;
  return g_node_new (g_memdup2 (&ply, sizeof ply));
}

GNode *
sg_tree_new (void)
{
  return new_node ((SgPly){ SG_PASS });
}

void
sg_tree_free (GNode *node)
{
  g_node_unlink (node);
  for (GNode *each = node; each != NULL; each = sg_tree_walk (each))
    {
      if (sg_ply (each)->unknown != NULL)
        g_string_free (sg_ply (each)->unknown, TRUE);
      g_free (sg_ply (each)->change.name);
      g_free (sg_ply (each)->comment);
      g_free (sg_ply (each)->annotations);
      g_free (each->data);
    }
  g_node_destroy (node);
}

GNode *
sg_tree_add (GNode *parent, SgMove move)
{
  return g_node_append (parent, new_node ((SgPly){ move, .number = sg_ply (parent)->number + 1,
                                                   .n_moves = sg_ply (parent)->n_moves + 1 }));
}

GNode *
sg_tree_add_change (GNode *parent, const SgSeatChange *change)
{
  SgPly ply = { SG_PASS, *change, sg_ply (parent)->number + 1, sg_ply (parent)->n_moves };

  ply.change.name = g_strdup (change->name);
  return g_node_append (parent, new_node (ply));
}

static GNode *
find_child (GNode *parent, SgMove move, const SgSeatChange *change)
{
  GNode *child = parent->children;

  while (child != NULL
         && !(sg_move_equal (sg_ply (child)->move, move)
              && sg_seat_change_equal (&sg_ply (child)->change, change)))
    child = child->next;
  return child;
}

GNode *
sg_tree_find (GNode *parent, SgMove move)
{
  return find_child (parent, move, &(SgSeatChange){ SG_CHANGE_NONE });
}

GNode *
sg_tree_find_change (GNode *parent, const SgSeatChange *change)
{
  return find_child (parent, SG_PASS, change);
}

GNode *
sg_tree_next (GNode *node)
{
  return sg_ply (node)->ending == SG_STATUS_PLAYING ? node->children : NULL;
}

GNode *
sg_tree_end (GNode *node)
{
  while (sg_tree_next (node) != NULL)
    node = sg_tree_next (node);
  return node;
}

GNode *
sg_tree_walk (GNode *node)
{
  if (node->children != NULL)
    return node->children;
  while (node != NULL && node->next == NULL)
    node = node->parent;
  return node != NULL ? node->next : NULL;
}

static gboolean
begins_variation (GNode *node)
{
  return node != sg_tree_next (node->parent);
}

GNode *
sg_tree_find_variation (GNode *node)
{
  while (node->parent != NULL && !begins_variation (node))
    node = node->parent;
  return node->parent != NULL ? node : NULL;
}

gboolean
sg_tree_is_tried (GNode *node)
{
  GNode *outermost = NULL;
  GNode *replaced;

  for (; (node = sg_tree_find_variation (node)) != NULL; node = node->parent)
    outermost = node;
  if (outermost == NULL)
    return FALSE;
  replaced = sg_tree_next (outermost->parent);
  return replaced == NULL || !sg_ply (replaced)->undone;
}

guint
sg_tree_measure_depth (GNode *root)
{
  /* For each node on the way from the root. */
  g_autoptr (GArray) depths = g_array_new (TRUE, TRUE, sizeof (guint));
  guint deepest = 0;

  for (GNode *node = sg_tree_walk (root); node != NULL; node = sg_tree_walk (node))
    {
      guint depth;

      g_array_set_size (depths, sg_ply (node)->number);
      depth = g_array_index (depths, guint, depths->len - 1) + begins_variation (node);
      g_array_append_val (depths, depth);
      deepest = MAX (deepest, depth);
    }
  return deepest;
}

void
sg_tree_promote (GNode *node)
{
  for (GNode *parent; (parent = node->parent) != NULL; node = parent)
    {
      g_node_unlink (node);
      g_node_prepend (parent, node);
      sg_ply (parent)->ending = SG_STATUS_PLAYING;
      sg_ply (node)->undone = FALSE;
    }
}
