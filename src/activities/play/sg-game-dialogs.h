/* Short questions about a game. None is asked while another dialog is open. */
#pragma once

#include <gtk/gtk.h>

#include "session/sg-session.h"

/* Asks for a line of text, which the second gives when the dialog is confirmed. `longest` is in
 * characters, or 0 for no limit. */
GObject *sg_ask_for_text (GtkWindow *parent, const char *heading, const char *body,
                          const char *text, int longest);
const char *sg_dialog_get_text (GObject *dialog);

/* For the title of a game of the library. */
void sg_show_rename (GtkWindow *parent, SgSession *session, guint number);

/* These are about the controller's position, and are withdrawn if that changes meanwhile. */
void sg_show_comment (GtkWindow *parent, SgController *controller);
void sg_show_endings (GtkWindow *parent, SgController *controller);
void sg_show_delete_variation (GtkWindow *parent, SgController *controller);
