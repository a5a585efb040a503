/* The window that lists the keys. */
#pragma once

#include <gtk/gtk.h>

void sg_show_shortcuts (GtkWindow *parent);
