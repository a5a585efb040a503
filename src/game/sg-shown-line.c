/* A line's positions, and the draw by repetition. */
#include "game/sg-shown-line.h"

#include "ai/sg-view.h"

enum
{
  REPEATS_TO_DRAW = 3
};

/* A position does not arise again merely because a seat changes hands. */
static guint
add_repeats (SgShownLine *self, GNode *node, const SgPosition *position, int change)
{
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (self->repeats, position));

  if (sg_ply (node)->change.kind != SG_CHANGE_HANDS)
    count += change;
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
  if (add_repeats (self, node, position, 1) >= REPEATS_TO_DRAW)
    sg_ply (node)->status = SG_STATUS_DRAWN_REPEATED;
  else
    sg_ply (node)->status =
        sg_count_players (position) == 1 ? SG_STATUS_ONE_LEFT : sg_position_status (position);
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
  SgPly *ply = sg_ply (node);

  ply->seating = sg_ply (node->parent)->seating;
  if (sg_ply_is_change (ply))
    sg_seat_change_make (&ply->change, position, &ply->seating);
  else
    *position = sg_position_after (position, ply->move, sg_deal_under (&self->deal, ply->move));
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
    add_repeats (self, self->nodes->pdata[n], sg_shown_line_get_position (self, n), -1);
  g_ptr_array_set_size (self->nodes, (int) length);
  g_array_set_size (self->positions, length);
  for (GSList *each = missing; each != NULL; each = each->next)
    {
      advance (self, &position, each->data);
      append (self, each->data, &position);
    }
}
