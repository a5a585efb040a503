/* One player's stars, station by station and in all, and where they stand on the path. It is worked
 * out from the store, and does not change afterwards. */
#pragma once

#include "course/sg-journey.h"
#include "learn/sg-progress.h"
#include "learn/sg-sets.h"

/* A station as one player finds it. */
typedef struct
{
  const SgStation *station;
  SgStarRow stars;
  /* Whether the path goes on from it: each task is done, or the animal has been beaten. */
  gboolean is_done;
  /* Try Again has these in place of stars, since its puzzles may have theirs already. */
  guint n_due;
} SgStand;

typedef struct
{
  /* SgStand, with Try Again beside the next animal if anything is due. */
  GArray *stands;
  /* The index of the one to go on with, or their number when all are done. */
  guint next;
  /* The rung of the first animal that is not beaten, or of the last. */
  guint rung;
  /* Of lessons, drills, puzzles, exercises and animals. */
  guint n_stars;
  /* Whether anything has been done, with a star or without. */
  gboolean is_begun;
} SgTally;

SgTally *sg_tally_new (SgPlayer *player, SgJourney *journey, SgCourse *puzzles, SgSets *sets);
void sg_tally_free (SgTally *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgTally, sg_tally_free)

static inline const SgStand *
sg_tally_get (const SgTally *self, guint index)
{
  return &g_array_index (self->stands, SgStand, index);
}

/* The stars of one station of drills or puzzles. */
SgStarRow sg_tally_count_station (SgPlayer *player, const SgStation *station);

/* Its title, whether it is done, and its stars, translated. */
char *sg_stand_dup_sentence (const SgStand *self);
