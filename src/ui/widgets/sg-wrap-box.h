/* A centred row of a few groups of buttons, which become a column when they do not fit. If the
 * first has "hexpand" set, it takes the row's spare width. */
#pragma once

#include <gtk/gtk.h>

#define SG_TYPE_WRAP_BOX (sg_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (SgWrapBox, sg_wrap_box, SG, WRAP_BOX, GtkWidget)
