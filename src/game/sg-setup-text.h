/* A setup as a list of choices, such as "players=3" or "south-colour=red". The last setup is
 * remembered in this form, and lessons use it. The choices are described in docs/formats.md. */
#pragma once

#include "game/sg-setup.h"

/* The choices that, made in order, turn a new setup into this one. */
GStrv sg_setup_list_choices (SgSetup *self);

/* Makes one choice. One that is unknown or out of range changes nothing, and gives FALSE. */
gboolean sg_setup_choose (SgSetup *self, const char *choice);
