/* The Preferences window. */
#pragma once

#include <gtk/gtk.h>

#include "session/sg-session.h"

void sg_show_preferences (GtkWindow *parent, SgSession *session);
