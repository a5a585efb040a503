/* One player's stones before a game: how many there are, and on which start points they stand. The
 * outer two are always taken. */
#pragma once

#include "engine/sg-deal.h"

enum
{
  SG_FEWEST_STONES = 2,
  SG_MOST_STONES = SG_POINTS_PER_SIDE
};

/* What came of tapping a point. */
typedef enum
{
  SG_POINT_CHANGED,
  /* It is no seated player's start point. */
  SG_POINT_NO_PLAYER,
  SG_POINT_LOCKED,
  /* With two or five stones there is nothing to choose. */
  SG_POINT_NO_CHOICE,
} SgPointAnswer;

typedef struct
{
  SgSide side;
  guint n_stones;
  /* There may be fewer than stones, while some are still to be chosen. */
  SgSpotSet taken;
  SgSpotSet newest;
} SgStartPoints;

/* On the usual points. */
SgStartPoints sg_start_points_make (SgSide side, guint n_stones);

/* The inner points, if there is a choice among them. */
SgSpotSet sg_start_points_get_free (const SgStartPoints *self);

guint sg_start_points_count_missing (const SgStartPoints *self);

/* Takes the stone off one of the side's inner points, or puts one there: a spare one, or else the
 * one that was not the last to be put down. */
SgPointAnswer sg_start_points_tap (SgStartPoints *self, SgStop point);
