/* Saving and renaming a set of exercises. */
#pragma once

#include <gtk/gtk.h>

#include "session/sg-session.h"

/* Lets a file chooser's filter show sets. */
void sg_filter_add_sets (GtkFileFilter *filter);

GtkFileFilter *sg_set_filter_new (void);

void sg_show_save_set (GtkWindow *parent, SgSession *session, const SgLesson *set);
void sg_show_rename_set (GtkWindow *parent, SgSession *session, guint index);
