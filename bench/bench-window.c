/* Measures inside the real window: the memory after 10 games and after 100; stalls on a slow disk;
 * and reading a large library. bench/window.py runs it on a private desktop. */
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "engine/sg-notation.h"
#include "play/sg-search-task.h"
#include "sg-stage.h"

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

  sg_setup_set_n_stones (sg_session_get_setup (session), SG_FEWEST_STONES);
  for (guint n = 1; n <= 100; n++)
    {
      sg_session_show (session, SG_PAGE_SETUP);
      sg_stage_run (20);
      g_action_group_activate_action (G_ACTION_GROUP (window), "start", NULL);
      for (SgGame *game = sg_controller_get_game (sg_session_get_controller (session));
           sg_game_get_status (game) == SG_STATUS_PLAYING; sg_stage_run (20))
        {
          SgQuestion question = sg_game_make_question (game, sg_level_to_rung (2), n);

          sg_controller_play (sg_session_get_controller (session), sg_computer_choose (&question));
        }
      if (n == 10 || n % 50 == 0)
        g_print ("resident after %u games: %.1f MiB\n", n, read_resident_mib ());
    }
}

static int slow_disk;
static int n_syncs;

/* This takes the place of the C library's, for GLib too. */
int
fsync (int fd)
{
  g_atomic_int_inc (&n_syncs);
  if (g_atomic_int_get (&slow_disk))
    g_usleep (100 * G_TIME_SPAN_MILLISECOND);
  return (int) syscall (SYS_fsync, fd);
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
  SgController *controller = sg_session_get_controller (sg_window_get_session (window));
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
      sg_controller_undo (controller);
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

  sg_session_show (session, SG_PAGE_GAMES);
  games = sg_game_list_get_games (sg_session_get_games (session));
  while (sg_game_list_is_loading (sg_session_get_games (session)))
    watch_stalls (10, &longest);
  g_print ("%u games listed after %.1f s; longest stall %.0f ms\n",
           g_list_model_get_n_items (games), (double) (g_get_monotonic_time () - start) / 1e6,
           (double) longest / 1000);
}

int
main (int argc, char **argv)
{
  SgWindow *window = sg_stage_open (LONG_RUN);

  if (argc > 1 && g_str_equal (argv[1], "games"))
    measure_games (window);
  else if (argc > 1 && g_str_equal (argv[1], "slow-disk"))
    measure_slow_disk (window);
  else
    measure_list (window);
  return EXIT_SUCCESS;
}
