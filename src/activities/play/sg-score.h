/* How one player stands at the game's cursor.
 *
 * Properties: "side", "colour", "name", and whether it is "tagged"; "place" and its "reason", or
 * NULL; "shows-place"; "n-stones", "n-finished", both as a "count", and all of it as a "sentence";
 * "left"; "highlighted" for the mover or the winner; "has-choices" for a tap, and whether it
 * "shows-choices". */
#pragma once

#include <gio/gio.h>

#include "game/sg-game.h"

#define SG_TYPE_SCORE (sg_score_get_type ())
G_DECLARE_FINAL_TYPE (SgScore, sg_score, SG, SCORE, GObject)

/* Brings a list of them up to date: one for each of the game's players, in the order of any places.
 */
void sg_scores_update (GListStore *scores, SgGame *game);
