/* The layout of every page that has a board. Its first child, the board, takes all the room that
 * it can; its second, the panel, lies beside it, or below when the window is narrow. */
#pragma once

#include <gtk/gtk.h>

#define SG_TYPE_BOARD_LAYOUT (sg_board_layout_get_type ())
G_DECLARE_FINAL_TYPE (SgBoardLayout, sg_board_layout, SG, BOARD_LAYOUT, GtkWidget)
