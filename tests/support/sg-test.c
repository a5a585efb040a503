/* What the C tests share. */
#include "sg-test.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <string.h>

#include "util/sg-language.h"

void
sg_test_init (int *argc, char ***argv)
{
  (void) setlocale (LC_ALL, "");
  (void) setlocale (LC_MESSAGES, "C");
  g_test_init (argc, argv, NULL);
}

void
sg_test_init_with_languages (int *argc, char ***argv)
{
  g_setenv ("LANGUAGE", "en", TRUE);
  sg_language_init ();
  g_test_init (argc, argv, NULL);
}

SgPosition
sg_test_position (const char *text)
{
  g_autoptr (GError) error = NULL;
  SgPosition position = { 0 };

  sg_position_parse (text, &position, &error);
  g_assert_no_error (error);
  return position;
}

SgMove
sg_test_move (const char *text)
{
  g_autoptr (GError) error = NULL;
  SgMove move = SG_PASS;

  sg_move_parse (text, &move, &error);
  g_assert_no_error (error);
  return move;
}

SgSpot
sg_test_spot (const char *name)
{
  SgSpot spot = sg_spot_from_name (name);

  g_assert_cmpuint (spot, !=, SG_NOWHERE);
  return spot;
}

void
sg_test_assert_position (const SgPosition *position, const char *expected)
{
  g_autofree char *text = sg_position_to_string (position);

  g_assert_cmpstr (text, ==, expected);
}

void
sg_test_assert_move (SgMove move, const char *expected)
{
  g_autofree char *text = sg_move_to_string (move);

  g_assert_cmpstr (text, ==, expected);
}

void
sg_test_assert_spots (SgSpotSet spots, const char *expected)
{
  g_autofree char *text = sg_spots_to_string (spots, " ");

  g_assert_cmpstr (text, ==, expected);
}

GPtrArray *
sg_test_read_vectors (const char *name)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_file_get_contents (g_test_get_filename (G_TEST_DIST, "vectors", name, NULL), &text, NULL,
                       &error);
  g_assert_no_error (error);
  lines = g_strsplit (text, "\n", -1);
  for (guint i = 0; lines[i] != NULL; i++)
    if (lines[i][0] != '\0' && lines[i][0] != '#')
      g_ptr_array_add (rows, g_strsplit (lines[i], "\t", -1));
  g_assert_cmpuint (rows->len, >, 0);
  return rows;
}

SgPosition
sg_test_case_position (const char *name)
{
  g_autoptr (GPtrArray) rows = sg_test_read_vectors ("moves.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = rows->pdata[i];

      if (g_str_equal (row[0], name))
        return sg_test_position (row[1]);
    }
  g_assert_not_reached ();
}

SgMove
sg_test_random_move (const SgPosition *position, GRand *rand)
{
  SgMoveList list;

  sg_position_list_moves (position, &list);
  g_assert_cmpuint (list.n, >, 0);
  return list.moves[g_rand_int_range (rand, 0, (int) list.n)];
}

guint
sg_test_stride (void)
{
  const char *given = g_getenv ("TEST_STRIDE");
  guint64 stride = 1;

  if (given != NULL)
    g_assert_true (g_ascii_string_to_unsigned (given, 10, 1, 10, &stride, NULL));
  return (guint) stride;
}

void
sg_test_count (guint *count)
{
  (*count)++;
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_assert_cmpint (g_remove (path), ==, 0);
}

static void
run_with_folder (gconstpointer test)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);

  ((void (*) (const char *)) test) (folder);
  remove_tree (folder);
}

void
sg_test_add_with_folder (const char *path, void (*test) (const char *folder))
{
  g_test_add_data_func (path, test, run_with_folder);
}

gboolean
sg_test_is (gpointer object, const char *property)
{
  gboolean value = FALSE;

  g_object_get (object, property, &value, NULL);
  return value;
}

guint
sg_test_get_number (gpointer object, const char *property)
{
  guint number = 0;

  g_object_get (object, property, &number, NULL);
  return number;
}

guint
sg_test_count_items (gpointer object, const char *property)
{
  g_autoptr (GListModel) list = NULL;

  g_object_get (object, property, &list, NULL);
  return g_list_model_get_n_items (list);
}

void
sg_test_assert_holds (const char *text, const char *part)
{
  if (text == NULL || part == NULL || strstr (text, part) == NULL)
    g_assert_cmpstr (text, ==, part);
}

void
sg_test_assert_says (gpointer object, const char *property, const char *part)
{
  g_autofree char *text = NULL;

  g_object_get (object, property, &text, NULL);
  sg_test_assert_holds (text, part);
}
