/* The struck-out star on a button whose help costs a star. */
#pragma once

#include <gtk/gtk.h>

/* Puts it after the button's child. It is shown, and a screen reader says it, while the boolean
 * property is set. */
void sg_price_attach (GtkButton *button, gpointer source, const char *property);
