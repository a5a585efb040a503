/* Open, Save, Save As and Export Board. */
#pragma once

#include <gtk/gtk.h>

#include "paint/sg-scene.h"
#include "session/sg-session.h"

void sg_show_open (GtkWindow *parent, SgSession *session);
void sg_show_save_as (GtkWindow *parent, SgSession *session);

/* Saves to the game's own file, or asks for one if it has none. */
void sg_save_or_ask (GtkWindow *parent, SgSession *session);

/* The file's ending chooses PNG, SVG or PDF. */
void sg_show_export (GtkWindow *parent, SgSession *session, const SgScene *scene);
