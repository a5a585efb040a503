/* How a game has ended for the people at it, and what they may do next. After the only person has
 * lost to an animal, it looks in the background for a moment to try again.
 *
 * Properties: what the page shows, listed in the class. */
#pragma once

#include "assess/sg-assessment.h"
#include "play/sg-controller.h"
#include "player/sg-standing.h"

#define SG_TYPE_ENDING (sg_ending_get_type ())
G_DECLARE_FINAL_TYPE (SgEnding, sg_ending, SG, ENDING, GObject)

/* Without `standing` there is no star and no other animal, and without `ratings` no moment. */
SgEnding *sg_ending_new (SgController *controller, SgStanding *standing, SgRatingStore *ratings);

/* Call them around the saving of each action: only that brings a new star to light. */
void sg_ending_prepare (SgEnding *self, const SgEvent *event);
void sg_ending_follow (SgEnding *self);

/* It looks for the moment only while the board is watched. */
void sg_ending_set_watched (SgEnding *self, gboolean watched);

/* The report on the lost game, with the index of the person's costliest move that has a concrete
 * reason. NULL if there is none, or not yet. */
const SgReport *sg_ending_get_moment (SgEnding *self, guint *index);

/* Another animal to play next, or 0: the even match's; or else a gentler one after a loss, and the
 * next after a win, unless the game leads back to the path. */
guint sg_ending_get_other_rung (SgEnding *self);

/* Translated; NULL unless the game has won the person a new star. */
char *sg_ending_dup_star_note (SgEnding *self);
