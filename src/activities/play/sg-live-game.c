/* The hooks of a board on which a game is played. */
#include "activities/play/sg-live-game.h"

#include "game/sg-table.h"
#include "play/sg-opponent.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

/* In the computer's delays. */
enum
{
  BEATS_TO_READ = 3
};

struct _SgLiveGame
{
  GObject parent_instance;

  SgController *controller;
  SgGameHistory *history;
  SgCommentary *commentary;
  SgCountdown *clock;
  SgCompanion *companion;
  SgEnding *ending;
  SgGathering *gathering;
  SgStakes *stakes;

  /* The controller's. */
  SgGame *game;
  guint64 seed;
  SgOpponent opponent;
  SgGameFacts facts;
  gboolean watched;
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
  if (sg_game_is_on_the_clock (self->game))
    return event->kind == SG_EVENT_BEGAN ? !sg_game_get_info (self->game)->timed.fresh
                                         : self->facts.paused;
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
  self->facts.full = event->kind == SG_EVENT_FULL;
  self->facts.paused |= self->facts.full && sg_game_get_mover_rung (self->game) > 0;
  /* 1. The coach studies a new position, and so decides whether the computer must wait. */
  if (sg_event_is_new_position (event))
    {
      sg_opponent_stop (&self->opponent);
      if (self->facts.coached)
        self->facts.notes = sg_coach_study (self->game, event->kind == SG_EVENT_BEGAN);
      self->facts.paused = should_pause (self, event);
      sg_game_get_info (self->game)->timed.fresh = FALSE;
    }
  /* 2. The game is in the store, and on its way to the disk, before anyone hears of it. */
  wind_clock (self);
  self->last_round_told = sg_game_is_out_of_time (self->game);
  sg_ending_prepare (self->ending, event);
  sg_game_history_follow (self->history, event);
  /* 3. The page's parts hear of it. */
  if (event->status != SG_STATUS_PLAYING
      && sg_game_get_node (self->game) == sg_game_get_main_end (self->game))
    g_signal_emit_by_name (self, "ended");
  if (event->kind == SG_EVENT_REFUSED)
    g_signal_emit_by_name (self, "refused");
  sg_ending_follow (self->ending);
  sg_object_refresh (self->stakes);
  sg_object_refresh (self->gathering);
  sg_companion_follow (self->companion, event, &self->facts.notes, self->facts.paused);
  if (sg_event_is_new_position (event))
    sg_commentary_update_scores (self->commentary);
  sg_commentary_update (self->commentary, &self->facts);
}

static void
settle (gpointer data, const SgPace *pace)
{
  SgLiveGame *self = data;

  if (self->watched != pace->watched)
    {
      self->watched = pace->watched;
      sg_live_game_save_clock (self);
      sg_ending_set_watched (self->ending, self->watched);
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
  guint cursor = sg_game_get_cursor (self->game);
  gboolean has_moved = sg_game_can_redo (self->game) && !sg_game_is_change (self->game, cursor);

  sg_controller_enact_move (self->controller,
                            has_moved ? sg_game_get_move (self->game, cursor) : found);
}

/* Nobody moves while the clock is paused. */
static gboolean
wants_move (gpointer data)
{
  SgLiveGame *self = data;

  return !self->facts.paused || !sg_game_is_on_the_clock (self->game);
}

static void
take_tap (gpointer self, SgSpot spot)
{
  if (!wants_move (self))
    sg_live_game_toggle_pause (self);
}

static const char *
get_language (gpointer self)
{
  return sg_game_get_language (SG_LIVE_GAME (self)->game);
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
is_rival (gpointer data, SgSide side)
{
  SgGame *game = SG_LIVE_GAME (data)->game;

  return sg_game_get_players (game)->rungs[side] > 0 && sg_game_has_person (game);
}

static guint
count_beats (gpointer self)
{
  return sg_companion_has_more_to_say (SG_LIVE_GAME (self)->companion) ? BEATS_TO_READ : 0;
}

static void
act (gpointer data)
{
  SgLiveGame *self = data;

  sg_companion_say_more (self->companion);
  sg_controller_report_change (self->controller);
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
hinted (gpointer data)
{
  SgLiveGame *self = data;

  sg_stakes_take_hint (self->stakes);
  sg_game_history_save (self->history);
}

static gboolean
assists (gpointer self)
{
  return sg_stakes_allow_dots (SG_LIVE_GAME (self)->stakes);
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
  .wants_move = wants_move,
  .take_tap = take_tap,
  .get_language = get_language,
  .prepare_turn = prepare_turn,
  .keeps_buttons = keeps_buttons,
  .is_rival = is_rival,
  .count_beats = count_beats,
  .act = act,
  .allows = allows,
  .moved = moved,
  .follow = follow,
  .settle = settle,
  .can_hint = can_hint,
  .hinted = hinted,
  .assists = assists,
  .add_highlights = add_highlights,
  .describe = describe,
};

static void
sg_live_game_finalize (GObject *object)
{
  SgLiveGame *self = SG_LIVE_GAME (object);

  sg_opponent_stop (&self->opponent);
  sg_countdown_follow (self->clock, NULL, FALSE);
  G_OBJECT_CLASS (sg_live_game_parent_class)->finalize (object);
}

static void
sg_live_game_class_init (SgLiveGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_live_game_finalize;
  sg_signal_new ("ended", SG_TYPE_LIVE_GAME, G_TYPE_NONE);
  sg_signal_new ("refused", SG_TYPE_LIVE_GAME, G_TYPE_NONE);
}

static void
sg_live_game_init (SgLiveGame *self)
{
  self->controller = sg_controller_new (self, &hooks);
  self->companion = sg_object_own (self, sg_companion_new (self->controller));
  self->gathering = sg_object_own (self, sg_gathering_new (self->controller));
  self->clock = sg_object_own (self, g_object_new (SG_TYPE_COUNTDOWN, NULL));
  self->opponent = (SgOpponent){ play_for_computer, self };
  sg_signal_follow (self->clock, "save-due", sg_live_game_save_clock, self);
  sg_signal_follow (self->clock, "ran-out", heed_clock, self);
}

SgLiveGame *
sg_live_game_new (SgLibrary *library, SgStanding *standing, SgRatingStore *ratings,
                  gboolean coached)
{
  SgLiveGame *self = g_object_new (SG_TYPE_LIVE_GAME, NULL);

  self->history = sg_object_own (self, sg_game_history_new (self->controller, library));
  self->facts.coached = coached;
  self->stakes = sg_object_own (self, sg_stakes_new (self->controller, standing));
  self->ending = sg_object_own (self, sg_ending_new (self->controller, standing, ratings));
  self->commentary =
      sg_object_own (self, sg_commentary_new (self->controller, self->companion, self->ending));
  return self;
}

void
sg_live_game_begin (SgLiveGame *self, SgGame *game, guint64 seed)
{
  sg_countdown_follow (self->clock, NULL, FALSE);
  self->game = game;
  self->seed = seed;
  sg_controller_set_seed (self->controller, seed);
  sg_stakes_begin (self->stakes, game);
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

SgCompanion *
sg_live_game_get_companion (SgLiveGame *self)
{
  return self->companion;
}

SgEnding *
sg_live_game_get_ending (SgLiveGame *self)
{
  return self->ending;
}

SgGathering *
sg_live_game_get_gathering (SgLiveGame *self)
{
  return self->gathering;
}

SgStakes *
sg_live_game_get_stakes (SgLiveGame *self)
{
  return self->stakes;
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
  sg_live_game_save_clock (self);
  sg_controller_report_change (self->controller);
}

void
sg_live_game_adjourn (SgLiveGame *self)
{
  if (self->game != NULL && sg_game_is_on_the_clock (self->game) && !self->facts.paused)
    sg_live_game_toggle_pause (self);
}
