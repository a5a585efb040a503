/* A button with a picture, which opens a lesson, drills, a puzzle or the practice game. */
#pragma once

#include <gtk/gtk.h>

#include "session/sg-station.h"

/* The one that `is_next` carries the learner's stone. */
GtkWidget *sg_station_button_new (SgSession *session, const SgStation *place, gboolean is_next);
