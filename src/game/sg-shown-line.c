/* A line's positions, and the draw by repetition. */
#include "game/sg-shown-line.h"

enum
{
  REPEATS_TO_DRAW = 3
};

static guint
add_repeats (SgShownLine *self, const SgPosition *position, int change)
{
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (self->repeats, position)) + change;

  if (count == 0)
    g_hash_table_remove (self->repeats, position);
  else
    g_hash_table_insert (self->repeats, g_memdup2 (position, sizeof *position),
                         GUINT_TO_POINTER (count));
  return count;
}

static void
append (SgShownLine *self, GNode *node, const SgPosition *position)
{
  sg_ply (node)->status = add_repeats (self, position, 1) >= REPEATS_TO_DRAW
                              ? SG_STATUS_DRAWN_REPEATED
                              : sg_position_status (position);
  g_ptr_array_add (self->nodes, node);
  g_array_append_vals (self->positions, position, 1);
}

void
sg_shown_line_init (SgShownLine *self, GNode *root, const SgPosition *start, const SgDeal *deal)
{
  self->deal = *deal;
  self->nodes = g_ptr_array_new ();
  self->positions = g_array_new (FALSE, FALSE, sizeof (SgPosition));
  self->repeats = g_hash_table_new_full ((GHashFunc) sg_position_hash,
                                         (GEqualFunc) sg_position_equal, g_free, NULL);
  append (self, root, start);
}

void
sg_shown_line_clear (SgShownLine *self)
{
  g_ptr_array_unref (self->nodes);
  g_array_unref (self->positions);
  g_hash_table_unref (self->repeats);
}

const SgPosition *
sg_shown_line_get_position (const SgShownLine *self, guint n_moves)
{
  g_assert (n_moves < self->positions->len);

  return &g_array_index (self->positions, SgPosition, n_moves);
}

gboolean
sg_shown_line_holds (const SgShownLine *self, GNode *node)
{
  return sg_ply (node)->number < self->nodes->len
         && self->nodes->pdata[sg_ply (node)->number] == node;
}

/* Lists the nodes that lead from the line to `node`, and gives the number of the last that is on
 * it. */
static guint
find_fork (const SgShownLine *self, GNode *node, GSList **missing)
{
  for (; !sg_shown_line_holds (self, node); node = node->parent)
    *missing = g_slist_prepend (*missing, node);
  return sg_ply (node)->number;
}

static void
advance (const SgShownLine *self, SgPosition *position, GNode *node)
{
  SgMove move = sg_ply (node)->move;

  *position = sg_position_after (position, move, sg_deal_under (&self->deal, move));
}

SgPosition
sg_shown_line_find_position (const SgShownLine *self, GNode *node)
{
  g_autoptr (GSList) missing = NULL;
  SgPosition position = *sg_shown_line_get_position (self, find_fork (self, node, &missing));

  for (GSList *each = missing; each != NULL; each = each->next)
    advance (self, &position, each->data);
  return position;
}

void
sg_shown_line_lead_to (SgShownLine *self, GNode *end)
{
  g_autoptr (GSList) missing = NULL;
  guint length = find_fork (self, end, &missing) + 1;
  SgPosition position = *sg_shown_line_get_position (self, length - 1);

  for (guint n = length; n < self->nodes->len; n++)
    add_repeats (self, sg_shown_line_get_position (self, n), -1);
  g_ptr_array_set_size (self->nodes, (int) length);
  g_array_set_size (self->positions, length);
  for (GSList *each = missing; each != NULL; each = each->next)
    {
      advance (self, &position, each->data);
      append (self, each->data, &position);
    }
}
