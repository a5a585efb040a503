/* Reading a table of puzzles. */
#include "course/sg-puzzle-read.h"

#include "course/sg-lesson-validate.h"
#include "course/sg-puzzle.h"
#include "engine/sg-notation.h"
#include "util/sg-i18n.h"

static const struct
{
  const char *title;
  const char *text;
} groups[SG_PUZZLE_MOST_TURNS] = {
  { N_("Win in One"), N_("Bring blue’s last stone to a flag in one move.") },
  { N_("Win in Two"), N_("Win with blue in two moves, whatever red does.") },
  { N_("Win in Three"), N_("Win with blue in three moves, whatever red does.") },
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

static gboolean
add_puzzle (GPtrArray *lessons, const char *line, GError **error)
{
  g_auto (GStrv) row = g_strsplit (line, "\t", -1);
  SgGoal goal = { .kind = SG_GOAL_PUZZLE };
  guint64 n_turns = 0;
  guint64 n_tiles = 0;
  SgPosition position;
  SgStep *step;

  if (g_strv_length (row) != SG_PUZZLE_N_COLUMNS)
    return SG_REFUSE_CONTENT (error, "a puzzle has %d fields between tabs", SG_PUZZLE_N_COLUMNS);
  if (!g_ascii_string_to_unsigned (row[SG_PUZZLE_COLUMN_TURNS], 10, 1, SG_PUZZLE_MOST_TURNS,
                                   &n_turns, error)
      || !g_ascii_string_to_unsigned (row[SG_PUZZLE_COLUMN_TILES], 10, 1, G_MAXUINT8, &n_tiles,
                                      error)
      || !sg_position_parse (row[SG_PUZZLE_COLUMN_POSITION], &position, error)
      || !sg_move_parse (row[SG_PUZZLE_COLUMN_MOVE], &goal.solution, error))
    return FALSE;

  goal.n_turns = (guint) n_turns;
  step = sg_lesson_add_step (lessons->pdata[goal.n_turns - 1]);
  step->id = g_strdup (row[SG_PUZZLE_COLUMN_ID]);
  step->position = position;
  step->n_tiles = (guint) n_tiles;
  step->text = g_strdup (groups[goal.n_turns - 1].text);
  step->praise = g_strdup (find_praise (row[SG_PUZZLE_COLUMN_IDEA]));
  g_array_append_val (step->goals, goal);
  return TRUE;
}

GPtrArray *
sg_puzzles_parse (const char *tsv, gsize length, GError **error)
{
  g_autoptr (GPtrArray) lessons = g_ptr_array_new_with_free_func ((GDestroyNotify) sg_lesson_free);
  g_autofree char *text = g_utf8_make_valid (tsv, (gssize) length);
  g_auto (GStrv) lines =
      g_strsplit (text + (g_str_has_prefix (text, "\xef\xbb\xbf") ? 3 : 0), "\n", -1);

  for (guint i = 0; i < SG_PUZZLE_MOST_TURNS; i++)
    {
      SgLesson *lesson = sg_lesson_new ();

      lesson->id = g_strdup_printf ("win-in-%u", i + 1);
      lesson->group = SG_GROUP_PUZZLES;
      lesson->title = g_strdup (groups[i].title);
      g_ptr_array_add (lessons, lesson);
    }
  for (guint i = 0; lines[i] != NULL; i++)
    if (*g_strstrip (lines[i]) != '\0' && *lines[i] != '#'
        && !add_puzzle (lessons, lines[i], error))
      {
        g_prefix_error (error, "line %u: ", i + 1);
        return NULL;
      }

  for (guint i = lessons->len; i-- > 0;)
    if (((SgLesson *) lessons->pdata[i])->steps->len == 0)
      g_ptr_array_remove_index (lessons, i);
    else if (!sg_lesson_validate (lessons->pdata[i], error))
      return NULL;
  return g_steal_pointer (&lessons);
}
