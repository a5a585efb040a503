/* A game's other lines, and the ways between them. */
#include "game/sg-game-private.h"

GNode *
sg_game_adopt_tree (SgGame *self, GNode *root, SgVerdict *verdict)
{
  sg_game_cut_line (self, 1);
  sg_ply (root)->status = sg_ply (self->root)->status;
  sg_tree_free (self->root);
  self->line->pdata[0] = self->live = self->root = root;

  for (GNode *node = sg_tree_walk (root); node != NULL; node = sg_tree_walk (node))
    {
      self->cursor = sg_ply (node->parent)->number;
      sg_game_cut_line (self, self->cursor + 1);
      *verdict = sg_game_judge (self, sg_ply (node)->move);
      if (verdict->reason != SG_REASON_NONE)
        return node;
      sg_game_extend_line (self, node);
    }
  self->live = sg_game_get_main_end (self);
  sg_game_show (self, self->live);
  return NULL;
}

gboolean
sg_game_has_moves (SgGame *self)
{
  return self->root->children != NULL;
}

static gboolean
is_open (GNode *node)
{
  return sg_ply_get_final_status (sg_ply (node)) == SG_STATUS_PLAYING;
}

gboolean
sg_game_is_finished (SgGame *self)
{
  return !is_open (sg_game_get_main_end (self));
}

gboolean
sg_game_is_in_timed_play (SgGame *self)
{
  return self->info.timed.on && !sg_game_is_finished (self);
}

GNode *
sg_game_get_main_end (SgGame *self)
{
  return sg_tree_end (self->root);
}

GNode *
sg_game_get_live (SgGame *self)
{
  return self->live;
}

void
sg_game_set_live (SgGame *self, GNode *node)
{
  self->live = node;
}

gboolean
sg_game_can_go_on (SgGame *self)
{
  return is_open (self->live);
}

static gboolean
is_on_line (SgGame *self, GNode *node)
{
  return sg_ply (node)->number < self->line->len
         && self->line->pdata[sg_ply (node)->number] == node;
}

SgPosition
sg_game_find_position (SgGame *self, GNode *node)
{
  g_autoptr (GSList) missing = NULL;
  SgPosition position;

  for (; !is_on_line (self, node); node = node->parent)
    missing = g_slist_prepend (missing, sg_ply (node));
  position = *sg_game_get_position_at (self, sg_ply (node)->number);
  for (GSList *each = missing; each != NULL; each = each->next)
    {
      SgMove move = ((SgPly *) each->data)->move;

      position = sg_position_after (&position, move, sg_deal_under (&self->deal, move));
    }
  return position;
}

void
sg_game_show (SgGame *self, GNode *node)
{
  g_autoptr (GSList) missing = NULL;
  GNode *shared = sg_tree_end (node);

  for (; !is_on_line (self, shared); shared = shared->parent)
    missing = g_slist_prepend (missing, shared);
  sg_game_cut_line (self, sg_ply (shared)->number + 1);
  for (GSList *each = missing; each != NULL; each = each->next)
    sg_game_extend_line (self, each->data);
  self->cursor = sg_ply (node)->number;
}

GNode *
sg_game_find_home (SgGame *self)
{
  return sg_tree_is_tried (self->live) ? sg_game_get_main_end (self) : self->live;
}

SgGameView
sg_game_get_view (SgGame *self)
{
  GNode *node = sg_game_get_node (self);
  GNode *home = sg_game_find_home (self);

  if (node == home)
    return SG_GAME_VIEW_LIVE;
  return g_node_is_ancestor (node, home) ? SG_GAME_VIEW_EARLIER : SG_GAME_VIEW_VARIATION;
}

void
sg_game_return (SgGame *self)
{
  GNode *home = sg_game_find_home (self);

  if (home != self->live)
    self->just_ended = FALSE;
  self->live = home;
  sg_game_show (self, self->live);
}

static void
add_others (SgGame *self, GNode *parent, GPtrArray *others)
{
  for (GNode *child = parent->children; child != NULL; child = child->next)
    if (!is_on_line (self, child)
        && (!sg_ply (child)->undone || sg_game_get_view (self) != SG_GAME_VIEW_LIVE))
      g_ptr_array_add (others, child);
}

GPtrArray *
sg_game_list_variations (SgGame *self, guint number)
{
  GPtrArray *others = g_ptr_array_new ();

  if (number > 0)
    add_others (self, sg_game_get_node_at (self, number - 1), others);
  if (number == sg_game_get_n_moves (self))
    add_others (self, sg_game_get_node_at (self, number), others);
  return others;
}

void
sg_game_add_variation (SgGame *self, GNode *node, SgMove move)
{
  GNode *shown = sg_game_get_node_at (self, sg_game_get_n_moves (self));
  guint cursor = self->cursor;

  /* Showing a node works out its status. */
  if (sg_tree_find (node, move) == NULL)
    sg_game_show (self, sg_tree_add (node, move));
  sg_game_show (self, shown);
  self->cursor = cursor;
}

void
sg_game_promote (SgGame *self)
{
  GNode *end = sg_game_get_node_at (self, sg_game_get_n_moves (self));

  /* The line that gives way was not taken back, and stays in view. */
  for (GNode *node = self->root; node != NULL; node = sg_tree_next (node))
    sg_ply (node)->undone = FALSE;
  sg_tree_promote (end);
  self->live = end;
  self->just_ended = FALSE;
  sg_game_return (self);
}

void
sg_game_delete_variation (SgGame *self)
{
  GNode *first = sg_tree_find_variation (sg_game_get_node (self));

  if (first == self->live || g_node_is_ancestor (first, self->live))
    self->live = sg_game_get_main_end (self);
  sg_game_cut_line (self, sg_ply (first)->number);
  sg_tree_free (first);
  self->just_ended = FALSE;
  sg_game_return (self);
}
