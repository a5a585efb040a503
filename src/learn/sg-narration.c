/* What is said to a learner during a step. */
#include "learn/sg-narration.h"

#include "learn/sg-step-highlights.h"
#include "play/sg-turn-words.h"
#include "util/sg-i18n.h"
#include "words/sg-words.h"

/* Where the board shows the possible moves, the step may say too which of them it wants. */
static gboolean
is_open_about_answers (const SgStepJudge *judge)
{
  return judge->step->assist && sg_step_judge_get_goal (judge)->kind == SG_GOAL_MOVE
         && !sg_step_judge_get_goal (judge)->denies_finish;
}

/* For a placing that the step does not allow: what to say if turning the tile would mend it;
 * otherwise NULL. */
static const char *
ask_for_turning (const SgStepJudge *judge, SgMove placing)
{
  placing.face = SG_FACE_DOWN;
  if (!is_open_about_answers (judge) || !sg_step_judge_allows (judge, placing))
    return NULL;
  return judge->step->rings != 0 ? N_("Tap the tile until its path reaches the ring.")
                                 : N_("Tap the tile to turn it.");
}

/* The step's text, or what follows it once the tile has its place. */
static const char *
find_instruction (const SgStepJudge *judge, SgController *controller)
{
  const SgStep *step = judge->step;
  const char *text = sg_step_get_text (step);
  const char *turning;
  SgMove placing;

  if (!sg_step_judge_wants_move (judge))
    return step->then != NULL && sg_step_judge_is_achieved (judge) ? step->then : text;
  placing = sg_turn_get_placing (sg_controller_get_turn (controller));
  if (placing.place == SG_NOWHERE)
    return text;
  if (sg_step_judge_allows (judge, placing))
    return step->then != NULL ? step->then : text;
  /* The text would ask again for a place that has been found. */
  turning = ask_for_turning (judge, placing);
  return turning != NULL && placing.place != step->laid.place ? turning : text;
}

gboolean
sg_narration_is_correcting (const SgNarration *self)
{
  const SgStepJudge *judge = self->judge;

  if (sg_step_judge_is_achieved (judge))
    return FALSE;
  if (judge->fault != NULL)
    return TRUE;
  if (judge->setup != NULL)
    return sg_setup_get_answer (judge->setup) != SG_POINT_CHANGED;
  return judge->touched && sg_turn_get_refusal (sg_controller_get_turn (self->controller)) != NULL;
}

gboolean
sg_narration_is_ready (const SgNarration *self)
{
  const SgStepJudge *judge = self->judge;
  SgTurn *turn = sg_controller_get_turn (self->controller);

  return sg_step_judge_wants_move (judge) && judge->touched && sg_turn_is_armed (turn)
         && sg_step_judge_get_goal (judge)->kind != SG_GOAL_REFUSAL
         && (!is_open_about_answers (judge)
             || sg_step_judge_allows (judge, sg_turn_get_choice (turn)));
}

/* A game's advice would send the learner down any lit path. This leads to an answer. */
static const char *
advise_towards_answer (const SgStepJudge *judge, SgTurn *turn)
{
  SgMove choice = sg_turn_get_choice (turn);
  SgMove placing = sg_turn_get_placing (turn);
  const char *turning;

  if (choice.place == SG_NOWHERE && !sg_step_judge_allows (judge, choice))
    return _("Try another stone this time.");
  if (choice.place == SG_NOWHERE)
    return sg_step_judge_get_goal (judge)->stone_first || judge->step->rings != 0
               ? NULL
               : sg_words_advice (turn);
  if (sg_turn_is_armed (turn))
    return _("Choose another path this time.");
  if (sg_step_judge_allows (judge, placing))
    return judge->step->then == NULL ? _("Now drag your stone along the path.") : NULL;
  turning = ask_for_turning (judge, placing);
  if (turning == NULL)
    return _("Try the tile somewhere else.");
  return placing.place == judge->step->laid.place ? _(turning) : NULL;
}

static const char *
advise (const SgNarration *self, SgTurn *turn)
{
  const SgStepJudge *judge = self->judge;
  SgPhase phase = sg_turn_get_phase (turn);

  if (sg_narration_is_ready (self) && !is_open_about_answers (judge))
    return _("If you are sure, press Move.");
  if (sg_narration_is_ready (self))
    return sg_step_judge_get_goal (judge)->stone_first && judge->step->then != NULL
               ? NULL
               : _("Now press Move.");
  if (sg_turn_tapped_too_early (turn) || sg_turn_took_tile (turn) || phase == SG_PHASE_MUST_PASS
      || phase == SG_PHASE_WHICH_STONE)
    return sg_words_advice (turn);
  if (phase == SG_PHASE_START)
    return NULL;
  if (is_open_about_answers (judge))
    return advise_towards_answer (judge, turn);
  return phase == SG_PHASE_STONE || (phase == SG_PHASE_TILE && !judge->step->assist)
             ? sg_words_advice (turn)
             : NULL;
}

/* What the board or the setup itself has to say against the last action. */
static char *
dup_correction (const SgStepJudge *judge, SgTurn *turn)
{
  if (judge->fault != NULL)
    return g_strdup (_(judge->fault));
  if (judge->setup != NULL)
    return sg_words_setup_fault (judge->setup);
  if (judge->touched && sg_turn_get_refusal (turn) != NULL)
    return g_strdup (sg_words_advice (turn));
  return NULL;
}

char *
sg_narration_dup_feedback (const SgNarration *self)
{
  const SgStepJudge *judge = self->judge;
  const SgStep *step = judge->step;
  SgTurn *turn = sg_controller_get_turn (self->controller);
  g_autofree char *correction = dup_correction (judge, turn);
  g_autofree char *hint = sg_controller_dup_hint (self->controller);

  if (self->invitation != NULL || self->last_praise != NULL)
    return g_strdup (_(self->invitation != NULL ? self->invitation : self->last_praise));
  if (judge->showing)
    return g_strdup (judge->state == SG_STEP_DONE && turn != NULL
                             && sg_turn_get_refusal (turn) != NULL
                         ? sg_words_refusal (sg_turn_get_refusal (turn)->reason)
                         : _("Watch closely…"));
  if (sg_step_judge_is_achieved (judge))
    return g_strdup (sg_step_get_praise (step));
  if (correction != NULL)
    return g_strjoin ("\n", correction,
                      step->hint != NULL ? sg_step_translate (step, step->hint) : NULL, NULL);
  if (hint != NULL || turn == NULL)
    return g_steal_pointer (&hint);
  if (judge->touched)
    return g_strdup (sg_step_judge_wants_move (judge) ? advise (self, turn) : NULL);
  if (judge->on_course)
    return g_strdup (_("That is the right move! Keep going."));
  /* Everywhere else the learner plays blue. */
  if (step->lesson->group == SG_GROUP_EXERCISES && step->position.mover != SG_SIDE_SOUTH
      && sg_step_judge_wants_move (judge))
    return sg_words_headline (judge->game);
  if (judge->state != SG_STEP_ASKING)
    return NULL;
  if (sg_game_get_cursor (judge->game) > step->history->len)
    return g_strdup (_("Your turn!"));
  /* A puzzle's question speaks of stones, but with no dots the tile comes first. */
  return step->lesson->group == SG_GROUP_PUZZLES
             ? g_strdup (_("First lay your tile. Then move your stone."))
             : NULL;
}

char *
sg_narration_dup_instruction (const SgNarration *self)
{
  return g_strdup (sg_step_translate (self->judge->step, self->instruction));
}

char *
sg_narration_dup_news (const SgNarration *self)
{
  if (self->judge->explains != SG_REASON_NONE && !self->judge->touched
      && self->judge->state == SG_STEP_ASKING && !self->judge->showing)
    return sg_narration_dup_script (self);
  return self->instructs && !self->judge->showing ? sg_narration_dup_instruction (self)
                                                  : sg_narration_dup_feedback (self);
}

char *
sg_narration_dup_script (const SgNarration *self)
{
  g_autofree char *feedback = sg_narration_dup_feedback (self);
  g_autofree char *instruction = sg_narration_dup_instruction (self);
  const char *rule = sg_words_rule (self->judge->explains);

  if (sg_step_judge_is_achieved (self->judge) && !self->judge->showing)
    g_clear_pointer (&instruction, g_free);
  if (self->last_praise != NULL)
    return sg_join_sentences ((const char *[]){ feedback, instruction }, 2);
  return sg_join_sentences ((const char *[]){ rule, instruction, feedback }, 3);
}

static char *
dup_counter (const SgStep *step)
{
  if (step->lesson->group == SG_GROUP_EXERCISES)
    return g_strdup_printf (_("Exercise %u of %u"), step->index + 1, step->lesson->steps->len);
  return g_strdup_printf (step->lesson->group == SG_GROUP_PUZZLES ? _("Puzzle %u of %u")
                                                                  : _("Step %u of %u"),
                          step->index + 1, step->lesson->steps->len);
}

char *
sg_narration_describe (const SgNarration *self, const SgEvent *event, const char *stars)
{
  gboolean began = event->kind == SG_EVENT_BEGAN;
  SgTurn *turn = sg_controller_get_turn (self->controller);
  SgStepHighlights shown = sg_step_find_highlights (self->judge, turn);
  g_autofree char *counter =
      began && self->judge->explains == SG_REASON_NONE ? dup_counter (self->judge->step) : NULL;
  g_autofree char *news = began ? sg_narration_dup_script (self) : sg_narration_dup_news (self);
  g_autofree char *choice = turn != NULL ? sg_words_choice (turn) : NULL;
  g_autofree char *path = shown.path.n_crossings > 0 && self->judge->state == SG_STEP_ASKING
                              ? sg_words_guide (&shown.path)
                              : NULL;
  g_autofree char *pointed = sg_words_highlights (
      shown.rings | sg_controller_get_hint_rings (self->controller), shown.arrow);

  return sg_join_sentences ((const char *[]){ counter, news, choice, path, pointed, stars }, 6);
}

void
sg_narration_follow (SgNarration *self, const SgEvent *event)
{
  const char *before = self->instruction;

  if (event->kind != SG_EVENT_BEGAN)
    self->last_praise = self->invitation = NULL;
  self->instruction = find_instruction (self->judge, self->controller);
  self->instructs = self->instruction != before && self->judge->state == SG_STEP_ASKING
                    && !sg_narration_is_correcting (self);
}
