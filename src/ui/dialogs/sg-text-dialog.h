/* Asking for a line of text. */
#pragma once

#include <gtk/gtk.h>

/* Asks for a line of text, which the second gives when the dialog is confirmed. `longest` is in
 * characters. If `text` has more, a warning takes the place of `body`. */
GObject *sg_ask_for_text (GtkWindow *parent, const char *heading, const char *body,
                          const char *text, int longest);
const char *sg_dialog_get_text (GObject *dialog);
