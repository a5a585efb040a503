/* A class's pupils against what they have done. */
#include "activities/classes/sg-class-table.h"

#include "learn/sg-ability.h"
#include "learn/sg-progress.h"
#include "lists/sg-csv.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"
#include "util/sg-text.h"

typedef struct
{
  SgCourse *lessons;
  SgCourse *puzzles;
  SgSets *sets;
} Content;

static void
column_clear (gpointer column)
{
  g_free (((SgTableColumn *) column)->title);
}

static void
add_column (SgClassTable *self, SgTablePart part, const char *title, guint most)
{
  SgTableColumn column = { part, g_strdup (title), most };

  g_array_append_val (self->columns, column);
}

static void
add_columns (SgClassTable *self, const Content *content)
{
  guint n_puzzles = 0;

  for (guint i = 0; i < sg_course_get_n_lessons (content->lessons); i++)
    {
      const SgLesson *lesson = sg_course_get_lesson (content->lessons, i);

      add_column (self, SG_TABLE_LESSONS, sg_lesson_get_title (lesson), lesson->steps->len);
    }
  for (guint skill = 0; skill < SG_N_SKILLS; skill++)
    add_column (self, SG_TABLE_DRILLS, sg_skill_get_title (skill), 0);
  for (guint i = 0; i < sg_course_get_n_lessons (content->puzzles); i++)
    n_puzzles += sg_course_get_lesson (content->puzzles, i)->steps->len;
  add_column (self, SG_TABLE_EXERCISES, _("Puzzles"), n_puzzles);
  for (guint i = 0; i < sg_sets_get_n (content->sets); i++)
    {
      const SgLesson *set = sg_sets_get_lesson (content->sets, i);

      add_column (self, SG_TABLE_EXERCISES, sg_lesson_get_title (set), set->steps->len);
    }
  add_column (self, SG_TABLE_RESULTS, _("Games"), 0);
  add_column (self, SG_TABLE_RESULTS, _("First Places"), 0);
  add_column (self, SG_TABLE_RESULTS, _("Place in the Last Game"), 0);
}

/* How many of a column's tasks have each mark. */
typedef struct
{
  guint n[SG_N_MARKS];
} Marks;

/* The best SgMark of each item of a kind, by the log. */
static GHashTable *
list_marks (const GArray *attempts, SgKind kind)
{
  GHashTable *marks = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < attempts->len; i++)
    {
      const SgPastAttempt *attempt = &g_array_index (attempts, SgPastAttempt, i);
      SgMark mark = sg_past_attempt_get_mark (attempt);

      if (attempt->kind == kind
          && mark > GPOINTER_TO_UINT (g_hash_table_lookup (marks, attempt->item)))
        g_hash_table_insert (marks, attempt->item, GUINT_TO_POINTER (mark));
    }
  return marks;
}

/* Progress also knows of what an earlier release stored. */
static void
count_steps (Marks *marks, GHashTable *logged, SgProgress *progress, const SgLesson *lesson)
{
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      const SgStep *step = sg_lesson_get_step (lesson, i);
      g_autofree char *id = sg_step_dup_id (step);
      SgMark mark = GPOINTER_TO_UINT (g_hash_table_lookup (logged, id));

      if (mark < SG_MARK_HELPED && sg_progress_has (progress, step))
        mark = sg_progress_has_star (progress, step) ? SG_MARK_UNAIDED : SG_MARK_HELPED;
      marks->n[mark]++;
    }
}

static guint
count_done (const Marks *marks)
{
  return marks->n[SG_MARK_HELPED] + marks->n[SG_MARK_UNAIDED];
}

/* A lesson or a set is to be done whole, and is as good as its worst step. */
static SgTableCell
sum_up_whole (const Marks *marks)
{
  SgTableCell cell = { count_done (marks), SG_MARK_TRIED };

  if (cell.value + marks->n[SG_MARK_TRIED] == 0)
    cell.mark = SG_MARK_NOT_BEGUN;
  else if (marks->n[SG_MARK_NOT_BEGUN] + marks->n[SG_MARK_TRIED] == 0)
    cell.mark = marks->n[SG_MARK_HELPED] > 0 ? SG_MARK_HELPED : SG_MARK_UNAIDED;
  return cell;
}

/* Drills and puzzles have no end, and go by most of those that are done. */
static SgTableCell
sum_up_most (const Marks *marks, guint value)
{
  if (count_done (marks) == 0)
    return (SgTableCell){ value, marks->n[SG_MARK_TRIED] > 0 ? SG_MARK_TRIED : SG_MARK_NOT_BEGUN };
  return (SgTableCell){ value, marks->n[SG_MARK_UNAIDED] > marks->n[SG_MARK_HELPED]
                                   ? SG_MARK_UNAIDED
                                   : SG_MARK_HELPED };
}

/* A cell for each of a course's lessons. Returns the one after them. */
static SgTableCell *
read_lessons (SgTableCell *cell, SgPlayer *pupil, const GArray *attempts, SgKind kind,
              SgCourse *course)
{
  g_autoptr (SgProgress) progress = sg_progress_new_for (pupil, kind);
  g_autoptr (GHashTable) logged = list_marks (attempts, kind);

  for (guint i = 0; i < sg_course_get_n_lessons (course); i++)
    {
      Marks marks = { 0 };

      count_steps (&marks, logged, progress, sg_course_get_lesson (course, i));
      *cell++ = sum_up_whole (&marks);
    }
  return cell;
}

static SgTableCell *
read_drills (SgTableCell *cell, SgPlayer *pupil, const GArray *attempts, SgCourse *puzzles)
{
  g_autoptr (GArray) practice = sg_player_list_practice (pupil);
  SgAbility ability = sg_ability_estimate (pupil, practice, puzzles);
  Marks marks[SG_N_SKILLS + 1] = { 0 };

  for (guint i = 0; i < attempts->len; i++)
    {
      const SgPastAttempt *attempt = &g_array_index (attempts, SgPastAttempt, i);

      marks[sg_past_attempt_get_skill (attempt)].n[sg_past_attempt_get_mark (attempt)]++;
    }
  for (guint skill = 0; skill < SG_N_SKILLS; skill++)
    *cell++ = sum_up_most (
        &marks[skill], ability.best_levels[skill] > 0 ? sg_ability_get_level (&ability, skill) : 0);
  return cell;
}

static SgTableCell
read_puzzles (SgPlayer *pupil, const GArray *attempts, SgCourse *puzzles)
{
  g_autoptr (SgProgress) progress = sg_progress_new_for (pupil, SG_KIND_PUZZLE);
  g_autoptr (GHashTable) logged = list_marks (attempts, SG_KIND_PUZZLE);
  Marks marks = { 0 };

  for (guint i = 0; i < sg_course_get_n_lessons (puzzles); i++)
    count_steps (&marks, logged, progress, sg_course_get_lesson (puzzles, i));
  return sum_up_most (&marks, count_done (&marks));
}

/* In the order of add_columns(). */
static void
read_row (SgTableCell *cell, SgPlayer *pupil, const Content *content)
{
  g_autoptr (GArray) attempts = sg_player_list_attempts (pupil);
  SgResults results = sg_standing_get_results (sg_player_get_standing (pupil));

  cell = read_lessons (cell, pupil, attempts, SG_KIND_STEP, content->lessons);
  cell = read_drills (cell, pupil, attempts, content->puzzles);
  *cell++ = read_puzzles (pupil, attempts, content->puzzles);
  for (guint i = 0; i < sg_sets_get_n (content->sets); i++)
    cell = read_lessons (cell, pupil, attempts, SG_KIND_EXERCISE,
                         sg_sets_get_course (content->sets, i));
  cell[0].value = results.n_games;
  cell[1].value = results.n_wins;
  cell[2].value = results.latest_place;
}

const char *
sg_class_table_find_title (SgRoster *roster)
{
  return *sg_roster_get_class (roster) != '\0' ? sg_roster_get_class (roster) : _("Players");
}

SgClassTable *
sg_class_table_new (SgRoster *roster, SgCourse *lessons, SgCourse *puzzles, SgSets *sets)
{
  const Content content = { lessons, puzzles, sets };
  const char *class_name = sg_roster_get_class (roster);
  SgClassTable *self = g_new (SgClassTable, 1);

  *self = (SgClassTable){ g_strdup (sg_class_table_find_title (roster)),
                          sg_roster_list (roster, class_name),
                          g_array_new (FALSE, FALSE, sizeof (SgTableColumn)),
                          g_array_new (FALSE, TRUE, sizeof (SgTableCell)) };
  g_array_set_clear_func (self->columns, column_clear);
  add_columns (self, &content);
  g_array_set_size (self->cells, self->pupils->len * self->columns->len);
  for (guint row = 0; row < self->pupils->len; row++)
    {
      g_autoptr (SgPlayer) pupil =
          sg_player_new (roster, sg_player_info_get_id (self->pupils->pdata[row]));

      read_row (&g_array_index (self->cells, SgTableCell, (gsize) row * self->columns->len), pupil,
                &content);
    }
  return self;
}

void
sg_class_table_free (SgClassTable *self)
{
  g_array_unref (self->cells);
  g_array_unref (self->columns);
  g_ptr_array_unref (self->pupils);
  g_free (self->title);
  g_free (self);
}

gboolean
sg_class_table_begins_part (const SgClassTable *self, guint column)
{
  return column == 0
         || sg_class_table_get_column (self, column)->part
                != sg_class_table_get_column (self, column - 1)->part;
}

/* Empty where the mark says it all. */
static char *
dup_value (const SgClassTable *self, guint row, guint column)
{
  guint most = sg_class_table_get_column (self, column)->most;
  guint value = sg_class_table_get_cell (self, row, column).value;

  if (value == 0 || value == most)
    return g_strdup ("");
  /* A cell has no room for a long fraction. */
  return g_strdup_printf (most > 0 && most < 100 ? "%u/%u" : "%u", value, most);
}

char *
sg_class_table_dup_cell (const SgClassTable *self, guint row, guint column)
{
  g_autofree char *value = dup_value (self, row, column);
  const char *sign = sg_mark_get_sign (sg_class_table_get_cell (self, row, column).mark);

  return g_strstrip (g_strjoin (" ", sign, value, NULL));
}

char *
sg_class_table_dup_key (void)
{
  GString *key = g_string_new (NULL);

  for (SgMark mark = SG_MARK_UNAIDED; mark > SG_MARK_NOT_BEGUN; mark--)
    g_string_append_printf (key, "%s\u00a0%s   ", sg_mark_get_sign (mark),
                            sg_mark_get_words (mark));
  /* Translators: in the key to a table, for a cell with nothing in it. Its spaces do not break. */
  g_string_append (key, _("empty: not begun"));
  return g_string_free (key, FALSE);
}

char *
sg_class_table_dup_sentence (const SgClassTable *self, guint row)
{
  g_autofree char *name = sg_player_info_dup_label (self->pupils->pdata[row]);
  GString *sentence = g_string_new (name);

  for (guint i = 0; i < self->columns->len; i++)
    {
      SgMark mark = sg_class_table_get_cell (self, row, i).mark;
      const char *words = mark != SG_MARK_NOT_BEGUN ? sg_mark_get_words (mark) : "";
      g_autofree char *title = sg_isolate (sg_class_table_get_column (self, i)->title);
      g_autofree char *value = dup_value (self, row, i);

      if (*words != '\0' || *value != '\0')
        g_string_append_printf (sentence, ". %s: %s%s%s", title, words,
                                *words != '\0' && *value != '\0' ? ", " : "", value);
    }
  return g_string_free (sentence, FALSE);
}

const char *
sg_class_table_get_part_title (const SgClassTable *self, guint column)
{
  const char *const titles[] = { _("Lessons"), _("Drill Level"), _("Solved"), _("Results") };

  if (column + 1 == self->columns->len || sg_class_table_begins_part (self, column + 1))
    return "";
  return titles[sg_class_table_get_column (self, column)->part];
}

static void
write_heading (GString *csv, const SgTableColumn *column)
{
  g_autofree char *heading = NULL;

  if (column->most > 0)
    /* Translators: a heading in a spreadsheet: a lesson's title, and its number of steps. */
    heading = g_strdup_printf (_("%s (out of %u)"), column->title, column->most);
  else if (column->part == SG_TABLE_DRILLS)
    /* Translators: a heading in a spreadsheet. %s is a kind of drill. */
    heading = g_strdup_printf (_("%s (level)"), column->title);
  sg_csv_write_text (csv, heading != NULL ? heading : column->title);
}

GBytes *
sg_class_table_to_csv (const SgClassTable *self)
{
  /* Translators: what spreadsheets expect between cells: a semicolon where decimals have a comma.
   */
  char separator = *C_("CSV separator", ",");
  const char *const headings[] = { _("Class"), _("Number"), _("Full Name") };
  GString *csv = g_string_new ("\ufeff");
  guint n_marked = 0;

  while (sg_class_table_get_column (self, n_marked)->part != SG_TABLE_RESULTS)
    n_marked++;
  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    sg_csv_write_text (i > 0 ? g_string_append_c (csv, separator) : csv, headings[i]);
  for (guint i = 0; i < self->columns->len; i++)
    write_heading (g_string_append_c (csv, separator), sg_class_table_get_column (self, i));
  for (guint i = 0; i < n_marked; i++)
    sg_csv_write_text (g_string_append_c (csv, separator),
                       sg_class_table_get_column (self, i)->title);
  for (guint row = 0; row < self->pupils->len; row++)
    {
      const SgPlayerFields *fields = sg_player_info_get_fields (self->pupils->pdata[row]);
      g_autofree char *name = sg_player_info_dup_name (self->pupils->pdata[row]);

      sg_csv_write_text (g_string_append (csv, "\r\n"), fields->class_name);
      sg_csv_write_text (g_string_append_c (csv, separator), fields->number);
      sg_csv_write_text (g_string_append_c (csv, separator), name);
      for (guint i = 0; i < self->columns->len; i++)
        g_string_append_printf (csv, "%c%u", separator,
                                sg_class_table_get_cell (self, row, i).value);
      for (guint i = 0; i < n_marked; i++)
        sg_csv_write_text (g_string_append_c (csv, separator),
                           sg_mark_get_words (sg_class_table_get_cell (self, row, i).mark));
    }
  return g_string_free_to_bytes (g_string_append (csv, "\r\n"));
}

gboolean
sg_class_table_is_own_heading (const char *heading)
{
  for (const char *const *code = sg_language_list (); *code != NULL; code++)
    {
      SG_IN_LANGUAGE (*code);

      if (g_strcmp0 (heading, _("Place in the Last Game")) == 0)
        return TRUE;
    }
  return FALSE;
}
