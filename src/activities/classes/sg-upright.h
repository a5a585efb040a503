/* Text that reads from the bottom up, for the heading of a narrow column. */
#pragma once

#include <gtk/gtk.h>

#define SG_TYPE_UPRIGHT (sg_upright_get_type ())
G_DECLARE_FINAL_TYPE (SgUpright, sg_upright, SG, UPRIGHT, GtkWidget)

/* Its size comes from the style sheet. The text is plain, and takes two lines at most. */
GtkWidget *sg_upright_new (const char *text);
