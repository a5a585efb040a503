/* The review of a game. */
#include "sg-test.h"

#include "analysis/sg-mistake-item.h"
#include "analysis/sg-review.h"

static SgGame *
new_game (const char *position, guint64 seed)
{
  g_autoptr (GRand) rand = sg_rand_new (seed);
  SgPosition start = sg_test_position (position);

  return sg_game_new_shuffled (&start, NULL, rand);
}

static SgReview *
review_whole (SgGame *game)
{
  SgReview *review = sg_review_new (game);

  while (sg_review_is_running (review))
    g_main_context_iteration (NULL, TRUE);
  return review;
}

static void
test_missed_win (void)
{
  g_autoptr (SgGame) game = new_game (SG_TEST_WIN_IN_ONE, 1);
  g_autoptr (SgReview) review = NULL;

  g_assert_cmpint (sg_game_play (game, sg_test_move ("H0@14:c3-c2")).reason, ==, SG_REASON_NONE);
  review = review_whole (game);
  g_assert_cmpuint (sg_review_get_selected (review), ==, 0);
  sg_test_assert_says (review, "reason", "fell from 100%");
  sg_test_assert_says (review, "reason", "and wins");
}

/* The same move gets the same judgement, whatever it turned up. */
static void
test_ignores_the_deal (void)
{
  double chances[2];
  SgTile turned_up[2];

  for (guint seed = 0; seed < 2; seed++)
    {
      g_autoptr (SgGame) game = new_game (SG_TEST_OPENING, seed);
      g_autoptr (SgReview) review = NULL;

      sg_game_play (game, sg_test_move ("K2@16:s1-b1"));
      review = review_whole (game);
      chances[seed] = sg_review_get_judgement (review, 0)->played_chance;
      turned_up[seed] = sg_game_get_position (game)->swap_tile;
    }
  g_assert_cmpuint (turned_up[0], !=, turned_up[1]);
  g_assert_cmpfloat (chances[0], ==, chances[1]);
}

static void
test_cancel_and_costliest (void)
{
  g_autoptr (SgGame) game = new_game (SG_TEST_MIDDLE, 1);
  g_autoptr (GRand) rand = sg_rand_new (1);
  guint n_by_south = 0;
  SgReview *review;
  guint n;

  for (guint i = 0; i < 12; i++)
    sg_game_play (game, sg_test_random_move (sg_game_get_position (game), rand));
  review = sg_review_new (game);
  while (sg_review_count_judged (review) < 2)
    g_main_context_iteration (NULL, TRUE);
  sg_review_set_running (review, FALSE);
  g_object_unref (review_whole (game));
  g_assert_cmpuint (sg_review_count_judged (review), ==, 2);

  sg_review_set_running (review, TRUE);
  while (sg_review_is_running (review))
    g_main_context_iteration (NULL, TRUE);
  n = sg_test_count_items (review, "mistakes");
  for (guint i = 0; i < n; i++)
    {
      g_autoptr (SgMistakeItem) mistake =
          g_list_model_get_item (sg_review_get_mistakes (review), i);

      n_by_south += sg_mistake_item_get_index (mistake) % 2 == 0;
    }
  g_assert_cmpuint (n, >, 0);
  g_assert_cmpuint (MAX (n_by_south, n - n_by_south), <=, 3);
  g_assert_finalize_object (review);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/review/missed-win", test_missed_win);
  g_test_add_func ("/review/ignores-the-deal", test_ignores_the_deal);
  g_test_add_func ("/review/cancel-and-costliest", test_cancel_and_costliest);
  return g_test_run ();
}
