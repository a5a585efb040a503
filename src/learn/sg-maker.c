/* From the author's taps and moves to a goal, and its proof. */
#include "learn/sg-maker-private.h"

#include "course/sg-puzzle.h"
#include "play/sg-search-task.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

G_DEFINE_FINAL_TYPE (SgMaker, sg_maker, G_TYPE_OBJECT)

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
take_proof (SgMaker *self, const Job *job, const GError *error)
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
  SgMaker *self = data;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;
  g_task_propagate_boolean (G_TASK (result), &error);
  g_clear_object (&self->proving);
  take_proof (self, g_task_get_task_data (G_TASK (result)), error);
  sg_controller_report_change (self->controller);
}

void
sg_maker_stop (SgMaker *self)
{
  sg_search_task_cancel (&self->proving);
}

/* Only a win needs a search. Any other proof is one list of the legal moves. */
static void
start_proof (SgMaker *self)
{
  Job job = { self->position, self->goals[self->task] };
  g_autoptr (GError) error = NULL;
  g_autoptr (GTask) task = NULL;

  sg_maker_stop (self);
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
  else if (sg_maker_has_goal (self))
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
  SgMaker *self = data;
  g_autoptr (GRand) rand = sg_rand_new (0);
  g_autoptr (SgGame) game = sg_game_new_shuffled (&self->position, NULL, rand);

  sg_controller_begin (self->controller, game);
}

void
sg_maker_prove (SgMaker *self)
{
  start_proof (self);
  reset_board (self);
}

/* As the controller's guide */

static gboolean
has_moved (SgMaker *self)
{
  return sg_game_get_cursor (sg_controller_get_game (self->controller)) > 0;
}

static gboolean
wants_move (gpointer data)
{
  SgMaker *self = data;

  return self->task == SG_TASK_MOVES && self->cause == NULL && !has_moved (self);
}

static gboolean
assists (gpointer self)
{
  return SG_MAKER (self)->task == SG_TASK_MOVES;
}

SgSpotSet
sg_maker_find_ways (SgMaker *self, SgSpot stop)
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
ask_from (SgMaker *self, SgStop stop)
{
  SgGoal *goal = &self->goals[SG_TASK_PATH];
  SgGoal tried = *goal;

  sg_goal_ask_path (goal, &self->position, stop,
                    sg_place_to_spot (sg_port_place (sg_stop_exits (stop)->ports[0])));
  SG_FOREACH_SPOT (over, sg_maker_find_ways (self, stop))
    {
      sg_goal_ask_path (&tried, &self->position, stop, over);
      if (goal->route.to == SG_NOWHERE || tried.route.n_crossings > goal->route.n_crossings)
        *goal = tried;
    }
}

static gboolean
take_spot (SgMaker *self, SgSpot spot)
{
  SgGoal *goal = &self->goals[self->task];

  if (self->task == SG_TASK_REACH && sg_spot_is_stop (spot))
    goal->to = sg_spots_of (spot);
  else if (self->task == SG_TASK_PATH && sg_spot_is_stop (spot))
    ask_from (self, spot);
  else
    return self->task == SG_TASK_PATH && sg_maker_has_goal (self)
           && sg_goal_ask_path (goal, &self->position, goal->route.from, spot);
  return TRUE;
}

static void
take_tap (gpointer data, SgSpot spot)
{
  SgMaker *self = data;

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
accept_move (SgMaker *self, SgMove move)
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
  SgMaker *self = data;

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

static const SgGuide guide = {
  .wants_move = wants_move,
  .take_tap = take_tap,
  .assists = assists,
  .follow = follow,
  .count_beats = count_beats,
  .act = reset_board,
  .add_marks = sg_maker_add_marks,
  .describe = sg_maker_describe,
};

static void
sg_maker_finalize (GObject *object)
{
  SgMaker *self = SG_MAKER (object);

  sg_maker_stop (self);
  sg_controller_set_guide (self->controller, NULL, NULL);
  g_object_unref (self->controller);
  g_free (self->question);
  g_free (self->cause);
  G_OBJECT_CLASS (sg_maker_parent_class)->finalize (object);
}

static void
sg_maker_class_init (SgMakerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_maker_finalize;
  sg_maker_add_properties (klass);
  sg_signal_new ("changed", SG_TYPE_MAKER, G_TYPE_NONE);
}

static void
sg_maker_init (SgMaker *self)
{
  self->controller = sg_controller_new (NULL);
  sg_controller_set_guide (self->controller, &guide, self);
  self->question = g_strdup ("");
  self->index = G_MAXUINT;
  for (guint task = 0; task < SG_N_TASKS; task++)
    self->goals[task] = (SgGoal){ SG_GOAL_MOVE, .solution = SG_ANY_MOVE };
  self->goals[SG_TASK_PATH].kind = SG_GOAL_PREDICT;
  self->goals[SG_TASK_WIN].kind = SG_GOAL_PUZZLE;
}

SgMaker *
sg_maker_new (const SgPosition *position, guint set)
{
  SgMaker *self = g_object_new (SG_TYPE_MAKER, NULL);

  self->set = set;
  self->goals[SG_TASK_WIN].n_turns = SG_PUZZLE_MOST_TURNS;
  sg_maker_set_position (self, position);
  return self;
}

SgMaker *
sg_maker_new_for_step (const SgStep *step, guint set)
{
  SgMaker *self = sg_maker_new (&step->position, set);
  const SgGoal *goal = sg_step_get_goal (step, 0);

  self->index = step->index;
  self->has_turns = goal->kind == SG_GOAL_PUZZLE;
  self->goals[sg_goal_get_task (goal)] = *goal;
  sg_maker_set_question (self, step->text != NULL ? step->text : "");
  sg_maker_set_task (self, sg_goal_get_task (goal));
  return self;
}

SgController *
sg_maker_get_controller (SgMaker *self)
{
  return self->controller;
}

const SgPosition *
sg_maker_get_position (SgMaker *self)
{
  return &self->position;
}

void
sg_maker_set_position (SgMaker *self, const SgPosition *position)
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
  sg_maker_prove (self);
}

guint
sg_maker_get_task (SgMaker *self)
{
  return self->task;
}

void
sg_maker_set_task (SgMaker *self, guint task)
{
  self->task = MIN (task, SG_N_TASKS - 1);
  sg_maker_prove (self);
}

guint
sg_maker_get_turns (SgMaker *self)
{
  return self->goals[SG_TASK_WIN].n_turns;
}

void
sg_maker_set_turns (SgMaker *self, guint n_turns)
{
  self->has_turns = TRUE;
  self->goals[SG_TASK_WIN].n_turns = CLAMP (n_turns, 1, SG_PUZZLE_MOST_TURNS);
  sg_maker_prove (self);
}

const char *
sg_maker_get_question (SgMaker *self)
{
  return self->question;
}

void
sg_maker_set_question (SgMaker *self, const char *question)
{
  sg_take_string (&self->question, g_strdup (question));
  sg_object_refresh (self);
}

guint
sg_maker_get_set (SgMaker *self)
{
  return self->set;
}

void
sg_maker_set_set (SgMaker *self, guint set)
{
  self->set = set;
}

guint
sg_maker_get_index (SgMaker *self)
{
  return self->index;
}

const SgGoal *
sg_maker_get_goal (SgMaker *self)
{
  return &self->goals[self->task];
}

gboolean
sg_maker_has_goal (SgMaker *self)
{
  const SgGoal *goal = sg_maker_get_goal (self);

  return goal->to != 0 || goal->n_taps > 0 || goal->n_turns > 0 || goal->n_moves > 0;
}

void
sg_maker_drop_move (SgMaker *self, guint index)
{
  SgGoal *goal = &self->goals[SG_TASK_MOVES];

  g_return_if_fail (index < goal->n_moves);

  goal->n_moves--;
  for (guint i = index; i < goal->n_moves; i++)
    goal->moves[i] = goal->moves[i + 1];
  sg_maker_prove (self);
}

gboolean
sg_maker_is_proving (SgMaker *self)
{
  return self->proving != NULL;
}

void
sg_maker_put (SgMaker *self, SgLesson *set)
{
  g_autofree char *question = sg_text_tidy_composed (self->question);

  g_return_if_fail (sg_maker_is_ready (self));

  sg_set_put (set, self->index, &self->position, sg_maker_get_goal (self), question);
}
