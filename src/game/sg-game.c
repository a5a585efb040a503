/* A game's history, and the rule that needs it: the draw by repetition. */
#include "game/sg-game.h"

enum
{
  REPEATS_TO_DRAW = 3
};

struct _SgGame
{
  GObject parent_instance;

  SgPlayers players;
  SgDeal deal;
  GArray *moves;
  /* These two have one more entry than `moves`. */
  GArray *positions;
  GArray *statuses;
  /* How often each of `positions` occurs among them. */
  GHashTable *repeats;
  guint cursor;
};

G_DEFINE_FINAL_TYPE (SgGame, sg_game, G_TYPE_OBJECT)

static guint
add_repeats (SgGame *self, const SgPosition *position, int change)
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
append_position (SgGame *self, const SgPosition *position)
{
  SgStatus status = sg_position_status (position);

  if (add_repeats (self, position, 1) >= REPEATS_TO_DRAW)
    status = SG_STATUS_DRAWN_REPEATED;
  g_array_append_vals (self->positions, position, 1);
  g_array_append_val (self->statuses, status);
}

static void
drop_later_moves (SgGame *self)
{
  for (guint n = self->cursor + 1; n < self->positions->len; n++)
    add_repeats (self, sg_game_get_position_at (self, n), -1);
  g_array_set_size (self->moves, self->cursor);
  g_array_set_size (self->positions, self->cursor + 1);
  g_array_set_size (self->statuses, self->cursor + 1);
}

static void
sg_game_finalize (GObject *object)
{
  SgGame *self = SG_GAME (object);

  sg_players_clear (&self->players);
  g_array_unref (self->moves);
  g_array_unref (self->positions);
  g_array_unref (self->statuses);
  g_hash_table_unref (self->repeats);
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
  self->moves = g_array_new (FALSE, FALSE, sizeof (SgMove));
  self->positions = g_array_new (FALSE, FALSE, sizeof (SgPosition));
  self->statuses = g_array_new (FALSE, FALSE, sizeof (SgStatus));
  self->repeats = g_hash_table_new_full ((GHashFunc) sg_position_hash,
                                         (GEqualFunc) sg_position_equal, g_free, NULL);
}

SgGame *
sg_game_new (const SgPosition *start, const SgDeal *deal, const SgPlayers *players)
{
  SgGame *self;

  g_return_val_if_fail (sg_deal_fits (deal, start), NULL);

  self = g_object_new (SG_TYPE_GAME, NULL);
  if (players != NULL)
    sg_players_init_copy (&self->players, players);
  self->deal = *deal;
  append_position (self, start);
  return self;
}

SgGame *
sg_game_new_shuffled (const SgPosition *start, const SgPlayers *players, GRand *rand)
{
  SgDeal deal = sg_deal_shuffle (start, rand);

  return sg_game_new (start, &deal, players);
}

SgGame *
sg_game_new_rematch (SgGame *self, GRand *rand)
{
  SgPosition start = *sg_game_get_position_at (self, 0);
  SgTile unseen[SG_N_TILES];

  if (sg_position_list_unseen (&start, unseen) == SG_N_PLACES)
    start.swap_tile = g_rand_int_range (rand, 0, SG_N_TILES);
  return sg_game_new_shuffled (&start, &self->players, rand);
}

SgGame *
sg_game_new_branch (SgGame *self)
{
  SgGame *branch = sg_game_new (sg_game_get_position_at (self, 0), &self->deal, &self->players);

  for (guint i = 0; i < self->cursor; i++)
    sg_game_play (branch, sg_game_get_move (self, i));
  return branch;
}

const SgPlayers *
sg_game_get_players (SgGame *self)
{
  return &self->players;
}

const SgDeal *
sg_game_get_deal (SgGame *self)
{
  return &self->deal;
}

guint
sg_game_get_n_moves (SgGame *self)
{
  return self->moves->len;
}

SgMove
sg_game_get_move (SgGame *self, guint index)
{
  g_return_val_if_fail (index < self->moves->len, SG_PASS);

  return g_array_index (self->moves, SgMove, index);
}

guint
sg_game_get_cursor (SgGame *self)
{
  return self->cursor;
}

void
sg_game_set_cursor (SgGame *self, guint cursor)
{
  g_return_if_fail (cursor <= self->moves->len);

  self->cursor = cursor;
}

const SgPosition *
sg_game_get_position_at (SgGame *self, guint n_moves)
{
  g_assert (n_moves < self->positions->len);

  return &g_array_index (self->positions, SgPosition, n_moves);
}

SgStatus
sg_game_get_status_at (SgGame *self, guint n_moves)
{
  g_assert (n_moves < self->statuses->len);

  return g_array_index (self->statuses, SgStatus, n_moves);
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

gboolean
sg_game_find_last_route (SgGame *self, SgRoute *route)
{
  return self->cursor > 0
         && sg_position_find_route (sg_game_get_position (self),
                                    sg_game_get_move (self, self->cursor - 1), route);
}

SgVerdict
sg_game_play (SgGame *self, SgMove move)
{
  SgVerdict verdict = { .reason = SG_REASON_GAME_OVER };

  if (sg_game_get_status (self) == SG_STATUS_PLAYING)
    verdict = sg_judge_move (sg_game_get_position (self), move);
  if (verdict.reason != SG_REASON_NONE)
    return verdict;

  if (self->cursor == self->moves->len
      || !sg_move_equal (move, sg_game_get_move (self, self->cursor)))
    {
      SgPosition next =
          sg_position_after (sg_game_get_position (self), move, sg_deal_under (&self->deal, move));

      drop_later_moves (self);
      g_array_append_val (self->moves, move);
      append_position (self, &next);
    }
  self->cursor++;
  return verdict;
}

guint
sg_game_get_mover_level (SgGame *self)
{
  return sg_game_get_status (self) == SG_STATUS_PLAYING
             ? self->players.levels[sg_game_get_position (self)->mover]
             : 0;
}

gboolean
sg_game_has_person (SgGame *self)
{
  SG_FOREACH_SIDE (side)
    if (sg_game_get_position (self)->stones[side] != 0 && self->players.levels[side] == 0)
      return TRUE;
  return FALSE;
}

static gboolean
is_decision (SgGame *self, guint index)
{
  gboolean by_person = self->players.levels[sg_game_get_position_at (self, index)->mover] == 0;

  return !sg_move_is_pass (sg_game_get_move (self, index))
         && (by_person || !sg_game_has_person (self));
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

gboolean
sg_game_can_undo (SgGame *self)
{
  return find_last_decision (self) < self->cursor;
}

gboolean
sg_game_can_redo (SgGame *self)
{
  return self->cursor < self->moves->len;
}

void
sg_game_undo (SgGame *self)
{
  sg_game_set_cursor (self, find_last_decision (self));
}

void
sg_game_redo (SgGame *self)
{
  guint cursor = MIN (self->cursor + 1, self->moves->len);

  while (cursor < self->moves->len && !is_decision (self, cursor))
    cursor++;
  sg_game_set_cursor (self, cursor);
}
