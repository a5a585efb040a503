/* One move of a lost game, to be tried again. The animal shows what the move led to, and sets the
 * task. Nothing that is tried here changes the game.
 *
 * Properties: those that SgAnimalView shows, and the page's, listed in the class. */
#pragma once

#include "assess/sg-report.h"
#include "play/sg-controller.h"

#define SG_TYPE_MOMENT (sg_moment_get_type ())
G_DECLARE_FINAL_TYPE (SgMoment, sg_moment, SG, MOMENT, GObject)

/* `index` is a costly move of the only person. It copies what it needs of the report. */
SgMoment *sg_moment_new (const SgReport *report, guint index);

SgController *sg_moment_get_controller (SgMoment *self);
guint sg_moment_get_index (SgMoment *self);

/* Hands the board to the learner, as a tap on it does. */
void sg_moment_try (SgMoment *self);

/* Plays the better move, and from then on rings its stone and its end. */
void sg_moment_show_me (SgMoment *self);

/* A new game with the same players, from the move that was found. NULL before then, or if that move
 * has ended the game. */
SgGame *sg_moment_new_sequel (SgMoment *self, GRand *rand);
