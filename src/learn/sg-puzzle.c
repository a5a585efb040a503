/* Puzzles as lesson steps. */
#include "learn/sg-puzzle.h"

#include "ai/sg-solver.h"
#include "engine/sg-notation.h"
#include "util/sg-i18n.h"
#include "words/sg-words.h"

enum
{
  COLUMN_ID,
  COLUMN_TURNS,
  COLUMN_POSITION,
  COLUMN_MOVE,
  COLUMN_IDEA,
  N_COLUMNS
};

static const struct
{
  const char *title;
  const char *text;
} groups[SG_PUZZLE_MOST_TURNS] = {
  { N_("Win in One"), N_("Blue is to move, and wins in one turn.") },
    { N_("Win in Two"), N_("Blue is to move, and wins in two turns, whatever red does.") },
      { N_("Win in Three"), N_("Blue is to move, and wins in three turns, whatever red does.") },
    };

static const char *
find_praise (const char *idea)
{
  static const char *const ideas[][2] = {
    { "loop", N_("Solved! Sometimes standing still is the strongest move.") },
      { "block", N_("Solved! Red’s way had to be closed first.") },
        { "tile", N_("Solved! It mattered which tile red was handed.") },
          { "bend", N_("Solved! The bends at the board’s edge are easy to overlook.") },
            { "long-run", N_("Solved! It pays to follow a path to its very end.") },
          };

  for (guint i = 0; i < G_N_ELEMENTS (ideas); i++)
    if (g_str_equal (idea, ideas[i][0]))
      return ideas[i][1];
  return N_("Solved!");
}

static void
add_puzzle (GPtrArray *lessons, GStrv row)
{
  SgGoal goal = { .kind = SG_GOAL_PUZZLE,
                  .n_turns = (guint) g_ascii_strtoull (row[COLUMN_TURNS], NULL, 10) };
  g_autoptr (GError) error = NULL;
  SgStep *step;

  g_assert (goal.n_turns >= 1 && goal.n_turns <= SG_PUZZLE_MOST_TURNS);
  step = sg_lesson_add_step (lessons->pdata[goal.n_turns - 1]);
  if (!sg_position_parse (row[COLUMN_POSITION], &step->position, &error)
      || !sg_move_parse (row[COLUMN_MOVE], &goal.solution, &error))
    g_error ("The built-in puzzle %s is broken: %s", row[COLUMN_ID], error->message);
  step->id = g_strdup (row[COLUMN_ID]);
  step->text = g_strdup (groups[goal.n_turns - 1].text);
  step->praise = g_strdup (find_praise (row[COLUMN_IDEA]));
  g_array_append_val (step->goals, goal);
}

GPtrArray *
sg_puzzles_parse (const char *tsv)
{
  GPtrArray *lessons = g_ptr_array_new ();
  g_auto (GStrv) lines = g_strsplit (tsv, "\n", -1);

  for (guint i = 0; i < SG_PUZZLE_MOST_TURNS; i++)
    {
      SgLesson *lesson = sg_lesson_new ();

      lesson->id = g_strdup_printf ("win-in-%u", i + 1);
      lesson->title = g_strdup (groups[i].title);
      g_ptr_array_add (lessons, lesson);
    }
  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) row = g_strsplit (lines[i], "\t", -1);

      if (lines[i][0] != '#' && g_strv_length (row) == N_COLUMNS)
        add_puzzle (lessons, row);
    }
  return lessons;
}

char *
sg_puzzle_dup_answer (const SgStep *puzzle)
{
  const SgGoal *goal = sg_step_get_goal (puzzle, 0);
  g_autofree char *first = sg_words_option (&puzzle->position, goal->solution);
  SgMoveList wins;

  sg_solver_list_wins (&puzzle->position, goal->n_turns, &wins);
  for (guint i = 0; i < wins.n; i++)
    {
      SgMove other = wins.moves[i];
      g_autofree char *second = sg_words_option (&puzzle->position, other);

      other.face = goal->solution.face;
      if (!sg_move_equal (other, goal->solution))
        /* Translators: each %s is a whole sentence that describes a move. */
        return g_strdup_printf (_("%s This wins too: %s"), first, second);
    }
  return g_steal_pointer (&first);
}

static gboolean
is_learners_turn (SgGame *game)
{
  return sg_game_get_cursor (game) % 2 == 0;
}

static guint
count_turns_left (const SgGoal *goal, SgGame *game)
{
  return goal->n_turns - (sg_game_get_cursor (game) + 1) / 2;
}

const char *
sg_puzzle_find_fault (const SgGoal *goal, SgGame *game)
{
  SgStatus status = sg_game_get_status (game);

  if (status == SG_STATUS_WON)
    return is_learners_turn (game) ? N_("Red answered like this, and won first.") : NULL;
  if (status != SG_STATUS_PLAYING)
    return N_("That ends in a draw, but there is a win.");
  if (count_turns_left (goal, game) == 0)
    return N_("That move is allowed, but it does not win.");
  if (is_learners_turn (game)
      && sg_solver_count_turns (sg_game_get_position (game), count_turns_left (goal, game)) == 0)
    return N_("Red answered like this, and now you cannot be sure of winning in the turns that are left.");
  return NULL;
}

SgMove
sg_puzzle_find_move (const SgGoal *goal, SgGame *game)
{
  const SgPosition *position = sg_game_get_position (game);
  SgMoveList wins;

  if (!is_learners_turn (game))
    return sg_solver_defend (position, count_turns_left (goal, game));
  sg_solver_list_wins (position, sg_solver_count_turns (position, count_turns_left (goal, game)),
                       &wins);
  g_return_val_if_fail (wins.n > 0, SG_PASS);
  return wins.moves[0];
}
