/* Takes a learner through a course, one step at a time. It is the guide of a controller of its own,
 * so lessons and puzzles are played under the real rules; sg-step-judge.c says how they went.
 *
 * Properties: what a page shows, listed in sg-tutor.c. */
#pragma once

#include "learn/sg-course-map.h"
#include "learn/sg-step-judge.h"
#include "play/sg-controller.h"

#define SG_TYPE_TUTOR (sg_tutor_get_type ())
G_DECLARE_FINAL_TYPE (SgTutor, sg_tutor, SG, TUTOR, GObject)

/* It starts at the course's first step. */
SgTutor *sg_tutor_new (SgCourse *course, SgProgress *progress);

SgController *sg_tutor_get_controller (SgTutor *self);
SgCourseMap *sg_tutor_get_map (SgTutor *self);

void sg_tutor_open (SgTutor *self, const SgStep *step);

const SgStep *sg_tutor_get_step (SgTutor *self);
SgStepState sg_tutor_get_state (SgTutor *self);

/* NULL unless the step asks for a choice in the setup. */
SgSetup *sg_tutor_get_setup (SgTutor *self);

/* Whether the learner came from a game, to which a step that is done then offers to return. */
void sg_tutor_set_from_game (SgTutor *self, gboolean from_game);

void sg_tutor_try_again (SgTutor *self);

/* Plays the answer from the start of the step. */
void sg_tutor_show_me (SgTutor *self);

/* Back is always open. Next opens once the step has been done, now or earlier, and always in
 * puzzles. */
void sg_tutor_go_back (SgTutor *self);
void sg_tutor_go_on (SgTutor *self);
