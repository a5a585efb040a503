/* The whole help as plain widgets: its pages below their list of contents, and the buttons that
 * lead back to that and print it. */
#pragma once

#include <gtk/gtk.h>

#define SG_TYPE_HELP_VIEW (sg_help_view_get_type ())
G_DECLARE_FINAL_TYPE (SgHelpView, sg_help_view, SG, HELP_VIEW, GtkBox)

/* In the program's language. */
GtkWidget *sg_help_view_new (void);
