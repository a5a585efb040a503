/* A row for each player, with how many of their stones have finished. */
#pragma once

#include <gtk/gtk.h>

#include "game/sg-game.h"

#define SG_TYPE_SCOREBOARD (sg_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (SgScoreboard, sg_scoreboard, SG, SCOREBOARD, GtkBox)

void sg_scoreboard_update (SgScoreboard *self, SgGame *game);
