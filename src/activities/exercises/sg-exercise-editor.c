/* Puts a draft of an exercise on a board, and passes the author's taps and moves on to it. */
#include "activities/exercises/sg-exercise-editor.h"

#include "activities/exercises/sg-exercise-draft.h"
#include "course/sg-puzzle.h"
#include "play/sg-search-task.h"
#include "play/sg-turn-words.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "words/sg-words.h"

struct _SgExerciseEditor
{
  GObject parent_instance;

  SgController *controller;
  SgExerciseDraft draft;
  char *question;
  guint set;
  guint index;
  /* The answer to a tap or a move that changed nothing, still to be translated. */
  const char *remark;
};

G_DEFINE_FINAL_TYPE (SgExerciseEditor, sg_exercise_editor, G_TYPE_OBJECT)

void
sg_exercise_editor_stop (SgExerciseEditor *self)
{
  sg_search_task_cancel (&self->draft.proving);
}

static void
start_proof (SgExerciseEditor *self)
{
  self->remark = NULL;
  sg_exercise_draft_prove (&self->draft);
  g_signal_emit_by_name (self, "changed");
}

/* The face-down tiles lie as they will for a learner. */
static void
reset_board (gpointer data)
{
  SgExerciseEditor *self = data;
  g_autoptr (GRand) rand = sg_rand_new (0);
  g_autoptr (SgGame) game = sg_game_new_shuffled (&self->draft.position, NULL, rand);

  sg_controller_begin (self->controller, game);
}

void
sg_exercise_editor_prove (SgExerciseEditor *self)
{
  start_proof (self);
  reset_board (self);
}

/* The properties */

/* An SgTask. What was shown for the others is kept. */
static void
set_task (SgExerciseEditor *self, guint task)
{
  self->draft.task = MIN (task, SG_N_TASKS - 1);
  sg_exercise_editor_prove (self);
}

static void
set_turns (SgExerciseEditor *self, guint n_turns)
{
  self->draft.has_turns = TRUE;
  self->draft.goals[SG_TASK_WIN].n_turns = CLAMP (n_turns, 1, SG_PUZZLE_MOST_TURNS);
  sg_exercise_editor_prove (self);
}

/* As it was typed. An empty one stands for the task's own. */
static void
set_question (SgExerciseEditor *self, const char *question)
{
  sg_take_string (&self->question, g_strdup (question));
  sg_object_refresh (self);
}

static gboolean
is_too_long (SgExerciseEditor *self)
{
  g_autofree char *question = sg_text_tidy_composed (self->question);

  return question != NULL && g_utf8_strlen (question, -1) > SG_SET_LONGEST_TEXT;
}

gboolean
sg_exercise_editor_is_ready (SgExerciseEditor *self)
{
  return self->draft.proved && !is_too_long (self);
}

/* Whether a move is half made, which the message is then about. */
static gboolean
is_moving (SgExerciseEditor *self)
{
  return sg_controller_is_choosing (self->controller)
         && sg_turn_can_cancel (sg_controller_get_turn (self->controller));
}

static char *
dup_message (SgExerciseEditor *self)
{
  if (is_too_long (self))
    return g_strdup_printf (_("A question can have at most %d characters."), SG_SET_LONGEST_TEXT);
  if (is_moving (self))
    return g_strdup (sg_words_advice (sg_controller_get_turn (self->controller)));
  return self->remark != NULL ? g_strdup (_(self->remark))
                              : sg_exercise_draft_dup_status (&self->draft);
}

static gboolean
is_refused (SgExerciseEditor *self)
{
  if (is_moving (self))
    return sg_turn_get_refusal (sg_controller_get_turn (self->controller)) != NULL;
  return self->draft.cause != NULL || self->remark != NULL || is_too_long (self);
}

static gboolean
is_achieved (SgExerciseEditor *self)
{
  return self->draft.proved && !is_moving (self) && !is_refused (self);
}

static const char *
get_usual_question (SgExerciseEditor *self)
{
  return _(sg_task_get_question (self->draft.task, self->draft.goals[SG_TASK_WIN].n_turns));
}

static gboolean
asks_moves (gpointer self)
{
  return SG_EXERCISE_EDITOR (self)->draft.task == SG_TASK_MOVES;
}

static gboolean
asks_turns (SgExerciseEditor *self)
{
  return self->draft.task == SG_TASK_WIN;
}

/* The controller's hooks */

static gboolean
has_moved (SgExerciseEditor *self)
{
  return sg_game_get_cursor (sg_controller_get_game (self->controller)) > 0;
}

static gboolean
wants_move (gpointer data)
{
  SgExerciseEditor *self = data;

  return self->draft.task == SG_TASK_MOVES && self->draft.cause == NULL && !has_moved (self);
}

static void
take_tap (gpointer data, SgSpot spot)
{
  SgExerciseEditor *self = data;

  if (has_moved (self))
    {
      reset_board (self);
      return;
    }
  if (sg_exercise_draft_take_spot (&self->draft, spot))
    start_proof (self);
  else if (self->draft.task == SG_TASK_REACH || self->draft.task == SG_TASK_PATH)
    self->remark = N_("Tap a square or a point.");
  else if (self->draft.task == SG_TASK_WIN && self->draft.proved)
    self->remark = N_("The win is found for you. Just choose the number of moves.");
  sg_controller_report_change (self->controller);
}

static void
accept_move (SgExerciseEditor *self, SgMove move)
{
  SgGoal *goal = &self->draft.goals[SG_TASK_MOVES];

  if (sg_goal_lists_move (goal, move))
    self->remark = N_("That move is accepted already.");
  else if (goal->n_moves == SG_GOAL_MOST_MOVES)
    self->remark = N_("No more moves can be accepted.");
  else
    {
      goal->moves[goal->n_moves++] = move;
      start_proof (self);
    }
}

static void
follow (gpointer data, const SgEvent *event)
{
  SgExerciseEditor *self = data;

  if (sg_event_is_move (event))
    accept_move (self, event->move);
  else if (self->draft.task == SG_TASK_MOVES && event->kind != SG_EVENT_BEGAN)
    self->remark = NULL;
  sg_object_refresh (self);
}

static guint
count_beats (gpointer self)
{
  return has_moved (self);
}

static void
add_highlights (gpointer data, SgScene *scene)
{
  SgExerciseEditor *self = data;

  scene->flagged = self->draft.position.mover;
  if (self->draft.task != SG_TASK_MOVES)
    sg_exercise_draft_make_scene (&self->draft, scene);
  else if (!sg_controller_is_choosing (self->controller))
    scene->offers = 0;
}

static char *
describe (gpointer data, const SgEvent *event)
{
  SgExerciseEditor *self = data;
  const SgGoal *goal = sg_exercise_editor_get_goal (self);
  g_autofree char *message = dup_message (self);
  g_autofree char *rings =
      sg_words_highlights (sg_exercise_draft_find_rings (&self->draft), SG_NOWHERE);
  g_autofree char *shown = NULL;

  if (self->draft.task == SG_TASK_MOVES)
    shown = sg_words_choice (sg_controller_get_turn (self->controller));
  else if (self->draft.proved)
    shown = self->draft.task == SG_TASK_PATH
                ? sg_words_guide (&goal->route)
                : sg_words_option (&self->draft.position, goal->solution);
  return sg_join_sentences ((const char *[]){ rings, message, shown }, 3);
}

static const SgControllerHooks hooks = {
  .wants_move = wants_move,
  .take_tap = take_tap,
  .assists = asks_moves,
  .follow = follow,
  .count_beats = count_beats,
  .act = reset_board,
  .add_highlights = add_highlights,
  .describe = describe,
};

static void
sg_exercise_editor_finalize (GObject *object)
{
  SgExerciseEditor *self = SG_EXERCISE_EDITOR (object);

  sg_exercise_draft_clear (&self->draft);
  g_free (self->question);
  G_OBJECT_CLASS (sg_exercise_editor_parent_class)->finalize (object);
}

static void
sg_exercise_editor_class_init (SgExerciseEditorClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT ("controller", sg_controller, sg_exercise_editor_get_controller, NULL),
    SG_FIELD ("task", SgExerciseEditor, draft.task, set_task),
    SG_FIELD ("turns", SgExerciseEditor, draft.goals[SG_TASK_WIN].n_turns, set_turns),
    SG_READABLE ("asks-moves", asks_moves),
    SG_READABLE ("asks-turns", asks_turns),
    SG_FIELD ("question", SgExerciseEditor, question, set_question),
    SG_READABLE ("usual-question", get_usual_question),

    SG_READABLE ("message", dup_message),
    SG_READABLE ("refused", is_refused),
    SG_READABLE ("achieved", is_achieved),
    SG_READABLE ("ready", sg_exercise_editor_is_ready),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_exercise_editor_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_signal_new ("changed", SG_TYPE_EXERCISE_EDITOR, G_TYPE_NONE);
}

static void
sg_exercise_editor_init (SgExerciseEditor *self)
{
  self->controller = sg_controller_new (self, &hooks);
  self->question = g_strdup ("");
  self->index = G_MAXUINT;
  sg_exercise_draft_init (&self->draft, (void (*) (gpointer)) sg_controller_report_change,
                          self->controller);
}

SgExerciseEditor *
sg_exercise_editor_new (const SgPosition *position, guint set)
{
  SgExerciseEditor *self = g_object_new (SG_TYPE_EXERCISE_EDITOR, NULL);

  self->set = set;
  sg_exercise_editor_set_position (self, position);
  return self;
}

SgExerciseEditor *
sg_exercise_editor_new_for_step (const SgStep *step, guint set)
{
  SgExerciseEditor *self = sg_exercise_editor_new (&step->position, set);
  const SgGoal *goal = sg_step_get_goal (step, 0);

  self->index = step->index;
  self->draft.has_turns = goal->kind == SG_GOAL_PUZZLE;
  self->draft.goals[sg_goal_get_task (goal)] = *goal;
  set_question (self, step->text != NULL ? step->text : "");
  set_task (self, sg_goal_get_task (goal));
  return self;
}

SgController *
sg_exercise_editor_get_controller (SgExerciseEditor *self)
{
  return self->controller;
}

const SgPosition *
sg_exercise_editor_get_position (SgExerciseEditor *self)
{
  return &self->draft.position;
}

void
sg_exercise_editor_set_position (SgExerciseEditor *self, const SgPosition *position)
{
  sg_exercise_draft_set_position (&self->draft, position);
  sg_exercise_editor_prove (self);
}

guint
sg_exercise_editor_get_set (SgExerciseEditor *self)
{
  return self->set;
}

void
sg_exercise_editor_set_set (SgExerciseEditor *self, guint set)
{
  self->set = set;
}

guint
sg_exercise_editor_get_index (SgExerciseEditor *self)
{
  return self->index;
}

const SgGoal *
sg_exercise_editor_get_goal (SgExerciseEditor *self)
{
  return &self->draft.goals[self->draft.task];
}

void
sg_exercise_editor_drop_move (SgExerciseEditor *self, guint index)
{
  SgGoal *goal = &self->draft.goals[SG_TASK_MOVES];

  g_return_if_fail (index < goal->n_moves);

  goal->n_moves--;
  for (guint i = index; i < goal->n_moves; i++)
    goal->moves[i] = goal->moves[i + 1];
  sg_exercise_editor_prove (self);
}

gboolean
sg_exercise_editor_is_proving (SgExerciseEditor *self)
{
  return self->draft.proving != NULL;
}

void
sg_exercise_editor_put (SgExerciseEditor *self, SgLesson *set)
{
  g_autofree char *question = sg_text_tidy_composed (self->question);

  g_return_if_fail (sg_exercise_editor_is_ready (self));

  sg_set_put (set, self->index, &self->draft.position, sg_exercise_editor_get_goal (self),
              question);
}
