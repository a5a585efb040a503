/* From the author's taps and moves to a goal, and its proof. */
#include "activities/exercises/sg-exercise-editor-private.h"

#include "course/sg-puzzle.h"
#include "play/sg-search-task.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

G_DEFINE_FINAL_TYPE (SgExerciseEditor, sg_exercise_editor, G_TYPE_OBJECT)

/* The proof */

/* The thread has only this. */
typedef struct
{
  SgPosition position;
  SgGoal goal;
  SgProof proof;
} Job;

static void
run_proof (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  Job *job = data;

  if (sg_exercise_solve (&job->position, &job->goal, &job->proof, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
take_proof (SgExerciseEditor *self, const Job *job, const GError *error)
{
  self->proved = error == NULL;
  self->cause = error != NULL ? g_strdup (error->message) : NULL;
  self->proof = job->proof;
  self->goals[self->task] = job->goal;
  if (self->task == SG_TASK_WIN && self->proved && !self->has_turns)
    self->goals[SG_TASK_WIN].n_turns = job->proof.n_turns;
}

static void
on_proved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  SgExerciseEditor *self = data;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;
  g_task_propagate_boolean (G_TASK (result), &error);
  g_clear_object (&self->proving);
  take_proof (self, g_task_get_task_data (G_TASK (result)), error);
  sg_controller_report_change (self->controller);
}

void
sg_exercise_editor_stop (SgExerciseEditor *self)
{
  sg_search_task_cancel (&self->proving);
}

/* Only a win needs a search. Any other proof is one list of the legal moves. */
static void
start_proof (SgExerciseEditor *self)
{
  Job job = { self->position, self->goals[self->task] };
  g_autoptr (GError) error = NULL;
  g_autoptr (GTask) task = NULL;

  sg_exercise_editor_stop (self);
  g_clear_pointer (&self->cause, g_free);
  self->proved = FALSE;
  self->remark = NULL;
  if (self->task == SG_TASK_WIN)
    {
      if (!self->has_turns)
        job.goal.n_turns = self->goals[SG_TASK_WIN].n_turns = SG_PUZZLE_MOST_TURNS;
      self->proving = g_cancellable_new ();
      task = g_task_new (NULL, self->proving, on_proved, self);
      g_task_set_task_data (task, g_memdup2 (&job, sizeof job), g_free);
      g_task_run_in_thread (task, run_proof);
    }
  else if (sg_exercise_editor_has_goal (self))
    {
      sg_exercise_solve (&job.position, &job.goal, &job.proof, NULL, &error);
      take_proof (self, &job, error);
    }
  else if (self->task != SG_TASK_PATH && !sg_exercise_check_mover (&self->position, &error))
    self->cause = g_strdup (error->message);
  g_signal_emit_by_name (self, "changed");
}

/* The face-down tiles lie as they will for a learner. */
static void
reset_board (gpointer data)
{
  SgExerciseEditor *self = data;
  g_autoptr (GRand) rand = sg_rand_new (0);
  g_autoptr (SgGame) game = sg_game_new_shuffled (&self->position, NULL, rand);

  sg_controller_begin (self->controller, game);
}

void
sg_exercise_editor_prove (SgExerciseEditor *self)
{
  start_proof (self);
  reset_board (self);
}

/* As the controller's guide */

static gboolean
has_moved (SgExerciseEditor *self)
{
  return sg_game_get_cursor (sg_controller_get_game (self->controller)) > 0;
}

static gboolean
wants_move (gpointer data)
{
  SgExerciseEditor *self = data;

  return self->task == SG_TASK_MOVES && self->cause == NULL && !has_moved (self);
}

static gboolean
assists (gpointer self)
{
  return SG_EXERCISE_EDITOR (self)->task == SG_TASK_MOVES;
}

SgSpotSet
sg_exercise_editor_find_ways (SgExerciseEditor *self, SgSpot stop)
{
  SgSpotSet places = 0;

  for (guint i = 0; sg_spot_is_stop (stop) && i < sg_stop_exits (stop)->n; i++)
    {
      SgPort exit = sg_stop_exits (stop)->ports[i];

      if (sg_position_follow (&self->position, stop, exit).to != SG_NOWHERE)
        places |= sg_spots_of (sg_place_to_spot (sg_port_place (exit)));
    }
  return places;
}

/* A stop gives its longest path. If none has an end, the proof says so. */
static void
ask_from (SgExerciseEditor *self, SgStop stop)
{
  SgGoal *goal = &self->goals[SG_TASK_PATH];
  SgGoal tried = *goal;

  sg_goal_ask_path (goal, &self->position, stop,
                    sg_place_to_spot (sg_port_place (sg_stop_exits (stop)->ports[0])));
  SG_FOREACH_SPOT (over, sg_exercise_editor_find_ways (self, stop))
    {
      sg_goal_ask_path (&tried, &self->position, stop, over);
      if (goal->route.to == SG_NOWHERE || tried.route.n_crossings > goal->route.n_crossings)
        *goal = tried;
    }
}

static gboolean
take_spot (SgExerciseEditor *self, SgSpot spot)
{
  SgGoal *goal = &self->goals[self->task];

  if (self->task == SG_TASK_REACH && sg_spot_is_stop (spot))
    goal->to = sg_spots_of (spot);
  else if (self->task == SG_TASK_PATH && sg_spot_is_stop (spot))
    ask_from (self, spot);
  else
    return self->task == SG_TASK_PATH && sg_exercise_editor_has_goal (self)
           && sg_goal_ask_path (goal, &self->position, goal->route.from, spot);
  return TRUE;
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
  if (take_spot (self, spot))
    start_proof (self);
  else if (self->task == SG_TASK_REACH || self->task == SG_TASK_PATH)
    self->remark = N_("Tap a square or a point.");
  else if (self->task == SG_TASK_WIN && self->proved)
    self->remark = N_("The win is found for you. Just choose the number of moves.");
  sg_controller_report_change (self->controller);
}

static void
accept_move (SgExerciseEditor *self, SgMove move)
{
  SgGoal *goal = &self->goals[SG_TASK_MOVES];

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
  else if (self->task == SG_TASK_MOVES && event->kind != SG_EVENT_BEGAN)
    self->remark = NULL;
  sg_object_refresh (self);
}

static guint
count_beats (gpointer self)
{
  return has_moved (self);
}

static const SgControllerHooks hooks = {
  .wants_move = wants_move,
  .take_tap = take_tap,
  .assists = assists,
  .follow = follow,
  .count_beats = count_beats,
  .act = reset_board,
  .add_highlights = sg_exercise_editor_add_highlights,
  .describe = sg_exercise_editor_describe,
};

static void
sg_exercise_editor_finalize (GObject *object)
{
  SgExerciseEditor *self = SG_EXERCISE_EDITOR (object);

  sg_exercise_editor_stop (self);
  sg_controller_set_hooks (self->controller, NULL, NULL);
  g_object_unref (self->controller);
  g_free (self->question);
  g_free (self->cause);
  G_OBJECT_CLASS (sg_exercise_editor_parent_class)->finalize (object);
}

static void
sg_exercise_editor_class_init (SgExerciseEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_exercise_editor_finalize;
  sg_exercise_editor_add_properties (klass);
  sg_signal_new ("changed", SG_TYPE_EXERCISE_EDITOR, G_TYPE_NONE);
}

static void
sg_exercise_editor_init (SgExerciseEditor *self)
{
  self->controller = sg_controller_new (NULL);
  sg_controller_set_hooks (self->controller, &hooks, self);
  self->question = g_strdup ("");
  self->index = G_MAXUINT;
  for (guint task = 0; task < SG_N_TASKS; task++)
    self->goals[task] = (SgGoal){ SG_GOAL_MOVE, .solution = SG_ANY_MOVE };
  self->goals[SG_TASK_PATH].kind = SG_GOAL_PREDICT;
  self->goals[SG_TASK_WIN].kind = SG_GOAL_PUZZLE;
}

SgExerciseEditor *
sg_exercise_editor_new (const SgPosition *position, guint set)
{
  SgExerciseEditor *self = g_object_new (SG_TYPE_EXERCISE_EDITOR, NULL);

  self->set = set;
  self->goals[SG_TASK_WIN].n_turns = SG_PUZZLE_MOST_TURNS;
  sg_exercise_editor_set_position (self, position);
  return self;
}

SgExerciseEditor *
sg_exercise_editor_new_for_step (const SgStep *step, guint set)
{
  SgExerciseEditor *self = sg_exercise_editor_new (&step->position, set);
  const SgGoal *goal = sg_step_get_goal (step, 0);

  self->index = step->index;
  self->has_turns = goal->kind == SG_GOAL_PUZZLE;
  self->goals[sg_goal_get_task (goal)] = *goal;
  sg_exercise_editor_set_question (self, step->text != NULL ? step->text : "");
  sg_exercise_editor_set_task (self, sg_goal_get_task (goal));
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
  return &self->position;
}

void
sg_exercise_editor_set_position (SgExerciseEditor *self, const SgPosition *position)
{
  SgGoal *path = &self->goals[SG_TASK_PATH];
  SgGoal *list = &self->goals[SG_TASK_MOVES];
  guint n_legal = 0;

  self->position = *position;
  if (path->n_taps > 0)
    sg_goal_ask_path (path, position, path->route.from,
                      sg_spots_first (sg_exercise_find_rings (path) & sg_board_places ()));
  for (guint i = 0; i < list->n_moves; i++)
    if (sg_judge_move (position, list->moves[i]).reason == SG_REASON_NONE)
      list->moves[n_legal++] = list->moves[i];
  list->n_moves = n_legal;
  sg_exercise_editor_prove (self);
}

guint
sg_exercise_editor_get_task (SgExerciseEditor *self)
{
  return self->task;
}

void
sg_exercise_editor_set_task (SgExerciseEditor *self, guint task)
{
  self->task = MIN (task, SG_N_TASKS - 1);
  sg_exercise_editor_prove (self);
}

guint
sg_exercise_editor_get_turns (SgExerciseEditor *self)
{
  return self->goals[SG_TASK_WIN].n_turns;
}

void
sg_exercise_editor_set_turns (SgExerciseEditor *self, guint n_turns)
{
  self->has_turns = TRUE;
  self->goals[SG_TASK_WIN].n_turns = CLAMP (n_turns, 1, SG_PUZZLE_MOST_TURNS);
  sg_exercise_editor_prove (self);
}

const char *
sg_exercise_editor_get_question (SgExerciseEditor *self)
{
  return self->question;
}

void
sg_exercise_editor_set_question (SgExerciseEditor *self, const char *question)
{
  sg_take_string (&self->question, g_strdup (question));
  sg_object_refresh (self);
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
  return &self->goals[self->task];
}

gboolean
sg_exercise_editor_has_goal (SgExerciseEditor *self)
{
  const SgGoal *goal = sg_exercise_editor_get_goal (self);

  return goal->to != 0 || goal->n_taps > 0 || goal->n_turns > 0 || goal->n_moves > 0;
}

void
sg_exercise_editor_drop_move (SgExerciseEditor *self, guint index)
{
  SgGoal *goal = &self->goals[SG_TASK_MOVES];

  g_return_if_fail (index < goal->n_moves);

  goal->n_moves--;
  for (guint i = index; i < goal->n_moves; i++)
    goal->moves[i] = goal->moves[i + 1];
  sg_exercise_editor_prove (self);
}

gboolean
sg_exercise_editor_is_proving (SgExerciseEditor *self)
{
  return self->proving != NULL;
}

void
sg_exercise_editor_put (SgExerciseEditor *self, SgLesson *set)
{
  g_autofree char *question = sg_text_tidy_composed (self->question);

  g_return_if_fail (sg_exercise_editor_is_ready (self));

  sg_set_put (set, self->index, &self->position, sg_exercise_editor_get_goal (self), question);
}
