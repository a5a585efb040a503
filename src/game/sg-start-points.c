/* Choosing start points. */
#include "game/sg-start-points.h"

SgStartPoints
sg_start_points_make (SgSide side, guint n_stones)
{
  return (SgStartPoints){ side, n_stones, sg_side_usual_points (side, n_stones) };
}

static SgSpotSet
get_inner (const SgStartPoints *self)
{
  return sg_side_start (self->side) & ~sg_side_usual_points (self->side, SG_FEWEST_STONES);
}

SgSpotSet
sg_start_points_get_free (const SgStartPoints *self)
{
  return self->n_stones > SG_FEWEST_STONES && self->n_stones < SG_MOST_STONES ? get_inner (self)
                                                                              : 0;
}

guint
sg_start_points_count_missing (const SgStartPoints *self)
{
  return self->n_stones - sg_spots_count (self->taken);
}

SgPointAnswer
sg_start_points_tap (SgStartPoints *self, SgStop point)
{
  SgSpotSet inner = self->taken & get_inner (self);
  SgSpotSet older = inner & ~self->newest;

  if (!sg_spots_has (get_inner (self), point))
    return SG_POINT_LOCKED;
  if (sg_start_points_get_free (self) == 0)
    return SG_POINT_NO_CHOICE;
  if (!sg_spots_has (self->taken, point))
    {
      if (sg_start_points_count_missing (self) == 0)
        self->taken &= ~sg_spots_of (sg_spots_first (older != 0 ? older : inner));
      self->newest = sg_spots_of (point);
    }
  self->taken ^= sg_spots_of (point);
  return SG_POINT_CHANGED;
}
