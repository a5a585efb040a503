/* Takes a learner through a course. */
#include "learn/sg-tutor.h"

#include "game/sg-setup-text.h"
#include "learn/sg-step-marks.h"
#include "learn/sg-step-words.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

struct _SgTutor
{
  GObject parent_instance;

  SgCourseMap *map;
  SgController *controller;
  SgStepJudge judge;
  /* Whether this attempt has gone into the progress. */
  gboolean recorded;
  gboolean from_game;
  gboolean bilingual;
};

G_DEFINE_FINAL_TYPE (SgTutor, sg_tutor, G_TYPE_OBJECT)

static gboolean
is_puzzle (SgTutor *self)
{
  return sg_step_judge_get_goal (&self->judge)->kind == SG_GOAL_PUZZLE;
}

static gboolean
is_done (SgTutor *self)
{
  return self->judge.state == SG_STEP_DONE;
}

/* As the controller's guide */

static SgStepJudge *
get_judge (gpointer self)
{
  return &SG_TUTOR (self)->judge;
}

static gboolean
wants_move (gpointer self)
{
  return sg_step_judge_wants_move (get_judge (self));
}

static void
take_tap (gpointer data, SgSpot spot)
{
  SgTutor *self = data;

  if (self->judge.state == SG_STEP_MISSED)
    sg_tutor_try_again (self);
  else if (self->judge.state != SG_STEP_ASKING)
    return;
  else if (self->judge.setup != NULL)
    sg_setup_tap_point (self->judge.setup, spot);
  else
    {
      sg_step_judge_tap (&self->judge, spot);
      sg_controller_report_change (self->controller);
    }
}

static gboolean
asks_where (gpointer self)
{
  return sg_step_judge_asks_where (get_judge (self));
}

static void
on_setup_touched (SgTutor *self)
{
  sg_step_judge_setup (&self->judge);
  sg_controller_report_change (self->controller);
}

static gboolean
assists (gpointer self)
{
  return get_judge (self)->step->assist;
}

static gboolean
offers_pass (gpointer self)
{
  return sg_step_judge_get_goal (get_judge (self))->reason == SG_REASON_CAN_MOVE;
}

static void
follow (gpointer data, const SgEvent *event)
{
  SgTutor *self = data;

  if (sg_event_is_move (event))
    sg_step_judge_move (&self->judge);
  else if (event->kind == SG_EVENT_REFUSED)
    sg_step_judge_refusal (&self->judge, event->reason);

  /* Being shown a lesson is learning it, but being shown a puzzle is not solving it. */
  if (is_done (self) && !self->recorded && !(self->judge.showing && is_puzzle (self)))
    {
      self->recorded = TRUE;
      sg_progress_add (sg_course_map_get_progress (self->map), self->judge.step);
    }
  sg_object_refresh (self);
}

static gboolean
find_reply (gpointer self, SgMove *move)
{
  const SgStepJudge *judge = get_judge (self);

  if (judge->state != SG_STEP_WAITING)
    return FALSE;
  if (sg_step_judge_find_move (judge, move))
    return TRUE;
  g_critical ("No move meets goal %u of step %s", judge->goal_index + 1, judge->step->id);
  return FALSE;
}

static gboolean
can_hint (gpointer self)
{
  return is_puzzle (self);
}

static SgMove
find_hint (gpointer self)
{
  SgMove move = SG_PASS;

  sg_step_judge_find_move (get_judge (self), &move);
  return move;
}

static void
add_marks (gpointer self, SgScene *scene)
{
  sg_scene_add_step (scene, get_judge (self), sg_controller_get_turn (SG_TUTOR (self)->controller));
}

static char *
describe (gpointer self, const SgEvent *event)
{
  return sg_words_step (get_judge (self), SG_TUTOR (self)->controller,
                        event->kind == SG_EVENT_BEGAN);
}

static const SgGuide guide = {
  .wants_move = wants_move,
  .take_tap = take_tap,
  .asks_where = asks_where,
  .assists = assists,
  .offers_pass = offers_pass,
  .follow = follow,
  .find_reply = find_reply,
  .can_hint = can_hint,
  .find_hint = find_hint,
  .add_marks = add_marks,
  .describe = describe,
};

/* Properties */

static char *
dup_step_id (SgTutor *self)
{
  return sg_step_dup_id (self->judge.step);
}

static char *
dup_counter (SgTutor *self)
{
  return sg_words_step_counter (self->judge.step);
}

static const char *
get_title (SgTutor *self)
{
  return _(self->judge.step->lesson->title);
}

/* A group of puzzles is too long to show. */
static GListModel *
get_steps (SgTutor *self)
{
  return is_puzzle (self) ? NULL
                          : sg_lesson_item_get_steps (
                              sg_course_map_get_lesson_item (self->map, self->judge.step->lesson));
}

static char *
dup_instruction (SgTutor *self)
{
  return g_strdup (_(self->judge.step->text));
}

static char *
dup_feedback (SgTutor *self)
{
  return sg_words_step_feedback (&self->judge, self->controller);
}

static char *
say_in_second_language (SgTutor *self, char *(*say) (SgTutor *self))
{
  char *text;

  if (!self->bilingual)
    return NULL;
  sg_i18n_push_language (sg_language_get_second ());
  text = say (self);
  sg_i18n_pop_language ();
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

static gboolean
get_bilingual (SgTutor *self)
{
  return self->bilingual;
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
  return sg_step_is_correcting (&self->judge, self->controller);
}

static gboolean
is_missed (SgTutor *self)
{
  return self->judge.state == SG_STEP_MISSED;
}

static gboolean
offers_return (SgTutor *self)
{
  return is_done (self) && self->from_game;
}

static gboolean
offers_game (SgTutor *self)
{
  const SgStep *step = self->judge.step;

  return is_done (self) && !self->from_game && step->lesson->offers_game
         && step->index + 1 == step->lesson->steps->len;
}

static gboolean
suggests_next (SgTutor *self)
{
  return is_done (self) && !offers_return (self) && !offers_game (self);
}

static const SgStep *
get_neighbour (SgTutor *self, int direction)
{
  return sg_course_get_neighbour (sg_course_map_get_course (self->map), self->judge.step,
                                  direction);
}

static gboolean
can_go_back (SgTutor *self)
{
  return get_neighbour (self, -1) != NULL;
}

static gboolean
can_go_on (SgTutor *self)
{
  return get_neighbour (self, 1) != NULL
         && (is_puzzle (self)
             || sg_progress_has (sg_course_map_get_progress (self->map), self->judge.step));
}

static void
end_attempt (SgTutor *self)
{
  if (self->judge.setup != NULL)
    g_signal_handlers_disconnect_by_data (self->judge.setup, self);
  sg_step_judge_clear (&self->judge);
}

static void
sg_tutor_finalize (GObject *object)
{
  SgTutor *self = SG_TUTOR (object);

  end_attempt (self);
  sg_controller_set_guide (self->controller, NULL, NULL);
  g_object_unref (self->controller);
  g_object_unref (self->map);
  G_OBJECT_CLASS (sg_tutor_parent_class)->finalize (object);
}

static void
sg_tutor_class_init (SgTutorClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT ("controller", sg_controller, sg_tutor_get_controller, NULL),
    SG_OBJECT ("setup", sg_setup, sg_tutor_get_setup, NULL),
    SG_READABLE ("step-id", dup_step_id),
    SG_READABLE ("counter", dup_counter),
    SG_READABLE ("title", get_title),
    SG_OBJECT ("steps", g_list_model, get_steps, NULL),

    SG_READABLE ("instruction", dup_instruction),
    SG_READABLE ("feedback", dup_feedback),
    SG_WRITABLE ("bilingual", get_bilingual, set_bilingual),
    SG_READABLE ("second-instruction", dup_second_instruction),
    SG_READABLE ("second-feedback", dup_second_feedback),

    SG_READABLE ("done", is_done),
    SG_READABLE ("correcting", is_correcting),
    SG_READABLE ("missed", is_missed),
    SG_READABLE ("offers-return", offers_return),
    SG_READABLE ("offers-game", offers_game),
    SG_READABLE ("suggests-next", suggests_next),
    SG_READABLE ("can-go-back", can_go_back),
    SG_READABLE ("can-go-on", can_go_on),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_tutor_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_tutor_init (SgTutor *self)
{
  self->controller = sg_controller_new (NULL);
  sg_controller_set_guide (self->controller, &guide, self);
}

SgTutor *
sg_tutor_new (SgCourse *course, SgProgress *progress)
{
  SgTutor *self = g_object_new (SG_TYPE_TUTOR, NULL);

  self->map = sg_course_map_new (course, progress);
  sg_tutor_open (self, sg_course_get_first_step (course));
  sg_signal_follow (progress, "notify::finished-steps", sg_object_refresh, self);
  return self;
}

SgController *
sg_tutor_get_controller (SgTutor *self)
{
  return self->controller;
}

SgCourseMap *
sg_tutor_get_map (SgTutor *self)
{
  return self->map;
}

void
sg_tutor_open (SgTutor *self, const SgStep *step)
{
  g_return_if_fail (step != NULL);

  if (step != self->judge.step)
    {
      if (self->judge.step != NULL)
        sg_step_item_set_current (sg_course_map_get_step_item (self->map, self->judge.step), FALSE);
      sg_step_item_set_current (sg_course_map_get_step_item (self->map, step), TRUE);
    }
  end_attempt (self);
  sg_step_judge_init (&self->judge, step);
  self->recorded = FALSE;
  if (self->judge.setup != NULL)
    {
      sg_signal_follow (self->judge.setup, "changed", on_setup_touched, self);
      sg_signal_follow (self->judge.setup, "refused", on_setup_touched, self);
    }
  sg_controller_begin (self->controller, self->judge.game);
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
  sg_tutor_open (self, self->judge.step);
}

static void
tap_through (SgTutor *self)
{
  const guint most_taps = 2 * SG_N_EDGES;

  for (guint i = 0; i < most_taps && self->judge.state == SG_STEP_ASKING; i++)
    {
      SgSpot spot = sg_step_find_next_tap (&self->judge, sg_controller_get_turn (self->controller));

      if (spot != SG_NOWHERE)
        sg_controller_tap (self->controller, spot);
      else
        sg_controller_confirm (self->controller);
    }
}

void
sg_tutor_show_me (SgTutor *self)
{
  const SgGoal *goal = sg_step_get_goal (self->judge.step, 0);

  sg_tutor_try_again (self);
  self->judge.showing = TRUE;
  if (goal->kind == SG_GOAL_MOVE || goal->kind == SG_GOAL_PUZZLE)
    sg_controller_play (self->controller, find_hint (self));
  else if (goal->kind == SG_GOAL_CHOICE && goal->accepted[0] != NULL)
    sg_setup_choose (self->judge.setup, goal->accepted[0]);
  else if (goal->reason == SG_REASON_CAN_MOVE)
    sg_controller_pass (self->controller);
  else
    tap_through (self);
}

void
sg_tutor_go_back (SgTutor *self)
{
  if (can_go_back (self))
    sg_tutor_open (self, get_neighbour (self, -1));
}

void
sg_tutor_go_on (SgTutor *self)
{
  if (can_go_on (self))
    sg_tutor_open (self, get_neighbour (self, 1));
}
