/* What one move cost, and the words for it. */
#include "analysis/sg-judgement.h"

#include <math.h>

#include "ai/sg-motive.h"
#include "util/sg-i18n.h"
#include "words/sg-words.h"

/* A smaller loss of chance is within the rating's own error. */
#define LEAST_COST 0.05

gboolean
sg_judgement_is_costly (const SgJudgement *self)
{
  return sg_judgement_get_cost (self) >= LEAST_COST;
}

/* What can be said for the better move, and not for the one that was played. */
static const char *
explain_better (const SgPosition *position, SgMove better, SgMove played)
{
  if (sg_move_motive (position, better) != sg_move_motive (position, played))
    return sg_words_motive (position, better);
  return _("Its worth shows later: it leaves better chances in the turns that follow.");
}

static char *
dup_reason (SgGame *game, guint index, const SgJudgement *judgement)
{
  const SgPosition *position = sg_game_get_position_at (game, index);
  int chance = (int) round (100 * judgement->played_chance);
  g_autofree char *better = sg_words_option (position, judgement->best);
  /* Translators: two chances of winning, in per cent. */
  g_autofree char *cost = g_strdup_printf (_("The chance of winning fell from %d%% to %d%%."),
                                           (int) round (100 * judgement->best_chance), chance);
  gboolean lets_finish = sg_position_find_finish (sg_game_get_position_at (game, index + 1), NULL);
  const char *parts[] = {
    cost, lets_finish ? _("The next player could then bring a stone to the finish.") : NULL,
    _("The board shows a better move:"), better,
    explain_better (position, judgement->best, sg_game_get_move (game, index))
  };

  if (!sg_judgement_is_costly (judgement))
    return g_strdup_printf (_("The chance of winning was %d%%, and no move was clearly better."),
                            chance);
  return sg_join_sentences (parts, G_N_ELEMENTS (parts));
}

char *
sg_judgement_describe (const SgJudgement *self, SgGame *game, guint index)
{
  g_autofree char *number =
      g_strdup_printf (_("Move %u of %u"), index + 1, sg_game_get_n_moves (game));
  g_autofree char *played = sg_words_move (game, index);
  g_autofree char *reason = dup_reason (game, index, self);

  return g_strconcat (number, "\n", played, " ", reason, NULL);
}
