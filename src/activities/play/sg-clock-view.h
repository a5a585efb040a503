/* A timed game's countdown, as large as the window allows. It is hidden while there is none. */
#pragma once

#include <adwaita.h>

#include "activities/play/sg-countdown.h"

#define SG_TYPE_CLOCK_VIEW (sg_clock_view_get_type ())
G_DECLARE_FINAL_TYPE (SgClockView, sg_clock_view, SG, CLOCK_VIEW, AdwBin)

void sg_clock_view_follow (SgClockView *self, SgCountdown *clock);
