/* Brings GTK up. */
#include "ui/shell/sg-toolkit.h"

#include <gtk/gtk.h>
#include <malloc.h>

#include "sg-config.h"
#include "ui/compat/sg-compat.h"

/* GTK parses a whole theme as it starts, which libadwaita then swaps for this empty one of its own.
 * Only the environment can name it in time. */
#define EMPTY_THEME "Adwaita-empty"

void
sg_toolkit_prepare (void)
{
  /* GTK would undo the locale that lets the language be switched. */
  gtk_disable_setlocale ();
  if (sg_may_start_gtk_early ())
    g_setenv ("GTK_THEME", EMPTY_THEME, FALSE);
#ifdef M_MMAP_THRESHOLD
  /* A fixed threshold makes glibc hand each of the board's bitmaps back when it is freed. */
  mallopt (M_MMAP_THRESHOLD, 1024 * 1024);
#endif
}

void
sg_toolkit_open (void)
{
  if (g_strcmp0 (g_getenv ("GTK_THEME"), EMPTY_THEME) != 0)
    return;
  gtk_init ();
  gtk_settings_get_default ();
  /* While it is set, libadwaita leaves its style sheet out. */
  g_unsetenv ("GTK_THEME");
}

static void
read_icon_theme (GTask *task, gpointer theme, gpointer data, GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, SG_APP_ID));
}

/* GtkApplication's start-up discards the icon theme that GTK has read in the background, and the
 * first icon would read it again on this thread. Look-ups are safe from any thread. */
void
sg_toolkit_preload_icons (void)
{
  g_autoptr (GTask) task =
      g_task_new (gtk_icon_theme_get_for_display (gdk_display_get_default ()), NULL, NULL, NULL);

  g_task_run_in_thread (task, read_icon_theme);
}
