/* How one player stands at the game's cursor.
 *
 * Properties: "colour", "place" (NULL unless places are shown), "name", the computer's "rung" and
 * "animal", "n-stones", "n-finished", both as a "count", all of it as a "sentence", and
 * "highlighted" for the mover or the winner. */
#pragma once

#include <gio/gio.h>

#include "game/sg-game.h"

#define SG_TYPE_SCORE (sg_score_get_type ())
G_DECLARE_FINAL_TYPE (SgScore, sg_score, SG, SCORE, GObject)

/* Brings a list of them up to date: one for each of the game's players, in the order of any places.
 */
void sg_scores_update (GListStore *scores, SgGame *game);
