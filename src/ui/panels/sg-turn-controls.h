/* The buttons of a turn, which activate the page's actions. Property: "controller", set once. */
#pragma once

#include <gtk/gtk.h>

#define SG_TYPE_TURN_CONTROLS (sg_turn_controls_get_type ())
G_DECLARE_FINAL_TYPE (SgTurnControls, sg_turn_controls, SG, TURN_CONTROLS, GtkBox)
