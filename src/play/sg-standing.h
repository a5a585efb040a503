/* How the player stands among the twelve opponents: the rung of the even match, and who has been
 * beaten. Both are kept in the settings.
 *
 * Signal: "changed". */
#pragma once

#include <gio/gio.h>

#include "game/sg-game.h"

#define SG_TYPE_STANDING (sg_standing_get_type ())
G_DECLARE_FINAL_TYPE (SgStanding, sg_standing, SG, STANDING, GObject)

SgStanding *sg_standing_new (GSettings *settings);

guint sg_standing_get_even_rung (SgStanding *self);
gboolean sg_standing_has_beaten (SgStanding *self, guint rung);

/* Both are for a game that has just ended at its cursor. */

/* Moves the even match if the game is one that has not yet, and notes that in the game. */
void sg_standing_move_even_match (SgStanding *self, SgGame *game);

/* If the only person has won on the board, from an opening without a head start, marks the
 * opponents as beaten. Returns the highest rung that had no mark, or 0. */
guint sg_standing_mark_win (SgStanding *self, SgGame *game);

void sg_standing_reset (SgStanding *self);
