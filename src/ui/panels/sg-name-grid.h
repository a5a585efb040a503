/* Players' pictures and names, in as many columns as fit. It scrolls by itself.
 *
 * Signal: "chosen", with a player's id. */
#pragma once

#include <adwaita.h>

#include "engine/sg-board.h"
#include "player/sg-roster.h"

#define SG_TYPE_NAME_GRID (sg_name_grid_get_type ())
G_DECLARE_FINAL_TYPE (SgNameGrid, sg_name_grid, SG, NAME_GRID, AdwBin)

/* Shows the players in no class and then the class at the board, for one to be chosen. The players
 * `highlighted` stand out. */
void sg_name_grid_follow (SgNameGrid *self, SgRoster *roster, const SgId highlighted[SG_N_SIDES]);

/* For a popover, which is as wide as it asks: has it ask for no more than a width. Call it first.
 */
void sg_name_grid_fit_into (SgNameGrid *self, int width);
