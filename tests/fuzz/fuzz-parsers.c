/* A libFuzzer target for each parser; SG_FUZZ_TARGET picks one. Whatever a parser accepts must
 * survive being written and read again. */
#include <stdint.h>
#include <string.h>

#include "course/sg-lesson-read.h"
#include "course/sg-puzzle-read.h"
#include "course/sg-set.h"
#include "engine/sg-notation.h"
#include "formats/sg-game-file.h"
#include "game/sg-setup-text.h"
#include "lists/sg-class-list.h"
#include "lists/sg-ods.h"
#include "lists/sg-xlsx.h"
#include "pen/sg-drawing.h"
#include "tournament/sg-crosstable-file.h"
#include "tournament/sg-tournament-text.h"

#ifndef SG_FUZZ_TARGET
#define SG_FUZZ_TARGET "position"
#endif

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static void
fuzz_position (const char *text, gsize size, GError **error)
{
  g_autofree char *written = NULL;
  SgPosition position;
  SgPosition again;
  SgMoveList legal;

  if (!sg_position_parse (text, &position, error))
    return;
  written = sg_position_to_string (&position);
  g_assert_true (sg_position_parse (written, &again, NULL)
                 && sg_position_equal (&position, &again));
  sg_position_list_moves (&position, &legal);
  if (legal.n > 0)
    g_assert_cmpint (sg_judge_move (&position, legal.moves[size % legal.n]).reason, ==,
                     SG_REASON_NONE);
}

static void
fuzz_move (const char *text, gsize size, GError **error)
{
  g_autofree char *written = NULL;
  SgMove move;
  SgMove again;

  if (!sg_move_parse (text, &move, error))
    return;
  written = sg_move_to_string (move);
  g_assert_true (sg_move_parse (written, &again, NULL) && sg_move_equal (move, again));
}

/* What is understood of a move's marks is written so that it reads the same. */
static void
check_marks (const char *marks)
{
  g_autoptr (SgDrawing) drawing = sg_drawing_parse (marks);
  g_autofree char *written = sg_drawing_to_string (drawing);
  g_autoptr (SgDrawing) again = sg_drawing_parse (written);
  g_autofree char *rewritten = sg_drawing_to_string (again);

  g_assert_cmpstr (written, ==, rewritten);
}

static void
fuzz_record (const char *text, gsize size, GError **error)
{
  g_autoptr (SgGame) game = sg_game_file_read (text, size, error);
  g_autofree char *written = game != NULL ? sg_game_file_write (game) : NULL;
  g_autoptr (SgGame) again =
      game != NULL ? sg_game_file_read (written, strlen (written), NULL) : NULL;
  g_autofree char *rewritten = again != NULL ? sg_game_file_write (again) : NULL;
  g_autofree char *kept = NULL;

  g_assert_true ((game == NULL) == (*error != NULL));
  g_assert_cmpstr (written, ==, rewritten);
  if (game == NULL)
    return;

  /* The library's copy opens as the same game, and every variation can be shown. */
  kept = sg_game_file_write_kept (game);
  g_object_unref (again);
  again = sg_game_file_read (kept, strlen (kept), NULL);
  sg_take_string (&rewritten, sg_game_file_write (again));
  g_assert_cmpstr (written, ==, rewritten);
  for (GNode *node = sg_game_get_node_at (game, 0); node != NULL; node = sg_tree_walk (node))
    {
      sg_game_show (game, node);
      sg_game_get_result (game);
      sg_game_get_view (game);
      check_marks (sg_ply (node)->annotations);
    }
}

static void
check_pupils (const SgClassList *list)
{
  g_free (sg_class_list_dup_doubt (list, &(guint){ 0 }));
  for (guint i = 0; i < sg_class_list_count_rows (list); i++)
    {
      const SgListRow *row = sg_class_list_get_row (list, i);
      g_autofree char *all = g_strconcat (row->class_name, row->number, row->name, NULL);

      g_assert_true (!row->is_pupil || sg_list_row_fits (row));
      g_assert_true (g_utf8_validate (all, -1, NULL) && strpbrk (all, "\t\r\n") == NULL);
    }
}

static void
fuzz_pupils (const char *text, gsize size, GError **error)
{
  g_autoptr (SgClassList) list = sg_class_list_read (text, size, error);

  g_assert_true ((list == NULL) == (*error != NULL));
  if (list == NULL)
    return;
  check_pupils (list);
  sg_class_list_prefer_club (list);
  sg_class_list_set_pupil (list, size % sg_class_list_count_rows (list), TRUE);
  sg_class_list_set_role (list, size % sg_class_list_count_columns (list), size % SG_N_ROLES);
  check_pupils (list);
}

/* A ZIP's checksums would stop every change, so the text stands for each part in turn. */
static void
fuzz_workbook (const char *text, gsize size, GError **error)
{
  static const char *const paths[] = { SG_ODS_MAIN_PART, SG_XLSX_MAIN_PART,
                                       "xl/_rels/workbook.xml.rels", "xl/a", "xl/b" };
  g_autoptr (GHashTable) parts =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  g_autoptr (SgSheet) ods = sg_sheet_new ();
  g_autoptr (SgSheet) xlsx = sg_sheet_new ();

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    g_hash_table_insert (parts, g_strdup (paths[i]), g_bytes_new (text, size));
  sg_ods_read (ods, parts);
  sg_xlsx_read (xlsx, parts);
  for (guint i = 0; i < ods->rows->len + xlsx->rows->len; i++)
    {
      const GPtrArray *cells = (i < ods->rows->len ? sg_sheet_get_row (ods, i)
                                                   : sg_sheet_get_row (xlsx, i - ods->rows->len))
                                   ->cells;

      g_assert_true (ods->error != NULL || xlsx->error != NULL
                     || g_utf8_validate (cells->pdata[cells->len - 1], -1, NULL));
    }
}

static void
fuzz_setup (const char *text, gsize size, GError **error)
{
  g_autoptr (SgSetup) setup = sg_setup_new ();
  g_autoptr (SgSetup) again = sg_setup_new ();
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_auto (GStrv) choices = NULL;

  for (guint i = 0; lines[i] != NULL; i++)
    sg_setup_choose (setup, lines[i]);
  choices = sg_setup_list_choices (setup);
  for (guint i = 0; choices[i] != NULL; i++)
    g_assert_true (sg_setup_choose (again, choices[i]));
}

static void
fuzz_lesson (const char *text, gsize size, GError **error)
{
  g_autoptr (SgLesson) lesson = sg_lesson_parse (text, size, error);

  g_assert_true ((lesson == NULL) == (*error != NULL));
}

static void
fuzz_puzzles (const char *text, gsize size, GError **error)
{
  g_autoptr (GPtrArray) groups = sg_puzzles_parse (text, size, error);

  g_assert_true ((groups == NULL) == (*error != NULL));
}

static void
fuzz_set (const char *text, gsize size, GError **error)
{
  g_autoptr (SgLesson) set = sg_set_read (text, size, error);
  g_autofree char *written = set != NULL ? sg_set_write (set) : NULL;
  g_autoptr (SgLesson) again = set != NULL ? sg_set_read (written, strlen (written), NULL) : NULL;
  g_autofree char *rewritten = again != NULL ? sg_set_write (again) : NULL;

  g_assert_true ((set == NULL) == (*error != NULL));
  g_assert_cmpstr (written, ==, rewritten);
  if (set != NULL)
    g_assert_true (sg_set_prove (set, NULL, error) == (*error == NULL));
}

static void
fuzz_crosstable (const char *text, gsize size, GError **error)
{
  guint numbers[SG_MOST_ENTRANTS];
  g_autofree SgCrosstable *table = sg_crosstable_read (text, size, numbers, error);
  SgRank ranks[SG_MOST_ENTRANTS];
  SgPairing pairing;

  g_assert_true ((table == NULL) == (*error != NULL));
  if (table == NULL)
    return;
  sg_ranking_make (table, size % SG_N_SYSTEMS, ranks);
  sg_pairing_make_swiss (&pairing, table, G_MAXUINT64);
  g_assert_cmpuint (pairing.n_pairs, ==, (table->n_players + 1) / 2);
}

/* Whatever a backup holds can go on to another round. */
static void
fuzz_tournament (const char *text, gsize size, GError **error)
{
  g_autofree SgTournament *event = g_new (SgTournament, 1);
  g_autofree char *written = NULL;
  SgId here[SG_MOST_ENTRANTS];

  if (!sg_tournament_parse (event, text))
    return;
  memcpy (here, event->entrants, sizeof here);
  if (sg_tournament_count_open (event) == 0 && !sg_tournament_is_over (event))
    sg_tournament_pair (event, here, event->n_entrants);
  else
    sg_tournament_amend (event, here, event->n_entrants);
  written = sg_tournament_to_text (event);
  g_assert_true (sg_tournament_parse (event, written));
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const struct
  {
    const char *name;
    void (*run) (const char *text, gsize size, GError **error);
  } targets[] = {
    { "position", fuzz_position },
    { "move", fuzz_move },
    { "record", fuzz_record },
    { "pupils", fuzz_pupils },
    { "workbook", fuzz_workbook },
    { "setup", fuzz_setup },
    { "lesson", fuzz_lesson },
    { "puzzles", fuzz_puzzles },
    { "set", fuzz_set },
    { "crosstable", fuzz_crosstable },
    { "tournament", fuzz_tournament },
  };
  g_autoptr (GString) text = g_string_new_len ((const char *) data, (gssize) size);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (targets); i++)
    if (g_str_equal (targets[i].name, SG_FUZZ_TARGET))
      targets[i].run (text->str, size, &error);
  if (error != NULL && error->domain == SG_ERROR)
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
  return 0;
}
