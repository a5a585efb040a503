/* What a maker has to show: its marks on the board, its properties and its words. */
#include "activities/exercises/sg-exercise-editor-private.h"

#include "play/sg-turn-words.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "words/sg-words.h"

/* The board */

static SgSpotSet
find_reach (SgExerciseEditor *self)
{
  SgSpotSet ends = 0;
  SgMoveList legal;

  sg_position_list_moves (&self->position, &legal);
  for (guint i = 0; i < legal.n; i++)
    ends |= sg_spots_of (legal.moves[i].to);
  return ends;
}

static SgSpotSet
find_path_starts (SgExerciseEditor *self)
{
  SgSpotSet starts = 0;

  SG_FOREACH_SPOT (stop, sg_board_stops ())
    if (sg_exercise_editor_find_ways (self, stop) != 0)
      starts |= sg_spots_of (stop);
  return starts;
}

static SgSpotSet
get_rings (SgExerciseEditor *self)
{
  return sg_exercise_editor_has_goal (self)
             ? sg_exercise_find_rings (sg_exercise_editor_get_goal (self))
             : 0;
}

static void
add_path (SgExerciseEditor *self, SgScene *scene)
{
  const SgGoal *goal = sg_exercise_editor_get_goal (self);

  scene->flagged = SG_SIDE_NONE;
  scene->useful = find_path_starts (self);
  if (!sg_exercise_editor_has_goal (self))
    return;
  scene->offers = sg_exercise_editor_find_ways (self, goal->route.from);
  scene->quiet = TRUE;
  *(self->proved ? &scene->ends : &scene->culprits) = goal->spots;
  if (goal->route.n_crossings > 0)
    sg_scene_add_trail (scene, SG_TRAIL_GUIDE, self->position.mover, &goal->route);
}

void
sg_exercise_editor_add_highlights (gpointer data, SgScene *scene)
{
  SgExerciseEditor *self = data;

  scene->flagged = self->position.mover;
  if (self->task == SG_TASK_MOVES)
    {
      if (!sg_controller_is_choosing (self->controller))
        scene->offers = scene->open = 0;
      return;
    }
  sg_scene_init (scene, &self->position, NULL);
  scene->ringed = get_rings (self);
  if (self->task == SG_TASK_REACH)
    scene->useful = find_reach (self);
  if (self->task == SG_TASK_PATH)
    add_path (self, scene);
  else if (self->proved)
    sg_scene_show_move (scene, sg_exercise_editor_get_goal (self)->solution);
  else
    scene->ends = scene->useful & ~sg_position_occupied (&self->position);
  scene->selected &= ~scene->ringed;
}

/* The words */

static gboolean
is_too_long (SgExerciseEditor *self)
{
  g_autofree char *question = sg_text_tidy_composed (self->question);

  return question != NULL && g_utf8_strlen (question, -1) > SG_SET_LONGEST_TEXT;
}

gboolean
sg_exercise_editor_is_ready (SgExerciseEditor *self)
{
  return self->proved && !is_too_long (self);
}

/* Whether a move is half made, which the message is then about. */
static gboolean
is_moving (SgExerciseEditor *self)
{
  return sg_controller_is_choosing (self->controller)
         && (sg_turn_can_cancel (sg_controller_get_turn (self->controller))
             || sg_turn_get_refusal (sg_controller_get_turn (self->controller)) != NULL);
}

static const char *
get_request (SgExerciseEditor *self)
{
  if (self->task == SG_TASK_REACH)
    return _("Tap where a stone must go. The dots are within reach.");
  if (self->task == SG_TASK_PATH)
    return find_path_starts (self) != 0
               ? _("Tap the stone or square at which the path begins.")
               : _("Every path here runs into a face-down tile. Change the position first.");
  return self->task == SG_TASK_WIN ? _("Trying every move and every answer…")
                                   : _("Play the move that is right.");
}

static char *
dup_proof (SgExerciseEditor *self)
{
  guint n = self->proof.n_answers;

  if (self->task == SG_TASK_REACH)
    return g_strdup_printf (
        ngettext ("Proved: %u move gets there.", "Proved: %u moves get there.", n), n);
  if (self->task == SG_TASK_MOVES)
    return g_strdup_printf (ngettext ("%u move is accepted. Play another to accept it too.",
                                      "%u moves are accepted. Play another to accept it too.", n),
                            n);
  if (self->task == SG_TASK_WIN)
    return g_strdup (sg_exercise_editor_get_turns (self) == 1 ? _("Proved: this move wins.")
                     : self->proof.n_turns < sg_exercise_editor_get_turns (self)
                         ? _("Proved, but this move wins even sooner.")
                         : _("Proved: after this move, nothing stops the win."));
  return g_strdup (sg_spots_count (sg_exercise_editor_find_ways (
                       self, sg_exercise_editor_get_goal (self)->route.from))
                           > 1
                       ? _("The path ends at the dot. For another, tap a tile beside the ring.")
                       : _("The path ends at the dot."));
}

static char *
dup_message (SgExerciseEditor *self)
{
  if (is_too_long (self))
    return g_strdup_printf (_("A question can have at most %d characters."), SG_SET_LONGEST_TEXT);
  if (is_moving (self))
    return g_strdup (sg_words_advice (sg_controller_get_turn (self->controller)));
  if (self->remark != NULL)
    return g_strdup (_(self->remark));
  if (self->cause != NULL)
    return g_strdup (self->cause);
  return self->proved ? dup_proof (self) : g_strdup (get_request (self));
}

static gboolean
is_refused (SgExerciseEditor *self)
{
  if (is_moving (self))
    return sg_turn_get_refusal (sg_controller_get_turn (self->controller)) != NULL;
  return self->cause != NULL || self->remark != NULL || is_too_long (self);
}

static gboolean
is_achieved (SgExerciseEditor *self)
{
  return self->proved && !is_moving (self) && !is_refused (self);
}

static const char *
get_usual_question (SgExerciseEditor *self)
{
  return _(sg_task_get_question (self->task, sg_exercise_editor_get_turns (self)));
}

static gboolean
asks_moves (SgExerciseEditor *self)
{
  return self->task == SG_TASK_MOVES;
}

static gboolean
asks_turns (SgExerciseEditor *self)
{
  return self->task == SG_TASK_WIN;
}

void
sg_exercise_editor_add_properties (SgExerciseEditorClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT ("controller", sg_controller, sg_exercise_editor_get_controller, NULL),
    SG_WRITABLE ("task", sg_exercise_editor_get_task, sg_exercise_editor_set_task),
    SG_WRITABLE ("turns", sg_exercise_editor_get_turns, sg_exercise_editor_set_turns),
    SG_READABLE ("asks-moves", asks_moves),
    SG_READABLE ("asks-turns", asks_turns),
    SG_WRITABLE ("question", sg_exercise_editor_get_question, sg_exercise_editor_set_question),
    SG_READABLE ("usual-question", get_usual_question),

    SG_READABLE ("message", dup_message),
    SG_READABLE ("refused", is_refused),
    SG_READABLE ("achieved", is_achieved),
    SG_READABLE ("ready", sg_exercise_editor_is_ready),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

char *
sg_exercise_editor_describe (gpointer data, const SgEvent *event)
{
  SgExerciseEditor *self = data;
  const SgGoal *goal = sg_exercise_editor_get_goal (self);
  g_autofree char *message = dup_message (self);
  g_autofree char *rings = sg_words_highlights (get_rings (self), SG_NOWHERE);
  g_autofree char *shown = NULL;

  if (self->task == SG_TASK_MOVES)
    shown = sg_words_choice (sg_controller_get_turn (self->controller));
  else if (self->proved)
    shown = self->task == SG_TASK_PATH ? sg_words_guide (&goal->route)
                                       : sg_words_option (&self->position, goal->solution);
  return sg_join_sentences ((const char *[]){ rings, message, shown }, 3);
}
