/* Players and classes: whose progress and games are whose. */
#include "sg-test-class.h"

static void
test_each_has_their_own (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  do_steps (session, 1, 2);
  play_from (session, SG_TEST_OPENING, 3);
  g_assert_false (sg_roster_has_several (sg_session_get_roster (session)));
  enrol (session, LIST);

  choose (session, ALI);
  assert_page (session, "welcome");
  g_assert_cmpuint (count_lesson_stars (session), ==, 0);
  g_assert_cmpuint (count_kept (session), ==, 0);
  g_assert_false (can_continue (session));
  do_steps (session, 0, 1);
  start_game (session);
  move_and_resign (session, SG_SIDE_NORTH);
  play_from (session, SG_TEST_MIDDLE, 1);

  relaunch (&session, home);
  assert_page (session, "players");
  choose (session, FIRST);
  g_assert_cmpuint (count_lesson_stars (session), ==, 2);
  g_assert_cmpuint (sg_standing_get_even_rung (get_standing (session)), ==, 1);
  show (session, "play");
  g_assert_cmpuint (sg_game_get_n_moves (get_game (session)), ==, 3);

  choose (session, ALI);
  g_assert_cmpuint (count_lesson_stars (session), ==, 1);
  g_assert_cmpuint (count_kept (session), ==, 2);
  g_assert_cmpuint (sg_standing_get_even_rung (get_standing (session)), ==, 2);
  assert_results (session, ALI, "1 1 1");
  show (session, "play");
  g_assert_cmpuint (sg_game_get_n_moves (get_game (session)), ==, 1);
}

static void
test_the_board_is_handed_over (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);

  show_lesson (session, sg_lesson_get_step (get_lesson (session, 2), 1));
  choose (session, CAN);
  assert_page (session, "lesson");
  g_assert_true (sg_tutor_get_step (get_tutor (session))
                 == sg_lesson_get_step (get_lesson (session, 2), 1));

  /* Back leads to the board that one left, however far one has gone. */
  show (session, "teaching");
  show (session, "classes");
  go_back (session);
  go_back (session);
  assert_page (session, "lesson");
}

static void
test_nobody_twice (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  SgPlayerFields can = *sg_player_info_get_fields (
      sg_roster_find (sg_session_get_roster (session), find_player (session, CAN)));

  can.name = "Cancan";
  sg_put_player (session, &can);
  g_assert_cmpuint (enrol (session, LIST), ==, 0);
  g_assert_cmpuint (enrol (session, "ALI BIR\ncan iki\n"), ==, 0);
  g_assert_cmpuint (enrol (session, "5-a\n1;Can İki\n2;Ali Bir\n"), ==, 0);
  sg_rename_class (session, "Yıldızlar");
  g_assert_cmpuint (enrol (session, LIST "5/A;14;Naz\n5/A;15;Ali Bir\n"), ==, 2);
  assert_class (session, "5/A", "=1+1,Ali Bir,Ali Bir,Cancan,Naz,");

  /* A namesake in another class is someone else. */
  g_assert_cmpuint (enrol (session, "Class;No;Name\n6/C;30;Ece Dört\n"), ==, 1);
  g_assert_cmpuint (enrol (session, "Oya\nOya\nSu\n"), ==, 3);
  g_assert_cmpuint (enrol (session, "Oya\nOya\nSu\n"), ==, 0);
  assert_class (session, "My Class", "Oya,Oya,Su,");
}

static void
test_removal_outlives_a_kill (const char *home)
{
  g_autoptr (SgSession) session = NULL;

  write_file (home, "sekizgen/players/roster.ini", "[player 2]\nremoved=true\n");
  write_file (home, "sekizgen/players/2/progress.ini", "[progress]\n");
  session = launch (home);
  assert_page (session, "welcome");
  assert_class (session, NULL, ",");
  g_assert_false (has_file (home, "sekizgen/players/2"));
}

static void
test_unreadable_roster_stays (const char *home)
{
  g_autoptr (SgSession) session = NULL;
  guint n_failures = 0;

  write_file (home, "sekizgen/players/roster.ini", "Ali\n");
  session = new_session (home);
  g_signal_connect_swapped (sg_session_get_notice (session), "failed", G_CALLBACK (sg_test_count),
                            &n_failures);
  sg_session_restore (session);
  sg_put_player (session, &(SgPlayerFields){ .name = "Naz" });
  g_assert_cmpuint (n_failures, ==, 1);
  relaunch (&session, home);
  assert_class (session, NULL, ",Naz,");
  assert_file (home, "sekizgen/imported/players/roster.ini", "Ali\n");
}

static void
test_table (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  g_autoptr (GFile) file = g_file_new_build_filename (home, "table.csv", NULL);
  g_autoptr (SgClassTable) table = NULL;
  g_autoptr (SgPaper) paper = NULL;
  g_autofree char *sentence = NULL;
  g_autofree char *csv = NULL;

  start_together (session, ALI, CAN);
  move_and_resign (session, SG_SIDE_NORTH);
  choose (session, ALI);
  do_steps (session, 1, G_MAXUINT);
  do_steps (session, 2, 1);
  for (guint i = 0; i < 4; i++)
    sg_player_log (sg_session_get_player (session), SG_KIND_DRILL, "follow/1/1",
                   &(SgAttempt){ SG_OUTCOME_CLEAN });
  sg_progress_record (sg_course_map_get_progress (sg_session_get_learner (session)->puzzles),
                      sg_learner_find_daily_puzzle (sg_session_get_learner (session)),
                      &(SgAttempt){ SG_OUTCOME_CLEAN });
  relaunch (&session, home);

  table = sg_classes_make_table (session);
  sentence = sg_class_table_dup_sentence (table, 1);
  g_assert_cmpstr (sentence, ==,
                   "Ali Bir. Long Paths: unaided. Your Own Tile: tried, 1/4. "
                   "Follow the Path: unaided, 5. Puzzles: unaided, 1. "
                   "Games: 1. First Places: 1. Place in the Last Game: 1");
  sg_classes_save_table (session, file);
  sg_session_flush (session);
  csv = read_file (home, "table.csv");
  sg_test_assert_holds (
      csv, "\r\n\"5/A\",\"13\",\"'=1+1\",0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,\"not begun\",");
  sg_test_assert_holds (csv, "\"Can İki\",0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,2,\"not begun\",");
  g_assert_cmpuint (enrol (session, csv), ==, 0);

  paper = sg_class_table_to_paper (g_steal_pointer (&table));
  g_assert_cmpuint (sg_paper_count_pages (paper, (SgArea){ 770, 523 }), ==, 1);
  g_assert_cmpuint (sg_paper_count_pages (paper, (SgArea){ 450, 130 }), ==, 4);
}

static void
test_next_player_finds_their_game (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);

  play_from (session, SG_TEST_MIDDLE, 1);
  sg_activity_turn_board (sg_get_shown (session));
  choose (session, ALI);
  show (session, "games");
  choose (session, FIRST);
  sg_play_take_up (session, 1);
  g_assert_cmpuint (sg_activity_get_bottom (sg_get_shown (session)), ==, SG_SIDE_WEST);

  choose (session, ALI);
  show (session, "setup");
  choose (session, FIRST);
  start_game (session);
  sg_test_assert_says (sg_session_get_notice (session), "text", "Unfinished game kept");

  /* The way back no longer leads through the last player's game. */
  show (session, "lesson");
  choose (session, ALI);
  go_back (session);
  assert_page (session, "welcome");
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/players/each-has-their-own", test_each_has_their_own);
  sg_test_add_with_folder ("/players/board-is-handed-over", test_the_board_is_handed_over);
  sg_test_add_with_folder ("/players/nobody-twice", test_nobody_twice);
  sg_test_add_with_folder ("/players/removal-outlives-a-kill", test_removal_outlives_a_kill);
  sg_test_add_with_folder ("/players/unreadable-roster-stays", test_unreadable_roster_stays);
  sg_test_add_with_folder ("/players/table", test_table);
  sg_test_add_with_folder ("/players/next-player-finds-their-game",
                           test_next_player_finds_their_game);
  return g_test_run ();
}
