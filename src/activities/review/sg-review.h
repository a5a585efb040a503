/* The review of the line that stands in a game. It works out a report in the background, and shows
 * the selected move on a controller of its own: as films, or as a task to find a better move.
 *
 * Signal: "changed". Properties: what a page shows, listed in the class. */
#pragma once

#include "activities/play/sg-game-history.h"
#include "assess/sg-assessment.h"

#define SG_REVIEW_NO_MOVE G_MAXUINT

#define SG_TYPE_REVIEW (sg_review_get_type ())
G_DECLARE_FINAL_TYPE (SgReview, sg_review, SG, REVIEW, GObject)

/* It starts at once, on the game of `source`, which nobody else may change meanwhile. It takes what
 * ratings it can from `store`, and adds the others. */
SgReview *sg_review_new (SgGameHistory *source, SgRatingStore *store);

SgGame *sg_review_get_game (SgReview *self);
SgGameHistory *sg_review_get_source (SgReview *self);
SgController *sg_review_get_controller (SgReview *self);
const SgReport *sg_review_get_report (SgReview *self);

gboolean sg_review_is_running (SgReview *self);

/* For good. The store keeps what has been rated. */
void sg_review_stop (SgReview *self);

/* No move has one until all are judged. */
SgBadge sg_review_get_badge (SgReview *self, guint index);

/* The move that is being looked at, or SG_REVIEW_NO_MOVE. Only a judged move can be selected. Once
 * all are, it is the first with a costly badge, or else with any, unless one was chosen by then. */
guint sg_review_get_selected (SgReview *self);
void sg_review_select (SgReview *self, guint index);

/* The game's own node for the move whose film is on the board, or for the line's end while none is
 * selected. NULL while another move is shown or tried in its place. */
GNode *sg_review_find_shown_move (SgReview *self);

/* These step to the neighbouring move, and to the nearest one with a badge. */
void sg_review_select_previous (SgReview *self);
void sg_review_select_next (SgReview *self);
void sg_review_select_previous_badge (SgReview *self);
void sg_review_select_next_badge (SgReview *self);

/* These play a film from its start. Selecting a move plays the first. */
void sg_review_show_played (SgReview *self);
void sg_review_show_better (SgReview *self);

/* Lets the learner try moves in place of a costly one. Each becomes a variation of the game. */
void sg_review_find_better (SgReview *self);
