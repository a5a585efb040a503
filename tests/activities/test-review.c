/* The review of a game: its marks, its films, and finding the better move. */
#include "sg-test.h"

#include "activities/play/sg-live-game.h"
#include "activities/review/sg-review.h"
#include "play/sg-search-task.h"

#define MISSED_WIN "H0@14:c3-c2"
/* South must stop north's last stone. */
#define THREATENED "L0,E6,.,P5,G6,.,.,.,J2,B4,.,.,D6,F0,S2,K1,A1 M d3,n2/-/c2,s2/- s standard"
#define BLUNDER "M1@6:d3-d4"

typedef struct
{
  SgLiveGame *live;
  SgGameHistory *source;
  SgRatingStore *store;
  SgReview *review;
  SgController *board;
} Desk;

static void
desk_clear (Desk *self)
{
  g_assert_finalize_object (self->review);
  g_object_unref (self->live);
  g_hash_table_unref (self->store);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Desk, desk_clear)

/* A game of `n_moves`: `first`, or else two sound moves, and then random ones. */
static Desk
play (const char *position, const char *first, guint n_moves)
{
  g_autoptr (GRand) rand = sg_rand_new (1);
  SgPosition start = sg_test_position (position);
  g_autoptr (SgGame) game = sg_game_new_shuffled (&start, NULL, rand);
  Desk desk = { sg_live_game_new (NULL, NULL, NULL, FALSE), NULL, sg_rating_store_new () };

  if (first != NULL)
    sg_game_play (game, sg_test_move (first));
  for (guint i = first != NULL; i < n_moves; i++)
    {
      SgQuestion question = sg_game_make_question (game, sg_level_to_rung (4), 0);

      sg_game_play (game, first == NULL && i < 2 ? sg_computer_choose (&question)
                                                 : sg_test_random_move (question.position, rand));
    }
  g_assert_cmpuint (sg_game_get_n_moves (game), ==, n_moves);
  sg_live_game_begin (desk.live, game, 0);
  desk.source = sg_live_game_get_history (desk.live);
  return desk;
}

static void
open_review (Desk *self)
{
  g_clear_object (&self->review);
  self->review = sg_review_new (self->source, self->store);
  self->board = sg_review_get_controller (self->review);
}

static void
review_whole (Desk *self)
{
  open_review (self);
  while (sg_review_is_running (self->review))
    g_main_context_iteration (NULL, TRUE);
}

/* Lets the board do all that it has to, at once. */
static SgGame *
watch (Desk *self)
{
  sg_controller_set_delay (self->board, 0);
  sg_controller_set_watched (self->board, TRUE);
  sg_controller_set_watched (self->board, FALSE);
  return sg_controller_get_game (self->board);
}

static guint
count_judged (const Desk *self)
{
  return sg_report_count_judged (sg_review_get_report (self->review));
}

static void
test_films (void)
{
  g_auto (Desk) desk = play (THREATENED, BLUNDER, 1);
  SgScene scene;

  review_whole (&desk);
  g_assert_cmpint (sg_review_get_badge (desk.review, 0), ==, SG_BADGE_COSTLY);
  sg_test_assert_says (desk.review, "headline", "Move 1: Blue");
  sg_test_assert_says (desk.review, "reason", "Red can");
  sg_test_assert_says (desk.review, "chance", " 0% after");
  sg_controller_make_scene (desk.board, &scene);
  g_assert_cmpuint (scene.preview, ==, sg_test_move (BLUNDER).place);
  g_assert_cmpint (sg_game_get_result (watch (&desk)).winner, ==, SG_SIDE_NORTH);

  sg_review_show_better (desk.review);
  sg_test_assert_says (desk.review, "reason", "Red ");
  g_assert_cmpuint (sg_game_get_n_moves (watch (&desk)), ==, 2);
  g_assert_cmpint (sg_game_get_status (watch (&desk)), ==, SG_STATUS_PLAYING);

  /* A tap plays it again, and then hurries it. */
  sg_controller_tap (desk.board, sg_test_spot ("b1"));
  g_assert_cmpuint (sg_game_get_n_moves (sg_controller_get_game (desk.board)), ==, 0);
  sg_controller_tap (desk.board, sg_test_spot ("b1"));
  g_assert_cmpuint (sg_game_get_n_moves (sg_controller_get_game (desk.board)), ==, 1);
  g_assert_cmpuint (
      g_node_n_nodes (sg_game_get_node_at (sg_review_get_game (desk.review), 0), G_TRAVERSE_ALL),
      ==, 2);
}

/* Every move is tried. Each that wins is accepted, and each becomes a variation. */
static void
test_finding (void)
{
  g_auto (Desk) desk = play (SG_TEST_WIN_IN_ONE, MISSED_WIN, 1);
  SgGame *game = sg_game_history_get_game (desk.source);
  guint n_found = 0;
  SgMoveList legal;

  review_whole (&desk);
  sg_test_assert_says (desk.review, "reason", "Blue could have won");
  sg_test_assert_says (desk.review, "chance", "100% before");
  sg_position_list_moves (sg_game_get_position_at (game, 0), &legal);
  for (guint i = 0; i < legal.n; i++)
    {
      gboolean is_good = sg_report_is_good (sg_review_get_report (desk.review), 0, legal.moves[i]);

      sg_review_find_better (desk.review);
      sg_test_assert_says (desk.review, "reason", "Bring a stone");
      sg_controller_play (desk.board, legal.moves[i]);
      g_assert_true (is_good || legal.moves[i].to < SG_N_SQUARES);
      sg_test_assert_says (desk.review, "headline", is_good ? "You found it" : "Try again");
      g_assert_cmpint (sg_test_is (desk.review, "praising"), ==, is_good);
      g_assert_cmpuint (sg_game_get_n_moves (watch (&desk)), ==, is_good);
      g_assert_cmpint (sg_controller_is_choosing (desk.board), ==, !is_good);
      n_found += is_good;
    }
  g_assert_cmpuint (n_found, >, 1);
  g_assert_cmpuint (n_found, <, legal.n / 2);
  g_assert_cmpuint (g_node_n_children (sg_game_get_node_at (game, 0)), ==, legal.n);
  sg_test_assert_move (sg_ply (sg_game_get_main_end (game))->move, MISSED_WIN);
  g_assert_true (sg_game_get_node (game) == sg_game_get_main_end (game));
  g_assert_cmpint (sg_game_get_view (game), ==, SG_GAME_VIEW_LIVE);
}

static void
test_shown_is_not_found (void)
{
  g_auto (Desk) desk = play (SG_TEST_WIN_IN_ONE, MISSED_WIN, 1);
  SgMove better;

  review_whole (&desk);
  sg_review_show_better (desk.review);
  sg_test_assert_says (desk.review, "reason", "and wins");
  better = sg_game_get_move (watch (&desk), 0);
  sg_review_find_better (desk.review);
  sg_controller_play (desk.board, better);
  sg_test_assert_says (desk.review, "headline", "a good move");
  g_assert_false (sg_test_is (desk.review, "praising"));
}

static void
test_line_that_stands (void)
{
  g_auto (Desk) desk = play (SG_TEST_WIN_IN_ONE, MISSED_WIN, 2);

  sg_game_history_jump (desk.source, 0);
  review_whole (&desk);
  g_assert_cmpuint (count_judged (&desk), ==, 2);

  sg_game_history_return (desk.source);
  sg_game_history_undo (desk.source);
  review_whole (&desk);
  g_assert_cmpuint (count_judged (&desk), ==, 1);

  sg_game_history_undo (desk.source);
  review_whole (&desk);
  sg_test_assert_says (desk.review, "headline", "no move");
  sg_review_select_next (desk.review);
  sg_review_show_played (desk.review);
  g_assert_false (sg_test_is (desk.review, "has-selected"));
}

static void
test_marks_and_store (void)
{
  g_auto (Desk) desk = play (SG_TEST_MIDDLE, NULL, 10);
  guint n_marks[2][SG_BADGE_BEST + 1] = { 0 };

  open_review (&desk);
  while (count_judged (&desk) < 2)
    g_main_context_iteration (NULL, TRUE);
  open_review (&desk);
  g_assert_cmpuint (count_judged (&desk), ==, 2);
  review_whole (&desk);
  open_review (&desk);
  g_assert_false (sg_review_is_running (desk.review));
  g_assert_cmpint (sg_review_get_badge (desk.review, sg_review_get_selected (desk.review)), ==,
                   SG_BADGE_COSTLY);

  while (sg_test_is (desk.review, "has-previous-badge"))
    sg_review_select_previous_badge (desk.review);
  for (guint last = SG_REVIEW_NO_MOVE; sg_review_get_selected (desk.review) != last;
       sg_review_select_next_badge (desk.review))
    {
      last = sg_review_get_selected (desk.review);
      n_marks[last % 2][sg_review_get_badge (desk.review, last)]++;
      g_assert_cmpuint (sg_game_get_n_moves (watch (&desk)), >, 0);
    }
  for (guint player = 0; player < 2; player++)
    {
      g_assert_cmpuint (n_marks[player][SG_BADGE_NONE], ==, 0);
      g_assert_cmpuint (n_marks[player][SG_BADGE_COSTLY], >, 0);
      g_assert_cmpuint (n_marks[player][SG_BADGE_COSTLY], <=, 3);
      g_assert_cmpuint (n_marks[player][SG_BADGE_BEST], ==, 1);
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/review/films", test_films);
  g_test_add_func ("/review/finding", test_finding);
  g_test_add_func ("/review/shown-is-not-found", test_shown_is_not_found);
  g_test_add_func ("/review/line-that-stands", test_line_that_stands);
  g_test_add_func ("/review/marks-and-store", test_marks_and_store);
  return g_test_run ();
}
