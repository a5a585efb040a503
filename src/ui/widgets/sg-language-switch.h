/* A toggle for each language, which sets the application's "language" action. With the property
 * "compact" it leaves out the current language. */
#pragma once

#include <gtk/gtk.h>

#define SG_TYPE_LANGUAGE_SWITCH (sg_language_switch_get_type ())
G_DECLARE_FINAL_TYPE (SgLanguageSwitch, sg_language_switch, SG, LANGUAGE_SWITCH, GtkBox)

/* Gives the focus to the current language's toggle in the first switch inside `widget`. */
gboolean sg_language_switch_focus_in (GtkWidget *widget);
