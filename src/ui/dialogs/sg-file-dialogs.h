/* Save, Save As and Export Board. */
#pragma once

#include <gtk/gtk.h>

#include "paint/sg-scene.h"
#include "session/sg-session.h"

GtkFileFilter *sg_game_filter_new (void);

void sg_show_save_as (GtkWindow *parent, SgSession *session, SgGame *game);

/* Saves to the game's own file, or asks for one if it has none. */
void sg_save_or_ask (GtkWindow *parent, SgSession *session, SgGame *game);

/* The file's ending chooses PNG, SVG or PDF. */
void sg_show_export (GtkWindow *parent, SgSession *session, const SgScene *scene);
