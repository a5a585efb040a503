/* Takes a learner through the steps of a source, and sets each as the task on its controller. */
#include "learn/sg-tutor.h"

#include "game/sg-setup-text.h"
#include "learn/sg-attempt-log.h"
#include "learn/sg-narration.h"
#include "learn/sg-step-highlights.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"
#include "words/sg-words.h"

/* In the computer's delays. A ghost hand has finished its gesture by the end of them. */
enum
{
  BEATS_TO_REPLY = 1,
  BEATS_TO_TAP = 2,
  BEATS_TO_CARRY = 3,
  BEATS_TO_READ = 3
};

struct _SgTutor
{
  GObject parent_instance;

  SgStepSource *source;
  SgController *controller;
  SgStepJudge judge;

  /* All that the learner has done since the step was opened. */
  SgAttemptLog log;
  SgNarration narration;
  SgReward *reward;

  SgOrigin origin;
  SgReason explains;
  gboolean bilingual;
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
  self->judge.was_shown = !showing && (self->log.attempt.help & SG_HELP_SHOW_ME) != 0;
  self->judge.explains = self->explains;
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
  sg_attempt_log_begin (&self->log, sg_step_source_recall (self->source, step));
  self->narration = (SgNarration){ &self->judge, self->controller, last_praise };
  begin_try (self, step, FALSE);
}

static void
end_show (SgTutor *self)
{
  self->narration.invitation = N_("Now you try!");
  begin_try (self, self->judge.step, FALSE);
}

/* Whether the next step, or the game, follows this one by itself. */
static gboolean
flows_on (SgTutor *self)
{
  const SgStep *step = self->judge.step;

  return sg_step_is_last (step) ? step->lesson->group == SG_GROUP_FIRST_GAME
                                : sg_lesson_get_step (step->lesson, step->index + 1)->continues;
}

static gboolean
can_go_on (SgTutor *self)
{
  return self->judge.state == SG_STEP_DONE && !self->judge.showing && !flows_on (self);
}

/* The properties */

static char *
dup_step_id (SgTutor *self)
{
  return sg_step_dup_id (self->judge.step);
}

static char *
dup_title (SgTutor *self)
{
  const SgStep *step = self->judge.step;
  g_autofree char *title = sg_isolate (sg_lesson_get_title (step->lesson));

  return sg_lesson_is_collection (step->lesson)
             ? g_strdup_printf ("%s · %u", title, step->index + 1)
             : g_steal_pointer (&title);
}

static const char *
get_rule (SgTutor *self)
{
  return sg_words_rule (self->explains);
}

static char *
dup_instruction (SgTutor *self)
{
  return sg_narration_dup_instruction (&self->narration);
}

static char *
dup_feedback (SgTutor *self)
{
  return sg_narration_dup_feedback (&self->narration);
}

/* Once the step is achieved, the instruction would ask for what has been done. */
static gboolean
is_instructing (SgTutor *self)
{
  return !sg_step_judge_is_achieved (&self->judge) || self->judge.showing;
}

/* The animal's line is said as the step begins, and the reward's note as it ends. */
static char *
add_reward (SgTutor *self, char *said)
{
  g_autofree char *own = said;
  g_autofree char *note = sg_reward_dup_note (self->reward);
  const char *line = self->judge.touched ? NULL : sg_reward_get_line (self->reward);

  if (line == NULL && note == NULL)
    return g_steal_pointer (&own);
  return sg_join_sentences ((const char *[]){ line, own, note }, 3);
}

static char *
dup_news (SgTutor *self)
{
  return add_reward (self, sg_narration_dup_news (&self->narration));
}

static char *
dup_script (SgTutor *self)
{
  return add_reward (self, sg_narration_dup_script (&self->narration));
}

static char *
say_in_second_language (SgTutor *self, char *(*say) (SgTutor *self))
{
  g_autofree char *first = NULL;
  char *text;

  if (!self->bilingual)
    return NULL;
  first = say (self);
  sg_i18n_push_language (sg_language_get_second ());
  text = say (self);
  sg_i18n_pop_language ();
  /* An author's own words have no translation. */
  if (self->judge.step->lesson->group == SG_GROUP_EXERCISES && g_strcmp0 (text, first) == 0)
    g_clear_pointer (&text, g_free);
  return text;
}

static char *
dup_second_instruction (SgTutor *self)
{
  return say_in_second_language (self, dup_instruction);
}

static char *
dup_second_feedback (SgTutor *self)
{
  return say_in_second_language (self, dup_feedback);
}

static void
set_bilingual (SgTutor *self, gboolean bilingual)
{
  self->bilingual = bilingual;
  sg_object_refresh (self);
}

static gboolean
is_correcting (SgTutor *self)
{
  return !self->judge.showing && sg_narration_is_correcting (&self->narration);
}

/* The feedback is about the step before, and so is read before the instruction. */
static gboolean
looks_back (SgTutor *self)
{
  return self->narration.last_praise != NULL;
}

static gboolean
is_praising (SgTutor *self)
{
  return !is_instructing (self) || looks_back (self)
         || (self->judge.on_course && !self->judge.touched && !self->judge.showing
             && !is_correcting (self));
}

static gboolean
ends_lesson (SgTutor *self)
{
  return can_go_on (self) && sg_step_is_last (self->judge.step) && self->origin != SG_FROM_GAME
         && !sg_lesson_is_collection (self->judge.step->lesson);
}

static gboolean
offers_hint (SgTutor *self)
{
  return sg_step_has_hint (self->judge.step) && is_instructing (self);
}

static gboolean
is_ready (SgTutor *self)
{
  return !self->judge.showing && sg_narration_is_ready (&self->narration);
}

/* Where an arrow leads, the tile lands as it should. */
static gboolean
offers_another_way (SgTutor *self)
{
  return is_ready (self) && !self->judge.step->arrow && sg_turn_has_another_way (get_turn (self));
}

static gboolean
is_missed (SgTutor *self)
{
  return self->judge.state == SG_STEP_MISSED;
}

/* From the path, a lesson leads back there, and so does today's puzzle. A round always does. */
static gboolean
leads_back (SgTutor *self)
{
  const SgStep *step = self->judge.step;

  if (self->origin == SG_FROM_GAME)
    return TRUE;
  if (step->lesson->is_round)
    return sg_step_is_last (step);
  return (self->origin == SG_FROM_PATH
          && (sg_step_is_last (step) || sg_lesson_is_collection (step->lesson)))
         || sg_step_source_advance (self->source, step) == NULL;
}

static const char *
get_way_on (SgTutor *self)
{
  if (self->origin == SG_FROM_GAME)
    return _("Back to the Game");
  return ends_lesson (self) && !leads_back (self) ? _("Next Lesson") : _("Next");
}

static const char *
get_show_label (SgTutor *self)
{
  return self->judge.was_shown ? _("Show Again") : _("Show Me");
}

/* Whether the step's stars stand large in the panel. */
static gboolean
celebrates (SgTutor *self)
{
  return ends_lesson (self)
         || (can_go_on (self) && sg_lesson_is_collection (self->judge.step->lesson));
}

/* The controller's hooks */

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

static gboolean
is_rival (gpointer self, SgSide side)
{
  const SgStepJudge *judge = get_judge (self);

  return side != sg_game_get_position_at (judge->game, judge->step->history->len)->mover;
}

/* What the arrow shows must be enough, so the tile lands as the goal needs it. */
static void
prepare_turn (SgTutor *self, gboolean began)
{
  const SgStep *step = self->judge.step;

  if (step->arrow && sg_step_judge_wants_move (&self->judge))
    sg_turn_prefer (get_turn (self), &self->judge.answers);
  self->judge.trace = self->judge.was_shown && sg_step_judge_wants_move (&self->judge)
                          ? sg_step_judge_find_move (&self->judge, SG_ANY_MOVE)
                          : SG_PASS;
  if (began && step->laid.place != SG_NOWHERE)
    sg_turn_stage (get_turn (self), step->laid, step->tried);
}

static void
follow (gpointer data, const SgEvent *event)
{
  SgTutor *self = data;
  SgStepJudge *judge = &self->judge;

  judge->touched = !sg_event_is_new_position (event);
  if (sg_event_is_move (event))
    sg_step_judge_move (judge);
  else if (event->kind == SG_EVENT_REFUSED)
    sg_step_judge_refusal (judge, sg_turn_get_refusal (get_turn (self)));
  if (sg_event_is_new_position (event) && judge->game != NULL)
    prepare_turn (self, event->kind == SG_EVENT_BEGAN);
  sg_narration_follow (&self->narration, event);
  if (event->kind != SG_EVENT_BEGAN && !judge->showing
      && sg_step_is_given_away (judge, get_turn (self)))
    sg_attempt_log_help (&self->log, SG_HELP_DRAWN);
  if (sg_attempt_log_follow (&self->log, judge, get_turn (self), event))
    sg_step_source_record (self->source, judge->step, &self->log.attempt);
  sg_reward_follow (self->reward, judge, &self->log);
  sg_object_refresh (self);
}

static guint
count_beats (gpointer data)
{
  SgTutor *self = data;
  const SgStepJudge *judge = &self->judge;
  gboolean flows = !judge->showing && flows_on (self);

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
  return sg_step_judge_find_move (get_judge (self), sg_turn_get_choice (get_turn (self)));
}

static void
hinted (gpointer self)
{
  sg_attempt_log_help (&SG_TUTOR (self)->log, SG_HELP_HINT);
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
describe (gpointer data, const SgEvent *event)
{
  SgTutor *self = data;
  g_autofree char *stars = celebrates (self) ? sg_reward_dup_words (self->reward) : NULL;

  return add_reward (self, sg_narration_describe (&self->narration, event, stars));
}

static const SgControllerHooks hooks = {
  .wants_move = wants_move,
  .take_tap = take_tap,
  .asks_where = asks_where,
  .assists = assists,
  .is_rival = is_rival,
  .follow = follow,
  .count_beats = count_beats,
  .act = act,
  .can_hint = can_hint,
  .give_hint = give_hint,
  .hinted = hinted,
  .add_highlights = add_highlights,
  .describe = describe,
};

static void
sg_tutor_finalize (GObject *object)
{
  SgTutor *self = SG_TUTOR (object);

  end_try (self);
  sg_attempt_log_clear (&self->log);
  G_OBJECT_CLASS (sg_tutor_parent_class)->finalize (object);
}

static void
sg_tutor_class_init (SgTutorClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT ("controller", sg_controller, sg_tutor_get_controller, NULL),
    SG_OBJECT ("setup", sg_setup, sg_tutor_get_setup, NULL),
    SG_OBJECT ("reward", sg_reward, sg_tutor_get_reward, NULL),
    SG_READABLE ("step-id", dup_step_id),
    SG_READABLE ("title", dup_title),

    SG_READABLE ("rule", get_rule),
    SG_READABLE ("instruction", dup_instruction),
    SG_READABLE ("feedback", dup_feedback),
    SG_READABLE ("news", dup_news),
    SG_READABLE ("script", dup_script),
    SG_FIELD ("bilingual", SgTutor, bilingual, set_bilingual),
    SG_READABLE ("second-instruction", dup_second_instruction),
    SG_READABLE ("second-feedback", dup_second_feedback),

    SG_READABLE ("instructing", is_instructing),
    SG_READABLE ("looks-back", looks_back),
    SG_READABLE ("praising", is_praising),
    SG_READABLE ("correcting", is_correcting),
    SG_READABLE ("ends-lesson", ends_lesson),
    SG_READABLE ("celebrates", celebrates),

    SG_READABLE ("offers-hint", offers_hint),
    SG_READABLE ("show-label", get_show_label),
    SG_READABLE ("ready", is_ready),
    SG_READABLE ("offers-another-way", offers_another_way),
    SG_READABLE ("missed", is_missed),
    SG_READABLE ("can-go-on", can_go_on),
    SG_READABLE ("way-on", get_way_on),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_tutor_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_signal_new ("left", SG_TYPE_TUTOR, G_TYPE_NONE);
  sg_signal_new ("played-on", SG_TYPE_TUTOR, G_TYPE_NONE);
}

static void
sg_tutor_init (SgTutor *self)
{
  self->controller = sg_controller_new (self, &hooks);
}

SgTutor *
sg_tutor_new (SgStepSource *source)
{
  SgTutor *self = g_object_new (SG_TYPE_TUTOR, NULL);

  self->source = sg_object_own (self, g_object_ref (source));
  self->reward = sg_object_own (self, sg_reward_new (source));
  sg_tutor_open (self, sg_step_source_advance (source, NULL));
  return self;
}

SgController *
sg_tutor_get_controller (SgTutor *self)
{
  return self->controller;
}

SgReward *
sg_tutor_get_reward (SgTutor *self)
{
  return self->reward;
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

  self->explains = SG_REASON_NONE;
  open_step (self, step, NULL);
}

void
sg_tutor_explain (SgTutor *self, const SgStep *step, SgReason reason)
{
  self->explains = reason;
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
sg_tutor_set_origin (SgTutor *self, SgOrigin origin)
{
  self->origin = origin;
  if (origin != SG_FROM_GAME && self->explains != SG_REASON_NONE)
    sg_tutor_open (self, self->judge.step);
  sg_object_refresh (self);
}

void
sg_tutor_try_again (SgTutor *self)
{
  self->narration = (SgNarration){ &self->judge, self->controller };
  begin_try (self, self->judge.step, FALSE);
}

void
sg_tutor_show_me (SgTutor *self)
{
  sg_attempt_log_help (&self->log, SG_HELP_SHOW_ME);
  self->narration.last_praise = self->narration.invitation = NULL;
  begin_try (self, self->judge.step, TRUE);
}

gboolean
sg_tutor_is_showing (SgTutor *self)
{
  return self->judge.showing;
}

void
sg_tutor_go_on (SgTutor *self)
{
  if (!can_go_on (self))
    return;
  if (leads_back (self))
    g_signal_emit_by_name (self, "left");
  else
    sg_tutor_open (self, sg_step_source_advance (self->source, self->judge.step));
}
