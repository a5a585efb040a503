/* Tracing paths. All distances are in tile widths. */
#include "gestures/sg-tracer.h"

/* How near a finger must come to find a path, and how far it may then stray from it. */
#define FIND 0.12
#define KEEP 0.2
/* How far along its path a finger may get between two reports. */
#define STRIDE 1.2

static double
measure_gap (const SgArc *arc, SgVec at)
{
  SgCurve curve = { 1, { *arc } };

  return sg_vec_distance (at, sg_arc_point (arc, sg_curve_project (&curve, at, 0, arc->length)));
}

/* Where the nearest path enters a face-up tile, or SG_NOWHERE. */
static SgPort
find_port (const SgPosition *position, SgVec at)
{
  SgPort nearest = SG_NOWHERE;
  double least = FIND;

  for (guint port = 0; port < SG_N_PORTS; port++)
    {
      SgFace face = position->faces[sg_port_place (port)];
      SgVec centre = sg_place_centre (sg_port_place (port));
      SgArc arcs[2];

      if (face == SG_FACE_DOWN || sg_vec_distance (at, centre) > 1.2)
        continue;
      arcs[0] = sg_tile_arc (centre, sg_port_edge (port), sg_face_exit (face, sg_port_edge (port)));
      arcs[1] = sg_link_arc (port);
      /* Of what lies beyond the edge, only a bend counts: at a square, four paths meet. */
      for (guint i = 0; i < (arcs[1].curvature != 0 ? 2 : 1); i++)
        {
          double gap = measure_gap (&arcs[i], at);

          if (gap < least)
            {
              least = gap;
              nearest = port;
            }
        }
    }
  return nearest;
}

static gboolean
keep_to_path (SgTracer *self, SgVec at)
{
  SgCurve curve;
  double distance;

  sg_curve_init (&curve, &self->trace.route);
  distance = sg_curve_project (&curve, at, self->distance - STRIDE, self->distance + STRIDE);
  if (sg_vec_distance (at, sg_curve_point (&curve, distance, NULL)) > KEEP)
    return FALSE;
  self->distance = distance;
  self->trace.from = MIN (self->trace.from, distance);
  self->trace.to = MAX (self->trace.to, distance);
  return TRUE;
}

static void
light_whole (SgTracer *self, SgRoute route)
{
  SgCurve curve;

  sg_curve_init (&curve, &route);
  self->trace = (SgTrace){ route, 0, sg_curve_length (&curve) };
}

gboolean
sg_tracer_follow (SgTracer *self, const SgScene *scene, SgVec at)
{
  SgCurve curve;
  SgPort port;

  if (sg_trace_is_lit (&self->trace) && keep_to_path (self, at))
    return TRUE;
  port = find_port (&scene->position, at);
  if (port == SG_NOWHERE)
    return FALSE;
  light_whole (self, sg_position_trace (&scene->position, port));
  sg_curve_init (&curve, &self->trace.route);
  self->distance = sg_curve_project (&curve, at, 0, self->trace.to);
  if (scene->unaided)
    {
      self->trace.from = MAX (0, self->distance - FIND / 2);
      self->trace.to = MIN (self->trace.to, self->distance + FIND / 2);
    }
  return TRUE;
}

gboolean
sg_tracer_choose (SgTracer *self, const SgPosition *position, SgSpot spot, guint index)
{
  guint entry = 0;
  guint exit = 0;

  if (sg_spot_is_stop (spot))
    {
      const SgExits *exits = sg_stop_exits (spot);

      light_whole (self, sg_position_follow (position, spot, exits->ports[index % exits->n]));
      return TRUE;
    }
  if (!sg_spot_is_place (spot) || position->faces[sg_spot_to_place (spot)] == SG_FACE_DOWN)
    return FALSE;
  sg_face_get_path (position->faces[sg_spot_to_place (spot)], index % SG_PATHS_PER_TILE, &entry,
                    &exit);
  light_whole (self, sg_position_trace (position, sg_port (sg_spot_to_place (spot), entry)));
  return TRUE;
}
