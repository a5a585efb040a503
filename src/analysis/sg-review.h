/* A judgement of each move of a game, worked out in the background. It rates positions, so it
 * knows only what the players could see at the time. Signal: "changed". */
#pragma once

#include "game/sg-game.h"

enum
{
  SG_REVIEW_MOST_MISTAKES = 3 * SG_N_SIDES
};

/* Chances are the mover's, from 0 to 1. */
typedef struct
{
  SgMove best;
  double best_chance;
  double played_chance;
} SgJudgement;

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

/* Whether a judged move lost more than the judgement's own error. */
gboolean sg_review_is_costly (SgReview *self, guint index);

/* Each person's three costliest moves at most, in the order of play; every player's if all are
 * computers. Returns their number. */
guint sg_review_list_mistakes (SgReview *self, guint indices[SG_REVIEW_MOST_MISTAKES]);

/* The move that is being looked at: the one that was selected, else the first mistake, else -1. */
int sg_review_get_selected (SgReview *self);
void sg_review_select (SgReview *self, guint index);

/* What a move cost, and why the other was better; or that it was sound. */
char *sg_review_dup_reason (SgReview *self, guint index);
