/* What differs between the toolkit's versions. No other file checks a version. */
#pragma once

#include <gtk/gtk.h>

typedef void (*SgFileChosen) (GtkWindow *parent, GFile *file);

/* Asks for a file to open, or, given `suggested_name`, for one to save to. `chosen` is not called
 * if the user cancels. */
void sg_choose_file (GtkWindow *parent, const char *title, GtkFileFilter *filter,
                     const char *suggested_name, SgFileChosen chosen);

/* Has a screen reader say `text`, once the focus has settled. */
void sg_announce (GtkWidget *widget, const char *text);

/* GTK 4.8 lets an icon label its button, and Orca then says "GtkImage" before the button's name.
 * This undoes that for every button at or below `widget`. */
void sg_unlabel_icons (GtkWidget *widget);
