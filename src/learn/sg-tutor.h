/* Takes a learner through a source's steps. It sets the task on a controller of its own, so
 * lessons, drills and puzzles are played under the real rules; sg-step-judge.c says how they went.
 *
 * Signals: "left", when going on leads back to the origin; "played-on", when the
 * first game's staged moves are over.
 * Properties: what a page shows, listed in sg_tutor_class_init(). */
#pragma once

#include "learn/sg-reward.h"
#include "play/sg-controller.h"

/* Where the learner has come from, and so when going on leads back there. */
typedef enum
{
  /* After the source's last step. */
  SG_FROM_LIST,
  /* After a lesson's last step, or after one puzzle. */
  SG_FROM_PATH,
  /* After any step. */
  SG_FROM_GAME,
} SgOrigin;

#define SG_TYPE_TUTOR (sg_tutor_get_type ())
G_DECLARE_FINAL_TYPE (SgTutor, sg_tutor, SG, TUTOR, GObject)

/* It starts at the source's first step. */
SgTutor *sg_tutor_new (SgStepSource *source);

SgController *sg_tutor_get_controller (SgTutor *self);
SgReward *sg_tutor_get_reward (SgTutor *self);
SgStepSource *sg_tutor_get_source (SgTutor *self);

void sg_tutor_open (SgTutor *self, const SgStep *step);

/* Opens the step about a refusal, with its rule in words and a hand that shows it. */
void sg_tutor_explain (SgTutor *self, const SgStep *step, SgReason reason);

const SgStep *sg_tutor_get_step (SgTutor *self);
SgStepState sg_tutor_get_state (SgTutor *self);

/* NULL unless the step asks for a choice in the setup. */
SgSetup *sg_tutor_get_setup (SgTutor *self);

void sg_tutor_set_origin (SgTutor *self, SgOrigin origin);

void sg_tutor_try_again (SgTutor *self);

/* Makes the step's gestures slowly, and then puts the board back with a faint trace to follow. Any
 * tap meanwhile does that at once. */
void sg_tutor_show_me (SgTutor *self);
gboolean sg_tutor_is_showing (SgTutor *self);

/* Once the step is done. In the first game the tutor goes on by itself. */
void sg_tutor_go_on (SgTutor *self);
