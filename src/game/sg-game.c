/* A game: playing on its shown line, and the ways between its lines. */
#include "game/sg-game.h"

#include "game/sg-shown-line.h"

struct _SgGame
{
  GObject parent_instance;

  SgPlayers players;
  /* Those at the cursor, as they were last asked for. It borrows their names. */
  SgPlayers present;
  SgGameInfo info;
  GNode *root;
  GNode *live;
  /* The players have ended the game since it was opened, and Undo may take that back. */
  gboolean just_ended;
  SgShownLine line;
  guint cursor;
};

G_DEFINE_FINAL_TYPE (SgGame, sg_game, G_TYPE_OBJECT)

static void
sg_game_finalize (GObject *object)
{
  SgGame *self = SG_GAME (object);

  sg_players_clear (&self->players);
  g_free (self->info.title);
  g_free (self->info.date);
  g_free (self->info.kept);
  g_free (self->info.file);
  g_free (self->info.opening);
  sg_tree_free (self->root);
  sg_shown_line_clear (&self->line);
  G_OBJECT_CLASS (sg_game_parent_class)->finalize (object);
}

static void
sg_game_class_init (SgGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_game_finalize;
}

static void
sg_game_init (SgGame *self)
{
  sg_players_init (&self->players);
  self->live = self->root = sg_tree_new ();
}

SgGame *
sg_game_new (const SgPosition *start, const SgDeal *deal, const SgPlayers *players)
{
  SgGame *self;

  g_return_val_if_fail (sg_deal_fits (deal, start), NULL);

  self = g_object_new (SG_TYPE_GAME, NULL);
  if (players != NULL)
    sg_players_init_copy (&self->players, players);
  sg_shown_line_init (&self->line, self->root, start, deal);
  return self;
}

SgGame *
sg_game_new_shuffled (const SgPosition *start, const SgPlayers *players, GRand *rand)
{
  SgDeal deal = sg_deal_shuffle (start, rand);

  return sg_game_new (start, &deal, players);
}

SgGame *
sg_game_new_branch (SgGame *self, GNode *end)
{
  SgGame *branch =
      sg_game_new (sg_game_get_position_at (self, 0), &self->line.deal, &self->players);
  g_autoptr (GSList) plies = NULL;

  for (GNode *node = end; node != self->root; node = node->parent)
    plies = g_slist_prepend (plies, sg_ply (node));
  for (GSList *each = plies; each != NULL; each = each->next)
    if (sg_ply_is_change (each->data))
      sg_game_change (branch, &((SgPly *) each->data)->change);
    else
      sg_game_play (branch, ((SgPly *) each->data)->move);
  branch->info.edited = self->info.edited;
  branch->info.on_path = self->info.on_path;
  branch->info.opening = g_strdup (self->info.opening);
  return branch;
}

const SgPlayers *
sg_game_get_first_players (SgGame *self)
{
  return &self->players;
}

SgPlayers *
sg_game_edit_players (SgGame *self)
{
  return &self->players;
}

const SgDeal *
sg_game_get_deal (SgGame *self)
{
  return &self->line.deal;
}

SgGameInfo *
sg_game_get_info (SgGame *self)
{
  return &self->info;
}

guint
sg_game_get_n_moves (SgGame *self)
{
  return self->line.nodes->len - 1;
}

SgMove
sg_game_get_move (SgGame *self, guint index)
{
  g_return_val_if_fail (index < sg_game_get_n_moves (self), SG_PASS);

  return sg_ply (sg_game_get_node_at (self, index + 1))->move;
}

gboolean
sg_game_is_change (SgGame *self, guint index)
{
  return sg_ply_is_change (sg_ply (sg_game_get_node_at (self, index + 1)));
}

guint
sg_game_get_cursor (SgGame *self)
{
  return self->cursor;
}

void
sg_game_set_cursor (SgGame *self, guint cursor)
{
  GNode *node;

  g_return_if_fail (cursor <= sg_game_get_n_moves (self));

  self->cursor = cursor;
  node = sg_game_get_node (self);
  if (g_node_is_ancestor (self->live, node)
      && sg_tree_find_variation (node) == sg_tree_find_variation (self->live))
    self->live = node;
}

GNode *
sg_game_get_node_at (SgGame *self, guint n_moves)
{
  g_assert (n_moves < self->line.nodes->len);

  return self->line.nodes->pdata[n_moves];
}

const SgPosition *
sg_game_get_position_at (SgGame *self, guint n_moves)
{
  return sg_shown_line_get_position (&self->line, n_moves);
}

SgStatus
sg_game_get_status_at (SgGame *self, guint n_moves)
{
  const SgPly *ply = sg_ply (sg_game_get_node_at (self, n_moves));

  return n_moves == sg_game_get_n_moves (self) ? sg_ply_get_final_status (ply) : ply->status;
}

const SgSeating *
sg_game_get_seating_at (SgGame *self, guint n_moves)
{
  return &sg_ply (sg_game_get_node_at (self, n_moves))->seating;
}

SgPlayers
sg_game_get_players_at (SgGame *self, guint n_moves)
{
  return sg_seating_find_players (sg_game_get_seating_at (self, n_moves), &self->players);
}

GNode *
sg_game_get_node (SgGame *self)
{
  return sg_game_get_node_at (self, self->cursor);
}

const SgPosition *
sg_game_get_position (SgGame *self)
{
  return sg_game_get_position_at (self, self->cursor);
}

SgStatus
sg_game_get_status (SgGame *self)
{
  return sg_game_get_status_at (self, self->cursor);
}

const SgPlayers *
sg_game_get_players (SgGame *self)
{
  self->present = sg_game_get_players_at (self, self->cursor);
  return &self->present;
}

const SgSeating *
sg_game_get_seating (SgGame *self)
{
  return sg_game_get_seating_at (self, self->cursor);
}

SgResult
sg_game_get_result (SgGame *self)
{
  return sg_result_make (sg_game_get_position (self), sg_game_get_seating (self),
                         sg_game_get_status (self), sg_ply (sg_game_get_node (self))->resigned);
}

gboolean
sg_game_has_seat (SgGame *self, SgSide side)
{
  return sg_game_get_position_at (self, 0)->stones[side] != 0;
}

gboolean
sg_game_find_last_route (SgGame *self, SgRoute *route)
{
  return self->cursor > 0
         && sg_position_find_route (sg_game_get_position (self),
                                    sg_game_get_move (self, self->cursor - 1), route);
}

/* Whether `move` may follow the cursor's node, even as a variation after an ending. */
static SgVerdict
judge (SgGame *self, SgMove move)
{
  if (sg_ply (sg_game_get_node (self))->status != SG_STATUS_PLAYING)
    return (SgVerdict){ .reason = SG_REASON_GAME_OVER };
  return sg_judge_move (sg_game_get_position (self), move);
}

/* The shown line's node after the cursor, or NULL. */
static GNode *
get_next (SgGame *self)
{
  return sg_game_can_redo (self) ? sg_game_get_node_at (self, self->cursor + 1) : NULL;
}

/* Play is about to take another way. What follows the live node has been undone, and is marked
 * wherever it could show as a variation. */
static void
leave_next (SgGame *self)
{
  for (guint n = self->cursor + 1;
       sg_game_get_node (self) == self->live && n < self->line.nodes->len; n++)
    {
      GNode *node = sg_game_get_node_at (self, n);

      sg_ply (node)->undone |= n == self->cursor + 1 || node->prev != NULL || node->next != NULL;
    }
}

/* Whether the main line has a result that another way from the cursor must not displace. */
static gboolean
is_result_settled (SgGame *self)
{
  return sg_game_is_finished (self)
         || (sg_game_has_result (self)
             && (!sg_seating_is_past_win (sg_game_get_seating (self))
                 || sg_tree_find_variation (sg_game_get_node (self)) != NULL));
}

/* Goes on to a child of the cursor's node. */
static void
step_to (SgGame *self, GNode *node, gboolean promotes)
{
  g_assert (node != NULL);

  if (node != get_next (self))
    {
      leave_next (self);
      sg_game_show (self, node);
    }
  self->cursor = sg_ply (node)->number;
  sg_ply (node)->undone = FALSE;
  self->just_ended = FALSE;
  if (!g_node_is_ancestor (node, self->live))
    self->live = node;
  if (promotes && self->live == node)
    sg_tree_promote (node);
}

SgVerdict
sg_game_play (SgGame *self, SgMove move)
{
  SgVerdict verdict = { .reason = SG_REASON_GAME_OVER };
  gboolean promotes = !is_result_settled (self);
  GNode *node = sg_tree_find (sg_game_get_node (self), move);

  if (sg_game_get_status (self) == SG_STATUS_PLAYING)
    verdict = judge (self, move);
  if (verdict.reason == SG_REASON_NONE)
    step_to (self, node != NULL ? node : sg_tree_add (sg_game_get_node (self), move), promotes);
  return verdict;
}

gboolean
sg_game_allows_change (SgGame *self, const SgSeatChange *change)
{
  return sg_seat_change_is_allowed (change, sg_game_get_position (self), sg_game_get_status (self),
                                    sg_game_get_seating (self));
}

gboolean
sg_game_change (SgGame *self, const SgSeatChange *change)
{
  gboolean promotes = !is_result_settled (self);
  GNode *node = sg_tree_find_change (sg_game_get_node (self), change);

  if (!sg_game_allows_change (self, change))
    return FALSE;
  step_to (self, node != NULL ? node : sg_tree_add_change (sg_game_get_node (self), change),
           promotes);
  return TRUE;
}

void
sg_game_end (SgGame *self, SgStatus ending, SgSide resigned)
{
  g_return_if_fail (ending >= SG_STATUS_RESIGNED && sg_game_get_status (self) == SG_STATUS_PLAYING);

  leave_next (self);
  self->live = sg_game_get_node (self);
  self->just_ended = !self->info.timed.on;
  sg_ply (self->live)->ending = ending;
  sg_ply (self->live)->resigned = resigned;
  sg_game_show (self, self->live);
}

void
sg_game_reopen (SgGame *self)
{
  self->just_ended = FALSE;
  self->live = sg_game_get_node (self);
  sg_ply (self->live)->ending = SG_STATUS_PLAYING;
  sg_game_show (self, self->live);
}

guint
sg_game_get_mover_rung (SgGame *self)
{
  return sg_game_get_status (self) == SG_STATUS_PLAYING
             ? sg_game_get_players (self)->rungs[sg_game_get_position (self)->mover]
             : 0;
}

gboolean
sg_game_has_person (SgGame *self)
{
  SG_FOREACH_SIDE (side)
    if (sg_game_get_position (self)->stones[side] != 0
        && sg_game_get_players (self)->rungs[side] == 0)
      return TRUE;
  return FALSE;
}

guint
sg_game_find_strongest (SgGame *self)
{
  guint strongest = 0;

  SG_FOREACH_SIDE (side)
    if (sg_game_has_seat (self, side) && !sg_seating_has_left (sg_game_get_seating (self), side))
      strongest = MAX (strongest, sg_game_get_players (self)->rungs[side]);
  return strongest;
}

SgSide
sg_game_find_lone_person (SgGame *self)
{
  SgSide person = sg_players_find_lone_person (&self->players, sg_game_get_position_at (self, 0));

  SG_FOREACH_SIDE (side)
    {
      const SgSeatChange *taker = sg_game_get_seating (self)->takers[side];

      if (taker != NULL && (side == person || taker->rung == 0))
        return SG_SIDE_NONE;
    }
  return person;
}

static gboolean
is_decision (SgGame *self, guint index)
{
  SgSide mover = sg_game_get_position_at (self, index)->mover;

  if (sg_move_is_pass (sg_game_get_move (self, index)))
    return sg_game_is_change (self, index);
  return sg_game_get_players_at (self, index).rungs[mover] == 0 || !sg_game_has_person (self);
}

/* The cursor at the last decision, or the cursor itself if there was none. */
static guint
find_last_decision (SgGame *self)
{
  for (guint index = self->cursor; index-- > 0;)
    if (is_decision (self, index))
      return index;
  return self->cursor;
}

static gboolean
can_lift_ending (SgGame *self)
{
  return self->just_ended && sg_game_get_node (self) == self->live;
}

gboolean
sg_game_can_undo (SgGame *self)
{
  return !sg_game_is_in_timed_play (self)
         && (can_lift_ending (self) || find_last_decision (self) < self->cursor);
}

gboolean
sg_game_can_redo (SgGame *self)
{
  return self->cursor < sg_game_get_n_moves (self);
}

void
sg_game_undo (SgGame *self)
{
  gboolean was_live = sg_game_get_node (self) == self->live;
  GNode *home = sg_game_find_home (self);
  gboolean was_tried = home != self->live;

  if (can_lift_ending (self))
    {
      sg_game_reopen (self);
      return;
    }
  self->cursor = find_last_decision (self);
  if (was_live)
    self->live = was_tried && sg_tree_find_variation (sg_game_get_node (self)) == NULL
                     ? home
                     : sg_game_get_node (self);
}

void
sg_game_redo (SgGame *self)
{
  guint n_moves = sg_game_get_n_moves (self);
  guint cursor = MIN (self->cursor + 1, n_moves);
  gboolean was_live = sg_game_get_node (self) == self->live;

  while (cursor < n_moves && !is_decision (self, cursor))
    cursor++;
  sg_game_set_cursor (self, cursor);
  if (was_live && sg_game_has_result (self))
    self->live = sg_game_get_node (self);
}

/* The whole tree */

GNode *
sg_game_adopt_tree (SgGame *self, GNode *root, SgVerdict *verdict)
{
  SgShownLine before = self->line;

  sg_shown_line_init (&self->line, root, sg_shown_line_get_position (&before, 0), &before.deal);
  sg_shown_line_clear (&before);
  sg_tree_free (self->root);
  self->live = self->root = root;

  for (GNode *node = sg_tree_walk (root); node != NULL; node = sg_tree_walk (node))
    {
      const SgPly *last = sg_ply (node->parent);

      self->cursor = last->number;
      if (sg_ply_is_change (sg_ply (node))
              ? !sg_seat_change_is_allowed (&sg_ply (node)->change, sg_game_get_position (self),
                                            last->status, &last->seating)
              : (*verdict = judge (self, sg_ply (node)->move)).reason != SG_REASON_NONE)
        return node;
      sg_shown_line_lead_to (&self->line, node);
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
sg_game_has_result (SgGame *self)
{
  return sg_game_is_finished (self)
         || sg_seating_is_past_win (&sg_ply (sg_game_get_main_end (self))->seating);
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

SgPosition
sg_game_find_position (SgGame *self, GNode *node)
{
  return sg_shown_line_find_position (&self->line, node);
}

void
sg_game_show (SgGame *self, GNode *node)
{
  sg_shown_line_lead_to (&self->line, sg_tree_end (node));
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
    if (!sg_shown_line_holds (&self->line, child)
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
  sg_shown_line_lead_to (&self->line, first->parent);
  sg_tree_free (first);
  self->just_ended = FALSE;
  sg_game_return (self);
}
