/* Making an exercise. The model is an SgExerciseEditor. */
#pragma once

#include "activities/exercises/sg-exercise-editor.h"
#include "session/sg-session.h"

/* On the shown position, if there is one. Coming back from the position editor, the exercise keeps
 * its question and goal. */
void sg_authoring_begin (SgSession *session);

/* On an exercise of the set at an index. */
void sg_authoring_edit (SgSession *session, guint set, guint index);

/* Puts the exercise in its set, and shows that. It is behind the lock. */
void sg_authoring_keep (SgActivity *self);
