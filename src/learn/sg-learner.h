/* One player's learning: how far they have come in each course, and the step at which they are. A
 * half-done step outlasts its page here, as an unfinished game does in the library. */
#pragma once

#include "learn/sg-course-map.h"
#include "learn/sg-drills.h"
#include "learn/sg-tutor.h"

typedef struct
{
  SgCourseMap *lessons;
  SgCourseMap *puzzles;
  SgDrills *drills[SG_N_SKILLS];
  SgProgress *exercises;

  SgTutor *lesson_tutor;
  SgTutor *puzzle_tutor;
  /* Each is NULL until its drills are first opened. */
  SgTutor *drill_tutors[SG_N_SKILLS];
} SgLearner;

/* Loads the courses. Each tutor begins where the player left it, and notes where it goes. */
void sg_learner_init (SgLearner *self, SgPlayer *player);
void sg_learner_clear (SgLearner *self);

const SgStep *sg_learner_find_daily_puzzle (const SgLearner *self);
SgSkill sg_learner_find_weakest_skill (const SgLearner *self);
