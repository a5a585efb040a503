/* One player's learning: the path, how far they have come in each course, and the step at which
 * they are. A half-done step of a course outlasts its page here, as an unfinished game does in the
 * library.
 */
#pragma once

#include "learn/sg-round.h"
#include "learn/sg-tally.h"
#include "learn/sg-tutor.h"

typedef struct
{
  SgPlayer *player;
  SgJourney *journey;
  SgCourseMap *lessons;
  SgCourseMap *puzzles;
  SgProgress *exercises;

  SgTutor *lesson_tutor;
  SgTutor *puzzle_tutor;
  /* For the next round's first drill. */
  guint64 seed;
  /* The station at which home last showed the player, or NULL. */
  const SgStation *stood_at;
} SgLearner;

/* Loads the courses. Each tutor begins where the player left it, and notes where it goes. */
void sg_learner_init (SgLearner *self, SgPlayer *player);
void sg_learner_clear (SgLearner *self);

SgTally *sg_learner_new_tally (const SgLearner *self, SgSets *sets);

/* NULL for Try Again if nothing is due. */
SgRound *sg_learner_new_round (SgLearner *self, const SgStation *station, SgSets *sets);

const SgStep *sg_learner_find_daily_puzzle (const SgLearner *self);
