/* Picks the search that suits the number of players. */
#include "ai/sg-look-ahead.h"

#include "ai/sg-alpha-beta.h"
#include "ai/sg-mcts.h"

void
sg_search_run (SgSearch *self, SgAim aim, guint work)
{
  self->aim = aim;
  sg_budget_start (&self->budget, self->question, work);
  if (self->n_candidates == 0 || self->budget.spent)
    return;
  if ((aim == SG_AIM_BEST_MOVE && self->n_candidates == 1)
      || (aim != SG_AIM_EVERY_MOVE && sg_score_is_win (self->candidates[0].score)))
    return;

  if (self->n_players == 2)
    sg_alpha_beta_search (self);
  else
    sg_mcts_search (self);
}
