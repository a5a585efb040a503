/* The people round a game's table: their languages, their tally, and their edges of the screen.
 *
 * Properties: "bilingual"; "tally", NULL in the evening's first game; "face-to-face", which is set;
 * "can-face", whether that applies to this game; "edges", a bit for each side that needs room for
 * the turn's card; "edge", the side that has the card, or SG_SIDE_NONE; "at-edge", whether any has.
 */
#pragma once

#include "play/sg-controller.h"

#define SG_TYPE_GATHERING (sg_gathering_get_type ())
G_DECLARE_FINAL_TYPE (SgGathering, sg_gathering, SG, GATHERING, GObject)

/* Refresh it after each action on the board. */
SgGathering *sg_gathering_new (SgController *controller);
