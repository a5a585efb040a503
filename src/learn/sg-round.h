/* One visit to a station of drills, of puzzles, or Try Again. It is an SgStepSource, which chooses
 * each task as its turn comes, so that it fits what the player has just shown. */
#pragma once

#include "course/sg-journey.h"
#include "learn/sg-course-map.h"

#define SG_TYPE_ROUND (sg_round_get_type ())
G_DECLARE_FINAL_TYPE (SgRound, sg_round, SG, ROUND, GObject)

/* It begins where the player has left the station. Its drills are made from `seed` and the next
 * numbers. `rung` is the animal that names a repeat. It is NULL for Try Again if nothing is due. */
SgRound *sg_round_new (const SgStation *station, SgPlayer *player, SgCourseMap *puzzles,
                       guint64 seed, guint rung);

/* What the animal says of a step that is a repeat, still to be translated; otherwise NULL. */
const char *sg_round_get_remark (SgRound *self, const SgStep *step);
guint sg_round_get_rung (SgRound *self);

/* The level to which the latest task has brought the player for the first time, or 0. */
guint sg_round_get_new_level (SgRound *self);
