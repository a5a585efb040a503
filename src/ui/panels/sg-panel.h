/* The panel beside a board: content that scrolls, and below it buttons that stay in reach, ending
 * with the board's stepper. In a .ui file, a child of type "buttons" goes among the latter. */
#pragma once

#include <gtk/gtk.h>

#define SG_TYPE_PANEL (sg_panel_get_type ())
G_DECLARE_FINAL_TYPE (SgPanel, sg_panel, SG, PANEL, GtkBox)

void sg_panel_scroll_to_top (SgPanel *self);

/* Once the changes made so far are laid out, scrolls as little as brings a child of the content
 * into view. In a low panel, the answer to what a player did must not lie below the fold. */
void sg_panel_reveal (SgPanel *self, GtkWidget *child);

/* Puts a widget between what scrolls and the buttons, which keep their places. */
void sg_panel_add_notice (SgPanel *self, GtkWidget *notice);

/* Shows a widget in place of the content and the buttons, or with NULL brings those back. */
void sg_panel_set_cover (SgPanel *self, GtkWidget *cover);
