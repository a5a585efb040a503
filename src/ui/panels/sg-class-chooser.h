/* Choosing among classes. */
#pragma once

#include <gtk/gtk.h>

#include "player/sg-roster.h"

/* A drop-down of plain names, any of which may be long. */
GtkDropDown *sg_class_drop_down_new (void);
void sg_class_drop_down_fill (GtkDropDown *self, const char *const *names, guint selected);

/* One that brings a class to the board. It is hidden while there are fewer than two. */
GtkWidget *sg_class_chooser_new (SgRoster *roster);
