/* The help: in Yelp where that can show it, and otherwise in a window of the program's own. */
#pragma once

#include <gtk/gtk.h>

#include "session/sg-session.h"

void sg_show_help (GtkWindow *parent, SgSession *session);
