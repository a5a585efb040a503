/* The activities whose model is a tutor. A lesson's or a puzzle's argument is the id of a step, and
 * that of a round the id of a station or the name of a skill. Without one, each goes on where it
 * was left. */
#pragma once

#include "session/sg-session.h"

/* Opens the activity of that name at one of its course's steps. */
void sg_tutoring_open_step (SgSession *session, const char *activity, const SgStep *step);

/* For make(). The first opens the step of that id in the tutor's course, if there is one. */
void sg_tutoring_make_in_course (SgActivity *self, SgTutor *tutor, const char *id);
void sg_tutoring_make (SgActivity *self, SgTutor *tutor);

/* For start(): tells the tutor where Back leads. */
void sg_tutoring_start (SgActivity *self, SgActivity *from);

char *sg_tutoring_dup_step_id (SgActivity *self);
