/* A hint in three presses. */
#include "play/sg-hint.h"

#include "play/sg-search-task.h"
#include "util/sg-i18n.h"
#include "words/sg-words.h"

/* Strong, and still quick enough that nobody waits. */
enum
{
  HINT_RUNG = 10
};

void
sg_hint_clear (SgHint *self)
{
  sg_search_task_cancel (&self->search);
  *self = (SgHint){ 0 };
}

void
sg_hint_search (SgHint *self, SgGame *game, guint64 seed,
                void (*found) (gpointer data, SgMove move), gpointer data)
{
  if (self->search != NULL)
    return;
  self->search = g_cancellable_new ();
  sg_search_task_choose (game, HINT_RUNG, seed, self->search, found, data);
}

static gboolean
hands_over_finish (const SgPosition *position, SgMove move)
{
  SgTile handed[SG_N_TILES] = { 0 };
  guint n_handed = sg_position_list_handed (position, move, handed);

  for (guint i = 0; i < n_handed; i++)
    {
      SgPosition next = sg_position_after (position, move, handed[i]);

      if (sg_position_winner (&next) == SG_SIDE_NONE && sg_position_find_finish (&next, NULL))
        return TRUE;
    }
  return FALSE;
}

SgMove
sg_hint_keep_work (SgTurn *turn, SgMove move)
{
  const SgPosition *position = sg_game_get_position (sg_turn_get_game (turn));
  SgMove placing = sg_turn_get_placing (turn);
  SgSpotSet finish = sg_side_finish (position->mover);
  SgSpotSet ends = sg_spots_has (finish, move.to) ? finish : sg_spots_of (move.to);
  SgMove best = move;
  SgMoveList legal;
  SgMoveList ways;

  if (placing.place == SG_NOWHERE)
    return move;
  sg_position_list_moves (position, &legal);
  sg_move_list_filter (&legal, (SgMove){ placing.place, SG_FACE_DOWN, move.from, SG_NOWHERE },
                       &ways);
  for (guint i = 0; i < ways.n; i++)
    if (sg_spots_has (ends, ways.moves[i].to)
        && (best.place != placing.place || ways.moves[i].face == placing.face)
        && (!hands_over_finish (position, ways.moves[i]) || hands_over_finish (position, move)))
      best = ways.moves[i];
  return best;
}

static gboolean
is_tile_in_place (const SgHint *self, SgTurn *turn)
{
  return sg_turn_get_placing (turn).place == self->move.place;
}

static gboolean
has_one_runner (SgTurn *turn)
{
  const SgPosition *position = sg_game_get_position (sg_turn_get_game (turn));

  return sg_spots_count (sg_position_runners (position, position->mover)) == 1;
}

/* What the player knows already is no hint. */
static void
meet_turn (SgHint *self, SgTurn *turn)
{
  if (!self->has_move)
    return;
  if (self->part == SG_HINT_STONE
      && (is_tile_in_place (self, turn) || sg_turn_get_choice (turn).from == self->move.from
          || has_one_runner (turn)))
    self->part = SG_HINT_PLACE;
  if (self->part == SG_HINT_MOVE)
    sg_turn_choose (turn, self->move);
}

void
sg_hint_set_move (SgHint *self, SgTurn *turn, SgMove move)
{
  self->move = move;
  self->has_move = TRUE;
  /* So that a tile which is laid in the frame lands as the hint means it. */
  sg_turn_prefer (turn, &(SgMoveList){ .n = 1, .moves = { move } });
  self->why = sg_why_good (sg_game_get_position (sg_turn_get_game (turn)), move, SG_NO_TILE, TRUE);
  meet_turn (self, turn);
}

void
sg_hint_advance (SgHint *self, SgTurn *turn)
{
  self->part = MIN (self->part + 1, SG_HINT_MOVE);
  sg_turn_dismiss (turn);
  meet_turn (self, turn);
}

static gboolean
asks_for_tile (const SgHint *self, SgTurn *turn)
{
  return self->has_move && self->part >= SG_HINT_PLACE && !is_tile_in_place (self, turn);
}

static gboolean
asks_for_turning (const SgHint *self, SgTurn *turn)
{
  return self->has_move && is_tile_in_place (self, turn)
         && sg_turn_get_placing (turn).face != self->move.face;
}

/* While the tile is to be laid, a ring on the stone would send the stone to the frame. */
SgSpotSet
sg_hint_get_rings (const SgHint *self, SgTurn *turn)
{
  if (!self->has_move || sg_move_equal (self->move, sg_turn_get_choice (turn)))
    return 0;
  return sg_spots_of (asks_for_tile (self, turn) || asks_for_turning (self, turn)
                          ? sg_place_to_spot (self->move.place)
                          : self->move.from);
}

void
sg_hint_add_highlights (const SgHint *self, SgTurn *turn, SgScene *scene)
{
  scene->ringed = sg_hint_get_rings (self, turn);
  if (asks_for_tile (self, turn))
    scene->gesture = (SgGesture){ SG_GESTURE_CARRY_TILE, sg_scene_get_tile_spot (scene),
                                  sg_place_to_spot (self->move.place) };
  else if (asks_for_turning (self, turn))
    scene->gesture = (SgGesture){ SG_GESTURE_TAP, SG_NOWHERE, sg_place_to_spot (self->move.place) };
}

char *
sg_hint_dup_text (const SgHint *self, SgTurn *turn)
{
  if (self->part == SG_HINT_NONE)
    return NULL;
  if (!self->has_move)
    return g_strdup (_("Looking for a good move…"));
  if (asks_for_tile (self, turn))
    return g_strdup (_("Lay your tile in the purple frame. Press Hint again for the whole move."));
  if (asks_for_turning (self, turn))
    return g_strdup (_("Your tile is in the right place. Tap it to turn it."));
  if (!sg_move_equal (self->move, sg_turn_get_choice (turn)))
    return g_strdup (is_tile_in_place (self, turn)
                         ? _("Your tile lies just right. Move the stone with the purple ring.")
                         : _("Try the stone with the purple ring. Press Hint again for more."));
  return sg_words_credit (&self->why, sg_game_get_players (sg_turn_get_game (turn)),
                          sg_game_get_seating (sg_turn_get_game (turn)));
}
