/* A button that shows whom the computer plays as, and opens the choice: an even match, or one of
 * the twelve animals. */
#pragma once

#include <adwaita.h>

#include "game/sg-setup.h"
#include "player/sg-standing.h"

#define SG_TYPE_OPPONENT_PICKER (sg_opponent_picker_get_type ())
G_DECLARE_FINAL_TYPE (SgOpponentPicker, sg_opponent_picker, SG, OPPONENT_PICKER, AdwBin)

GtkWidget *sg_opponent_picker_new (SgSetup *setup, SgStanding *standing);
