/* The hooks of a board on which a game is played. */
#include "activities/play/sg-live-game.h"

#include "play/sg-opponent.h"
#include "util/sg-signal.h"

struct _SgLiveGame
{
  GObject parent_instance;

  SgController *controller;
  SgGameHistory *history;
  SgCommentary *commentary;
  SgCountdown *clock;
  SgStanding *standing;

  /* The controller's. */
  SgGame *game;
  guint64 seed;
  SgOpponent opponent;
  SgGameFacts facts;
  gboolean watched;
  gboolean following;
  /* The last event came after the time had run out. */
  gboolean last_round_told;
};

G_DEFINE_FINAL_TYPE (SgLiveGame, sg_live_game, G_TYPE_OBJECT)

/* The clock */

/* Starts or stops it, to match the state. */
static void
wind_clock (SgLiveGame *self)
{
  sg_countdown_follow (self->clock,
                       sg_game_is_in_timed_play (self->game) ? &sg_game_get_info (self->game)->timed
                                                             : NULL,
                       self->watched && !self->facts.paused);
}

void
sg_live_game_save_clock (SgLiveGame *self)
{
  if (self->game == NULL || !sg_game_is_in_timed_play (self->game))
    return;
  wind_clock (self);
  sg_game_history_save (self->history);
}

/* Ends the game if the time has run out and the round is whole, and says whether it did. */
static gboolean
call_time (SgLiveGame *self)
{
  if (!sg_game_is_out_of_time (self->game) || sg_game_count_turns_left (self->game) > 0)
    return FALSE;
  sg_game_end (self->game, SG_STATUS_TIME_CALLED, SG_SIDE_SOUTH);
  return TRUE;
}

/* If the time has run out, concludes with that ending, or with the news of the last round. */
static void
heed_clock (SgLiveGame *self)
{
  if (call_time (self))
    sg_controller_conclude (self->controller,
                            &(SgEvent){ SG_EVENT_JUMPED, .status = SG_STATUS_TIME_CALLED });
  else if (sg_game_is_out_of_time (self->game) && !self->last_round_told)
    {
      sg_live_game_save_clock (self);
      sg_controller_report_change (self->controller);
    }
}

/* The standing */

static void
update_commentary (SgLiveGame *self)
{
  gboolean has_next = self->standing != NULL && sg_game_get_status (self->game) != SG_STATUS_PLAYING
                      && sg_game_get_info (self->game)->even_match != SG_EVEN_MATCH_NO;

  self->facts.next_rung = has_next ? sg_standing_get_even_rung (self->standing) : 0;
  sg_commentary_update (self->commentary, &self->facts);
}

static void
on_standing_changed (SgLiveGame *self)
{
  if (self->game != NULL && !self->following)
    update_commentary (self);
}

/* A result is a fact of the saved game. Only a first win is news, which saving brings to light. */
static void
save (SgLiveGame *self, const SgEvent *event)
{
  gboolean may_win = self->standing != NULL && event->status == SG_STATUS_WON;
  guint before = may_win ? sg_standing_get_beaten (self->standing) : 0;

  sg_game_history_follow (self->history, event);
  if (may_win && self->facts.first_win == 0)
    self->facts.first_win =
        MAX (0, g_bit_nth_msf (sg_standing_get_beaten (self->standing) & ~before, -1));
}

/* The controller's hooks */

static void
prepare_turn (gpointer self, SgTurn *turn)
{
  if (SG_LIVE_GAME (self)->facts.coached)
    sg_coach_prepare_turn (turn);
}

static gboolean
should_pause (SgLiveGame *self, const SgEvent *event)
{
  if (sg_event_is_move (event))
    return self->facts.notes.halt != NULL;
  /* Away from the end of the live game, the computer moves only when it is asked to. */
  if (sg_game_get_mover_rung (self->game) > 0
      && (sg_game_can_redo (self->game)
          || sg_game_get_node (self->game) != sg_game_get_live (self->game)))
    return TRUE;
  return event->kind == SG_EVENT_JUMPED && self->facts.paused && !sg_game_has_person (self->game);
}

static void
follow (gpointer data, const SgEvent *event)
{
  SgLiveGame *self = data;

  if (self->game == NULL)
    return;
  self->following = TRUE;
  self->facts.full = event->kind == SG_EVENT_FULL;
  self->facts.paused |= self->facts.full && sg_game_get_mover_rung (self->game) > 0;
  /* 1. The coach studies a new position, and so decides whether the computer must wait. */
  if (sg_event_is_new_position (event))
    {
      sg_opponent_stop (&self->opponent);
      if (self->facts.coached)
        self->facts.notes = sg_coach_study (self->game, event->kind == SG_EVENT_BEGAN);
      self->facts.paused = should_pause (self, event);
    }
  /* 2. The game is in the store, and on its way to the disk, before anyone hears of it. */
  wind_clock (self);
  self->last_round_told = sg_game_is_out_of_time (self->game);
  save (self, event);
  self->following = FALSE;
  if (sg_event_is_new_position (event))
    sg_commentary_update_scores (self->commentary);
  update_commentary (self);
}

static void
settle (gpointer data, const SgPace *pace)
{
  SgLiveGame *self = data;

  if (self->watched != pace->watched)
    {
      self->watched = pace->watched;
      sg_live_game_save_clock (self);
    }
  if (self->game == NULL)
    return;
  heed_clock (self);
  if (self->watched && !self->facts.paused && sg_game_get_mover_rung (self->game) > 0)
    sg_opponent_think (&self->opponent, self->game, self->seed, pace);
  else
    sg_opponent_stop (&self->opponent);
}

/* Where it has moved before, the computer moves the same way, so that Play On changes no game. */
static void
play_for_computer (gpointer data, SgMove found)
{
  SgLiveGame *self = data;

  sg_controller_enact_move (self->controller, sg_game_can_redo (self->game) ? sg_game_get_move (
                                                  self->game, sg_game_get_cursor (self->game))
                                                                            : found);
}

/* Between a person's turns they stay, so that the panel does not jump. */
static gboolean
keeps_buttons (gpointer data)
{
  SgLiveGame *self = data;

  return self->game != NULL && sg_game_get_mover_rung (self->game) > 0
         && sg_game_has_person (self->game) && !sg_game_facts_is_halted (&self->facts);
}

static gboolean
allows (gpointer self, SgMove move)
{
  return sg_game_history_allows (SG_LIVE_GAME (self)->history, move);
}

static void
moved (gpointer self)
{
  wind_clock (self);
  call_time (self);
}

static gboolean
can_hint (gpointer self)
{
  return !sg_game_is_in_timed_play (SG_LIVE_GAME (self)->game);
}

static void
add_highlights (gpointer self, SgScene *scene)
{
  sg_commentary_add_highlights (SG_LIVE_GAME (self)->commentary, scene);
}

static char *
describe (gpointer self, const SgEvent *event)
{
  return sg_commentary_describe (SG_LIVE_GAME (self)->commentary);
}

static const SgControllerHooks hooks = {
  .prepare_turn = prepare_turn,
  .keeps_buttons = keeps_buttons,
  .allows = allows,
  .moved = moved,
  .follow = follow,
  .settle = settle,
  .can_hint = can_hint,
  .add_highlights = add_highlights,
  .describe = describe,
};

static void
sg_live_game_finalize (GObject *object)
{
  SgLiveGame *self = SG_LIVE_GAME (object);

  sg_opponent_stop (&self->opponent);
  sg_countdown_follow (self->clock, NULL, FALSE);
  g_clear_object (&self->standing);
  G_OBJECT_CLASS (sg_live_game_parent_class)->finalize (object);
}

static void
sg_live_game_class_init (SgLiveGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_live_game_finalize;
}

static void
sg_live_game_init (SgLiveGame *self)
{
  self->controller = sg_controller_new (self, &hooks);
  self->commentary = sg_object_own (self, sg_commentary_new (self->controller));
  self->clock = sg_object_own (self, g_object_new (SG_TYPE_COUNTDOWN, NULL));
  self->opponent = (SgOpponent){ play_for_computer, self };
  sg_signal_follow (self->clock, "save-due", sg_live_game_save_clock, self);
  sg_signal_follow (self->clock, "ran-out", heed_clock, self);
}

SgLiveGame *
sg_live_game_new (SgLibrary *library, SgStanding *standing, gboolean coached)
{
  SgLiveGame *self = g_object_new (SG_TYPE_LIVE_GAME, NULL);

  self->history = sg_object_own (self, sg_game_history_new (self->controller, library));
  self->facts.coached = coached;
  if (g_set_object (&self->standing, standing))
    sg_signal_follow (standing, "changed", on_standing_changed, self);
  return self;
}

void
sg_live_game_begin (SgLiveGame *self, SgGame *game, guint64 seed)
{
  sg_countdown_follow (self->clock, NULL, FALSE);
  self->game = game;
  self->seed = seed;
  self->facts.first_win = 0;
  sg_controller_set_seed (self->controller, seed);
  sg_controller_begin (self->controller, game);
}

SgController *
sg_live_game_get_controller (SgLiveGame *self)
{
  return self->controller;
}

SgGameHistory *
sg_live_game_get_history (SgLiveGame *self)
{
  return self->history;
}

SgCommentary *
sg_live_game_get_commentary (SgLiveGame *self)
{
  return self->commentary;
}

SgCountdown *
sg_live_game_get_clock (SgLiveGame *self)
{
  return self->clock;
}

void
sg_live_game_toggle_pause (SgLiveGame *self)
{
  self->facts.paused = !self->facts.paused;
  sg_controller_report_change (self->controller);
}
