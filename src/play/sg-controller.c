/* From a tap to a move, and all that follows a move, in order. */
#include "play/sg-controller.h"

#include "play/sg-hint.h"
#include "play/sg-turn-scene.h"
#include "util/sg-language.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"
#include "words/sg-words.h"

enum
{
  USUAL_DELAY_MILLISECONDS = 600
};

struct _SgController
{
  GObject parent_instance;

  SgControllerHooks hooks;
  gpointer data;
  gboolean assist;
  guint64 seed;
  SgPace pace;

  SgGame *game;
  SgTurn *turn;
  SgHint hint;
  /* Runs until the hooks are to act. */
  guint beat_source;
  gboolean concluding;
};

G_DEFINE_FINAL_TYPE (SgController, sg_controller, G_TYPE_OBJECT)

static guint event_signal;

/* Asks one of the hooks, or gives `otherwise` if there is none. */
#define ASK(self, hook, otherwise, ...) \
  ((self)->hooks.hook != NULL ? (self)->hooks.hook ((self)->data, ##__VA_ARGS__) : (otherwise))
#define TELL(self, hook, ...) ASK (self, hook, (void) 0, ##__VA_ARGS__)

static void
renew_turn (SgController *self)
{
  g_clear_pointer (&self->turn, sg_turn_free);
  if (self->game == NULL)
    return;
  self->turn = sg_turn_new (self->game, ASK (self, assists, self->assist));
  TELL (self, prepare_turn, self->turn);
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
  TELL (self, act);
}

/* Lets whatever moves by itself start or stop, to match the state. */
static void
settle (SgController *self)
{
  guint beats;

  if (self->concluding)
    return;
  TELL (self, settle, &self->pace);
  beats = self->pace.watched && !self->pace.busy ? ASK (self, count_beats, 0) : 0;
  g_clear_handle_id (&self->beat_source, g_source_remove);
  if (beats > 0 && self->pace.delay == 0)
    on_beat (self);
  else if (beats > 0)
    self->beat_source = g_timeout_add_once (beats * self->pace.delay, on_beat, self);
}

/* Every action ends here, and this is the one place that orders what follows it. */
void
sg_controller_conclude (SgController *self, const SgEvent *event)
{
  g_return_if_fail (!self->concluding);
  self->concluding = TRUE;

  /* 1. Whatever belonged to the old position goes: the half-made move and the hint. */
  if (sg_event_is_new_position (event))
    {
      sg_hint_clear (&self->hint);
      renew_turn (self);
    }
  /* 2. A game is saved, or a lesson's step is judged. */
  TELL (self, follow, event);
  /* 3. Pages are brought up to date, and then the board and the screen reader hear the event. */
  sg_object_refresh (self);
  tell_listeners (self, event);

  self->concluding = FALSE;
  /* 4. A rival comes last, as only now is it known whether the board is busy. */
  settle (self);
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

/* Everyone's moves come through here: a person's, the computer's and a script's. */
static void
play_carried (SgController *self, SgMove move, gboolean carried)
{
  SgEvent event = { sg_move_is_pass (move) ? SG_EVENT_PASSED : SG_EVENT_STONE_RAN, .move = move,
                    .before = *sg_game_get_position (self->game), .carried = carried };
  SgVerdict verdict;

  if (!ASK (self, allows, TRUE, move))
    return;
  verdict = sg_game_play (self->game, move);
  if (verdict.reason != SG_REASON_NONE)
    {
      sg_turn_refuse (self->turn, &verdict);
      conclude_choice (self, get_laid_place (self));
      return;
    }
  TELL (self, moved);
  event.after = *sg_game_get_position (self->game);
  event.status = sg_game_get_status (self->game);
  sg_controller_conclude (self, &event);
}

/* What the buttons of a turn show */

static gboolean
takes_moves (SgController *self)
{
  return self->game != NULL && sg_game_get_mover_rung (self->game) == 0
         && ASK (self, wants_move, TRUE);
}

gboolean
sg_controller_is_choosing (SgController *self)
{
  return takes_moves (self) && sg_turn_get_phase (self->turn) >= SG_PHASE_START;
}

static gboolean
can_rotate (SgController *self)
{
  return sg_controller_is_choosing (self) && sg_turn_can_rotate (self->turn);
}

static gboolean
has_another_way (SgController *self)
{
  return sg_controller_is_choosing (self) && sg_turn_has_another_way (self->turn);
}

static gboolean
can_cancel (SgController *self)
{
  return takes_moves (self) && sg_turn_can_cancel (self->turn);
}

static gboolean
can_confirm (SgController *self)
{
  return sg_controller_is_choosing (self) && sg_turn_can_play (self->turn);
}

static gboolean
is_ready (SgController *self)
{
  return sg_controller_is_choosing (self) && sg_turn_get_phase (self->turn) == SG_PHASE_READY;
}

/* A stone in hand or a refusal can be cancelled too, but needs no button for that. */
static gboolean
has_laid (SgController *self)
{
  return takes_moves (self) && get_laid_place (self) != SG_NOWHERE;
}

static gboolean
can_pass (SgController *self)
{
  return takes_moves (self) && sg_turn_get_phase (self->turn) == SG_PHASE_MUST_PASS;
}

static gboolean
can_list_moves (SgController *self)
{
  return takes_moves (self) && sg_game_get_status (self->game) == SG_STATUS_PLAYING
         && !sg_game_is_in_timed_play (self->game);
}

static gboolean
can_hint (SgController *self)
{
  return sg_controller_is_choosing (self) && ASK (self, can_hint, FALSE);
}

static gboolean
offers_buttons (SgController *self)
{
  return sg_controller_is_choosing (self) || can_pass (self) || ASK (self, keeps_buttons, FALSE);
}

static void
sg_controller_finalize (GObject *object)
{
  SgController *self = SG_CONTROLLER (object);

  g_clear_handle_id (&self->beat_source, g_source_remove);
  sg_hint_clear (&self->hint);
  g_clear_pointer (&self->turn, sg_turn_free);
  g_clear_object (&self->game);
  G_OBJECT_CLASS (sg_controller_parent_class)->finalize (object);
}

static void
sg_controller_class_init (SgControllerClass *klass)
{
  static const SgProperty properties[] = {
    SG_FIELD ("assist", SgController, assist, sg_controller_set_assist),
    SG_READABLE ("language", sg_controller_get_language),
    SG_READABLE ("can-rotate", can_rotate),
    SG_READABLE ("has-another-way", has_another_way),
    SG_READABLE ("can-cancel", can_cancel),
    SG_READABLE ("can-confirm", can_confirm),
    SG_READABLE ("can-pass", can_pass),
    SG_READABLE ("can-list-moves", can_list_moves),
    SG_READABLE ("can-hint", can_hint),
    SG_READABLE ("ready", is_ready),
    SG_READABLE ("has-laid", has_laid),
    SG_READABLE ("offers-buttons", offers_buttons),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_controller_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  event_signal =
      sg_signal_new ("event", SG_TYPE_CONTROLLER, SG_TYPE_EVENT | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
sg_controller_init (SgController *self)
{
  self->assist = TRUE;
  self->pace.delay = USUAL_DELAY_MILLISECONDS;
}

/* A page may hold the controller for longer. */
static void
forget_owner (gpointer data, GObject *owner)
{
  SgController *self = data;

  g_clear_handle_id (&self->beat_source, g_source_remove);
  self->hooks = (SgControllerHooks){ 0 };
}

SgController *
sg_controller_new (gpointer owner, const SgControllerHooks *hooks)
{
  SgController *self = sg_object_own (owner, g_object_new (SG_TYPE_CONTROLLER, NULL));

  self->hooks = *hooks;
  self->data = owner;
  g_object_weak_ref (owner, forget_owner, self);
  return self;
}

gboolean
sg_controller_get_assist (SgController *self)
{
  return self->assist;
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
sg_controller_set_watched (SgController *self, gboolean watched)
{
  self->pace.watched = watched;
  settle (self);
}

void
sg_controller_set_busy (SgController *self, gboolean busy)
{
  self->pace.busy = busy;
  settle (self);
}

void
sg_controller_set_delay (SgController *self, guint delay)
{
  self->pace.delay = delay;
}

void
sg_controller_set_seed (SgController *self, guint64 seed)
{
  self->seed = seed;
}

void
sg_controller_begin (SgController *self, SgGame *game)
{
  G_GNUC_UNUSED g_autoptr (SgGame) left = g_steal_pointer (&self->game);

  g_set_object (&self->game, game);
  sg_controller_conclude (self, &(SgEvent){ SG_EVENT_BEGAN });
}

void
sg_controller_report_change (SgController *self)
{
  sg_controller_conclude (self, &(SgEvent){ SG_EVENT_CHANGED });
}

/* Input */

static void
tap_turn (SgController *self, SgSpot spot)
{
  SgPlace place = get_laid_place (self);

  if (sg_turn_tap (self->turn, spot))
    play_carried (self, sg_turn_get_choice (self->turn), FALSE);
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
  play_carried (self, move, FALSE);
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
  if (takes_moves (self))
    tap_turn (self, spot);
  else
    TELL (self, take_tap, spot);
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
  return ASK (self, asks_where, FALSE, stone);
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
  if (!takes_moves (self))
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
    play_carried (self, sg_turn_get_choice (self->turn), FALSE);
  else
    conclude_choice (self, get_laid_place (self));
}

void
sg_controller_play (SgController *self, SgMove move)
{
  if (takes_moves (self))
    play_carried (self, move, FALSE);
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

  sg_hint_set_move (&self->hint, self->turn, sg_hint_keep_work (self->turn, move));
  sg_controller_report_change (self);
}

void
sg_controller_hint (SgController *self)
{
  SgPlace place;

  if (!can_hint (self))
    return;
  place = get_laid_place (self);
  TELL (self, hinted);
  if (self->hooks.give_hint != NULL)
    sg_hint_set_move (&self->hint, self->turn, self->hooks.give_hint (self->data));
  else if (self->hint.has_move)
    sg_hint_set_move (&self->hint, self->turn, sg_hint_keep_work (self->turn, self->hint.move));
  else
    sg_hint_search (&self->hint, self->game, self->seed, on_hint_found, self);
  sg_hint_advance (&self->hint, self->turn);
  conclude_choice (self, place);
}

/* The state */

SgGame *
sg_controller_get_game (SgController *self)
{
  return self->game;
}

SgTurn *
sg_controller_get_turn (SgController *self)
{
  return self->turn;
}

const char *
sg_controller_get_language (SgController *self)
{
  return self->game != NULL ? ASK (self, get_language, NULL) : NULL;
}

gboolean
sg_controller_celebrates (SgController *self)
{
  SgSide winner = self->game != NULL ? sg_game_get_result (self->game).winner : SG_SIDE_NONE;

  return winner != SG_SIDE_NONE && sg_game_get_status (self->game) != SG_STATUS_PLAYING
         && !ASK (self, is_rival, FALSE, winner);
}

gboolean
sg_controller_would_show_move (SgController *self)
{
  return self->hint.part >= SG_HINT_PLACE;
}

char *
sg_controller_dup_hint (SgController *self)
{
  SG_IN_LANGUAGE (sg_controller_get_language (self));

  return sg_hint_dup_text (&self->hint, self->turn);
}

SgSpotSet
sg_controller_get_hint_rings (SgController *self)
{
  return sg_hint_get_rings (&self->hint, self->turn);
}

void
sg_controller_make_scene (SgController *self, SgScene *scene)
{
  g_return_if_fail (self->game != NULL || self->hooks.add_highlights != NULL);

  if (self->game != NULL)
    {
      sg_scene_init_for_turn (scene, self->turn);
      scene->language = sg_controller_get_language (self);
      scene->lost = !sg_controller_celebrates (self);
      sg_hint_add_highlights (&self->hint, self->turn, scene);
    }
  TELL (self, add_highlights, scene);
  scene->offers &= ~scene->ringed;
}

char *
sg_controller_describe (SgController *self, const SgEvent *event)
{
  SG_IN_LANGUAGE (sg_controller_get_language (self));
  g_autofree char *move = NULL;
  g_autofree char *state = NULL;

  if (sg_event_is_consequence (event))
    return NULL;
  if (sg_event_is_move (event) || event->reseats)
    move = sg_words_move (self->game, sg_game_get_cursor (self->game) - 1);
  state = ASK (self, describe, NULL, event);
  return sg_join_sentences ((const char *[]){ move, state }, 2);
}
