/* Keeping an arrow off what it is meant to show. */
#include "paint/sg-arrow.h"

#include <math.h>

double
sg_arrow_get_gap (SgSpot spot)
{
  /* At a tile it lies wholly on that tile, as a child will tap the arrow itself. */
  return sg_spot_is_stop (spot) ? 0.27 : -0.04;
}

static double
overlap (double distance, double reach)
{
  return fmax (0, 1 - distance / reach);
}

/* How much would be hidden by a part of the arrow at `at`. */
static double
measure_cover (const SgScene *scene, SgVec at)
{
  SgSpotSet highlighted = sg_position_occupied (&scene->position) | scene->ringed | scene->culprits;
  double cover = fmax (fabs (at.x), fabs (at.y)) > SG_BOARD_SIZE / 2 - 0.25 ? 3 : 0;

  SG_FOREACH_SPOT (stop, highlighted & sg_board_stops () & ~sg_spots_of (scene->arrow))
    cover += 2 * overlap (sg_vec_distance (at, sg_stop_centre (stop)), 0.5);
  for (const SgTrail *trail = scene->trails; trail < scene->trails + scene->n_trails; trail++)
    {
      SgCurve curve;
      SgVec nearest;

      sg_curve_init (&curve, &trail->route);
      nearest = sg_curve_point (&curve, sg_curve_project (&curve, at, 0, G_MAXDOUBLE), NULL);
      cover += overlap (sg_vec_distance (at, nearest), 0.35);
    }
  return cover;
}

guint
sg_scene_aim_arrow (const SgScene *scene)
{
  SgVec centre = sg_spot_centre (scene->arrow, scene->active);
  double least = G_MAXDOUBLE;
  guint best = 0;

  /* At a tile it lies between the squares, and not on one. */
  for (guint edge = 0; edge < SG_N_EDGES; edge += sg_spot_is_stop (scene->arrow) ? 1 : 2)
    {
      double cover = 0;

      for (guint part = 1; part <= 3; part++)
        cover += measure_cover (
            scene, sg_vec_towards (centre, sg_edge_heading (edge),
                                   sg_arrow_get_gap (scene->arrow) + SG_ARROW_LENGTH * part / 3));
      if (cover < least)
        {
          least = cover;
          best = edge;
        }
    }
  return best;
}
