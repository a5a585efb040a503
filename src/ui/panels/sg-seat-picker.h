/* The picture of whoever has a seat in a setup. A tap offers a person, a saved player or an animal.
 * The only person in a game is whoever is playing. */
#pragma once

#include <adwaita.h>

#include "session/sg-session.h"

#define SG_TYPE_SEAT_PICKER (sg_seat_picker_get_type ())
G_DECLARE_FINAL_TYPE (SgSeatPicker, sg_seat_picker, SG, SEAT_PICKER, GtkBox)

GtkWidget *sg_seat_picker_new (SgSession *session, SgSetup *setup, SgSide side);
