/* Whether a lesson can be done. */
#include "course/sg-lesson-validate.h"

#include <string.h>

#include "engine/sg-notation.h"
#include "game/sg-setup-text.h"

/* Progress is stored as "lesson/step". */
static gboolean
check_id (const char *id, GError **error)
{
  return (*id != '\0' && strchr (id, '/') == NULL)
         || SG_REFUSE_CONTENT (error, "the id “%s” is empty or has a slash", id);
}

static gboolean
check_parts (const SgStep *step, GError **error)
{
  if (step->text == NULL || step->praise == NULL || step->goals->len == 0)
    return SG_REFUSE_CONTENT (error, "it needs a text, a goal and a praise");
  for (guint i = 0; i < step->goals->len; i++)
    {
      SgGoalKind kind = sg_step_get_goal (step, i)->kind;
      gboolean leads = kind == SG_GOAL_PREDICT && i == 0;

      if (kind == SG_GOAL_REPLY ? i == 0 : kind != SG_GOAL_MOVE && !leads && step->goals->len > 1)
        return SG_REFUSE_CONTENT (
            error, "several goals must be a move or a prediction, and then moves or replies");
    }
  return TRUE;
}

static gboolean
check_choice (const SgStep *step, GError **error)
{
  static const char *const sections[] = { "players", "stones", "seats", "first", "none", NULL };
  const SgGoal *goal = sg_step_get_goal (step, 0);
  g_autoptr (SgSetup) setup = sg_setup_new ();

  if (!g_strv_contains (sections, goal->section))
    return SG_REFUSE_CONTENT (error, "“%s” is not a section of the setup", goal->section);
  if (step->history->len > 0 || !sg_move_equal (step->laid, SG_ANY_MOVE))
    return SG_REFUSE_CONTENT (error, "a choice has no history and no laid tile");
  for (GStrv given = goal->given; *given != NULL; given++)
    if (!sg_setup_choose (setup, *given))
      return SG_REFUSE_CONTENT (error, "the choice “%s” cannot be made", *given);
  for (GStrv accepted = goal->accepted; *accepted != NULL; accepted++)
    {
      g_autoptr (SgSetup) fresh = sg_step_new_setup (step);

      if (!sg_setup_choose (fresh, *accepted))
        return SG_REFUSE_CONTENT (error, "the choice “%s” cannot be made", *accepted);
    }
  return TRUE;
}

static gboolean
check_reason (SgReason reason, SgMove move, const char *role, GError **error)
{
  g_autofree char *text = sg_move_to_string (move);

  return reason == SG_REASON_NONE
         || SG_REFUSE_CONTENT (error, "%s %s is not legal (%s)", role, text,
                               sg_reason_to_code (reason));
}

static gboolean
check_legal (SgGame *game, SgMove move, const char *role, GError **error)
{
  return check_reason (sg_game_play (game, move).reason, move, role, error);
}

static gboolean
check_refusal (const SgGoal *goal, SgGame *game, GError **error)
{
  SgVerdict verdict = sg_judge_half_move (sg_game_get_position (game), goal->solution);

  return verdict.reason == goal->reason
         || SG_REFUSE_CONTENT (error, "the solution is not refused as %s",
                               sg_reason_to_code (goal->reason));
}

static gboolean
check_goal (const SgGoal *goal, SgGame *game, GError **error)
{
  const char *fault;

  if (goal->kind == SG_GOAL_TAP || goal->kind == SG_GOAL_PREDICT)
    return TRUE;
  if (goal->kind == SG_GOAL_REFUSAL)
    return check_refusal (goal, game, error);
  if (!check_legal (game, goal->solution, "the solution", error))
    return FALSE;
  fault = sg_goal_find_fault (goal, game);
  return fault == NULL || SG_REFUSE_CONTENT (error, "the solution misses its goal: %s", fault);
}

static gboolean
check_laid (const SgStep *step, SgGame *game, GError **error)
{
  const SgPosition *position = sg_game_get_position (game);
  SgMove laid = step->laid;
  gboolean refused;

  if (sg_move_equal (laid, SG_ANY_MOVE))
    return TRUE;
  if (laid.face == SG_FACE_DOWN || sg_face_tile (laid.face) != position->swap_tile)
    return SG_REFUSE_CONTENT (error, "what is laid must be the swap tile, turned, on a place");
  refused = sg_judge_half_move (position, laid).reason != SG_REASON_NONE;
  if (step->tried)
    return refused || SG_REFUSE_CONTENT (error, "what is tried is not refused");
  return !refused || laid.to == SG_NOWHERE
         || SG_REFUSE_CONTENT (error, "the laid move is not legal");
}

static gboolean
check_play (const SgStep *step, GError **error)
{
  g_autoptr (SgGame) game = sg_step_new_game (step);
  guint n_played = sg_game_get_n_moves (game);

  if (n_played < step->history->len)
    return check_legal (game, g_array_index (step->history, SgMove, n_played), "the history’s move",
                        error);
  if (!check_laid (step, game, error))
    return FALSE;
  for (guint i = 0; i < step->goals->len; i++)
    if (!check_goal (sg_step_get_goal (step, i), game, error))
      return FALSE;
  return TRUE;
}

static gboolean
check_step (const SgStep *step, GError **error)
{
  const SgGoal *goal;

  if (!check_id (step->id, error) || !check_parts (step, error))
    return FALSE;
  goal = sg_step_get_goal (step, 0);
  /* Shuffling a game for each puzzle would slow every launch. */
  if (goal->kind == SG_GOAL_PUZZLE)
    return check_reason (sg_judge_move (&step->position, goal->solution).reason, goal->solution,
                         "the solution", error);
  return goal->kind == SG_GOAL_CHOICE ? check_choice (step, error) : check_play (step, error);
}

gboolean
sg_lesson_validate (const SgLesson *self, GError **error)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  if (!check_id (self->id, error))
    return FALSE;
  for (guint i = 0; i < self->steps->len; i++)
    {
      const SgStep *step = sg_lesson_get_step (self, i);

      if (!g_hash_table_add (ids, step->id))
        return SG_REFUSE_CONTENT (error, "two steps have the id “%s”", step->id);
      if (!check_step (step, error))
        {
          g_prefix_error (error, "step “%s”: ", step->id);
          return FALSE;
        }
    }
  return TRUE;
}
