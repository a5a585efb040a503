/* One table of the wall's round, or its bye. A tap on a name makes that player the winner. */
#pragma once

#include <gtk/gtk.h>

#include "activities/tournament/sg-wall.h"

#define SG_TYPE_WALL_TABLE (sg_wall_table_get_type ())
G_DECLARE_FINAL_TYPE (SgWallTable, sg_wall_table, SG, WALL_TABLE, GtkBox)

GtkWidget *sg_wall_table_new (SgWall *wall, guint table);

/* Shows what the wall now has at its table, which must exist. */
void sg_wall_table_update (SgWallTable *self);
