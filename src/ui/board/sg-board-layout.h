/* The layout of every page that has a board. Its first child, the board, takes all the room that
 * it can; its second, the panel, lies beside it, or below when the window is narrow. */
#pragma once

#include <gtk/gtk.h>

#define SG_TYPE_BOARD_LAYOUT (sg_board_layout_get_type ())
G_DECLARE_FINAL_TYPE (SgBoardLayout, sg_board_layout, SG, BOARD_LAYOUT, GtkWidget)

/* Adds a bar along the bottom, which takes room of its own while it is visible: the board's if the
 * panel is beside that, and otherwise the panel's. */
void sg_board_layout_set_bar (SgBoardLayout *self, GtkWidget *bar);

/* For a parent that is about to allocate it: keeps so many pixels free at its top and its bottom,
 * across the panel's width. Beside the board they are the panel's alone, which has them back unless
 * they are `in_use`. */
void sg_board_layout_keep_ends (SgBoardLayout *self, int top, int bottom, gboolean in_use);
