/* What a review finds in one line of a game. It is fed the ratings of the line's positions in
 * order, so it knows only what the players could see at the time. */
#pragma once

#include "ai/sg-why.h"
#include "game/sg-game.h"

enum
{
  /* The work with which each position is to be rated. */
  SG_REPORT_WORK = 30000
};

typedef struct
{
  /* What the move lost of the mover's chance, against the best one, whatever it turned up. */
  double cost;
  /* What it won against an ordinary move. */
  double merit;
  /* Whether the cost is beyond doubt, and the mover's chance did fall. */
  gboolean is_costly;
  /* For a costly move. The better move is the first of its better film. */
  SgWhy why;
} SgJudgement;

typedef struct SgReport SgReport;

/* For the moves of `game` that lead to `end`. It keeps a copy of them. A change at the table among
 * them has an index too, and a judgement of zeros. */
SgReport *sg_report_new (SgGame *game, GNode *end);
void sg_report_free (SgReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgReport, sg_report_free)

/* That copy. */
SgGame *sg_report_get_line (const SgReport *self);

/* Whether a position is still to be rated; if so, `question` is for the next. */
gboolean sg_report_ask (const SgReport *self, SgQuestion *question);

/* Answers that question, with what sg_computer_rate_moves() gave. */
void sg_report_add (SgReport *self, const SgRating *ratings, guint n_ratings);

/* Rates all that is left, on this thread. */
void sg_report_finish (SgReport *self, guint work);

guint sg_report_count_judged (const SgReport *self);
const SgJudgement *sg_report_get_judgement (const SgReport *self, guint index);

/* Each side's chance after `n_moves` judged moves, a draw being an equal share. They add up to 1.
 */
const double *sg_report_get_chances (const SgReport *self, guint n_moves);

/* The same in whole parts, which add up to `total`. */
void sg_report_round_chances (const SgReport *self, guint n_moves, guint total,
                              guint parts[SG_N_SIDES]);

/* Whether a legal move in place of the judged move `index` is about as good as the best. */
gboolean sg_report_is_good (const SgReport *self, guint index, SgMove move);
