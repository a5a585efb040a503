/* Questions about a tournament. None is asked while the window has another dialog. */
#pragma once

#include <gtk/gtk.h>

#include "activities/tournament/sg-wall.h"

/* Playing a table on the screen, a forfeit, or taking its result away. */
void sg_ask_about_table (GtkWindow *parent, SgWall *wall, guint table);

void sg_ask_to_rename_tournament (GtkWindow *parent, SgWall *wall);
void sg_ask_to_delete_tournament (GtkWindow *parent, SgWall *wall);
