/* The one window: a header bar, and the page of the shown activity. */
#pragma once

#include <adwaita.h>

#include "session/sg-session.h"

#define SG_TYPE_WINDOW (sg_window_get_type ())
G_DECLARE_FINAL_TYPE (SgWindow, sg_window, SG, WINDOW, AdwApplicationWindow)

SgWindow *sg_window_new (GtkApplication *application, SgSession *session);

SgSession *sg_window_get_session (SgWindow *self);

/* Shows or raises the window. No page is built before the first call. */
void sg_window_present (SgWindow *self);
