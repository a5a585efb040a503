/* Which refusals in a game are worth keeping. */
#include "learn/sg-game-mistakes.h"

#include "engine/sg-notation.h"
#include "learn/sg-mistake.h"
#include "learn/sg-wrong-try.h"
#include "util/sg-i18n.h"

/* A stone that is let go where it stood has only been put back. */
static gboolean
is_meant (SgTurn *turn)
{
  const SgVerdict *refusal = sg_turn_get_refusal (turn);

  return refusal != NULL
         && (refusal->reason == SG_REASON_OWN_START || refusal->reason == SG_REASON_OTHER_SIDE
             || refusal->reason == SG_REASON_OCCUPIED)
         && refusal->tried.from != refusal->tried.to && sg_turn_has_path_to_refusal (turn);
}

void
sg_game_mistakes_note (SgPlayer *player, SgTurn *turn)
{
  const SgPosition *position = sg_game_get_position (sg_turn_get_game (turn));
  const SgVerdict *refusal = sg_turn_get_refusal (turn);
  g_autoptr (GArray) known = NULL;
  g_autoptr (GString) line = NULL;
  g_autofree char *item = NULL;

  if (!is_meant (turn))
    return;
  item = sg_position_to_string (position);
  known = sg_player_list_game_mistakes (player);
  for (guint i = 0; i < known->len; i++)
    if (g_str_equal (g_array_index (known, SgPastAttempt, i).item, item)
        && g_str_has_prefix (g_array_index (known, SgPastAttempt, i).tries,
                             sg_reason_to_code (refusal->reason)))
      return;
  line = g_string_new (NULL);
  sg_wrong_try_write (
      &(SgWrongTry){ SG_TRY_REFUSED, refusal->reason, refusal->reason, refusal->tried, TRUE },
      line);
  sg_player_log_game_mistake (player, item, line->str);
}

/* An item may have come in anyone's backup. */
gboolean
sg_game_mistakes_read (const char *item, SgStep *step)
{
  SgGoal any = { SG_GOAL_MOVE };
  SgMoveList legal;

  if (!sg_position_parse (item, &step->position, NULL))
    return FALSE;
  sg_position_list_moves (&step->position, &legal);
  if (legal.n == 0)
    return FALSE;
  any.solution = legal.moves[0];
  step->text = g_strdup (N_("This move was tried in a game, and refused."));
  g_array_append_val (step->goals, any);
  return TRUE;
}
