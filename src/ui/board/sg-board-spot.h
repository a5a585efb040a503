/* One octagon, square or point of the board, as a light widget. It gives the spot a focus and an
 * accessible name, and draws only its focus ring. Signal: "activate". */
#pragma once

#include <gtk/gtk.h>

#include "engine/sg-board.h"

#define SG_TYPE_BOARD_SPOT (sg_board_spot_get_type ())
G_DECLARE_FINAL_TYPE (SgBoardSpot, sg_board_spot, SG, BOARD_SPOT, GtkWidget)

SgBoardSpot *sg_board_spot_new (SgSpot spot);

SgSpot sg_board_spot_get_spot (SgBoardSpot *self);

void sg_board_spot_set_label (SgBoardSpot *self, const char *label);

/* Takes the focus, and shows its ring even if no key was pressed. */
void sg_board_spot_focus_visibly (SgBoardSpot *self);
