/* One skill's drills, in rounds without end. It is an SgStepSource, which makes each drill as its
 * turn comes: harder after a right answer, and easier after a miss. */
#pragma once

#include "course/sg-drill.h"
#include "learn/sg-step-source.h"

#define SG_TYPE_DRILLS (sg_drills_get_type ())
G_DECLARE_FINAL_TYPE (SgDrills, sg_drills, SG, DRILLS, GObject)

/* Without a player, they begin at the first level, and nothing is stored. */
SgDrills *sg_drills_new (SgSkill skill, SgPlayer *player);

/* The next drill is made from `seed`, and each later one from the next number. */
void sg_drills_set_seed (SgDrills *self, guint64 seed);

guint sg_drills_get_level (SgDrills *self);

/* The same for any player, but 0 for one who has no point. */
guint sg_drills_find_level (SgPlayer *player, SgSkill skill);
