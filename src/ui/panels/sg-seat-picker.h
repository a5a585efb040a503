/* A row with a button for each person's seat, which a tap on a player's name fills. The only person
 * in a game is whoever is playing. It is hidden while the machine has one player. */
#pragma once

#include <gtk/gtk.h>

#include "session/sg-session.h"

#define SG_TYPE_SEAT_PICKER (sg_seat_picker_get_type ())
G_DECLARE_FINAL_TYPE (SgSeatPicker, sg_seat_picker, SG, SEAT_PICKER, GtkBox)

GtkWidget *sg_seat_picker_new (SgSession *session, SgSetup *setup);
