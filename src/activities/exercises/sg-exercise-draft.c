/* From the spots that an author shows to a goal, its proof, and how both are shown. */
#include "activities/exercises/sg-exercise-draft.h"

#include "course/sg-puzzle.h"
#include "play/sg-search-task.h"
#include "play/sg-ways.h"
#include "util/sg-i18n.h"

void
sg_exercise_draft_init (SgExerciseDraft *self, void (*searched) (gpointer data), gpointer data)
{
  *self = (SgExerciseDraft){ .searched = searched, .data = data };
  for (guint task = 0; task < SG_N_TASKS; task++)
    self->goals[task] = (SgGoal){ SG_GOAL_MOVE, .solution = SG_ANY_MOVE };
  self->goals[SG_TASK_PATH].kind = SG_GOAL_PREDICT;
  self->goals[SG_TASK_WIN].kind = SG_GOAL_PUZZLE;
  self->goals[SG_TASK_WIN].n_turns = SG_PUZZLE_MOST_TURNS;
}

void
sg_exercise_draft_clear (SgExerciseDraft *self)
{
  sg_search_task_cancel (&self->proving);
  g_clear_pointer (&self->cause, g_free);
  self->proved = FALSE;
}

/* Whether the author has shown what the task needs. */
static gboolean
has_goal (const SgExerciseDraft *self)
{
  const SgGoal *goal = &self->goals[self->task];

  return goal->to != 0 || goal->n_taps > 0 || goal->n_turns > 0 || goal->n_moves > 0;
}

void
sg_exercise_draft_set_position (SgExerciseDraft *self, const SgPosition *position)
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
}

/* The places over which a path leaves a stop and comes to an end. */
static SgSpotSet
find_ways (const SgExerciseDraft *self, SgSpot stop)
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
ask_from (SgExerciseDraft *self, SgStop stop)
{
  SgGoal *goal = &self->goals[SG_TASK_PATH];
  SgGoal tried = *goal;

  sg_goal_ask_path (goal, &self->position, stop,
                    sg_place_to_spot (sg_port_place (sg_stop_exits (stop)->ports[0])));
  SG_FOREACH_SPOT (over, find_ways (self, stop))
    {
      sg_goal_ask_path (&tried, &self->position, stop, over);
      if (goal->route.to == SG_NOWHERE || tried.route.n_crossings > goal->route.n_crossings)
        *goal = tried;
    }
}

gboolean
sg_exercise_draft_take_spot (SgExerciseDraft *self, SgSpot spot)
{
  SgGoal *goal = &self->goals[self->task];

  if (self->task == SG_TASK_REACH && sg_spot_is_stop (spot))
    goal->to = sg_spots_of (spot);
  else if (self->task == SG_TASK_PATH && sg_spot_is_stop (spot))
    ask_from (self, spot);
  else
    return self->task == SG_TASK_PATH && has_goal (self)
           && sg_goal_ask_path (goal, &self->position, goal->route.from, spot);
  return TRUE;
}

/* The proof */

/* The thread has only a copy of the draft. */
static void
search_win (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  SgExerciseDraft *copy = data;

  if (sg_exercise_solve (&copy->position, &copy->goals[SG_TASK_WIN], &copy->proof, cancellable,
                         &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
conclude (SgExerciseDraft *self, const GError *error)
{
  self->proved = error == NULL;
  self->cause = error != NULL ? g_strdup (error->message) : NULL;
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  const SgExerciseDraft *copy = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  SgExerciseDraft *self = data;

  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;
  g_task_propagate_boolean (G_TASK (result), &error);
  g_clear_object (&self->proving);
  conclude (self, error);
  self->proof = copy->proof;
  self->goals[SG_TASK_WIN] = copy->goals[SG_TASK_WIN];
  if (self->proved && !self->has_turns)
    self->goals[SG_TASK_WIN].n_turns = self->proof.n_turns;
  self->searched (self->data);
}

void
sg_exercise_draft_prove (SgExerciseDraft *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GTask) task = NULL;

  sg_exercise_draft_clear (self);
  if (self->task == SG_TASK_WIN)
    {
      if (!self->has_turns)
        self->goals[SG_TASK_WIN].n_turns = SG_PUZZLE_MOST_TURNS;
      self->proving = g_cancellable_new ();
      task = g_task_new (NULL, self->proving, on_searched, self);
      g_task_set_task_data (task, g_memdup2 (self, sizeof *self), g_free);
      g_task_run_in_thread (task, search_win);
    }
  else if (has_goal (self))
    {
      sg_exercise_solve (&self->position, &self->goals[self->task], &self->proof, NULL, &error);
      conclude (self, error);
    }
  else if (self->task != SG_TASK_PATH && !sg_exercise_check_mover (&self->position, &error))
    self->cause = g_strdup (error->message);
}

/* The board */

static SgSpotSet
find_path_starts (const SgExerciseDraft *self)
{
  SgSpotSet starts = 0;

  SG_FOREACH_SPOT (stop, sg_board_stops ())
    if (find_ways (self, stop) != 0)
      starts |= sg_spots_of (stop);
  return starts;
}

SgSpotSet
sg_exercise_draft_find_rings (const SgExerciseDraft *self)
{
  return has_goal (self) ? sg_exercise_find_rings (&self->goals[self->task]) : 0;
}

static void
add_path (const SgExerciseDraft *self, SgScene *scene)
{
  const SgGoal *goal = &self->goals[self->task];

  scene->flagged = SG_SIDE_NONE;
  scene->useful = find_path_starts (self);
  if (!has_goal (self))
    return;
  scene->offers = find_ways (self, goal->route.from);
  scene->quiet = TRUE;
  *(self->proved ? &scene->ends : &scene->culprits) = goal->spots;
  if (goal->route.n_crossings > 0)
    sg_scene_add_trail (scene, SG_TRAIL_GUIDE, self->position.mover, &goal->route);
}

void
sg_exercise_draft_make_scene (const SgExerciseDraft *self, SgScene *scene)
{
  SgMoveList legal;

  sg_position_list_moves (&self->position, &legal);
  sg_scene_init (scene, &self->position, NULL);
  scene->ringed = sg_exercise_draft_find_rings (self);
  if (self->task == SG_TASK_REACH)
    scene->useful = sg_ways_find_ends (&legal, SG_ANY_MOVE);
  if (self->task == SG_TASK_PATH)
    add_path (self, scene);
  else if (self->proved)
    sg_scene_show_move (scene, self->goals[self->task].solution);
  else
    scene->ends = scene->useful & ~sg_position_occupied (&self->position);
  scene->selected &= ~scene->ringed;
}

/* The words */

static const char *
get_request (const SgExerciseDraft *self)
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

char *
sg_exercise_draft_dup_status (const SgExerciseDraft *self)
{
  guint n = self->proof.n_answers;
  const SgGoal *goal = &self->goals[self->task];

  if (!self->proved)
    return g_strdup (self->cause != NULL ? self->cause : get_request (self));
  if (self->task == SG_TASK_REACH)
    return g_strdup_printf (
        ngettext ("Proved: %u move gets there.", "Proved: %u moves get there.", n), n);
  if (self->task == SG_TASK_MOVES)
    return g_strdup_printf (ngettext ("%u move is accepted. Play another to accept it too.",
                                      "%u moves are accepted. Play another to accept it too.", n),
                            n);
  if (self->task == SG_TASK_WIN)
    return g_strdup (goal->n_turns == 1 ? _("Proved: this move wins.")
                     : self->proof.n_turns < goal->n_turns
                         ? _("Proved, but this move wins even sooner.")
                         : _("Proved: after this move, nothing stops the win."));
  return g_strdup (sg_spots_count (find_ways (self, goal->route.from)) > 1
                       ? _("The path ends at the dot. For another, tap a tile beside the ring.")
                       : _("The path ends at the dot."));
}
