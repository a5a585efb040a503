/* The pen's tools, in one row. Where that would not fit, the last of them go into a menu. */
#pragma once

#include <gtk/gtk.h>

#define SG_TYPE_PEN_BAR (sg_pen_bar_get_type ())
G_DECLARE_FINAL_TYPE (SgPenBar, sg_pen_bar, SG, PEN_BAR, GtkWidget)

/* `can_keep` adds the button that keeps annotations with a move. */
GtkWidget *sg_pen_bar_new (gboolean can_keep);
