/* Measures inside the real window: the memory after 10 games and after 100; stalls on a slow disk;
 * the stalls of each page; and reading a large library. bench/window.py runs it on a private
 * desktop. */
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "activities/games/sg-games.h"
#include "activities/play/sg-play.h"
#include "activities/players/sg-player-changes.h"
#include "engine/sg-notation.h"
#include "play/sg-search-task.h"
#include "sg-stage.h"
#include "store/sg-bin.h"

#define LONG_RUN \
  "M0,C2,S1,K4,G2,.,.,L1,E3,T0,.,.,N2,D5,F3,H6,P1 J b2,c1,n2,s1/-/b4,c3,n1,n5/- s standard"

static double
read_resident_mib (void)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) pages = NULL;

  g_file_get_contents ("/proc/self/statm", &text, NULL, NULL);
  pages = g_strsplit (text, " ", 3);
  return g_ascii_strtod (pages[1], NULL) * (double) sysconf (_SC_PAGESIZE) / (1024 * 1024);
}

/* Each game is set up on the New Game page, and each of its moves is painted. */
static void
measure_games (SgWindow *window)
{
  SgSession *session = sg_window_get_session (window);

  sg_setup_set_n_stones (sg_activity_get_model (sg_get_kept (session, "setup")), SG_FEWEST_STONES);
  for (guint n = 1; n <= 100; n++)
    {
      sg_open (session, "setup", NULL);
      sg_stage_run (20);
      g_action_group_activate_action (G_ACTION_GROUP (window), "start", NULL);
      for (SgGame *game =
               sg_controller_get_game (sg_activity_get_controller (sg_get_shown (session)));
           sg_game_get_status (game) == SG_STATUS_PLAYING; sg_stage_run (20))
        {
          SgQuestion question = sg_game_make_question (game, 3, n);

          sg_controller_play (sg_activity_get_controller (sg_get_shown (session)),
                              sg_computer_choose (&question));
        }
      if (n == 10 || n % 50 == 0)
        g_print ("resident after %u games: %.1f MiB\n", n, read_resident_mib ());
    }
}

static int slow_disk;
static int n_syncs;

/* These take the place of the C library's, for GLib and SQLite too. */
int
fsync (int fd)
{
  g_atomic_int_inc (&n_syncs);
  if (g_atomic_int_get (&slow_disk))
    g_usleep (100 * G_TIME_SPAN_MILLISECOND);
  return (int) syscall (SYS_fsync, fd);
}

int
fdatasync (int fildes)
{
  return fsync (fildes);
}

static void
watch_stalls (guint milliseconds, gint64 *longest)
{
  gint64 stall = sg_stage_run (milliseconds);

  *longest = MAX (*longest, stall);
}

/* Each move is made on a quick disk and a slow one by turns, and then undone. */
static void
measure_slow_disk (SgWindow *window)
{
  SgController *controller =
      sg_activity_get_controller (sg_get_shown (sg_window_get_session (window)));
  g_autoptr (GArray) quick = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GArray) slow = g_array_new (FALSE, FALSE, sizeof (gint64));
  SgMove move;

  sg_move_parse ("J1@10:c1-c4", &move, NULL);
  g_atomic_int_set (&n_syncs, 0);
  for (guint run = 0; run < 30; run++)
    {
      gint64 longest = -g_get_monotonic_time ();

      g_atomic_int_set (&slow_disk, run % 2);
      sg_controller_play (controller, move);
      longest += g_get_monotonic_time ();
      watch_stalls (1800, &longest);
      g_action_group_activate_action (G_ACTION_GROUP (window), "undo", NULL);
      watch_stalls (500, &longest);
      g_array_append_val (run % 2 ? slow : quick, longest);
    }
  g_print ("longest stall around a move: %.1f ms, and %.1f ms with a slow disk (%d fsyncs)\n",
           sg_median_ms (quick), sg_median_ms (slow), g_atomic_int_get (&n_syncs));
}

static void
measure_list (SgWindow *window)
{
  SgSession *session = sg_window_get_session (window);
  gint64 start = g_get_monotonic_time ();
  gint64 longest = 0;
  GListModel *games;

  sg_open (session, "games", NULL);
  games = sg_game_list_get_games (sg_activity_get_model (sg_get_shown (session)));
  while (sg_game_list_is_loading (sg_activity_get_model (sg_get_shown (session))))
    watch_stalls (10, &longest);
  g_print ("%u games listed after %.2f s; longest stall %.0f ms\n",
           g_list_model_get_n_items (games), (double) (g_get_monotonic_time () - start) / 1e6,
           (double) longest / 1000);
}

static SgId
find_pupil (SgSession *session, guint index)
{
  g_autoptr (GPtrArray) pupils = sg_roster_list (sg_session_get_roster (session), "5/A");

  return sg_player_info_get_id (pupils->pdata[index]);
}

static void
choose_pupil (SgSession *session, guint run)
{
  sg_choose_player (session, find_pupil (session, run));
}

static void
choose_teacher (SgSession *session, guint run)
{
  sg_choose_player (session, sg_roster_get_usual (sg_session_get_roster (session)));
}

static void
start_game (SgSession *session, guint run)
{
  SgPosition start;

  sg_position_parse (LONG_RUN, &start, NULL);
  sg_play_position (session, &start);
}

static void
make_move (SgSession *session, guint run)
{
  SgMove move;

  sg_move_parse ("J1@10:c1-c4", &move, NULL);
  sg_controller_play (sg_activity_get_controller (sg_get_shown (session)), move);
}

static void
resign (SgSession *session, guint run)
{
  sg_game_history_end (sg_live_game_get_history (sg_activity_get_model (sg_get_shown (session))),
                       SG_STATUS_RESIGNED, SG_SIDE_SOUTH);
}

static void
take_help (SgSession *session, guint run)
{
  sg_controller_hint (sg_activity_get_controller (sg_get_shown (session)));
}

static void
delete_game (SgSession *session, guint run)
{
  g_autoptr (GArray) numbers = sg_library_list (sg_session_get_library (session));

  sg_games_delete (session, g_array_index (numbers, guint, 0));
}

static void
search (SgSession *session, guint run)
{
  g_object_set (sg_activity_get_model (sg_get_shown (session)), "query", "öğrenci 12", NULL);
}

static void
remove_pupil (SgSession *session, guint run)
{
  sg_remove_player (session, find_pupil (session, 20));
}

static void
empty_bin (SgSession *session, guint run)
{
  sg_bin_empty (sg_session_get_store (session));
}

static void
back_up (SgSession *session, guint run)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "stick", NULL);

  sg_backups_save (sg_session_get_backups (session), NULL, file);
}

/* A round of a school's pages and saves. One without a function shows the page of its name. */
static const struct
{
  const char *name;
  void (*act) (SgSession *session, guint run);
} round_of_pages[] = {
  { "players" },
  { "choosing a pupil", choose_pupil },
  { "learn" },
  { "lesson" },
  { "puzzles" },
  { "puzzle" },
  { "an attempt", take_help },
  { "setup" },
  { "teaching" },
  { "choosing the teacher", choose_teacher },
  { "a new game", start_game },
  { "a move", make_move },
  { "a result", resign },
  { "welcome" },
  { "games" },
  { "deleting a game", delete_game },
  { "a search", search },
  { "classes" },
  { "removing a pupil", remove_pupil },
  { "bin" },
  { "emptying the bin", empty_bin },
  { "backups" },
  { "backing up", back_up },
};

/* Each prints its name and the median of its longest stalls, frames included. */
static void
measure_pages (SgWindow *window, gboolean slow)
{
  SgSession *session = sg_window_get_session (window);
  GArray *stalls[G_N_ELEMENTS (round_of_pages)];

  gtk_window_unmaximize (GTK_WINDOW (window));
  sg_stage_run (3000);
  g_atomic_int_set (&slow_disk, slow);
  for (guint run = 0; run < 5; run++)
    for (guint i = 0; i < G_N_ELEMENTS (round_of_pages); i++)
      {
        gint64 longest = -g_get_monotonic_time ();

        if (round_of_pages[i].act != NULL)
          round_of_pages[i].act (session, run);
        else
          sg_open (session, round_of_pages[i].name, NULL);
        longest += g_get_monotonic_time ();
        watch_stalls (600, &longest);
        if (run == 0)
          stalls[i] = g_array_new (FALSE, FALSE, sizeof (gint64));
        g_array_append_val (stalls[i], longest);
      }
  for (guint i = 0; i < G_N_ELEMENTS (round_of_pages); i++)
    {
      g_print ("%s\t%.0f\n", round_of_pages[i].name, sg_median_ms (stalls[i]));
      g_array_unref (stalls[i]);
    }
  sg_session_flush (session);
}

int
main (int argc, char **argv)
{
  SgWindow *window = sg_stage_open (LONG_RUN);

  if (argc > 1 && g_str_equal (argv[1], "games"))
    measure_games (window);
  else if (argc > 1 && g_str_equal (argv[1], "slow-disk"))
    measure_slow_disk (window);
  else if (argc > 2 && g_str_equal (argv[1], "pages"))
    measure_pages (window, g_str_equal (argv[2], "slow"));
  else
    measure_list (window);
  return EXIT_SUCCESS;
}
