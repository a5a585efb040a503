/* A toggle for each language, in a form. It switches nothing. */
#pragma once

#include <gtk/gtk.h>

/* `code` is chosen at first; NULL means the window's. */
GtkWidget *sg_language_choices_new (const char *code);

/* The chosen code, interned. */
const char *sg_language_choices_get (GtkWidget *choices);
