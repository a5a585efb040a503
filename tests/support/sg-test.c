/* What the C tests share. */
#include "sg-test.h"

#include <locale.h>

void
sg_test_init (int *argc, char ***argv)
{
  (void) setlocale (LC_ALL, "");
  (void) setlocale (LC_MESSAGES, "C");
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

void
sg_test_count (guint *count)
{
  (*count)++;
}
