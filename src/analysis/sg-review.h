/* A judgement of each move of a game, worked out in the background. It rates positions, so it
 * knows only what the players could see at the time.
 *
 * Signal: "changed". Properties: what a page shows, listed in sg-review.c. */
#pragma once

#include <gio/gio.h>

#include "analysis/sg-judgement.h"
#include "paint/sg-scene.h"

#define SG_REVIEW_NO_MOVE G_MAXUINT

#define SG_TYPE_REVIEW (sg_review_get_type ())
G_DECLARE_FINAL_TYPE (SgReview, sg_review, SG, REVIEW, GObject)

/* It starts at once. The game's moves must not change while it lives. */
SgReview *sg_review_new (SgGame *game);

SgGame *sg_review_get_game (SgReview *self);

gboolean sg_review_is_running (SgReview *self);

/* What has been judged is kept, and running again goes on from there. */
void sg_review_set_running (SgReview *self, gboolean running);

/* The moves are judged in order. */
guint sg_review_count_judged (SgReview *self);
const SgJudgement *sg_review_get_judgement (SgReview *self, guint index);

/* SgMistakeItem: each person's three costliest moves at most, in the order of play; every player's
 * if all are computers. */
GListModel *sg_review_get_mistakes (SgReview *self);

/* The move that is being looked at: the one that was selected, else the first mistake, else
 * SG_REVIEW_NO_MOVE. Only a judged move can be selected. */
guint sg_review_get_selected (SgReview *self);
void sg_review_select (SgReview *self, guint index);
void sg_review_select_previous (SgReview *self);
void sg_review_select_next (SgReview *self);

/* The selected move, or a better one in its place. */
void sg_review_make_scene (SgReview *self, SgScene *scene);
