/* Steps through the board's useful choices, and describes the position. Its keys always work. Its
 * buttons show in full screen, for a child who cannot reach the top of a wall board. */
#pragma once

#include "ui/board/sg-board-view.h"

#define SG_TYPE_STEPPER (sg_stepper_get_type ())
G_DECLARE_FINAL_TYPE (SgStepper, sg_stepper, SG, STEPPER, GtkBox)

/* Makes the keys work anywhere on `page`. Call it once. */
void sg_stepper_attach (SgStepper *self, GtkWidget *page, SgBoardView *board);
