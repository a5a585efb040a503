/* Takes a learner through a source's steps. It sets the task on a controller of its own, so
 * lessons, drills and puzzles are played under the real rules; sg-step-judge.c says how they went.
 *
 * Signals: "left", when going on leads past the last step or back to a game; "played-on", when the
 * first game's staged moves are over.
 * Properties: what a page shows, listed in sg_tutor_class_init(). */
#pragma once

#include "learn/sg-step-judge.h"
#include "learn/sg-step-source.h"
#include "play/sg-controller.h"

#define SG_TYPE_TUTOR (sg_tutor_get_type ())
G_DECLARE_FINAL_TYPE (SgTutor, sg_tutor, SG, TUTOR, GObject)

/* It starts at the source's first step. */
SgTutor *sg_tutor_new (SgStepSource *source);

SgController *sg_tutor_get_controller (SgTutor *self);
SgStepSource *sg_tutor_get_source (SgTutor *self);

void sg_tutor_open (SgTutor *self, const SgStep *step);

/* Opens the step about a refusal, with its rule in words and a hand that shows it. */
void sg_tutor_explain (SgTutor *self, const SgStep *step, SgReason reason);

const SgStep *sg_tutor_get_step (SgTutor *self);
SgStepState sg_tutor_get_state (SgTutor *self);

/* NULL unless the step asks for a choice in the setup. */
SgSetup *sg_tutor_get_setup (SgTutor *self);

/* Whether the learner came from a game, to which a step that is done then leads back. */
void sg_tutor_set_from_game (SgTutor *self, gboolean from_game);

void sg_tutor_try_again (SgTutor *self);

/* Makes the step's gestures slowly, and then puts the board back. So does any tap meanwhile. */
void sg_tutor_show_me (SgTutor *self);
gboolean sg_tutor_is_showing (SgTutor *self);

/* Once the step is done. In the first game the tutor goes on by itself. */
void sg_tutor_go_on (SgTutor *self);
