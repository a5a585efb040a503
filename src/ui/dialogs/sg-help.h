/* The help, in Yelp. */
#pragma once

#include <gtk/gtk.h>

/* In the program's language. */
void sg_show_help (GtkWindow *parent);
