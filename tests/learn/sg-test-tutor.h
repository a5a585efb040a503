/* What the tests of lessons, drills and puzzles share. */
#pragma once

#include "game/sg-setup-text.h"
#include "learn/sg-course-map.h"
#include "learn/sg-tutor.h"
#include "sg-test.h"

static inline SgController *
board_of (SgTutor *tutor)
{
  return sg_tutor_get_controller (tutor);
}

static inline SgGame *
get_game (SgTutor *tutor)
{
  return sg_controller_get_game (board_of (tutor));
}

static inline SgProgress *
progress_of (SgTutor *tutor)
{
  return sg_course_map_get_progress (SG_COURSE_MAP (sg_tutor_get_source (tutor)));
}

static inline SgScene
get_scene (SgTutor *tutor)
{
  SgScene scene;

  sg_controller_make_scene (board_of (tutor), &scene);
  return scene;
}

static inline char *
dup_text (SgTutor *tutor, const char *property)
{
  char *text = NULL;

  g_object_get (tutor, property, &text, NULL);
  return text;
}

/* Its board is watched, never busy and has no delay, so whatever is scripted comes at once. */
static inline SgTutor *
new_tutor_on (gpointer source)
{
  SgTutor *tutor = sg_tutor_new (source);

  sg_controller_set_delay (board_of (tutor), 0);
  sg_controller_set_watched (board_of (tutor), TRUE);
  return tutor;
}

/* For a new learner. */
static inline SgTutor *
new_tutor (SgCourse *course)
{
  g_autoptr (SgProgress) progress = sg_progress_new ();
  g_autoptr (SgCourseMap) map = sg_course_map_new (course, progress);

  return new_tutor_on (map);
}

typedef void (*StepCheck) (SgTutor *tutor, const SgStep *step);

/* Each step has a new learner. */
static inline void
check_each_step (SgCourse *course, StepCheck check)
{
  g_autoptr (SgTutor) tutor = new_tutor (course);

  for (const SgStep *step = sg_course_get_first_step (course); step != NULL;
       step = sg_course_get_next (course, step))
    {
      g_test_message ("%s/%s", step->lesson->id, step->id);
      sg_progress_reset (progress_of (tutor));
      sg_tutor_open (tutor, step);
      check (tutor, step);
    }
}

static inline void
for_each_lesson_step (gconstpointer check)
{
  g_autoptr (SgCourse) course = sg_course_ref_lessons ();

  check_each_step (course, (StepCheck) check);
}

/* Whether the learner has the step still before them. */
static inline gboolean
is_asked (SgTutor *tutor, const SgStep *step)
{
  return sg_tutor_get_step (tutor) == step && sg_tutor_get_state (tutor) == SG_STEP_ASKING;
}

/* Meets the present goal with its own solution, whatever the board points at. */
static inline void
meet_goal (SgTutor *tutor, const SgGoal *goal)
{
  if (goal->kind == SG_GOAL_REFUSAL && goal->solution.to == SG_NOWHERE)
    sg_controller_tap (board_of (tutor), goal->solution.from);
  else if (goal->kind == SG_GOAL_MOVE || goal->kind == SG_GOAL_REFUSAL)
    sg_controller_play (board_of (tutor), goal->solution);
  else if (goal->kind == SG_GOAL_CHOICE)
    sg_setup_choose (sg_tutor_get_setup (tutor), goal->accepted[0]);
  else if (goal->kind != SG_GOAL_REPLY)
    sg_controller_tap (board_of (tutor), sg_spots_first (goal->spots));
}

static inline void
solve (SgTutor *tutor)
{
  const SgStep *step = sg_tutor_get_step (tutor);

  for (guint i = 0; i < step->goals->len; i++)
    meet_goal (tutor, sg_step_get_goal (step, i));
}
