/* A class's tournament, from ticking who is here to the certificates. */
#include "sg-test-class.h"

#include "activities/bin/sg-bin-item.h"
#include "activities/tournament/sg-attendance.h"
#include "activities/tournament/sg-certificates.h"
#include "activities/tournament/sg-standings.h"
#include "activities/tournament/sg-tournament-paper.h"
#include "activities/tournament/sg-wall.h"
#include "store/sg-backup.h"
#include "store/sg-restore.h"
#include "store/sg-schema.h"

/* By surname, these are seeded in the reverse of their order. */
#define FOUR "Class;Name\n5/A;Ada Zor\n5/A;Can Şen\n5/A;Ece Sarı\n5/A;=1+1 <b>Ak\n"

static SgSession *
launch_with (const char *home, guint n_pupils)
{
  SgSession *session = launch (home);
  g_autoptr (GString) list = g_string_new ("Class;No;Name\n");

  for (guint i = 0; i < n_pupils; i++)
    g_string_append_printf (list, "5/A;%u;Ada K%c%ct\n", i + 1, 'a' + i / 9, 'a' + i % 9);
  g_assert_cmpuint (enrol (session, n_pupils > 0 ? list->str : FOUR), ==,
                    n_pupils > 0 ? n_pupils : 4);
  return session;
}

static SgWall *
get_wall (SgSession *session)
{
  return sg_activity_get_model (sg_get_kept (session, "wall"));
}

static SgOpenTournament *
get_open (SgSession *session)
{
  return sg_wall_get_tournament (get_wall (session));
}

static const SgTournament *
get_event (SgSession *session)
{
  return sg_open_tournament_get (get_open (session));
}

static const SgPair *
get_table (SgSession *session, guint table)
{
  return &sg_wall_get_pairing (get_wall (session))->pairs[table];
}

static void
confirm (SgSession *session)
{
  assert_page (session, "attendance");
  sg_attendance_confirm (sg_get_shown (session));
  assert_page (session, "wall");
}

static void
begin (SgSession *session)
{
  sg_wall_open_for_class (session);
  confirm (session);
}

static SgAttendance *
call_roll (SgSession *session)
{
  sg_wall_call_roll (get_wall (session));
  return get_model (session);
}

/* Whoever starts wins. */
static void
finish_round (SgSession *session)
{
  for (guint i = 0; i < sg_wall_get_pairing (get_wall (session))->n_pairs; i++)
    if (get_table (session, i)->result == SG_PAIR_OPEN)
      sg_wall_set_result (get_wall (session), i, SG_PAIR_FIRST_WON);
}

static void
finish_all (SgSession *session)
{
  for (finish_round (session); !sg_test_is (get_wall (session), "over"); finish_round (session))
    {
      call_roll (session);
      confirm (session);
    }
}

static char *export(SgSession *session)
{
  g_autoptr (SgStandings) standings = sg_standings_new (get_open (session));
  g_autoptr (GBytes) bytes = sg_standings_to_crosstable (standings);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
assert_exports (SgSession *session, const char *part)
{
  g_autofree char *text = export(session);

  sg_test_assert_holds (text, part);
}

static guint
count_tournaments (SgSession *session)
{
  g_autoptr (GPtrArray) all = sg_open_tournaments_list (sg_session_get_roster (session));

  return all->len;
}

static void
test_proposal (const char *home)
{
  g_autoptr (SgSession) session = launch_with (home, 65);
  SgAttendance *attendance;

  sg_wall_open_for_class (session);
  attendance = get_model (session);
  sg_test_assert_says (attendance, "summary", "at most 64");
  sg_attendance_confirm (sg_get_shown (session));
  assert_page (session, "attendance");
  for (guint i = 24; i < 65; i++)
    sg_attendance_set (attendance, i, SG_PRESENCE_ABSENT);
  sg_test_assert_says (attendance, "summary", "24 here · Swiss system · 5 rounds");
  for (guint i = 6; i < 24; i++)
    sg_attendance_set (attendance, i, SG_PRESENCE_ABSENT);
  sg_test_assert_says (attendance, "summary", "6 here · All play all · 5 rounds");
  g_object_set (attendance, "rounds", 3, NULL);
  sg_test_assert_says (attendance, "summary", "Swiss system · 3 rounds");
  for (guint i = 2; i < 6; i++)
    sg_attendance_set (attendance, i, SG_PRESENCE_ABSENT);
  g_assert_false (sg_test_is (attendance, "ready"));
  g_assert_cmpuint (count_tournaments (session), ==, 0);
}

static void
test_all_play_all (const char *home)
{
  g_autoptr (SgSession) session = launch_with (home, 0);
  g_autoptr (SgStandings) standings = NULL;
  g_autofree char *reason = NULL;
  g_autoptr (GBytes) csv = NULL;
  g_autofree char *text = NULL;

  begin (session);
  finish_all (session);
  assert_exports (session, "no\tname\tr1\tr2\tr3\n1\t\"'=1+1 <b>Ak\"\t+W4\t+W2\t-B3\n"
                           "2\tEce Sarı\t+W3\t-B1\t+W4\n3\tCan Şen\t-B2\t-B4\t+W1\n");
  standings = sg_standings_new (get_open (session));
  reason = sg_standings_dup_reason (standings, 0);
  sg_test_assert_holds (reason, "Ece Sarı");
  sg_test_assert_holds (reason, "the games among those");
  g_assert_null (sg_standings_dup_reason (standings, 1));
  g_assert_false (sg_test_is (get_wall (session), "can-extend"));
  sg_test_assert_says (get_wall (session), "note", "=1+1");
  csv = sg_standings_to_csv (standings);
  text = g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));
  sg_test_assert_holds (text, "\r\n1,\"'=1+1 <b>Ak\",2.00,1.00,2.00,3.00,\"Won against Ada Zor\",");
}

static void
test_correcting (const char *home)
{
  g_autoptr (SgSession) session = launch_with (home, 10);
  SgPairing second;

  begin (session);
  finish_round (session);
  call_roll (session);
  confirm (session);
  second = *sg_wall_get_pairing (get_wall (session));
  sg_wall_show_earlier (get_wall (session));
  sg_wall_set_result (get_wall (session), 0, SG_PAIR_OPEN);
  assert_exports (session, "Kaat\t+W6\n");
  sg_wall_set_result (get_wall (session), 0, SG_PAIR_DRAWN);
  assert_exports (session, "Kaat\t=W6\n");
  sg_wall_show_later (get_wall (session));
  g_assert_cmpmem (&second, sizeof second, sg_wall_get_pairing (get_wall (session)), sizeof second);
  sg_wall_undo (get_wall (session));
  assert_exports (session, "Kaat\t+W6\n");
  sg_wall_take_back (get_wall (session));
  sg_test_assert_says (get_wall (session), "heading", "Round 1 of 4");
  sg_wall_end (get_wall (session));
  g_assert_true (sg_test_is (get_wall (session), "over"));
  call_roll (session);
  confirm (session);
  sg_test_assert_says (get_wall (session), "heading", "Round 2 of 2");
}

static void
test_absent_late_and_withdrawn (const char *home)
{
  g_autoptr (SgSession) session = launch_with (home, 12);
  g_autoptr (SgStandings) standings = NULL;
  g_autofree char *rounds = NULL;
  SgAttendance *attendance;

  sg_wall_open_for_class (session);
  sg_attendance_set (get_model (session), 0, SG_PRESENCE_ABSENT);
  confirm (session);
  sg_wall_set_result (get_wall (session), 0, SG_PAIR_DRAWN);
  attendance = call_roll (session);
  sg_test_assert_says (attendance, "verb", "Keep the Tables");
  g_assert_cmpint (sg_attendance_get (attendance, 0), ==, SG_PRESENCE_ABSENT);
  sg_attendance_set (attendance, 0, SG_PRESENCE_HERE);
  confirm (session);
  g_assert_cmpuint (get_table (session, 5)->second, ==, 11);
  finish_round (session);

  attendance = call_roll (session);
  sg_attendance_set (attendance, 1, SG_PRESENCE_ABSENT);
  sg_attendance_set (attendance, 2, SG_PRESENCE_WITHDRAWN);
  confirm (session);
  finish_round (session);
  assert_exports (session, "Kabt\t=W6\t--\n");
  g_assert_cmpint (sg_attendance_get (call_roll (session), 1), ==, SG_PRESENCE_ABSENT);

  /* A week later */
  go_back (session);
  sg_open_tournament_edit (get_open (session))->paired_at -= 7 * G_TIME_SPAN_DAY;
  sg_open_tournament_save (get_open (session), SG_EDIT_FINAL);
  relaunch (&session, home);
  assert_page (session, "players");
  sg_wall_open_for_class (session);
  standings = sg_standings_new (get_open (session));
  rounds = sg_standings_dup_rounds (standings, 0);
  sg_test_assert_holds (rounds, "2. Absent. Counts as an opponent with a score of ½.");
  attendance = call_roll (session);
  g_assert_cmpint (sg_attendance_get (attendance, 1), ==, SG_PRESENCE_HERE);
  g_assert_cmpint (sg_attendance_get (attendance, 2), ==, SG_PRESENCE_WITHDRAWN);
}

static void
test_pairing_again (const char *home)
{
  g_autoptr (SgSession) session = launch_with (home, 9);

  begin (session);
  sg_attendance_set (call_roll (session), 0, SG_PRESENCE_ABSENT);
  sg_test_assert_says (get_model (session), "summary", "8 here · All play all · 7 rounds");
  confirm (session);
  g_assert_cmpuint (get_event (session)->n_entrants, ==, 8);
  g_assert_cmpuint (count_tournaments (session), ==, 1);

  /* The games have begun without the clock. */
  sg_attendance_set (call_roll (session), 1, SG_PRESENCE_ABSENT);
  sg_test_assert_says (get_model (session), "other-verb", "Keep the Tables");
  sg_attendance_confirm_other (sg_get_shown (session));
  g_assert_cmpuint (get_event (session)->n_entrants, ==, 8);
  g_assert_cmpint (get_table (session, 0)->result, ==, SG_PAIR_FIRST_ABSENT);

  sg_wall_play (get_wall (session), 1);
  go_back (session);
  sg_test_assert_says (call_roll (session), "other-verb", NULL);
  sg_wall_set_result (get_wall (session), 1, SG_PAIR_OPEN);
  g_assert_false (sg_tournament_has_games (get_event (session)));
}

static void
test_on_the_screen (const char *home)
{
  g_autoptr (SgSession) session = launch_with (home, 0);

  /* The pupil at the board is not at the table. */
  choose (session, "Can Şen");
  begin (session);
  sg_wall_play (get_wall (session), 0);
  assert_page (session, "play");
  g_assert_true (sg_game_is_in_timed_play (get_game (session)));
  g_assert_cmpint (sg_game_get_players (get_game (session))->ids[SG_SIDE_NORTH], ==,
                   find_player (session, "Ada Zor"));
  play_any (session);
  go_back (session);
  assert_page (session, "wall");
  sg_wall_play (get_wall (session), 1);
  play_any (session);
  sg_game_history_end (get_history (session), SG_STATUS_DRAWN_AGREED, SG_SIDE_NONE);
  /* Its result stands. */
  sg_game_history_undo (get_history (session));
  resign (session, SG_SIDE_SOUTH);
  g_assert_cmpint (sg_ply (sg_game_get_main_end (get_game (session)))->ending, ==,
                   SG_STATUS_DRAWN_AGREED);
  go_back (session);
  g_assert_cmpint (get_table (session, 1)->result, ==, SG_PAIR_DRAWN);

  sg_wall_play (get_wall (session), 0);
  g_assert_cmpuint (sg_game_get_n_moves (get_game (session)), ==, 1);
  /* It is finished another day, and not from the wall. */
  relaunch (&session, home);
  choose (session, "Ada Zor");
  show (session, "play");
  resign (session, SG_SIDE_SOUTH);
  relaunch (&session, home);
  show (session, "wall");
  g_assert_cmpint (get_table (session, 0)->result, ==, SG_PAIR_SECOND_WON);
  assert_results (session, "Ada Zor", "1 1 1");
  sg_wall_set_result (get_wall (session), 0, SG_PAIR_OPEN);
  relaunch (&session, home);
  g_assert_cmpint (get_table (session, 0)->result, ==, SG_PAIR_OPEN);
}

static void
test_clock (const char *home)
{
  g_autoptr (SgSession) session = launch_with (home, 0);

  begin (session);
  sg_wall_toggle_clock (get_wall (session));
  sg_open_tournament_edit (get_open (session))->clock.started_at -= 4 * G_TIME_SPAN_MINUTE;
  sg_open_tournament_save (get_open (session), SG_EDIT_CLOCK);
  relaunch (&session, home);
  assert_page (session, "wall");
  sg_test_assert_says (get_wall (session), "clock-label", "Pause");
  sg_wall_toggle_clock (get_wall (session));
  g_assert_cmpint (get_event (session)->clock.used, >=, 4 * G_TIME_SPAN_MINUTE);
  sg_wall_play (get_wall (session), 0);
  g_assert_cmpint (sg_game_get_info (get_game (session))->timed.left, <=, 6 * G_TIME_SPAN_MINUTE);
  /* It goes on with no more than the room has, and its time alone decides nothing. */
  go_back (session);
  sg_open_tournament_edit (get_open (session))->clock.used = 9 * G_TIME_SPAN_MINUTE;
  sg_open_tournament_save (get_open (session), SG_EDIT_CLOCK);
  sg_wall_play (get_wall (session), 0);
  g_assert_cmpint (sg_game_get_info (get_game (session))->timed.left, <=, G_TIME_SPAN_MINUTE);
  sg_game_history_end (get_history (session), SG_STATUS_TIME_CALLED, SG_SIDE_NONE);
  g_assert_true (sg_game_has_result (get_game (session)));
  g_assert_cmpint (get_table (session, 0)->result, ==, SG_PAIR_OPEN);
  sg_open_tournament_edit (get_open (session))->clock.used = 10 * G_TIME_SPAN_MINUTE;
  sg_open_tournament_save (get_open (session), SG_EDIT_CLOCK);
  sg_test_assert_says (get_wall (session), "note", "Time is up");
  sg_wall_reset_clock (get_wall (session));
  sg_test_assert_says (sg_wall_get_clock (get_wall (session)), "digits", "10:00");
}

static void
test_lock (const char *home)
{
  g_autoptr (SgSession) session = launch_with (home, 0);
  SgLock *lock = sg_session_get_lock (session);

  sg_lock_set_pin (lock, "1234");
  begin (session);
  sg_wall_set_result (get_wall (session), 0, SG_PAIR_DRAWN);
  sg_lock_close (lock);
  assert_page (session, "wall");
  sg_wall_set_result (get_wall (session), 0, SG_PAIR_SECOND_WON);
  g_assert_cmpint (get_table (session, 0)->result, ==, SG_PAIR_DRAWN);
  g_assert_true (sg_lock_try (lock, "1234"));
  g_assert_cmpint (get_table (session, 0)->result, ==, SG_PAIR_SECOND_WON);

  sg_lock_close (lock);
  call_roll (session);
  assert_page (session, "wall");
  sg_wall_play (get_wall (session), 1);
  assert_page (session, "wall");
  g_assert_true (sg_lock_try (lock, "1234"));
  move_and_resign (session, SG_SIDE_NORTH);
  g_assert_true (sg_lock_is_asking (lock));
  go_back (session);
  /* Going on with it needs no PIN. */
  sg_wall_play (get_wall (session), 1);
  assert_page (session, "play");
  g_assert_cmpint (get_table (session, 1)->result, ==, SG_PAIR_OPEN);
}

static void
keep (gpointer data)
{
}

/* Returns how many tournaments were new. */
static guint
carry (SgSession *from, const char *class_name, SgSession *to, const char *home)
{
  g_autoptr (GFile) file = sg_file_new_in (home, "carried.sekizgen-backup");
  g_autoptr (SgRestore) restore = NULL;

  g_assert_true (
      sg_backup_save (sg_store_get_db (sg_session_get_store (from)), class_name, file, NULL));
  restore = sg_restore_load (file, NULL);
  sg_store_change (sg_session_get_store (to), SG_TOPIC_ALL, sg_restore_apply, restore, keep);
  /* Until then, the thread that writes the file is counting. */
  g_assert_true (sg_session_flush (to));
  return sg_restore_get_tally (restore)->n_tournaments;
}

static void
test_backup (const char *home)
{
  g_autofree char *other_home = g_build_filename (home, "other", NULL);
  g_autoptr (SgSession) session = launch_with (home, 0);
  g_autoptr (SgSession) other = launch (other_home);
  g_autofree char *expected = NULL;

  begin (session);
  finish_round (session);
  enrol (session, "Class;Name\n5/B;Oya Gül\n");
  g_assert_cmpuint (carry (session, "5/B", other, home), ==, 0);
  g_assert_cmpuint (carry (session, "5/A", other, home), ==, 1);
  show (other, "wall");
  finish_all (other);
  expected = export(other);
  g_assert_cmpuint (carry (other, NULL, session, home), ==, 0);
  assert_exports (session, expected);
  g_assert_cmpuint (count_tournaments (session), ==, 1);

  /* Where both have changed it, neither is lost. */
  sg_wall_set_result (get_wall (other), 0, SG_PAIR_DRAWN);
  sg_wall_set_result (get_wall (session), 1, SG_PAIR_DRAWN);
  g_assert_cmpuint (carry (other, NULL, session, home), ==, 1);
  g_assert_cmpint (get_table (session, 0)->result, ==, SG_PAIR_FIRST_WON);
  g_assert_cmpuint (count_tournaments (session), ==, 2);
}

static void
make_older (const char *path)
{
  g_autoptr (SgDb) db = sg_db_open (path, FALSE);

  sg_db_run (db, "DROP TABLE tournaments; PRAGMA user_version = 1");
  g_assert_true (sg_db_check (db, NULL));
}

static void
test_store_without_the_table (const char *home)
{
  g_autofree char *path = g_build_filename (home, "sekizgen", SG_STORE_FILE, NULL);
  g_autofree char *copy = g_build_filename (home, "sekizgen", "copies", "1.sekizgen-backup", NULL);
  g_autoptr (GFile) file = sg_file_new_local (copy);
  g_autoptr (SgSession) session = launch_with (home, 0);
  g_autoptr (SgDb) backup = NULL;

  g_assert_finalize_object (session);
  make_older (path);
  make_older (copy);
  backup = sg_backup_load (file, NULL);
  g_assert_cmpint (sg_db_get_int (backup, "SELECT count (*) FROM players WHERE class != ''"), ==,
                   4);
  session = launch (home);
  begin (session);
  relaunch (&session, home);
  g_assert_cmpuint (get_event (session)->n_entrants, ==, 4);
}

static void
test_bin (const char *home)
{
  g_autoptr (SgSession) session = launch_with (home, 0);
  SgStore *store = sg_session_get_store (session);
  SgRoster *roster = sg_session_get_roster (session);
  g_autoptr (GArray) entries = NULL;
  g_auto (SgBinItem) item = { 0 };

  begin (session);
  sg_wall_rename (get_wall (session), "Bahar");
  sg_wall_delete (get_wall (session));
  sg_notice_accept (sg_session_get_notice (session));
  assert_page (session, "wall");
  sg_wall_delete (get_wall (session));
  assert_page (session, "tournaments");
  g_assert_cmpuint (count_tournaments (session), ==, 0);
  entries = sg_bin_list (store);
  sg_bin_item_init (&item, &g_array_index (entries, SgBinEntry, 0), roster);
  sg_test_assert_holds (item.title, "Bahar");
  sg_bin_bring_back (store, g_array_index (entries, SgBinEntry, 0).id, SG_TOPIC_ALL);

  /* A pupil who is erased leaves their results, and no name. */
  show (session, "wall");
  sg_roster_remove (roster, find_player (session, "Ada Zor"));
  sg_bin_empty (store);
  g_assert_false (sg_wall_can_play (get_wall (session), 0));
  finish_all (session);
  assert_exports (session, "4\tRemoved player\t-B1\t-F3\t-F2\n");
  sg_roster_remove_class (roster, "5/A");
  assert_page (session, "tournaments");
  sg_bin_empty (store);
  g_assert_cmpint (sg_db_get_int (sg_store_get_db (store), "SELECT count (*) FROM tournaments"), ==,
                   0);
}

static guint
count_pages (SgPaper *paper)
{
  g_autoptr (SgPaper) own = paper;
  g_autoptr (GBytes) pdf = sg_paper_to_pdf (own, SG_SHEET_A4, NULL);

  g_assert_nonnull (pdf);
  return sg_paper_count_pages (own, sg_paper_get_area (own));
}

static void
test_paper (const char *home)
{
  g_autoptr (SgSession) session = launch_with (home, 64);

  begin (session);
  g_assert_cmpuint (count_pages (sg_pairings_to_paper (get_open (session), 0)), ==, 1);
  finish_all (session);
  g_assert_cmpuint (count_pages (sg_standings_to_paper (get_open (session))), ==, 2);
  g_assert_cmpuint (count_pages (sg_certificates_to_paper (get_open (session))), ==, 64);
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  sg_test_add_with_folder ("/tournament/proposal", test_proposal);
  sg_test_add_with_folder ("/tournament/all-play-all", test_all_play_all);
  sg_test_add_with_folder ("/tournament/correcting", test_correcting);
  sg_test_add_with_folder ("/tournament/absent-late-and-withdrawn", test_absent_late_and_withdrawn);
  sg_test_add_with_folder ("/tournament/pairing-again", test_pairing_again);
  sg_test_add_with_folder ("/tournament/on-the-screen", test_on_the_screen);
  sg_test_add_with_folder ("/tournament/clock", test_clock);
  sg_test_add_with_folder ("/tournament/lock", test_lock);
  sg_test_add_with_folder ("/tournament/backup", test_backup);
  sg_test_add_with_folder ("/tournament/store-without-the-table", test_store_without_the_table);
  sg_test_add_with_folder ("/tournament/bin", test_bin);
  sg_test_add_with_folder ("/tournament/paper", test_paper);
  return g_test_run ();
}
