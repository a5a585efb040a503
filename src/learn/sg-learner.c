/* A player's lessons, drills and puzzles. */
#include "learn/sg-learner.h"

#include "learn/sg-ability.h"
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
  /* An earlier release was left at a step that has been cut, and so after the first game. */
  else if (*id != '\0' && kind == SG_KIND_STEP)
    sg_tutor_open (tutor, sg_course_map_find_resume (map, sg_course_get_lesson (course, 1)));
  sg_signal_follow (tutor, "notify::step-id", remember_step, player);
  return tutor;
}

void
sg_learner_init (SgLearner *self, SgPlayer *player)
{
  g_autoptr (SgCourse) lessons = sg_course_ref_lessons ();
  g_autoptr (SgCourse) puzzles = sg_course_ref_puzzles ();

  *self = (SgLearner){ g_object_ref (player), sg_journey_new (lessons), .seed = g_random_int () };
  self->lesson_tutor = open_course (player, lessons, SG_KIND_STEP);
  self->puzzle_tutor = open_course (player, puzzles, SG_KIND_PUZZLE);
  self->lessons = SG_COURSE_MAP (sg_tutor_get_source (self->lesson_tutor));
  self->puzzles = SG_COURSE_MAP (sg_tutor_get_source (self->puzzle_tutor));
  self->exercises = sg_progress_new_for (player, SG_KIND_EXERCISE);
}

void
sg_learner_clear (SgLearner *self)
{
  g_clear_object (&self->exercises);
  g_clear_object (&self->puzzle_tutor);
  g_clear_object (&self->lesson_tutor);
  g_clear_object (&self->journey);
  g_clear_object (&self->player);
}

SgTally *
sg_learner_new_tally (const SgLearner *self, SgSets *sets)
{
  return sg_tally_new (self->player, self->journey, sg_course_map_get_course (self->puzzles), sets);
}

SgRound *
sg_learner_new_round (SgLearner *self, const SgStation *station, SgSets *sets)
{
  g_autoptr (SgTally) tally = sg_learner_new_tally (self, sets);
  guint64 seed = self->seed;

  self->seed += SG_STATION_MOST_TASKS;
  return sg_round_new (station, self->player, self->puzzles, seed, tally->rung);
}

const SgStep *
sg_learner_find_daily_puzzle (const SgLearner *self)
{
  return sg_ability_find_daily (self->player, sg_course_map_get_course (self->puzzles));
}
