/* Measures inside the real window: a frame of a stone's run against painting the whole board;
 * the memory after 10 games and after 100; stalls on a slow disk; and reading a large library.
 * bench/window.py runs it on a private desktop. */
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "engine/sg-notation.h"
#include "paint/sg-painter.h"
#include "play/sg-search-task.h"
#include "ui/board/sg-board-view.h"
#include "ui/shell/sg-application.h"
#include "ui/shell/sg-toolkit.h"
#include "ui/shell/sg-window.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-language.h"

#define LONG_RUN \
  "M0,C2,S1,K4,G2,.,.,L1,E3,T0,.,.,N2,D5,F3,H6,P1 J b2,c1,n2,s1/-/b4,c3,n1,n5/- s standard"

enum
{
  RUNS = 5,
  PAINTINGS = 9
};

typedef struct
{
  gint64 start;
  /* Frames between these two moments show the stone on its way. */
  gint64 run_start;
  gint64 run_end;
  GArray *times;
} Frames;

/* Runs the main loop for a while, and returns the longest time for which it was held up. */
static gint64
run_for (guint milliseconds)
{
  gint64 end = g_get_monotonic_time () + milliseconds * 1000;
  gint64 longest = 0;

  for (gint64 start; (start = g_get_monotonic_time ()) < end;)
    {
      if (!g_main_context_iteration (NULL, FALSE))
        g_usleep (200);
      longest = MAX (longest, g_get_monotonic_time () - start);
    }
  return longest;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static double
median_ms (GArray *times)
{
  gint64 middle;

  g_assert_cmpuint (times->len, >, 0);
  g_array_sort (times, compare_times);
  middle = g_array_index (times, gint64, times->len / 2);
  return (double) middle / 1000;
}

static void
on_frame_start (Frames *frames)
{
  frames->start = g_get_monotonic_time ();
}

static void
on_frame_end (Frames *frames)
{
  gint64 taken = g_get_monotonic_time () - frames->start;

  if (frames->start > frames->run_start && frames->start < frames->run_end)
    g_array_append_val (frames->times, taken);
}

static double
time_whole_board (const SgScene *scene, int size)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (gint64));
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);

  for (guint i = 0; i < PAINTINGS; i++)
    {
      cairo_t *cr = cairo_create (surface);
      gint64 taken = -g_get_monotonic_time ();

      sg_paint_fit (cr, size);
      sg_paint_scene (cr, sg_theme_get (SG_LOOK_LIGHT), scene);
      taken += g_get_monotonic_time ();
      g_array_append_val (times, taken);
      cairo_destroy (cr);
    }
  cairo_surface_destroy (surface);
  return median_ms (times);
}

static void
measure_frames (SgWindow *window)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (gint64));
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  SgController *controller = sg_session_get_controller (sg_window_get_session (window));
  GtkWidget *board = sg_widget_find (GTK_WIDGET (window), SG_TYPE_BOARD_VIEW);
  int size = MIN (gtk_widget_get_width (board), gtk_widget_get_height (board));
  Frames frames = { .times = times };
  double whole;
  SgMove move;

  sg_move_parse ("J1@10:c1-c4", &move, NULL);
  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_frame_start), &frames);
  g_signal_connect_data (clock, "after-paint", G_CALLBACK (on_frame_end), &frames, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  for (guint run = 0; run < RUNS; run++)
    {
      sg_controller_play (controller, move);
      frames.run_start = g_get_monotonic_time () + 400 * G_TIME_SPAN_MILLISECOND;
      frames.run_end = frames.run_start + 600 * G_TIME_SPAN_MILLISECOND;
      run_for (2000);
      sg_controller_undo (controller);
      run_for (500);
    }
  g_signal_handlers_disconnect_by_data (clock, &frames);

  whole = time_whole_board (sg_board_view_get_scene (SG_BOARD_VIEW (board)), size);
  g_print ("board %d px: frame %.2f ms (median of %u), whole board %.1f ms, ratio %.3f\n", size,
           median_ms (times), times->len, whole, median_ms (times) / whole);
}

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
      run_for (20);
      g_action_group_activate_action (G_ACTION_GROUP (window), "start", NULL);
      for (SgGame *game = sg_controller_get_game (sg_session_get_controller (session));
           sg_game_get_status (game) == SG_STATUS_PLAYING; run_for (20))
        {
          SgQuestion question = sg_game_make_question (game, 2, n);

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
  gint64 stall = run_for (milliseconds);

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
           median_ms (quick), median_ms (slow), g_atomic_int_get (&n_syncs));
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
  g_autoptr (GApplication) application = NULL;
  g_autoptr (GRand) rand = sg_rand_new (1);
  g_autoptr (SgGame) game = NULL;
  SgPosition position;
  SgWindow *window;

  sg_toolkit_prepare ();
  sg_language_init ();
  application = G_APPLICATION (sg_application_new ());
  g_application_register (application, NULL, NULL);
  g_application_activate (application);
  window = gtk_application_get_windows (GTK_APPLICATION (application))->data;

  sg_position_parse (LONG_RUN, &position, NULL);
  game = sg_game_new_shuffled (&position, NULL, rand);
  sg_session_play (sg_window_get_session (window), game);
  gtk_window_maximize (GTK_WINDOW (window));
  run_for (2000);
  if (argc > 1 && g_str_equal (argv[1], "games"))
    measure_games (window);
  else if (argc > 1 && g_str_equal (argv[1], "slow-disk"))
    measure_slow_disk (window);
  else if (argc > 1 && g_str_equal (argv[1], "list"))
    measure_list (window);
  else
    measure_frames (window);
  return EXIT_SUCCESS;
}
