/* The step, drill, puzzle or exercise that an attempt in the log was at, found or made again. */
#pragma once

#include "course/sg-drill.h"
#include "learn/sg-sets.h"
#include "player/sg-attempt.h"

typedef struct
{
  SgKind kind;
  /* It holds the step. A drill, and what comes from a game, has one of its own. */
  SgCourse *course;
  const SgStep *step;
  /* Of a drill. */
  SgSkill skill;
  guint level;
} SgLoggedTask;

/* NULL if there is no such task any longer, as after a set has been deleted. */
SgLoggedTask *sg_logged_task_find (const SgPastAttempt *attempt, SgSets *sets);

/* For a step of the built-in lessons. */
SgLoggedTask *sg_logged_task_new_for_step (const SgStep *step);

void sg_logged_task_free (SgLoggedTask *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgLoggedTask, sg_logged_task_free)

/* Such as "Long Paths, step 2" or "Follow the Path", translated. */
char *sg_logged_task_dup_title (const SgLoggedTask *self);

/* SG_N_SKILLS unless the attempt is at a drill. */
SgSkill sg_past_attempt_get_skill (const SgPastAttempt *attempt);
