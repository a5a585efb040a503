/* Short questions about a game. None is asked while another dialog is open. */
#pragma once

#include <gtk/gtk.h>

#include "activities/play/sg-game-history.h"

/* Has a dialog withdrawn as soon as the shown position changes, or the keypad takes its place. */
void sg_dialog_tie_to_position (GObject *dialog, SgGameHistory *history);

/* These are about the shown position, and are withdrawn if that changes meanwhile. */
void sg_show_comment (GtkWindow *parent, SgGameHistory *history);
void sg_show_endings (GtkWindow *parent, SgGameHistory *history);
void sg_show_delete_variation (GtkWindow *parent, SgGameHistory *history);
