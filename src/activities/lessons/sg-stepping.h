/* Going through a tutor's steps without solving them, as a teacher does in front of a class. It
 * records nothing, and stays within the source's steps. */
#pragma once

#include "learn/sg-tutor.h"

gboolean sg_tutor_can_step (SgTutor *self, gboolean forward);

/* A course goes on from one lesson to the next. A round keeps within itself. */
void sg_tutor_step (SgTutor *self, gboolean forward);
