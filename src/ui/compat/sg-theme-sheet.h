/* libadwaita's own style sheet, and what else of a zoom differs between the toolkit's versions. */
#pragma once

#include <gtk/gtk.h>

/* The text for the present contrast. It is empty if another theme is in use, or none is found. */
char *sg_theme_sheet_read (void);

/* Makes a provider's media queries follow the desktop's look, as those of the theme do. */
void sg_theme_sheet_follow_look (GtkCssProvider *provider);

/* Whether it is a clamp or a dialog whose sizes grow with the text by themselves. */
gboolean sg_widget_counts_by_text (GtkWidget *widget);
