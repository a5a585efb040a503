/* The engine against known answers. */
#include "sg-test.h"

static void
test_moves (void)
{
  g_autoptr (GPtrArray) rows = sg_test_read_vectors ("moves.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = rows->pdata[i];
      SgPosition position = sg_test_position (row[1]);
      g_autofree char *status =
          sg_status_to_string (sg_position_status (&position), sg_position_winner (&position));
      g_autofree char *moves = NULL;
      SgMoveList list;

      sg_position_list_moves (&position, &list);
      moves = sg_move_list_to_string (&list);
      g_assert_cmpstr (status, ==, row[2]);
      g_assert_cmpstr (moves, ==, row[3]);
      sg_test_assert_position (&position, row[1]);
    }
}

static void
test_play (void)
{
  g_autoptr (GPtrArray) rows = sg_test_read_vectors ("play.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = rows->pdata[i];
      SgPosition position = sg_test_position (row[0]);
      SgMove move = sg_test_move (row[1]);
      SgVerdict verdict = sg_judge_move (&position, move);

      if (verdict.reason == SG_REASON_NONE)
        {
          SgPosition next = sg_position_after (&position, move, sg_tile_from_name (row[2]));

          sg_test_assert_position (&next, row[3]);
        }
      else
        g_assert_cmpstr (sg_reason_to_code (verdict.reason), ==, row[3]);
    }
}

static void
test_perft (void)
{
  g_autoptr (GPtrArray) rows = sg_test_read_vectors ("perft.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = rows->pdata[i];
      SgPosition position = sg_test_position (row[0]);

      g_assert_cmpuint (sg_position_perft (&position, 0), ==, 1);
      g_assert_cmpuint (sg_position_perft (&position, g_ascii_strtoull (row[1], NULL, 10)), ==,
                        g_ascii_strtoull (row[2], NULL, 10));
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/vectors/moves", test_moves);
  g_test_add_func ("/vectors/play", test_play);
  g_test_add_func ("/vectors/perft", test_perft);
  return g_test_run ();
}
