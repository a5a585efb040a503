/* One question of a worksheet. */
#include "paper/sg-problem.h"

#include "engine/sg-notation.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

static const char *
get_move_task (void)
{
  return _("Circle the octagon that you would swap, and draw the stone’s path.");
}

static gboolean
has_own_words (const SgStep *step)
{
  return step->lesson->group == SG_GROUP_EXERCISES && step->text != NULL;
}

static char *
dup_task (const SgProblem *self, const SgStep *step)
{
  const SgGoal *goal = sg_step_get_goal (step, 0);
  const char *first_move = _("For move 1, circle the octagon and draw the path.");
  g_autofree char *turns = NULL;

  if (goal->kind == SG_GOAL_PREDICT)
    return g_strdup (_("Follow the path from the arrow, and circle its end."));
  if (self->diagram.blank != 0)
    return g_strdup (_("Draw the turned tile in the empty octagon."));
  if (goal->kind != SG_GOAL_PUZZLE || !has_own_words (step))
    return g_strdup (goal->n_turns > 1 ? first_move : get_move_task ());
  /* A teacher's own words may not say how many turns there are. */
  turns = g_strdup_printf (ngettext ("Win in %u move.", "Win in %u moves.", goal->n_turns),
                           goal->n_turns);
  return g_strjoin (" ", turns, goal->n_turns > 1 ? first_move : get_move_task (), NULL);
}

/* With a tile laid for the learner to turn, only the answers on its place count. */
static void
solve_moves (SgProblem *self, const SgStep *step, SgGame *game)
{
  SgMove pattern = SG_ANY_MOVE;
  SgMoveList answers;
  SgMoveList there;

  pattern.place = step->laid.place;
  sg_goal_list_answers (sg_step_get_goal (step, 0), game, &answers);
  sg_move_list_filter (&answers, pattern, &there);
  if (there.n > 0 && pattern.place != SG_NOWHERE)
    {
      self->diagram.blank = sg_spots_of (sg_place_to_spot (pattern.place));
      answers = there;
    }
  self->solution = sg_solution_new_for_moves (sg_game_get_position (game), &answers);
}

/* The arrow takes the place of the screen's rings, and no tile is to be laid. */
static void
solve_path (SgProblem *self, const SgStep *step)
{
  const SgRoute *route = &sg_step_get_goal (step, 0)->route;
  SgScene *answer = &self->answer.scene;

  if (step->laid.face != SG_FACE_DOWN)
    self->diagram.scene.position.faces[step->laid.place] = step->laid.face;
  self->diagram.scene.hidden = sg_spots_of (SG_SPOT_SWAP_TILE);
  self->diagram.scene.ringed = 0;
  self->answer = self->diagram;
  self->diagram.is_asking = TRUE;
  self->diagram.asked = *route;
  answer->ringed = sg_spots_of (route->to);
  answer->quiet = TRUE;
  sg_scene_add_trail (answer, SG_TRAIL_CHOSEN, answer->active, route);
}

/* Coordinates crowd the paths, so a board has only those that its question may mean. */
static SgSpotSet
find_named (const char *text)
{
  g_autofree char *lower = g_ascii_strdown (text, -1);
  g_auto (GStrv) words = sg_split_words (g_strcanon (lower, G_CSET_a_2_z G_CSET_DIGITS, ' '));
  SgSpotSet named = 0;

  for (guint i = 0; words[i] != NULL; i++)
    named |= sg_spots_of (sg_spot_from_name (words[i]));
  return named & ~sg_spots_of (SG_SPOT_SWAP_TILE);
}

static void
set_board (SgProblem *self, const SgStep *step)
{
  const SgGoal *goal = sg_step_get_goal (step, 0);
  g_autoptr (SgGame) game = sg_step_new_game (step);

  self->is_about_moves = goal->kind == SG_GOAL_MOVE || goal->kind == SG_GOAL_PUZZLE;
  sg_diagram_init (&self->diagram, sg_game_get_position (game));
  self->diagram.scene.ringed = step->rings;
  if (goal->kind == SG_GOAL_PUZZLE)
    {
      self->first_move = goal->solution;
      self->n_turns = goal->n_turns;
    }
  else if (goal->kind == SG_GOAL_MOVE)
    solve_moves (self, step, game);
  else
    solve_path (self, step);
  self->diagram.named = find_named (self->text);
}

SgProblem *
sg_problem_new_for_step (const SgStep *step)
{
  SgProblem *self = g_new0 (SgProblem, 1);

  self->label = step->lesson->group == SG_GROUP_PUZZLES
                    ? g_strdup_printf (_("%s, puzzle %u"), sg_lesson_get_title (step->lesson),
                                       step->index + 1)
                    : g_strdup_printf (_("Exercise %u"), step->index + 1);
  self->text =
      sg_text_to_line (sg_step_get_goal (step, 0)->kind == SG_GOAL_PREDICT && !has_own_words (step)
                           ? _("Where does the path end?")
                           : sg_step_get_question (step));
  set_board (self, step);
  self->task = dup_task (self, step);
  return self;
}

SgProblem *
sg_problem_new_for_drill (SgSkill skill, guint level, guint64 seed, guint number)
{
  /* The screen's words speak of tapping. */
  const char *const texts[SG_N_SKILLS] = {
    _("Where does the path end?"),
    _("Turn the tile so that your stone can go to the ring."),
    _("Lay the tile so that your stone can go to the ring."),
  };
  g_autoptr (SgLesson) lesson = sg_lesson_new ();
  SgStep *step = sg_lesson_add_step (lesson);
  SgProblem *self;

  lesson->group = SG_GROUP_DRILLS;
  sg_step_fill_drill (step, skill, level, seed);
  self = sg_problem_new_for_step (step);
  /* Translators: a question's number, a skill such as "Follow the Path", and its level. */
  sg_take_string (&self->label, g_strdup_printf (_("%u. %s, level %u"), number,
                                                 sg_skill_get_title (skill), level));
  sg_take_string (&self->text, g_strdup (texts[skill]));
  return self;
}

SgProblem *
sg_problem_new_for_best_move (const SgPosition *position, SgMove best)
{
  SgProblem *self = g_new0 (SgProblem, 1);

  self->label = g_strdup ("");
  self->text = g_strdup (_("Find the best move."));
  self->task = g_strdup (get_move_task ());
  self->is_about_moves = TRUE;
  sg_diagram_init (&self->diagram, position);
  self->solution = sg_solution_new_for_moves (position, &(SgMoveList){ 1, { best } });
  return self;
}

void
sg_problem_free (SgProblem *self)
{
  g_free (self->label);
  g_free (self->text);
  g_free (self->task);
  g_clear_pointer (&self->solution, sg_solution_free);
  g_free (self);
}

const SgSolution *
sg_problem_get_solution (SgProblem *self)
{
  g_return_val_if_fail (self->is_about_moves, NULL);

  if (self->solution == NULL)
    self->solution =
        sg_solution_new_for_win (&self->diagram.scene.position, self->first_move, self->n_turns);
  return self->solution;
}
