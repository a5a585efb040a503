/* A button with a picture, which opens a lesson, drills, a puzzle or the practice game. */
#pragma once

#include <gtk/gtk.h>

#include "session/sg-session.h"

/* The one that `is_next` carries the learner's stone. */
GtkWidget *sg_station_new (SgSession *session, const SgActivity *activity, gboolean is_next);
