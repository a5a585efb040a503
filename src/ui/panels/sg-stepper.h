/* Buttons that step through the board's useful choices, by the page's actions. They show in full
 * screen, for a child who cannot reach the top of a wall board. */
#pragma once

#include <gtk/gtk.h>

#define SG_TYPE_STEPPER (sg_stepper_get_type ())
G_DECLARE_FINAL_TYPE (SgStepper, sg_stepper, SG, STEPPER, GtkBox)

/* As sg_button_follow_language(). */
void sg_stepper_follow_language (SgStepper *self, gpointer source);

/* Keeps it hidden. Call it before the page is shown. */
void sg_stepper_retire (SgStepper *self);
