/* Takes a learner along a track, as the guide of a controller. */
#include "learn/sg-tutor-private.h"

#include "game/sg-setup-text.h"
#include "learn/sg-step-highlights.h"
#include "learn/sg-step-words.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

/* In the computer's delays. A ghost hand has finished its gesture by the end of them. */
enum
{
  BEATS_TO_REPLY = 1,
  BEATS_TO_TAP = 2,
  BEATS_TO_CARRY = 3,
  BEATS_TO_READ = 3
};

G_DEFINE_FINAL_TYPE (SgTutor, sg_tutor, G_TYPE_OBJECT)

static SgStepJudge *
get_judge (gpointer self)
{
  return &SG_TUTOR (self)->judge;
}

static SgTurn *
get_turn (SgTutor *self)
{
  return sg_controller_get_turn (self->controller);
}

static void
on_setup_touched (SgTutor *self)
{
  sg_step_judge_setup (&self->judge);
  sg_controller_report_change (self->controller);
}

static void
end_try (SgTutor *self)
{
  if (self->judge.setup != NULL)
    g_signal_handlers_disconnect_by_data (self->judge.setup, self);
  sg_step_judge_clear (&self->judge);
}

static void
begin_try (SgTutor *self, const SgStep *step, gboolean showing)
{
  end_try (self);
  sg_step_judge_init (&self->judge, step);
  self->judge.showing = showing;
  if (self->judge.setup != NULL)
    {
      sg_signal_follow (self->judge.setup, "changed", on_setup_touched, self);
      sg_signal_follow (self->judge.setup, "refused", on_setup_touched, self);
    }
  sg_controller_begin (self->controller, self->judge.game);
}

static void
open_step (SgTutor *self, const SgStep *step, const char *last_praise)
{
  SgStepItem *left = self->judge.step != NULL
                         ? sg_step_source_get_step_item (self->source, self->judge.step)
                         : NULL;

  if (left != NULL)
    sg_step_item_set_current (left, FALSE);
  sg_step_item_set_current (sg_step_source_get_step_item (self->source, step), TRUE);
  sg_attempt_log_clear (&self->log);
  self->last_praise = last_praise;
  self->invitation = self->instruction = NULL;
  begin_try (self, step, FALSE);
}

static void
end_show (SgTutor *self)
{
  self->invitation = N_("Now you try!");
  begin_try (self, self->judge.step, FALSE);
}

gboolean
sg_tutor_flows_on (SgTutor *self)
{
  const SgStep *step = self->judge.step;

  return sg_step_is_last (step) ? step->lesson->group == SG_GROUP_FIRST_GAME
                                : sg_lesson_get_step (step->lesson, step->index + 1)->continues;
}

/* As the controller's guide */

static gboolean
wants_move (gpointer self)
{
  return sg_step_judge_wants_move (get_judge (self)) && !get_judge (self)->showing;
}

static void
answer_with_tap (SgTutor *self, SgSpot spot)
{
  if (self->judge.setup != NULL)
    sg_setup_tap_point (self->judge.setup, spot);
  else
    {
      sg_step_judge_tap (&self->judge, spot);
      sg_controller_report_change (self->controller);
    }
}

static void
take_tap (gpointer data, SgSpot spot)
{
  SgTutor *self = data;

  if (self->judge.showing)
    end_show (self);
  else if (self->judge.state == SG_STEP_MISSED)
    sg_tutor_try_again (self);
  else if (self->judge.state == SG_STEP_ASKING)
    answer_with_tap (self, spot);
}

static gboolean
asks_where (gpointer self, SgStop stone)
{
  const SgStepJudge *judge = get_judge (self);
  SgPosition position;

  if (judge->showing)
    return FALSE;
  if (judge->setup == NULL)
    return sg_step_judge_asks_where (judge) && stone == sg_step_judge_get_goal (judge)->route.from;
  position = sg_setup_get_position (judge->setup);
  return judge->state == SG_STEP_ASKING
         && sg_spots_has (sg_setup_get_free_points (judge->setup) & position.stones[position.mover],
                          stone);
}

static gboolean
assists (gpointer self)
{
  return get_judge (self)->step->assist;
}

/* What the arrow shows must be enough, so the tile lands as the goal needs it. */
static void
prepare_turn (SgTutor *self, gboolean began)
{
  const SgStep *step = self->judge.step;

  if (step->arrow && sg_step_judge_wants_move (&self->judge))
    sg_turn_prefer (get_turn (self), &self->judge.answers);
  if (began && step->laid.place != SG_NOWHERE)
    sg_turn_stage (get_turn (self), step->laid, step->tried);
}

static void
follow (gpointer data, const SgEvent *event)
{
  SgTutor *self = data;
  SgStepJudge *judge = &self->judge;
  const char *before = self->instruction;

  judge->touched = !sg_event_is_new_position (event);
  if (event->kind != SG_EVENT_BEGAN)
    self->last_praise = self->invitation = NULL;
  if (sg_event_is_move (event))
    sg_step_judge_move (judge);
  else if (event->kind == SG_EVENT_REFUSED)
    sg_step_judge_refusal (judge, sg_turn_get_refusal (get_turn (self)));
  if (sg_event_is_new_position (event) && judge->game != NULL)
    prepare_turn (self, event->kind == SG_EVENT_BEGAN);

  self->instruction = sg_step_get_instruction (judge, self->controller);
  self->instructs = self->instruction != before && judge->state == SG_STEP_ASKING
                    && !sg_step_is_correcting (judge, self->controller);
  if (sg_attempt_log_follow (&self->log, judge, event))
    sg_step_source_record (self->source, judge->step, &self->log.attempt);
  sg_object_refresh (self);
}

static guint
count_beats (gpointer data)
{
  SgTutor *self = data;
  const SgStepJudge *judge = &self->judge;
  gboolean flows = !judge->showing && sg_tutor_flows_on (self);

  if (judge->state == SG_STEP_WAITING)
    return flows ? BEATS_TO_READ : BEATS_TO_REPLY;
  if (!judge->showing)
    return judge->state == SG_STEP_DONE && flows ? BEATS_TO_REPLY : 0;
  if (judge->state != SG_STEP_ASKING)
    return BEATS_TO_READ;
  return sg_step_find_gesture (judge, get_turn (self)).kind == SG_GESTURE_TAP ? BEATS_TO_TAP
                                                                              : BEATS_TO_CARRY;
}

static void
show_gesture (SgTutor *self)
{
  SgGesture gesture = sg_step_find_gesture (&self->judge, get_turn (self));

  if (gesture.kind == SG_GESTURE_NONE && self->judge.setup != NULL)
    sg_setup_choose (self->judge.setup, sg_step_judge_get_goal (&self->judge)->accepted[0]);
  else if (gesture.kind == SG_GESTURE_NONE)
    sg_controller_enact_move (self->controller,
                              sg_step_judge_find_move (&self->judge, SG_ANY_MOVE));
  else if (sg_step_judge_wants_move (&self->judge))
    sg_controller_enact_gesture (self->controller, &gesture);
  else
    answer_with_tap (self, gesture.to);
}

static void
act (gpointer data)
{
  SgTutor *self = data;
  const SgStep *step = self->judge.step;

  if (self->judge.state == SG_STEP_WAITING)
    sg_controller_enact_move (self->controller,
                              sg_step_judge_find_move (&self->judge, SG_ANY_MOVE));
  else if (self->judge.showing && self->judge.state == SG_STEP_ASKING)
    show_gesture (self);
  else if (self->judge.showing)
    end_show (self);
  else if (sg_step_is_last (step))
    g_signal_emit_by_name (self, "played-on");
  else
    open_step (self, sg_step_source_advance (self->source, step), step->praise);
}

static gboolean
can_hint (gpointer self)
{
  return sg_step_has_hint (get_judge (self)->step);
}

static SgMove
give_hint (gpointer self)
{
  sg_attempt_log_help (&SG_TUTOR (self)->log, SG_HELP_HINT);
  return sg_step_judge_find_move (get_judge (self), SG_ANY_MOVE);
}

static void
add_highlights (gpointer self, SgScene *scene)
{
  /* A learner is told of "the flags" on the rival's turn too. */
  if (get_turn (self) != NULL)
    scene->flagged = SG_SIDE_SOUTH;
  sg_scene_add_step (scene, get_judge (self), get_turn (self));
}

static char *
describe (gpointer self, const SgEvent *event)
{
  return sg_tutor_describe (self, event->kind == SG_EVENT_BEGAN);
}

static const SgControllerHooks hooks = {
  .wants_move = wants_move,
  .take_tap = take_tap,
  .asks_where = asks_where,
  .assists = assists,
  .follow = follow,
  .count_beats = count_beats,
  .act = act,
  .can_hint = can_hint,
  .give_hint = give_hint,
  .add_highlights = add_highlights,
  .describe = describe,
};

static void
sg_tutor_finalize (GObject *object)
{
  SgTutor *self = SG_TUTOR (object);

  end_try (self);
  sg_attempt_log_clear (&self->log);
  sg_controller_set_hooks (self->controller, NULL, NULL);
  g_object_unref (self->controller);
  g_object_unref (self->source);
  G_OBJECT_CLASS (sg_tutor_parent_class)->finalize (object);
}

static void
sg_tutor_class_init (SgTutorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_tutor_finalize;
  sg_tutor_add_properties (klass);
  sg_signal_new ("left", SG_TYPE_TUTOR, G_TYPE_NONE);
  sg_signal_new ("played-on", SG_TYPE_TUTOR, G_TYPE_NONE);
}

static void
sg_tutor_init (SgTutor *self)
{
  self->controller = sg_controller_new (NULL);
  sg_controller_set_hooks (self->controller, &hooks, self);
}

SgTutor *
sg_tutor_new (SgStepSource *source)
{
  SgTutor *self = g_object_new (SG_TYPE_TUTOR, NULL);

  self->source = g_object_ref (source);
  sg_tutor_open (self, sg_step_source_advance (source, NULL));
  return self;
}

SgController *
sg_tutor_get_controller (SgTutor *self)
{
  return self->controller;
}

SgStepSource *
sg_tutor_get_source (SgTutor *self)
{
  return self->source;
}

void
sg_tutor_open (SgTutor *self, const SgStep *step)
{
  g_return_if_fail (step != NULL);

  open_step (self, step, NULL);
}

const SgStep *
sg_tutor_get_step (SgTutor *self)
{
  return self->judge.step;
}

SgStepState
sg_tutor_get_state (SgTutor *self)
{
  return self->judge.state;
}

SgSetup *
sg_tutor_get_setup (SgTutor *self)
{
  return self->judge.setup;
}

void
sg_tutor_set_from_game (SgTutor *self, gboolean from_game)
{
  self->from_game = from_game;
  sg_object_refresh (self);
}

void
sg_tutor_try_again (SgTutor *self)
{
  self->last_praise = self->invitation = self->instruction = NULL;
  begin_try (self, self->judge.step, FALSE);
}

void
sg_tutor_show_me (SgTutor *self)
{
  sg_attempt_log_help (&self->log, SG_HELP_SHOW_ME);
  self->last_praise = self->invitation = NULL;
  begin_try (self, self->judge.step, TRUE);
}

gboolean
sg_tutor_is_showing (SgTutor *self)
{
  return self->judge.showing;
}

gboolean
sg_tutor_can_go_on (SgTutor *self)
{
  return self->judge.state == SG_STEP_DONE && !self->judge.showing && !sg_tutor_flows_on (self);
}

void
sg_tutor_go_on (SgTutor *self)
{
  const SgStep *next;

  if (!sg_tutor_can_go_on (self))
    return;
  next = self->from_game ? NULL : sg_step_source_advance (self->source, self->judge.step);
  if (next != NULL)
    sg_tutor_open (self, next);
  else
    g_signal_emit_by_name (self, "left");
}
