/* A player's lessons, drills and puzzles. */
#include "learn/sg-learner.h"

#include "util/sg-signal.h"

/* The player's note that holds the step at which a tutor was left. */
static const char *
get_note (SgTutor *tutor)
{
  return sg_lesson_is_collection (sg_tutor_get_step (tutor)->lesson) ? "puzzle" : "step";
}

static void
remember_step (SgPlayer *player, GParamSpec *pspec, SgTutor *tutor)
{
  g_autofree char *id = sg_step_dup_id (sg_tutor_get_step (tutor));

  sg_player_remember (player, get_note (tutor), id);
}

static SgTutor *
open_course (SgPlayer *player, SgCourse *course, SgKind kind)
{
  g_autoptr (SgProgress) progress = sg_progress_new_for (player, kind);
  g_autoptr (SgCourseMap) map = sg_course_map_new (course, progress);
  SgTutor *tutor = sg_tutor_new (SG_STEP_SOURCE (map));
  g_autofree char *id = sg_player_recall (player, get_note (tutor));

  if (sg_course_find_step (course, id) != NULL)
    sg_tutor_open (tutor, sg_course_find_step (course, id));
  sg_signal_follow (tutor, "notify::step-id", remember_step, player);
  return tutor;
}

void
sg_learner_init (SgLearner *self, SgPlayer *player)
{
  g_autoptr (SgCourse) lessons = sg_course_new_lessons ();
  g_autoptr (SgCourse) puzzles = sg_course_new_puzzles ();

  self->lesson_tutor = open_course (player, lessons, SG_KIND_STEP);
  self->puzzle_tutor = open_course (player, puzzles, SG_KIND_PUZZLE);
  self->lessons = SG_COURSE_MAP (sg_tutor_get_source (self->lesson_tutor));
  self->puzzles = SG_COURSE_MAP (sg_tutor_get_source (self->puzzle_tutor));
  self->exercises = sg_progress_new_for (player, SG_KIND_EXERCISE);
  for (guint skill = 0; skill < SG_N_SKILLS; skill++)
    self->drills[skill] = sg_drills_new (skill, player);
}

void
sg_learner_clear (SgLearner *self)
{
  for (guint skill = 0; skill < SG_N_SKILLS; skill++)
    {
      g_clear_object (&self->drill_tutors[skill]);
      g_clear_object (&self->drills[skill]);
    }
  g_clear_object (&self->exercises);
  g_clear_object (&self->puzzle_tutor);
  g_clear_object (&self->lesson_tutor);
}

const SgStep *
sg_learner_find_daily_puzzle (const SgLearner *self)
{
  g_autoptr (GDateTime) today = g_date_time_new_now_local ();

  return sg_course_find_daily (sg_course_map_get_course (self->puzzles), today);
}

SgSkill
sg_learner_find_weakest_skill (const SgLearner *self)
{
  SgSkill weakest = SG_SKILL_FOLLOW;

  for (guint skill = 0; skill < SG_N_SKILLS; skill++)
    if (sg_drills_get_level (self->drills[skill]) < sg_drills_get_level (self->drills[weakest]))
      weakest = skill;
  return weakest;
}
