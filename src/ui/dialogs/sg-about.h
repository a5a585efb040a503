/* The About window. */
#pragma once

#include <gtk/gtk.h>

void sg_show_about (GtkWindow *parent);
