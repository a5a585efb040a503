/* Players and classes: whose progress and games are whose, and what is left of those who go. */
#include "sg-test-session.h"

#include "people/sg-results.h"

#define LIST "Class;No;Name\n5/A;11;Ali Bir\n5/A;12;Can İki\n5/A;13;=1+1\n5/B;21;Ece Dört\n"

enum
{
  ALI = 2,
  CAN,
  FORMULA,
  ECE
};

/* How many were new. */
static guint
enrol (SgSession *session, const char *list)
{
  guint n;

  sg_session_paste_class_list (session, list);
  assert_page (session, "class-list");
  n = sg_enrolment_count_new (sg_session_get_enrolment (session));
  sg_session_confirm_class_list (session);
  assert_page (session, "classes");
  return n;
}

static SgSession *
launch_with_class (const char *home)
{
  SgSession *session = launch (home);

  g_assert_cmpuint (enrol (session, LIST), ==, 4);
  return session;
}

static void
assert_class (SgSession *session, const char *class_name, const char *expected)
{
  g_autoptr (GPtrArray) pupils = sg_roster_list (sg_session_get_roster (session), class_name);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < pupils->len; i++)
    g_string_append_printf (names, "%s,", sg_profile_get_fields (pupils->pdata[i])->name);
  g_assert_cmpstr (names->str, ==, expected);
}

static const SgLesson *
get_lesson (SgSession *session, guint index)
{
  return sg_course_get_lesson (sg_course_map_get_course (sg_session_get_lessons (session)), index);
}

static void
do_steps (SgSession *session, guint lesson, guint n_steps)
{
  for (guint i = 0; i < MIN (n_steps, get_lesson (session, lesson)->steps->len); i++)
    sg_progress_add (sg_course_map_get_progress (sg_session_get_lessons (session)),
                     sg_lesson_get_step (get_lesson (session, lesson), i), TRUE);
}

static guint
count_stars (SgSession *session)
{
  return sg_course_map_count_stars (sg_session_get_lessons (session));
}

static void
move_and_resign (SgSession *session, SgSide side)
{
  g_autoptr (GRand) rand = sg_rand_new (1);

  sg_controller_play (sg_session_get_controller (session),
                      sg_test_random_move (sg_game_get_position (get_game (session)), rand));
  sg_controller_end (sg_session_get_controller (session), SG_STATUS_RESIGNED, side);
}

static void
start_together (SgSession *session, guint south, guint north)
{
  SgSetup *setup = sg_session_get_setup (session);
  g_autofree char *south_name =
      sg_profile_dup_name (sg_roster_find (sg_session_get_roster (session), south));
  g_autofree char *north_name =
      sg_profile_dup_name (sg_roster_find (sg_session_get_roster (session), north));

  sg_session_show (session, SG_PAGE_SETUP);
  sg_setup_set_with_computer (setup, FALSE);
  sg_setup_set_profile (setup, SG_SIDE_SOUTH, south, south_name);
  sg_setup_set_profile (setup, SG_SIDE_NORTH, north, north_name);
  sg_session_start (session);
}

static void
assert_results (SgSession *session, guint id, guint n_games, guint n_wins, guint latest_place)
{
  g_autoptr (GSettings) personal = sg_roster_open_settings (sg_session_get_roster (session), id);
  SgResults results = sg_results_read (personal);

  g_assert_cmpuint (results.n_games, ==, n_games);
  g_assert_cmpuint (results.n_wins, ==, n_wins);
  g_assert_cmpuint (results.latest_place, ==, latest_place);
}

/* Whether any file at or below `path` holds the text. */
static gboolean
is_on_disk (const char *path, const char *text)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  g_autofree char *contents = NULL;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      if (is_on_disk (child, text))
        return TRUE;
    }
  return dir == NULL && g_file_get_contents (path, &contents, NULL, NULL)
         && strstr (contents, text) != NULL;
}

static void
test_each_has_their_own (const char *home)
{
  g_autoptr (SgSession) session = launch (home);

  do_steps (session, 1, 2);
  play_from (session, SG_TEST_OPENING, 3);
  g_assert_false (has_file (home, "sekizgen/players"));
  enrol (session, LIST);

  sg_session_choose_player (session, ALI);
  assert_page (session, "welcome");
  g_assert_cmpuint (count_stars (session), ==, 0);
  g_assert_cmpuint (count_kept (session), ==, 0);
  g_assert_false (sg_session_can_continue (session));
  do_steps (session, 0, 1);
  sg_session_start (session);
  move_and_resign (session, SG_SIDE_NORTH);
  play_from (session, SG_TEST_MIDDLE, 1);

  relaunch (&session, home);
  assert_page (session, "players");
  sg_session_choose_player (session, SG_FIRST_PROFILE);
  g_assert_cmpuint (count_stars (session), ==, 2);
  g_assert_cmpuint (sg_standing_get_even_rung (sg_session_get_standing (session)), ==, 1);
  sg_session_show (session, SG_PAGE_PLAY);
  g_assert_cmpuint (sg_game_get_n_moves (get_game (session)), ==, 3);

  sg_session_choose_player (session, ALI);
  g_assert_cmpuint (count_stars (session), ==, 1);
  g_assert_cmpuint (count_kept (session), ==, 2);
  g_assert_cmpuint (sg_standing_get_even_rung (sg_session_get_standing (session)), ==, 2);
  assert_results (session, ALI, 1, 1, 1);
  sg_session_show (session, SG_PAGE_PLAY);
  g_assert_cmpuint (sg_game_get_n_moves (get_game (session)), ==, 1);
}

static void
test_the_board_is_handed_over (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);

  sg_session_open_lesson (session, sg_lesson_get_step (get_lesson (session, 2), 1));
  sg_session_choose_player (session, CAN);
  assert_page (session, "lesson");
  g_assert_true (sg_tutor_get_step (sg_session_get_tutor (session))
                 == sg_lesson_get_step (get_lesson (session, 2), 1));

  /* Back leads to the board that one left, however far one has gone. */
  sg_session_show (session, SG_PAGE_TEACHING);
  sg_session_show (session, SG_PAGE_CLASSES);
  sg_session_go_back (session);
  sg_session_go_back (session);
  assert_page (session, "lesson");
}

static void
test_seated_players (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  g_autoptr (GFile) file = g_file_new_build_filename (home, "sekizgen", "game-1.sekizgen", NULL);

  start_together (session, ALI, CAN);
  sg_controller_end (sg_session_get_controller (session), SG_STATUS_TIME_CALLED, SG_SIDE_SOUTH);
  assert_results (session, ALI, 0, 0, 0);

  start_together (session, ALI, CAN);
  relaunch (&session, home);
  g_assert_cmpstr (sg_setup_get_players (sg_session_get_setup (session))->names[SG_SIDE_NORTH], ==,
                   "Can İki");
  sg_session_show (session, SG_PAGE_PLAY);
  move_and_resign (session, SG_SIDE_SOUTH);
  /* Only the first ending counts. */
  sg_controller_reopen (sg_session_get_controller (session));
  sg_controller_end (sg_session_get_controller (session), SG_STATUS_RESIGNED, SG_SIDE_NORTH);
  assert_results (session, ALI, 1, 0, 2);
  assert_results (session, CAN, 1, 1, 1);
  assert_results (session, SG_FIRST_PROFILE, 0, 0, 0);

  sg_session_choose_player (session, CAN);
  g_assert_cmpuint (count_kept (session), ==, 1);
  /* A file may come from any machine, where the numbers are other people's. */
  sg_session_choose_player (session, ECE);
  open_file (session, file);
  g_assert_cmpuint (sg_game_get_players (get_game (session))->profiles[SG_SIDE_SOUTH], ==, 0);

  /* Whoever was at the board last does not get the others' game, or their setup. */
  start_together (session, ALI, CAN);
  g_assert_cmpuint (sg_profile_get_id (sg_session_get_player (session)), ==, SG_FIRST_PROFILE);
  assert_page (session, "play");
  sg_session_choose_player (session, ECE);
  g_assert_true (sg_setup_get_with_computer (sg_session_get_setup (session)));
  start_together (session, ECE, CAN);
  g_assert_cmpuint (sg_profile_get_id (sg_session_get_player (session)), ==, ECE);

  /* Nobody sits twice. */
  start_together (session, ALI, ALI);
  g_assert_null (sg_game_get_players (get_game (session))->names[SG_SIDE_SOUTH]);
}

static void
test_nobody_twice (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);
  SgProfileFields can =
      *sg_profile_get_fields (sg_roster_find (sg_session_get_roster (session), CAN));

  can.name = "Cancan";
  sg_session_put_player (session, &can);
  g_assert_cmpuint (enrol (session, LIST), ==, 0);
  g_assert_cmpuint (enrol (session, "ALI BIR\ncan iki\n"), ==, 0);
  g_assert_cmpuint (enrol (session, "5-a\n1;Can İki\n2;Ali Bir\n"), ==, 0);
  sg_session_rename_class (session, "Yıldızlar");
  g_assert_cmpuint (enrol (session, LIST "5/A;14;Naz\n5/A;15;Ali Bir\n"), ==, 2);
  assert_class (session, "Yıldızlar", "=1+1,Ali Bir,Ali Bir,Cancan,Naz,");

  /* A namesake in another class is someone else. */
  g_assert_cmpuint (enrol (session, "Class;No;Name\n6/C;30;Ece Dört\n"), ==, 1);
  g_assert_cmpuint (enrol (session, "Oya\nOya\nSu\n"), ==, 3);
  g_assert_cmpuint (enrol (session, "Oya\nOya\nSu\n"), ==, 0);
  assert_class (session, "My Class", "Oya,Oya,Su,");
}

static void
test_removal (const char *home)
{
  g_autoptr (SgSession) session = launch_with_class (home);

  start_together (session, ALI, ECE);
  move_and_resign (session, SG_SIDE_SOUTH);
  start_together (session, CAN, ECE);
  sg_session_choose_player (session, ALI);
  do_steps (session, 1, 2);
  sg_session_remove_class (session);
  assert_class (session, NULL, ",Ece Dört,");
  g_assert_cmpuint (sg_profile_get_id (sg_session_get_player (session)), ==, SG_FIRST_PROFILE);

  sg_notice_accept (sg_session_get_notice (session));
  sg_session_choose_player (session, ALI);
  g_assert_cmpuint (count_stars (session), ==, 2);
  g_assert_cmpuint (count_kept (session), ==, 1);

  sg_session_remove_class (session);
  g_assert_true (is_on_disk (home, "Ali Bir"));
  g_clear_object (&session);
  for (const char *const *gone = (const char *[]){ "Ali Bir", "Can İki", "5/A", "removed", NULL };
       *gone != NULL; gone++)
    g_assert_false (is_on_disk (home, *gone));
  g_assert_false (has_file (home, "sekizgen/players/2"));

  /* The others keep their games, and a newcomer inherits nothing. */
  session = launch (home);
  sg_session_put_player (session, &(SgProfileFields){ .name = "Naz" });
  g_assert_nonnull (sg_roster_find (sg_session_get_roster (session), ECE + 1));
  sg_session_choose_player (session, ECE);
  g_assert_cmpuint (count_kept (session), ==, 1);
}

static void
test_removal_outlives_a_kill (const char *home)
{
  g_autoptr (SgSession) session = NULL;

  write_file (home, "sekizgen/players/roster.ini", "[player 2]\nremoved=true\n");
  write_file (home, "sekizgen/players/2/progress.ini", "[progress]\n");
  session = launch (home);
  assert_page (session, "welcome");
  g_assert_false (has_file (home, "sekizgen/players/2"));
}

static void
test_unreadable_roster_stays (const char *home)
{
  static const char *const texts[] = { "Ali\n", "[roster]\nformat=2\n" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (SgSession) session = NULL;
      guint n_failures = 0;

      write_file (home, "sekizgen/players/roster.ini", texts[i]);
      session = new_session (home);
      g_signal_connect_swapped (session, "failed", G_CALLBACK (sg_test_count), &n_failures);
      sg_session_restore (session);
      sg_session_put_player (session, &(SgProfileFields){ .name = "Naz" });
      g_assert_cmpuint (n_failures, ==, 2);
      assert_file (home, "sekizgen/players/roster.ini", texts[i]);
    }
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
  sg_session_choose_player (session, ALI);
  do_steps (session, 1, G_MAXUINT);
  do_steps (session, 2, 1);
  g_object_set (sg_session_get_drills (session, SG_SKILL_FOLLOW), "points", 4, NULL);
  sg_progress_add (sg_course_map_get_progress (sg_session_get_puzzles (session)),
                   sg_session_find_daily_puzzle (session), TRUE);
  relaunch (&session, home);

  table = sg_session_make_class_table (session);
  sentence = sg_class_table_dup_sentence (table, 1);
  g_assert_cmpstr (sentence, ==,
                   "Ali Bir. Taking Turns: done. Long Paths: 1/4. Follow the Path: 3. Puzzles: 1. "
                   "Games: 1. First Places: 1. Place in the Last Game: 1");
  sg_session_save_class_table (session, file);
  sg_session_flush (session);
  csv = read_file (home, "table.csv");
  sg_test_assert_holds (csv,
                        "\r\n\"5/A\",\"13\",\"'=1+1\",0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0\r\n");
  sg_test_assert_holds (csv, "\"Can İki\",0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,2\r\n");
  g_assert_cmpuint (enrol (session, csv), ==, 0);

  paper = sg_class_table_to_paper (g_steal_pointer (&table));
  g_assert_cmpuint (sg_paper_count_pages (paper, (SgArea){ 770, 523 }), ==, 1);
  g_assert_cmpuint (sg_paper_count_pages (paper, (SgArea){ 450, 130 }), ==, 4);
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/players/each-has-their-own", test_each_has_their_own);
  sg_test_add_with_folder ("/players/board-is-handed-over", test_the_board_is_handed_over);
  sg_test_add_with_folder ("/players/seated", test_seated_players);
  sg_test_add_with_folder ("/players/nobody-twice", test_nobody_twice);
  sg_test_add_with_folder ("/players/removal", test_removal);
  sg_test_add_with_folder ("/players/removal-outlives-a-kill", test_removal_outlives_a_kill);
  sg_test_add_with_folder ("/players/unreadable-roster-stays", test_unreadable_roster_stays);
  sg_test_add_with_folder ("/players/table", test_table);
  return g_test_run ();
}
