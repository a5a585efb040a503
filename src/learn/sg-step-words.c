/* What the tutor says during a step. */
#include "learn/sg-step-words.h"

#include "learn/sg-step-marks.h"
#include "play/sg-turn-words.h"
#include "util/sg-i18n.h"
#include "words/sg-words.h"

char *
sg_words_step_counter (const SgStep *step)
{
  const SgLesson *lesson = step->lesson;

  if (sg_step_get_goal (step, 0)->kind == SG_GOAL_PUZZLE)
    return g_strdup_printf (_("Puzzle %u of %u"), step->index + 1, lesson->steps->len);
  return g_strdup_printf (_("Lesson %u · step %u of %u"), lesson->number, step->index + 1,
                          lesson->steps->len);
}

gboolean
sg_step_is_correcting (const SgStepJudge *judge, SgController *controller)
{
  if (judge->state == SG_STEP_DONE)
    return FALSE;
  if (judge->fault != NULL)
    return TRUE;
  return judge->setup != NULL ? sg_setup_get_answer (judge->setup) != SG_POINT_CHANGED
                              : sg_turn_get_refusal (sg_controller_get_turn (controller)) != NULL;
}

/* What the board or the setup itself has to say to the last action. */
static char *
dup_answer (const SgStepJudge *judge, SgTurn *turn)
{
  char *fault = judge->setup != NULL ? sg_words_setup_fault (judge->setup) : NULL;

  if (fault != NULL)
    return fault;
  if (judge->fault != NULL)
    return g_strdup (_(judge->fault));
  if (turn != NULL && sg_turn_get_refusal (turn) != NULL)
    return g_strdup (sg_words_refusal (sg_turn_get_refusal (turn)->reason));
  return NULL;
}

char *
sg_words_step_feedback (const SgStepJudge *judge, SgController *controller)
{
  const SgStep *step = judge->step;
  SgTurn *turn = sg_controller_get_turn (controller);
  g_autofree char *answer = dup_answer (judge, turn);
  g_autofree char *hint = sg_controller_dup_hint (controller);

  if (judge->state == SG_STEP_DONE)
    return sg_join_sentences ((const char *[]){ answer, _(step->praise) }, 2);
  if (answer != NULL)
    return g_strjoin ("\n", answer, step->hint != NULL ? _(step->hint) : NULL, NULL);
  if (hint != NULL || turn == NULL)
    return g_steal_pointer (&hint);
  if (sg_turn_get_phase (turn) > SG_PHASE_START || sg_turn_tapped_too_early (turn))
    return g_strdup (sg_words_advice (turn));
  if (sg_turn_get_phase (turn) == SG_PHASE_START
      && sg_game_get_cursor (judge->game) > step->history->len)
    return sg_words_headline (judge->game);
  return NULL;
}

char *
sg_words_step (const SgStepJudge *judge, SgController *controller, gboolean with_counter)
{
  SgTurn *turn = sg_controller_get_turn (controller);
  SgStepMarks marks = sg_step_find_marks (judge, turn);
  g_autofree char *counter = with_counter ? sg_words_step_counter (judge->step) : NULL;
  g_autofree char *choice = turn != NULL ? sg_words_choice (turn) : NULL;
  g_autofree char *feedback = sg_words_step_feedback (judge, controller);
  g_autofree char *path = marks.path.n_crossings > 0 && judge->state == SG_STEP_ASKING
                              ? sg_words_guide (&marks.path)
                              : NULL;
  g_autofree char *pointed =
      sg_words_marks (marks.rings | sg_controller_get_hint_rings (controller), marks.arrow);
  const char *parts[] = { counter, choice, feedback != NULL ? feedback : _(judge->step->text),
                          path, pointed };

  return sg_join_sentences (parts, G_N_ELEMENTS (parts));
}
