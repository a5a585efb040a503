/* The real window, for a benchmark. */
#include "sg-stage.h"

#include "activities/play/sg-play.h"
#include "app/sg-application.h"
#include "app/sg-toolkit.h"
#include "engine/sg-notation.h"
#include "util/sg-language.h"

gint64
sg_stage_run (guint milliseconds)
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

double
sg_median_ms (GArray *times)
{
  gint64 middle;

  g_assert_cmpuint (times->len, >, 0);
  g_array_sort (times, compare_times);
  middle = g_array_index (times, gint64, times->len / 2);
  return (double) middle / 1000;
}

SgWindow *
sg_stage_open (const char *position)
{
  g_autoptr (GRand) rand = sg_rand_new (1);
  g_autoptr (SgGame) game = NULL;
  GApplication *application;
  SgPosition start;
  SgWindow *window;

  sg_toolkit_prepare ();
  sg_language_init ();
  application = G_APPLICATION (sg_application_new ());
  g_application_register (application, NULL, NULL);
  g_application_activate (application);
  window = gtk_application_get_windows (GTK_APPLICATION (application))->data;

  sg_position_parse (position, &start, NULL);
  game = sg_game_new_shuffled (&start, NULL, rand);
  sg_play_game (sg_window_get_session (window), game);
  gtk_window_maximize (GTK_WINDOW (window));
  sg_stage_run (2000);
  return window;
}
