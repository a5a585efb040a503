/* The half-made move, tap by tap, as a controller runs it. */
#include "sg-test-taps.h"
#include "sg-test.h"

#include "play/sg-controller.h"
#include "play/sg-turn-words.h"
#include "words/sg-words.h"

#define DOWN SG_TEST_FACE_DOWN
#define TWO_STONES DOWN " E s1,s5/-/n1,n5/- s standard"

static SgController *
new_board_at (const SgPosition *start, gboolean assist)
{
  g_autoptr (GRand) rand = sg_rand_new (1);
  g_autoptr (SgGame) game = sg_game_new_shuffled (start, NULL, rand);
  SgController *board = g_object_new (SG_TYPE_CONTROLLER, NULL);

  sg_controller_set_assist (board, assist);
  sg_controller_begin (board, game);
  return board;
}

static SgController *
new_board (const char *text, gboolean assist)
{
  SgPosition start = sg_test_position (text);

  return new_board_at (&start, assist);
}

static SgTurn *
turn_of (SgController *board)
{
  return sg_controller_get_turn (board);
}

static guint
count_played (SgController *board)
{
  return sg_game_get_cursor (sg_controller_get_game (board));
}

static void
assert_refused (SgController *board, SgReason reason)
{
  g_assert_nonnull (sg_turn_get_refusal (turn_of (board)));
  g_assert_cmpstr (sg_reason_to_code (sg_turn_get_refusal (turn_of (board))->reason), ==,
                   sg_reason_to_code (reason));
  g_assert_cmpstr (sg_words_advice (turn_of (board)), ==, sg_words_refusal (reason));
}

static void
test_tile_first (void)
{
  SgController *board = new_board (TWO_STONES, TRUE);

  sg_test_assert_spots (sg_turn_get_offers (turn_of (board)), "16 17 s1 s5");
  sg_test_tap (board, "16");
  sg_test_assert_move (sg_turn_get_choice (turn_of (board)), "E2@16:s1-c1");
  sg_controller_rotate_right (board);
  sg_test_assert_move (sg_turn_get_choice (turn_of (board)), "E3@16:s1-b1");
  g_assert_cmpint (sg_turn_get_spin (turn_of (board)), ==, 1);

  /* A lone route is already chosen, and still a first tap does not play it. */
  sg_test_tap (board, "b1");
  g_assert_cmpuint (count_played (board), ==, 0);
  sg_test_tap (board, "b1");
  sg_test_assert_move (sg_game_get_move (sg_controller_get_game (board), 0), "E3@16:s1-b1");
  g_assert_finalize_object (board);
}

static void
test_stone_first (void)
{
  g_autoptr (SgController) board =
      new_board (".,.,.,.,.,.,.,.,T1,.,.,.,.,N2,.,H0,. F b1,n2/-/d1,s3,s5/- s standard", TRUE);
  g_autoptr (GString) ways = g_string_new (NULL);

  sg_test_tap (board, "b1");
  g_assert_true (sg_spots_has (sg_turn_get_reach (turn_of (board)), sg_test_spot ("c3")));
  sg_test_tap (board, "d4");
  assert_refused (board, SG_REASON_NO_WAY);
  sg_test_tap (board, "c3");
  for (guint i = 0; i < 7; i++)
    {
      g_autofree char *way = sg_move_to_string (sg_turn_get_choice (turn_of (board)));

      g_string_append_printf (ways, "%.*s ", (int) strcspn (way, ":"), way);
      sg_controller_another_way (board);
    }
  g_assert_cmpstr (ways->str, ==, "F5@9 F1@14 F5@9 F1@14 F5@9 F1@14 F5@9 ");
  sg_controller_cancel (board);
  g_assert_cmpint (sg_turn_get_phase (turn_of (board)), ==, SG_PHASE_START);
  g_assert_cmpuint (count_played (board), ==, 0);
}

/* It is offered whenever some way looks different, and then the next one does. */
static void
test_another_way_differs (void)
{
  SgPosition start = sg_test_position (
      "B0,C0,R1,T1,G0,.,J1,E0,A1,K6,.,.,S2,L0,U0,N0,D1 F b2,c4,n2,n4,d1/-/s1,s2,c2,a3,s5/- s standard");
  guint n_changes[SG_WAY_OTHER_PLACE + 1] = { 0 };
  SgMoveList legal;

  sg_position_list_moves (&start, &legal);
  for (guint i = 0; i < legal.n; i++)
    {
      g_autoptr (SgController) board = new_board_at (&start, TRUE);
      SgMove first = legal.moves[i];
      SgWayChange change;
      SgRoute routes[2];
      SgScene scene;

      sg_turn_choose (turn_of (board), first);
      sg_position_find_route (&start, first, &routes[0]);
      sg_controller_another_way (board);
      change = sg_turn_get_way_change (turn_of (board));
      n_changes[change]++;
      for (guint j = 0; change == SG_WAY_UNCHANGED && j < legal.n; j++)
        if (legal.moves[j].from == first.from && legal.moves[j].to == first.to)
          {
            sg_position_find_route (&start, legal.moves[j], &routes[1]);
            g_assert_true (legal.moves[j].place == first.place
                           && sg_route_equal (routes, routes + 1));
          }
      sg_position_find_route (&start, sg_turn_get_choice (turn_of (board)), &routes[1]);
      sg_controller_make_scene (board, &scene);
      g_assert_cmpint (sg_route_equal (routes, routes + 1), ==, change != SG_WAY_OTHER_ROUTE);
      if (change == SG_WAY_OTHER_PLACE)
        {
          g_assert_cmpuint (scene.preview, !=, first.place);
          sg_test_assert_advice (board, "another octagon");
        }
      else if (change == SG_WAY_OTHER_ROUTE)
        sg_test_assert_advice (board, "another path");
    }
  for (guint change = 0; change < G_N_ELEMENTS (n_changes); change++)
    g_assert_cmpuint (n_changes[change], >, 0);
}

static void
test_start_lights_no_road (void)
{
  g_autoptr (SgController) board = new_board (SG_TEST_MIDDLE, TRUE);
  SgScene scene;

  sg_controller_make_scene (board, &scene);
  sg_test_assert_spots (scene.offers & sg_board_stops (), "b2 c1 s1");
  g_assert_cmpuint (scene.n_trails, ==, 0);
  sg_test_tap (board, "c1");
  sg_controller_make_scene (board, &scene);
  g_assert_cmpuint (scene.n_trails, ==, 0);
  g_assert_cmpuint (scene.ends, !=, 0);
  sg_controller_set_assist (board, FALSE);
  sg_controller_make_scene (board, &scene);
  g_assert_true ((scene.offers | scene.ends) == 0 && !scene.quiet && scene.unaided);
}

static void
test_without_assist (void)
{
  g_autoptr (SgController) board = new_board (DOWN " H s1,s5/-/n1,n5/- s standard", FALSE);
  SgMoveList lit;

  g_assert_cmpuint (sg_turn_get_offers (turn_of (board)), ==, 0);
  sg_test_tap (board, "9");
  assert_refused (board, SG_REASON_FAR_FROM_HOME);
  sg_test_tap (board, "16");
  sg_controller_confirm (board);
  assert_refused (board, SG_REASON_DEAD_ROTATION);
  sg_test_tap (board, "b1");
  assert_refused (board, SG_REASON_FACE_DOWN);
  sg_test_tap (board, "16 16");
  sg_turn_list_lit (turn_of (board), &lit);
  g_assert_cmpuint (lit.n, ==, 0);
  g_assert_cmpint (sg_turn_get_phase (turn_of (board)), ==, SG_PHASE_TILE);
  sg_test_tap (board, "c1");
  assert_refused (board, SG_REASON_NO_PATH);
  sg_test_tap (board, "b1");
  sg_test_assert_move (sg_turn_get_choice (turn_of (board)), "H2@16:s1-b1");
}

static void
test_pass_and_undo (void)
{
  SgPosition stuck = sg_test_case_position ("pass");
  g_autoptr (SgController) passing = new_board_at (&stuck, TRUE);
  g_autoptr (SgController) board = new_board (TWO_STONES, TRUE);

  g_assert_cmpint (sg_turn_get_phase (sg_controller_get_turn (passing)), ==, SG_PHASE_MUST_PASS);
  sg_controller_pass (passing);
  g_assert_cmpuint (count_played (passing), ==, 1);

  sg_controller_pass (board);
  assert_refused (board, SG_REASON_CAN_MOVE);
  sg_test_tap (board, "16 c1 c1 n1");
  sg_test_undo (board);
  g_assert_cmpint (sg_turn_get_phase (turn_of (board)), ==, SG_PHASE_START);
  g_assert_false (sg_turn_can_cancel (turn_of (board)));
}

/* Enters a move tile first, as a person would. Returns whether the turn asked which stone. */
static gboolean
enter (SgController *board, SgMove move)
{
  gboolean asked;

  sg_controller_lay (board, move.place);
  for (guint i = 0; i < SG_N_EDGES && sg_turn_get_choice (turn_of (board)).face != move.face; i++)
    sg_controller_rotate_left (board);
  sg_controller_tap (board, move.to);
  asked = sg_turn_get_phase (turn_of (board)) == SG_PHASE_WHICH_STONE;
  if (asked || !sg_turn_is_armed (turn_of (board)))
    sg_controller_tap (board, move.from);
  return asked;
}

static void
test_every_move_can_be_entered (void)
{
  g_autoptr (GPtrArray) rows = sg_test_read_vectors ("moves.tsv");
  guint n_asked = 0;
  guint n_loops = 0;

  for (guint row = 0; row < rows->len; row++)
    {
      g_autoptr (SgController) board = new_board (((GStrv) rows->pdata[row])[1], row % 2 == 0);
      SgGame *game = sg_controller_get_game (board);
      SgMoveList legal;

      sg_position_list_moves (sg_game_get_position (game), &legal);
      sg_move_list_filter (&legal, SG_ANY_MOVE, &legal);
      for (guint i = 0; i < legal.n; i++)
        {
          n_asked += enter (board, legal.moves[i]);
          n_loops += legal.moves[i].from == legal.moves[i].to;
          g_assert_cmpuint (count_played (board), ==, 0);
          sg_controller_tap (board, legal.moves[i].to);
          g_assert_cmpuint (count_played (board), ==, 1);
          g_assert_true (sg_move_equal (sg_game_get_move (game, 0), legal.moves[i]));
          sg_test_undo (board);
        }
    }
  g_assert_cmpuint (n_asked, >, 0);
  g_assert_cmpuint (n_loops, >, 0);
}

static void
test_random_taps (void)
{
  for (guint seed = 0; seed < 8; seed++)
    {
      g_autoptr (SgController) board = new_board (SG_TEST_MIDDLE, seed % 2 == 0);
      g_autoptr (GRand) rand = sg_rand_new (seed);

      for (guint i = 0; i < 3000; i++)
        {
          guint played = count_played (board);
          SgSpot spot = g_rand_int_range (rand, 0, SG_N_SPOTS);
          gboolean plays =
              sg_turn_is_armed (turn_of (board)) && spot == sg_turn_get_choice (turn_of (board)).to;

          sg_controller_tap (board, spot);
          g_assert_cmpuint (count_played (board), ==, played + plays);
          g_assert_cmpstr (sg_words_advice (turn_of (board)), !=, "");
          if (sg_turn_get_phase (turn_of (board)) == SG_PHASE_WHICH_STONE)
            g_assert_cmpuint (sg_spots_count (sg_turn_get_offers (turn_of (board))), >, 1);
          if (sg_turn_get_phase (turn_of (board)) == SG_PHASE_READY)
            g_assert_cmpint (sg_judge_move (sg_game_get_position (sg_controller_get_game (board)),
                                            sg_turn_get_choice (turn_of (board)))
                                 .reason,
                             ==, SG_REASON_NONE);
          if (i % 7 == 0)
            sg_controller_another_way (board);
          if (i % 31 == 0)
            sg_controller_confirm (board);
        }
    }
}

static void
test_leaving_room_is_explained_only_when_it_binds (void)
{
  g_autoptr (SgController) opening = new_board (SG_TEST_OPENING, TRUE);
  g_autoptr (SgController) bound = new_board (DOWN " K s1,s2,s3,s4,b2/-/s5,n1/- s standard", TRUE);

  sg_test_assert_advice (opening, "Drag one of your stones");
  sg_test_assert_advice (bound, "Leave room");
}

static void
test_accessible_names (void)
{
  static const SgColour colours[] = { SG_COLOUR_BLUE, SG_COLOUR_YELLOW, SG_COLOUR_RED,
                                      SG_COLOUR_GREEN };
  static const char *const cases[][2] = {
    { "6", "Octagon 6, face down" },
    { "b2", "Square b2, blue stone" },
    { "n3", "Point n3, blue’s finish, empty" },
    { "n1", "Point n1, red’s start, red stone" },
    { "w1", "Point w1, not in use, empty" },
    { "10",
      "Octagon 10, face up, joins octagon 5 with d2, d3 with octagon 9, octagon 11 with c2, and octagon 15 with c3" },
  };
  SgPosition position = sg_test_position (SG_TEST_MIDDLE);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = sg_words_spot (&position, colours, sg_test_spot (cases[i][0]));

      g_assert_cmpstr (name, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/turn/tile-first", test_tile_first);
  g_test_add_func ("/turn/stone-first", test_stone_first);
  g_test_add_func ("/turn/another-way-differs", test_another_way_differs);
  g_test_add_func ("/turn/start-lights-no-road", test_start_lights_no_road);
  g_test_add_func ("/turn/without-assist", test_without_assist);
  g_test_add_func ("/turn/pass-and-undo", test_pass_and_undo);
  g_test_add_func ("/turn/every-move-can-be-entered", test_every_move_can_be_entered);
  g_test_add_func ("/turn/random-taps", test_random_taps);
  g_test_add_func ("/turn/accessible-names", test_accessible_names);
  g_test_add_func ("/turn/leaving-room", test_leaving_room_is_explained_only_when_it_binds);
  return g_test_run ();
}
