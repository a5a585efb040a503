/* The list of puzzles, whose model is an SgPuzzlePicker; and one puzzle. */
#include "activities/lessons/sg-tutoring.h"
#include "activities/puzzles/sg-puzzle-picker.h"
#include "util/sg-signal.h"

static void
show_group (SgPuzzlePicker *picker, GParamSpec *pspec, SgTutor *tutor)
{
  sg_puzzle_picker_set_group (picker, sg_tutor_get_step (tutor)->lesson->number - 1);
}

static gboolean
make_list (SgActivity *self, gconstpointer argument)
{
  const SgLearner *learner = sg_session_get_learner (sg_activity_get_session (self));
  SgPuzzlePicker *picker = sg_puzzle_picker_new (learner->puzzles);

  sg_activity_set_model (self, picker, NULL);
  sg_signal_follow (learner->puzzle_tutor, "notify::step-id", show_group, picker);
  show_group (picker, NULL, learner->puzzle_tutor);
  return TRUE;
}

static void
stop_list (SgActivity *self)
{
  sg_puzzle_picker_leave (sg_activity_get_model (self));
}

const SgActivityInterface sg_puzzles_activity = { .make = make_list, .stop = stop_list };

static gboolean
make_puzzle (SgActivity *self, gconstpointer id)
{
  sg_tutoring_make_in_course (
      self, sg_session_get_learner (sg_activity_get_session (self))->puzzle_tutor, id);
  return TRUE;
}

const SgActivityInterface sg_puzzle_activity = { .make = make_puzzle,
                                                 .dup_argument = sg_tutoring_dup_step_id };
