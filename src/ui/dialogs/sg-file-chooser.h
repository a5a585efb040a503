/* Asking for a file. */
#pragma once

#include <gtk/gtk.h>

typedef void (*SgFileChosen) (GtkWindow *parent, GFile *file, gpointer data);

/* Asks for a file to open, or, given `suggested_name`, for one to save to. A name without an ending
 * gets the suggested one's. `chosen` is not called if the user cancels, or a dialog is open. */
void sg_choose_file (GtkWindow *parent, const char *title, GtkFileFilter *filter,
                     const char *suggested_name, SgFileChosen chosen, gpointer data,
                     GDestroyNotify free_data);
