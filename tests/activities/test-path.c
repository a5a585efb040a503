/* Home: its one large button leads from the first move to the last animal. */
#include "sg-test-path.h"

/* Does whatever the large button has opened, and follows its own buttons back home. */
static void
do_station (SgSession *session)
{
  go_on (session);
  while (!is_on (session, "welcome"))
    if (is_on (session, "animal"))
      sg_challenge_play (sg_get_shown (session));
    else if (SG_IS_TUTOR (get_model (session)))
      {
        g_autoptr (SgTutor) tutor = g_object_ref (get_tutor (session));

        solve_step (session);
        sg_tutor_go_on (tutor);
      }
    else
      {
        play_to_end (session);
        g_assert_cmpint (sg_test_is (get_ending (session), "leads-to-path"), ==,
                         sg_game_get_result (get_game (session)).winner == SG_SIDE_SOUTH);
        show (session, "welcome");
      }
}

static void
test_first_win (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  g_assert_true (sg_home_is_new (go_home (session)));
  do_station (session);
  g_assert_false (sg_home_is_new (go_home (session)));
  g_assert_cmpuint (find_stand (session, "snail")->stars.gold, ==, SG_STAR_WIN | SG_STAR_UNHINTED);
  g_assert_cmpuint (sg_home_get_tally (go_home (session))->rung, ==, 2);
  sg_test_assert_says (go_home (session), "way-on", "Next: Long Paths");
  sg_test_assert_says (go_home (session), "total", "6");
  g_assert_cmpuint (sg_standing_get_even_rung (get_standing (session)), ==, 2);

  relaunch (&session, home);
  assert_page (session, "welcome");
  sg_test_assert_says (get_model (session), "way-on", "Next: Long Paths");
}

static void
test_to_the_owl (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  const SgTally *tally = sg_home_get_tally (go_home (session));
  guint n_shown = 0;

  for (guint n = 0; tally->next < tally->stands->len; n++)
    {
      g_assert_cmpuint (n, <, 2 * tally->stands->len);
      do_station (session);
      tally = sg_home_get_tally (go_home (session));
    }
  for (guint i = 0; i < tally->stands->len; i++)
    {
      const SgStand *stand = sg_tally_get (tally, i);

      if (stand->station->kind < SG_STATION_ANIMAL)
        g_assert_cmpuint (sg_star_row_count (stand->stars), ==, stand->station->size);
      n_shown += sg_star_row_count (stand->stars);
    }
  /* Only what was overlooked in a game has a star that no station keeps. */
  g_assert_cmpuint (tally->n_stars - n_shown, ==,
                    sg_db_get_int (sg_store_get_db (sg_session_get_store (session)),
                                   "SELECT count (*) FROM attempts WHERE kind = ?1 AND outcome > 0",
                                   SG_INT (SG_KIND_OVERLOOKED)));

  sg_test_assert_says (go_home (session), "way-on", "Today’s Puzzle");
  do_station (session);
  sg_test_assert_says (go_home (session), "way-on", "Play with Snail");

  reset_progress (session);
  sg_test_assert_says (get_model (session), "total", "0");
  sg_test_assert_says (get_model (session), "way-on", "Learn to Play");
}

static void
test_nothing_is_locked (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  for (guint i = 0; i < sg_home_get_tally (go_home (session))->stands->len; i++)
    {
      const SgStation *station = sg_tally_get (sg_home_get_tally (go_home (session)), i)->station;

      sg_home_open (go_home (session), i);
      if (station->kind == SG_STATION_ANIMAL)
        g_assert_cmpstr (((SgStation *) sg_activity_get_state (sg_get_shown (session)))->id, ==,
                         station->id);
      else
        sg_test_assert_says (get_tutor (session), "step-id", station->id);
      go_back (session);
      assert_page (session, "welcome");
    }
  g_assert_true (sg_home_is_new (go_home (session)));
}

static void
test_unfinished_games (const char *home)
{
  g_autoptr (SgSession) session = launch (home);
  SgGame *game;

  /* For someone who has never taken the path, their game is the thing to do. */
  play_from (session, SG_TEST_MIDDLE, 1);
  g_assert_true (sg_home_suggests_game (go_home (session)));
  do_station (session);
  g_assert_false (sg_home_suggests_game (go_home (session)));
  g_assert_true (sg_test_is (go_home (session), "offers-other-game"));

  while (sg_tally_get (sg_home_get_tally (go_home (session)),
                       sg_home_get_tally (go_home (session))->next)
             ->station->kind
         != SG_STATION_ANIMAL)
    do_station (session);
  go_on (session);
  sg_challenge_play (sg_get_shown (session));
  game = get_game (session);
  sg_test_assert_says (go_home (session), "way-on", "Continue Game");
  g_assert_false (sg_test_is (go_home (session), "offers-other-game"));
  go_on (session);
  g_assert_true (get_game (session) == game);
}

static void
test_siblings (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  do_station (session);
  sg_welcome_player (session, &(SgPlayerFields){ .name = "Ada" });
  assert_page (session, "welcome");
  g_assert_cmpint (sg_player_get_id (sg_session_get_player (session)), ==,
                   find_player (session, "Ada"));
  /* The faces must stay in sight, so the first screen does not come back. */
  g_assert_false (sg_home_is_new (get_model (session)));
  sg_test_assert_says (get_model (session), "spoken-total", "You have 0 stars");
  sg_bring_player_home (session, find_player (session, FIRST));
  sg_test_assert_says (get_model (session), "spoken-total", "You have 6 stars");
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/path/first-win", test_first_win);
  sg_test_add_with_folder ("/path/to-the-owl", test_to_the_owl);
  sg_test_add_with_folder ("/path/nothing-is-locked", test_nothing_is_locked);
  sg_test_add_with_folder ("/path/unfinished-games", test_unfinished_games);
  sg_test_add_with_folder ("/path/siblings", test_siblings);
  return g_test_run ();
}
