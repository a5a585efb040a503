/* A class's pupils against what they have done. */
#include "activities/classes/sg-class-table.h"

#include "learn/sg-ability.h"
#include "learn/sg-progress.h"
#include "lists/sg-csv.h"
#include "util/sg-i18n.h"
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

/* In the order of add_columns(). */
static void
read_row (guint *value, SgPlayer *pupil, const Content *content)
{
  g_autoptr (SgProgress) steps = sg_progress_new_for (pupil, SG_KIND_STEP);
  g_autoptr (SgProgress) puzzles = sg_progress_new_for (pupil, SG_KIND_PUZZLE);
  g_autoptr (SgProgress) exercises = sg_progress_new_for (pupil, SG_KIND_EXERCISE);
  g_autoptr (GArray) attempts = sg_player_list_practice (pupil);
  SgAbility ability = sg_ability_estimate (pupil, attempts, content->puzzles);
  SgResults results = sg_standing_get_results (sg_player_get_standing (pupil));

  for (guint i = 0; i < sg_course_get_n_lessons (content->lessons); i++)
    *value++ = sg_progress_count (steps, sg_course_get_lesson (content->lessons, i));
  for (guint skill = 0; skill < SG_N_SKILLS; skill++)
    *value++ = ability.best_levels[skill] > 0 ? sg_ability_get_level (&ability, skill) : 0;
  *value++ = sg_progress_add_up (puzzles, content->puzzles, sg_progress_count);
  for (guint i = 0; i < sg_sets_get_n (content->sets); i++)
    *value++ = sg_progress_count (exercises, sg_sets_get_lesson (content->sets, i));
  *value++ = results.n_games;
  *value++ = results.n_wins;
  *value = results.latest_place;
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
                          g_array_new (FALSE, TRUE, sizeof (guint)) };
  g_array_set_clear_func (self->columns, column_clear);
  add_columns (self, &content);
  g_array_set_size (self->values, self->pupils->len * self->columns->len);
  for (guint row = 0; row < self->pupils->len; row++)
    {
      g_autoptr (SgPlayer) pupil =
          sg_player_new (roster, sg_player_info_get_id (self->pupils->pdata[row]));

      read_row (&g_array_index (self->values, guint, (gsize) row * self->columns->len), pupil,
                &content);
    }
  return self;
}

void
sg_class_table_free (SgClassTable *self)
{
  g_array_unref (self->values);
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

gboolean
sg_class_table_is_done (const SgClassTable *self, guint row, guint column)
{
  guint most = sg_class_table_get_column (self, column)->most;

  return most > 0 && sg_class_table_get_value (self, row, column) == most;
}

char *
sg_class_table_dup_cell (const SgClassTable *self, guint row, guint column)
{
  guint most = sg_class_table_get_column (self, column)->most;
  guint value = sg_class_table_get_value (self, row, column);

  if (value == 0 || value == most)
    return g_strdup (value == 0 ? "" : "✓");
  /* A cell has no room for a long fraction. */
  return g_strdup_printf (most > 0 && most < 100 ? "%u/%u" : "%u", value, most);
}

char *
sg_class_table_dup_sentence (const SgClassTable *self, guint row)
{
  g_autofree char *name = sg_player_info_dup_label (self->pupils->pdata[row]);
  GString *sentence = g_string_new (name);

  for (guint i = 0; i < self->columns->len; i++)
    {
      g_autofree char *title = sg_isolate (sg_class_table_get_column (self, i)->title);
      g_autofree char *cell = sg_class_table_dup_cell (self, row, i);

      if (*cell != '\0')
        g_string_append_printf (sentence, ". %s: %s", title,
                                sg_class_table_is_done (self, row, i) ? C_("lesson", "done")
                                                                      : cell);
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

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    sg_csv_write_text (i > 0 ? g_string_append_c (csv, separator) : csv, headings[i]);
  for (guint i = 0; i < self->columns->len; i++)
    write_heading (g_string_append_c (csv, separator), sg_class_table_get_column (self, i));
  for (guint row = 0; row < self->pupils->len; row++)
    {
      const SgPlayerFields *fields = sg_player_info_get_fields (self->pupils->pdata[row]);
      g_autofree char *name = sg_player_info_dup_name (self->pupils->pdata[row]);

      sg_csv_write_text (g_string_append (csv, "\r\n"), fields->class_name);
      sg_csv_write_text (g_string_append_c (csv, separator), fields->number);
      sg_csv_write_text (g_string_append_c (csv, separator), name);
      for (guint i = 0; i < self->columns->len; i++)
        g_string_append_printf (csv, "%c%u", separator, sg_class_table_get_value (self, row, i));
    }
  return g_string_free_to_bytes (g_string_append (csv, "\r\n"));
}
