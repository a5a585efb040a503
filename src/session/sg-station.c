/* What to learn next, and the way there. */
#include "session/sg-station.h"

#include "util/sg-i18n.h"

SgStation
sg_station_find_next (SgSession *session)
{
  const SgLearner *learner = sg_session_get_learner (session);
  const SgStep *step = sg_course_map_find_next (learner->lessons);
  const SgStep *daily = sg_learner_find_daily_puzzle (learner);

  /* Whoever has begun the lesson after the first game has left that game behind. */
  if (step != NULL && step->lesson->number == 2 && step->index == 0
      && sg_open_games_can_continue (sg_session_get_games (session), SG_BOARD_PRACTICE))
    return (SgStation){ SG_STATION_PRACTICE };
  if (step != NULL)
    return (SgStation){ SG_STATION_LESSON, step };
  if (!sg_progress_has (sg_course_map_get_progress (learner->puzzles), daily))
    return (SgStation){ SG_STATION_PUZZLE, daily };
  return (SgStation){ SG_STATION_DRILLS, NULL, sg_learner_find_weakest_skill (learner) };
}

const char *
sg_station_get_title (const SgStation *self)
{
  if (self->kind == SG_STATION_LESSON)
    return _(self->step->lesson->title);
  if (self->kind == SG_STATION_DRILLS)
    return sg_skill_get_title (self->skill);
  if (self->kind == SG_STATION_EXERCISES)
    return _("Exercises");
  return self->kind == SG_STATION_PUZZLE ? _("Today’s Puzzle") : _("Practice Game");
}

void
sg_station_open (const SgStation *self, SgSession *session)
{
  static const char *const names[] = { "lesson", "drill", "puzzle", "practice", "exercises" };
  g_autofree char *id = self->kind == SG_STATION_LESSON || self->kind == SG_STATION_PUZZLE
                            ? sg_step_dup_id (self->step)
                            : NULL;

  sg_open (session, names[self->kind],
           self->kind == SG_STATION_DRILLS ? sg_skill_to_name (self->skill) : id);
}

void
sg_station_open_next (SgSession *session)
{
  SgStation next = sg_station_find_next (session);

  sg_station_open (&next, session);
}
