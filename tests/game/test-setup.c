/* The setup, and its list of choices. */
#include "sg-test.h"

#include "game/sg-setup-text.h"
#include "words/sg-words.h"

static void
assert_points (SgSetup *setup, SgSide side, const char *expected)
{
  sg_test_assert_spots (sg_setup_get_position (setup).stones[side], expected);
}

static void
test_recommendation (void)
{
  SgSetup *setup = sg_setup_new ();
  guint n_notified = 0;

  g_signal_connect_swapped (setup, "notify::n-stones", G_CALLBACK (sg_test_count), &n_notified);
  g_object_set (setup, "n-players", 3, NULL);
  g_assert_cmpuint (sg_setup_get_n_stones (setup), ==, 5);
  g_object_set (setup, "n-players", 4, NULL);
  g_assert_cmpuint (sg_setup_get_n_stones (setup), ==, 4);
  g_assert_true (sg_setup_recommends (setup, 3) && !sg_setup_recommends (setup, 5));
  sg_setup_set_n_stones (setup, 4);
  sg_setup_set_n_players (setup, 2);
  g_assert_cmpuint (sg_setup_get_n_stones (setup), ==, 4);
  g_assert_cmpuint (n_notified, ==, 1);
  g_assert_finalize_object (setup);
}

static void
test_seats (void)
{
  g_autoptr (SgSetup) setup = sg_setup_new ();

  sg_setup_set_colour (setup, SG_SIDE_SOUTH, SG_COLOUR_RED);
  g_assert_cmpint (sg_setup_get_players (setup)->colours[SG_SIDE_NORTH], ==, SG_COLOUR_BLUE);
  sg_setup_set_empty_side (setup, SG_SIDE_NORTH);
  assert_points (setup, SG_SIDE_SOUTH, "");
  g_assert_cmpint (sg_setup_get_first (setup), ==, SG_SIDE_WEST);
  sg_setup_set_n_players (setup, 3);
  assert_points (setup, SG_SIDE_SOUTH, "s1 s2 s3 s4 s5");
  assert_points (setup, SG_SIDE_NORTH, "");
}

/* `expected` has each side's rung from the south, with "-" for an empty side. */
static void
assert_rungs (SgSetup *setup, const char *expected)
{
  char rungs[SG_N_SIDES + 1] = "----";

  SG_FOREACH_SIDE (side)
    if (sg_setup_is_seated (setup, side))
      rungs[side] = "012345"[sg_setup_get_players (setup)->rungs[side]];
  g_assert_cmpstr (rungs, ==, expected);
}

static void
test_one_person_with_the_computer (void)
{
  g_autoptr (SgSetup) setup = sg_setup_new ();

  assert_rungs (setup, "0-0-");
  sg_setup_set_with_computer (setup, TRUE);
  assert_rungs (setup, "0-1-");
  sg_setup_set_computer_rung (setup, 3);
  sg_setup_set_n_players (setup, 4);
  assert_rungs (setup, "0333");
  sg_setup_set_n_players (setup, 2);
  sg_setup_set_empty_side (setup, SG_SIDE_SOUTH);
  assert_rungs (setup, "-0-3");
  sg_setup_set_n_players (setup, 4);
  sg_setup_set_with_computer (setup, TRUE);
  assert_rungs (setup, "3033");

  sg_setup_set_with_computer (setup, FALSE);
  assert_rungs (setup, "0000");
  g_assert_cmpuint (sg_setup_get_computer_rung (setup), ==, 0);
  sg_setup_set_with_computer (setup, TRUE);
  assert_rungs (setup, "0333");
}

static void
test_seats_chosen_one_by_one (void)
{
  g_autoptr (SgSetup) setup = sg_setup_new ();

  /* The rung of an empty side counts for nothing. */
  sg_setup_set_rung (setup, SG_SIDE_WEST, 5);
  g_assert_false (sg_setup_get_with_computer (setup));
  sg_setup_set_n_players (setup, 3);
  assert_rungs (setup, "000-");

  sg_setup_set_rung (setup, SG_SIDE_WEST, 2);
  sg_setup_set_n_players (setup, 4);
  assert_rungs (setup, "0202");
  sg_setup_set_rung (setup, SG_SIDE_EAST, 4);
  g_assert_cmpuint (sg_setup_get_computer_rung (setup), ==, 0);
  sg_setup_set_computer_rung (setup, 1);
  assert_rungs (setup, "0101");
  sg_setup_set_n_players (setup, 2);
  assert_rungs (setup, "0-1-");

  sg_setup_set_rung (setup, SG_SIDE_SOUTH, 2);
  sg_setup_set_n_players (setup, 3);
  assert_rungs (setup, "221-");
  sg_setup_set_with_computer (setup, TRUE);
  assert_rungs (setup, "021-");
}

static const char *
name_changed_rules (SgSetup *setup)
{
  SgPosition position = sg_setup_get_position (setup);

  return sg_words_changed_rules (&position);
}

/* Different counts are an ordinary choice. */
static void
test_changed_rules (void)
{
  g_autoptr (SgSetup) setup = sg_setup_new ();

  sg_setup_set_side_stones (setup, SG_SIDE_NORTH, 2);
  g_assert_null (name_changed_rules (setup));
  sg_setup_set_leave_room (setup, FALSE);
  g_assert_cmpstr (name_changed_rules (setup), ==, "Leave Room is off.");

  sg_setup_restore_rules (setup);
  g_assert_null (name_changed_rules (setup));
  g_assert_cmpuint (sg_setup_get_side_stones (setup, SG_SIDE_NORTH), ==, 2);
}

static void
test_points (void)
{
  g_autoptr (SgSetup) setup = sg_setup_new ();
  g_autofree char *missing = NULL;

  g_assert_cmpint (sg_setup_tap_point (setup, sg_test_spot ("s2")), ==, SG_POINT_NO_CHOICE);
  sg_setup_set_n_stones (setup, 4);
  g_assert_cmpint (sg_setup_tap_point (setup, sg_test_spot ("s1")), ==, SG_POINT_LOCKED);
  g_assert_cmpint (sg_setup_tap_point (setup, sg_test_spot ("w2")), ==, SG_POINT_NO_PLAYER);
  sg_setup_tap_point (setup, sg_test_spot ("s4"));
  assert_points (setup, SG_SIDE_SOUTH, "s1 s3 s4 s5");
  sg_setup_tap_point (setup, sg_test_spot ("s2"));
  assert_points (setup, SG_SIDE_SOUTH, "s1 s2 s4 s5");

  sg_setup_set_name (setup, SG_SIDE_NORTH, " %s<b>&\n");
  sg_setup_tap_point (setup, sg_test_spot ("n3"));
  missing = sg_words_missing (setup);
  g_assert_false (sg_setup_is_complete (setup));
  g_assert_cmpstr (missing, ==, "%s<b>& must choose 1 more start point on the board.");
}

static void
test_lot (void)
{
  g_autoptr (SgSetup) setup = sg_setup_new ();
  g_autoptr (GRand) rand = sg_rand_new (1);
  guint starts[SG_N_SIDES] = { 0 };

  sg_setup_set_n_players (setup, 3);
  sg_setup_set_first (setup, SG_SIDE_NONE);
  for (guint i = 0; i < 300; i++)
    {
      g_autoptr (SgGame) game = sg_setup_start (setup, rand);

      starts[sg_game_get_position (game)->mover]++;
    }
  SG_FOREACH_SIDE (side)
    g_assert_cmpfloat_with_epsilon (starts[side], side == SG_SIDE_EAST ? 0 : 100,
                                    side == SG_SIDE_EAST ? 0.5 : 30);
}

static void
edit_at_random (SgSetup *setup, GRand *rand)
{
  SgSide side = g_rand_int_range (rand, 0, SG_N_SIDES);

  switch (g_rand_int_range (rand, 0, 16))
    {
    case 0:
      sg_setup_set_n_players (setup, g_rand_int_range (rand, 2, 5));
      break;
    case 1:
      sg_setup_set_n_stones (setup, g_rand_int_range (rand, 2, 6));
      break;
    case 2:
      sg_setup_set_side_stones (setup, side, g_rand_int_range (rand, 2, 6));
      break;
    case 3:
      sg_setup_set_language (setup, side, g_rand_boolean (rand) ? "tr" : "en");
      break;
    case 4:
      sg_setup_set_empty_side (setup, side);
      break;
    case 5:
      sg_setup_set_colour (setup, side, g_rand_int_range (rand, 0, SG_N_COLOURS));
      break;
    case 6:
      sg_setup_set_first (setup, g_rand_int_range (rand, 0, SG_SIDE_NONE + 1));
      break;
    case 7:
      sg_setup_set_leave_room (setup, g_rand_boolean (rand));
      break;
    case 8:
      sg_setup_set_name (setup, side, g_rand_boolean (rand) ? "IŞIK = a-b" : "");
      break;
    case 9:
      sg_setup_set_with_computer (setup, g_rand_boolean (rand));
      break;
    case 10:
      sg_setup_set_rung (setup, side, g_rand_int_range (rand, 0, SG_N_RUNGS + 1));
      break;
    case 11:
      sg_setup_choose_even_match (setup);
      break;
    default:
      sg_setup_tap_point (setup, g_rand_int_range (rand, 0, SG_N_SPOTS));
    }
}

static void
check_opening (SgSetup *setup, GRand *rand)
{
  g_autoptr (SgGame) game = sg_setup_start (setup, rand);
  g_autofree char *text = sg_position_to_string (sg_game_get_position (game));
  SgPosition start = sg_test_position (text);
  guint n_seated = 0;
  guint colours = 0;

  g_assert_false (sg_move_is_pass (sg_test_random_move (&start, rand)));
  g_assert_cmpuint (sg_setup_estimate_moves (setup), >, 0);
  SG_FOREACH_SIDE (side)
    {
      SgSpotSet outer = sg_side_usual_points (side, 2);

      colours |= 1U << sg_game_get_players (game)->colours[side];
      if (start.stones[side] == 0)
        continue;
      n_seated++;
      g_assert_cmphex (start.stones[side] & outer, ==, outer);
      g_assert_cmphex (start.stones[side] & ~sg_side_start (side), ==, 0);
      g_assert_cmpuint (sg_spots_count (start.stones[side]), ==,
                        sg_setup_get_side_stones (setup, side));
      g_assert_true (sg_setup_get_n_players (setup) > 2
                     || start.stones[sg_side_opposite (side)] != 0);
    }
  g_assert_cmpuint (n_seated, ==, sg_setup_get_n_players (setup));
  g_assert_cmphex (colours, ==, 0xf);
}

static void
check_round_trip (SgSetup *setup)
{
  g_auto (GStrv) choices = sg_setup_list_choices (setup);
  g_autoptr (SgSetup) copy = sg_setup_new ();
  g_auto (GStrv) copied = NULL;

  for (guint i = 0; choices[i] != NULL; i++)
    g_assert_true (sg_setup_choose (copy, choices[i]));
  copied = sg_setup_list_choices (copy);
  g_assert_cmpstrv (copied, choices);
  g_assert_cmpuint (sg_setup_get_last_rung (copy), ==, sg_setup_get_last_rung (setup));
}

static void
test_every_setup_is_valid (void)
{
  g_autoptr (SgSetup) setup = sg_setup_new ();
  g_autoptr (GRand) rand = sg_rand_new (7);

  for (guint i = 0; i < 5000; i++)
    {
      g_autofree char *missing = NULL;

      edit_at_random (setup, rand);
      check_round_trip (setup);
      missing = sg_words_missing (setup);
      g_assert_cmpint (missing == NULL, ==, sg_setup_is_complete (setup));
      if (missing == NULL)
        check_opening (setup, rand);
    }
}

static void
test_bad_choices (void)
{
  static const char *const choices[] = { "",
                                         "=",
                                         "players",
                                         "players=5",
                                         "stones=1",
                                         "first=up",
                                         "last-level=0",
                                         "last-rung=13",
                                         "north-level=6",
                                         "north-rung=0",
                                         "north-rung=13",
                                         "opponent=odd",
                                         "south-colour=pink",
                                         "south-points=n1",
                                         "south-points=s2",
                                         "up-name=x" };
  g_autoptr (SgSetup) setup = sg_setup_new ();
  guint n_changed = 0;

  g_signal_connect_swapped (setup, "changed", G_CALLBACK (sg_test_count), &n_changed);
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    g_assert_false (sg_setup_choose (setup, choices[i]));
  g_assert_cmpuint (n_changed, ==, 0);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/setup/recommendation", test_recommendation);
  g_test_add_func ("/setup/seats", test_seats);
  g_test_add_func ("/setup/one-person-with-the-computer", test_one_person_with_the_computer);
  g_test_add_func ("/setup/seats-chosen-one-by-one", test_seats_chosen_one_by_one);
  g_test_add_func ("/setup/changed-rules", test_changed_rules);
  g_test_add_func ("/setup/points", test_points);
  g_test_add_func ("/setup/lot", test_lot);
  g_test_add_func ("/setup/every-setup-is-valid", test_every_setup_is_valid);
  g_test_add_func ("/setup/bad-choices", test_bad_choices);
  return g_test_run ();
}
