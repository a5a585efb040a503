/* From a tap to a move, and all that follows a move, in order. */
#include "play/sg-controller-private.h"

#include "activities/play/sg-move-item.h"
#include "activities/play/sg-score.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

G_DEFINE_FINAL_TYPE (SgController, sg_controller, G_TYPE_OBJECT)

static guint event_signal;

static void
renew_turn (SgController *self)
{
  g_clear_pointer (&self->turn, sg_turn_free);
  if (self->game != NULL)
    self->turn = sg_turn_new (self->game, self->hooks != NULL
                                              ? self->hooks->assists (self->hooks_data)
                                              : self->assist && !sg_controller_is_in_match (self));
  if (self->game != NULL && self->coached)
    sg_coach_prepare_turn (self->turn);
}

static gboolean
should_pause (SgController *self, const SgEvent *event)
{
  if (sg_event_is_move (event))
    return self->notes.halt != NULL;
  /* Away from the end of the live game, the computer moves only when it is asked to. */
  if (sg_game_get_mover_rung (self->game) > 0
      && (sg_game_can_redo (self->game)
          || sg_game_get_node (self->game) != sg_game_get_live (self->game)))
    return TRUE;
  return event->kind == SG_EVENT_JUMPED && self->paused && !sg_game_has_person (self->game);
}

/* A result is a fact of the saved game. Only a first win is news, which saving brings to light. */
static void
save (SgController *self, const SgEvent *event)
{
  gboolean may_win = self->standing != NULL && event->status == SG_STATUS_WON;
  guint before = may_win ? sg_standing_get_beaten (self->standing) : 0;

  sg_library_save (self->library, self->game);
  if (event->kind == SG_EVENT_BEGAN)
    self->first_win = 0;
  if (may_win && self->first_win == 0)
    self->first_win =
        MAX (0, g_bit_nth_msf (sg_standing_get_beaten (self->standing) & ~before, -1));
}

static void
update_lists (SgController *self)
{
  if (self->relist)
    g_list_store_remove_all (self->moves);
  self->relist = FALSE;
  sg_move_items_update (self->moves, self->game);
  sg_scores_update (self->scores, self->game);
}

static void
tell_listeners (SgController *self, const SgEvent *event)
{
  SgEvent consequence = *event;

  g_signal_emit (self, event_signal, 0, event);
  consequence.kind = SG_EVENT_STONE_HOME;
  if (sg_event_is_move (event)
      && sg_spots_has (sg_side_finish (event->before.mover), event->move.to))
    g_signal_emit (self, event_signal, 0, &consequence);
  consequence.kind = SG_EVENT_ENDED;
  if (event->status != SG_STATUS_PLAYING)
    g_signal_emit (self, event_signal, 0, &consequence);
}

static void
on_beat (gpointer data)
{
  SgController *self = data;

  self->beat_source = 0;
  self->hooks->act (self->hooks_data);
}

static void
let_guide_act (SgController *self)
{
  guint beats = self->watched && !self->busy ? self->hooks->count_beats (self->hooks_data) : 0;

  g_clear_handle_id (&self->beat_source, g_source_remove);
  if (beats > 0 && self->opponent.delay == 0)
    on_beat (self);
  else if (beats > 0)
    self->beat_source = g_timeout_add_once (beats * self->opponent.delay, on_beat, self);
}

/* Starts or stops the guide or the computer, to match the state. */
static void
let_rival_move (SgController *self)
{
  if (self->concluding)
    return;
  if (self->hooks != NULL)
    let_guide_act (self);
  else if (self->game != NULL && self->watched && !self->paused
           && sg_game_get_mover_rung (self->game) > 0)
    sg_opponent_think (&self->opponent, self->game, self->seed, !self->busy);
  else
    sg_opponent_stop (&self->opponent);
}

/* Every action ends here, and this is the one place that orders what follows it. */
void
sg_controller_conclude (SgController *self, const SgEvent *event)
{
  gboolean new_position = sg_event_is_new_position (event);
  gboolean changed = self->game != NULL && (new_position || event->kind == SG_EVENT_COMMENTED);

  g_return_if_fail (!self->concluding);
  self->concluding = TRUE;
  self->full = event->kind == SG_EVENT_FULL;

  /* 1. Whatever belonged to the old position goes: the half-made move, the hint, the search. */
  if (new_position)
    {
      sg_opponent_stop (&self->opponent);
      sg_hint_clear (&self->hint);
      renew_turn (self);
    }
  if (new_position && self->game != NULL)
    {
      /* 2. The coach studies the position, and so decides whether the computer must wait. */
      if (self->coached)
        self->notes = sg_coach_study (self->game, event->kind == SG_EVENT_BEGAN);
      self->paused = should_pause (self, event);
    }
  /* 3. The game is in the store, and on its way to the disk before anyone hears of it. */
  sg_controller_wind_clock (self);
  self->last_round_told =
      self->game != NULL && sg_timed_game_is_out_of_time (&sg_game_get_info (self->game)->timed);
  if (changed && self->library != NULL)
    save (self, event);
  /* 4. A lesson or a puzzle is judged. */
  if (self->hooks != NULL)
    self->hooks->follow (self->hooks_data, event);
  /* 5. Pages are brought up to date, and then the board and the screen reader hear the event. */
  if (changed)
    update_lists (self);
  sg_object_refresh (self);
  tell_listeners (self, event);

  self->concluding = FALSE;
  /* 6. The rival comes last, as only now is it known whether the board is busy. */
  sg_controller_heed_clock (self);
  let_rival_move (self);
}

/* Concludes an action on the half-made move, which had the tile on `place` before. */
static void
conclude_choice (SgController *self, SgPlace place)
{
  const SgVerdict *refusal = sg_turn_get_refusal (self->turn);
  SgPlace now = sg_turn_get_choice (self->turn).place;
  SgEvent event = { SG_EVENT_CHANGED, sg_turn_get_spin (self->turn) };

  if (refusal != NULL)
    event = (SgEvent){ SG_EVENT_REFUSED, .reason = refusal->reason };
  else if (event.eighths != 0)
    event.kind = SG_EVENT_TILE_ROTATED;
  else if (now != place && now != SG_NOWHERE)
    event.kind = SG_EVENT_TILE_LAID;
  sg_controller_conclude (self, &event);
}

static SgPlace
get_laid_place (SgController *self)
{
  return sg_turn_get_choice (self->turn).place;
}

static gboolean
has_room_for (SgController *self, SgMove move)
{
  GNode *node = sg_game_get_node (self->game);
  GNode *known = sg_tree_find (node, move);
  gboolean keeps_shape =
      known != NULL ? sg_game_is_finished (self->game) || sg_tree_find_variation (known) == NULL
                    : node->children == NULL && sg_tree_find_variation (node) == NULL;

  return (known != NULL && keeps_shape)
         || sg_controller_check_room (self, known == NULL, NULL, !keeps_shape);
}

/* Everyone's moves come through here: a person's, the computer's and a script's. */
static void
play_carried (SgController *self, SgMove move, gboolean carried)
{
  SgEvent event = { sg_move_is_pass (move) ? SG_EVENT_PASSED : SG_EVENT_STONE_RAN, .move = move,
                    .before = *sg_game_get_position (self->game), .carried = carried };
  SgVerdict verdict;

  if (!has_room_for (self, move))
    return;
  verdict = sg_game_play (self->game, move);
  if (verdict.reason != SG_REASON_NONE)
    {
      sg_turn_refuse (self->turn, &verdict);
      conclude_choice (self, get_laid_place (self));
      return;
    }
  sg_controller_wind_clock (self);
  sg_controller_call_time (self);
  event.after = *sg_game_get_position (self->game);
  event.status = sg_game_get_status (self->game);
  sg_controller_conclude (self, &event);
}

static void
play (gpointer data, SgMove move)
{
  play_carried (data, move, FALSE);
}

/* Where it has moved before, the computer moves the same way, so that Play On changes no game. */
static void
play_for_computer (gpointer data, SgMove found)
{
  SgGame *game = SG_CONTROLLER (data)->game;

  play (data, sg_game_can_redo (game) ? sg_game_get_move (game, sg_game_get_cursor (game)) : found);
}

static void
sg_controller_finalize (GObject *object)
{
  SgController *self = SG_CONTROLLER (object);

  sg_controller_drop_game (self);
  g_object_unref (self->clock);
  g_clear_object (&self->library);
  g_clear_object (&self->standing);
  g_object_unref (self->moves);
  g_object_unref (self->scores);
  G_OBJECT_CLASS (sg_controller_parent_class)->finalize (object);
}

static void
sg_controller_class_init (SgControllerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_controller_finalize;
  sg_controller_add_properties (klass);
  event_signal =
      sg_signal_new ("event", SG_TYPE_CONTROLLER, SG_TYPE_EVENT | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
sg_controller_init (SgController *self)
{
  self->assist = TRUE;
  self->next_seed = g_random_int ();
  self->opponent = (SgOpponent){ play_for_computer, self, SG_OPPONENT_USUAL_DELAY };
  self->moves = g_list_store_new (SG_TYPE_MOVE_ITEM);
  self->scores = g_list_store_new (SG_TYPE_SCORE);
  sg_controller_add_clock (self);
}

SgController *
sg_controller_new (SgLibrary *library)
{
  SgController *self = g_object_new (SG_TYPE_CONTROLLER, NULL);

  g_set_object (&self->library, library);
  return self;
}

void
sg_controller_set_coached (SgController *self, gboolean coached)
{
  g_return_if_fail (self->game == NULL);

  self->coached = coached;
}

static void
on_standing_changed (SgController *self)
{
  if (!self->concluding)
    sg_object_refresh (self);
}

void
sg_controller_set_standing (SgController *self, SgStanding *standing)
{
  g_return_if_fail (self->game == NULL && self->standing == NULL);

  self->standing = g_object_ref (standing);
  sg_signal_follow (standing, "changed", on_standing_changed, self);
}

void
sg_controller_set_hooks (SgController *self, const SgControllerHooks *hooks, gpointer data)
{
  g_clear_handle_id (&self->beat_source, g_source_remove);
  self->hooks = hooks;
  self->hooks_data = data;
}

void
sg_controller_set_assist (SgController *self, gboolean assist)
{
  if (self->assist == (assist != FALSE))
    return;
  self->assist = assist != FALSE;
  renew_turn (self);
  sg_controller_report_change (self);
}

void
sg_controller_set_delay (SgController *self, guint delay)
{
  self->opponent.delay = delay;
}

void
sg_controller_set_seed (SgController *self, guint64 seed)
{
  self->next_seed = seed;
}

GRand *
sg_controller_next_rand (SgController *self)
{
  return sg_rand_new (self->next_seed++);
}

void
sg_controller_set_watched (SgController *self, gboolean watched)
{
  self->watched = watched;
  sg_controller_wind_clock (self);
  sg_controller_save_clock (self);
  sg_controller_heed_clock (self);
  let_rival_move (self);
}

void
sg_controller_set_busy (SgController *self, gboolean busy)
{
  self->busy = busy;
  let_rival_move (self);
}

void
sg_controller_begin (SgController *self, SgGame *game)
{
  g_autoptr (SgGame) left = NULL;

  g_return_if_fail (game != NULL || self->hooks != NULL);

  sg_controller_save_clock (self);
  sg_countdown_follow (self->clock, NULL, FALSE);
  left = g_steal_pointer (&self->game);
  g_set_object (&self->game, game);
  if (self->library != NULL)
    sg_library_switch (self->library, left, game,
                       self->standing != NULL && !sg_game_is_finished (game));
  self->seed = self->next_seed;
  self->relist = TRUE;
  sg_controller_conclude (self, &(SgEvent){ SG_EVENT_BEGAN });
}

void
sg_controller_drop_game (SgController *self)
{
  g_clear_handle_id (&self->beat_source, g_source_remove);
  sg_opponent_stop (&self->opponent);
  sg_hint_clear (&self->hint);
  sg_countdown_follow (self->clock, NULL, FALSE);
  g_clear_pointer (&self->turn, sg_turn_free);
  g_clear_object (&self->game);
}

void
sg_controller_report_change (SgController *self)
{
  sg_controller_conclude (self, &(SgEvent){ SG_EVENT_CHANGED });
}

gboolean
sg_controller_takes_moves (SgController *self)
{
  return self->game != NULL && sg_game_get_mover_rung (self->game) == 0
         && (self->hooks == NULL || self->hooks->wants_move (self->hooks_data));
}

static void
tap_turn (SgController *self, SgSpot spot)
{
  SgPlace place = get_laid_place (self);

  if (sg_turn_tap (self->turn, spot))
    play (self, sg_turn_get_choice (self->turn));
  else
    conclude_choice (self, place);
}

static void
drop_on_turn (SgController *self, SgSpot spot)
{
  SgPlace place = get_laid_place (self);

  if (sg_turn_drop (self->turn, spot))
    play_carried (self, sg_turn_get_choice (self->turn), TRUE);
  else
    conclude_choice (self, place);
}

void
sg_controller_enact_move (SgController *self, SgMove move)
{
  play (self, move);
}

void
sg_controller_enact_gesture (SgController *self, const SgGesture *gesture)
{
  if (gesture->kind != SG_GESTURE_CARRY_STONE)
    tap_turn (self, gesture->to);
  else if (sg_turn_pick (self->turn, gesture->from))
    drop_on_turn (self, gesture->to);
  else
    conclude_choice (self, get_laid_place (self));
}

void
sg_controller_tap (SgController *self, SgSpot spot)
{
  if (sg_controller_takes_moves (self))
    tap_turn (self, spot);
  else if (self->hooks != NULL)
    self->hooks->take_tap (self->hooks_data, spot);
}

void
sg_controller_lay (SgController *self, SgPlace place)
{
  if (sg_controller_is_choosing (self) && place != get_laid_place (self))
    sg_controller_tap (self, sg_place_to_spot (place));
}

static gboolean
is_asked_where (SgController *self, SgStop stone)
{
  return self->hooks != NULL && self->hooks->asks_where != NULL
         && self->hooks->asks_where (self->hooks_data, stone);
}

gboolean
sg_controller_is_holding (SgController *self, SgStop stone)
{
  return sg_controller_is_choosing (self) ? sg_turn_get_choice (self->turn).from == stone
                                          : is_asked_where (self, stone);
}

gboolean
sg_controller_pick (SgController *self, SgStop stone)
{
  gboolean picked;

  if (is_asked_where (self, stone))
    return TRUE;
  if (!sg_controller_is_choosing (self))
    {
      sg_controller_tap (self, stone);
      return FALSE;
    }
  picked = sg_turn_pick (self->turn, stone);
  conclude_choice (self, get_laid_place (self));
  return picked && sg_controller_is_holding (self, stone);
}

gboolean
sg_controller_drop (SgController *self, SgStop stone, SgSpot spot)
{
  guint cursor;

  if (is_asked_where (self, stone) && spot != SG_NOWHERE)
    {
      sg_controller_tap (self, spot);
      return self->game == NULL && !is_asked_where (self, stone);
    }
  if (!sg_controller_is_choosing (self) || !sg_controller_is_holding (self, stone))
    return FALSE;
  cursor = sg_game_get_cursor (self->game);
  drop_on_turn (self, spot);
  return sg_game_get_cursor (self->game) > cursor;
}

static void
rotate (SgController *self, int direction)
{
  if (!sg_controller_is_choosing (self))
    return;
  sg_turn_rotate (self->turn, direction);
  conclude_choice (self, get_laid_place (self));
}

void
sg_controller_rotate_left (SgController *self)
{
  rotate (self, -1);
}

void
sg_controller_rotate_right (SgController *self)
{
  rotate (self, 1);
}

void
sg_controller_another_way (SgController *self)
{
  if (!sg_controller_is_choosing (self) || !sg_turn_has_another_way (self->turn))
    return;
  sg_turn_another_way (self->turn);
  conclude_choice (self, SG_NOWHERE);
}

void
sg_controller_cancel (SgController *self)
{
  if (!sg_controller_takes_moves (self))
    return;
  sg_turn_cancel (self->turn);
  conclude_choice (self, SG_NOWHERE);
}

void
sg_controller_confirm (SgController *self)
{
  if (!sg_controller_is_choosing (self) || !sg_turn_can_play (self->turn))
    return;
  if (sg_turn_confirm (self->turn))
    play (self, sg_turn_get_choice (self->turn));
  else
    conclude_choice (self, get_laid_place (self));
}

void
sg_controller_play (SgController *self, SgMove move)
{
  if (sg_controller_takes_moves (self))
    play (self, move);
}

void
sg_controller_pass (SgController *self)
{
  sg_controller_play (self, SG_PASS);
}

static void
on_hint_found (gpointer data, SgMove move)
{
  SgController *self = data;

  sg_hint_set_move (&self->hint, self->turn, move);
  sg_controller_report_change (self);
}

void
sg_controller_hint (SgController *self)
{
  if (!sg_controller_can_hint (self))
    return;
  if (self->hooks != NULL)
    sg_hint_set_move (&self->hint, self->turn, self->hooks->give_hint (self->hooks_data));
  else
    sg_hint_search (&self->hint, self->game, self->seed, on_hint_found, self);
  sg_hint_advance (&self->hint, self->turn);
  conclude_choice (self, SG_NOWHERE);
}

void
sg_controller_toggle_pause (SgController *self)
{
  self->paused = !self->paused;
  sg_controller_report_change (self);
}
