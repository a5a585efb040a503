/* Putting a scene together. */
#include "paint/sg-scene.h"

void
sg_scene_init (SgScene *self, const SgPosition *position, const SgColour *colours)
{
  SgSide winner = sg_position_winner (position);

  *self = (SgScene){ .position = *position, .preview = SG_NOWHERE, .arrow = SG_NOWHERE };
  self->flagged = self->active = winner != SG_SIDE_NONE ? winner : position->mover;
  SG_FOREACH_SIDE (side)
    self->colours[side] = colours != NULL ? colours[side] : (SgColour) side;
}

void
sg_scene_preview (SgScene *self, SgPlace place, SgFace face)
{
  self->covered = self->position.faces[place];
  self->position.faces[place] = face;
  self->preview = place;
  self->hidden |= sg_spots_of (SG_SPOT_SWAP_TILE);
}

SgPosition
sg_scene_get_seen (const SgScene *self)
{
  SgPosition seen = self->position;

  SG_FOREACH_SIDE (side)
    seen.stones[side] |= self->resting[side];
  return seen;
}

SgSpot
sg_scene_get_tile_spot (const SgScene *self)
{
  return self->preview != SG_NOWHERE ? sg_place_to_spot (self->preview) : SG_SPOT_SWAP_TILE;
}

int
sg_scene_find_handle (const SgScene *self, SgVec at)
{
  const double reach = 0.19;

  /* A handle may touch a square, where a stone or a dot comes first. */
  if (sg_spots_find_nearest (sg_position_runners (&self->position, self->position.mover), at,
                             SG_STONE_RADIUS + 0.02, self->active)
          != SG_NOWHERE
      || sg_spots_find_nearest (self->ends, at, SG_RIM, self->active) != SG_NOWHERE)
    return 0;
  for (int clockwise = 0; self->turnable && clockwise < 2; clockwise++)
    if (sg_vec_distance (at, sg_handle_centre (self->preview, clockwise, self->bottom)) < reach)
      return clockwise ? 1 : -1;
  return 0;
}

void
sg_scene_hide_preview (SgScene *self)
{
  if (self->preview == SG_NOWHERE)
    return;
  self->hidden |= sg_spots_of (sg_place_to_spot (self->preview));
  self->n_trails = 0;
  self->ends = 0;
  self->selected &= sg_position_occupied (&self->position);
}

void
sg_scene_lift_preview (SgScene *self)
{
  if (self->preview == SG_NOWHERE)
    return;
  sg_scene_hide_preview (self);
  self->position.faces[self->preview] = self->covered;
  self->preview = SG_NOWHERE;
  self->turnable = FALSE;
}

void
sg_scene_add_trace (SgScene *self, const SgTrace *trace)
{
  if (sg_trace_is_lit (trace) && self->n_traces < SG_MAX_TRACES)
    self->traces[self->n_traces++] = *trace;
}

void
sg_scene_add_trail (SgScene *self, SgTrailStyle style, SgSide side, const SgRoute *route)
{
  if (self->n_trails < SG_MAX_TRAILS)
    self->trails[self->n_trails++] = (SgTrail){ style, self->colours[side], *route };
}

void
sg_scene_add_move (SgScene *self, SgTrailStyle style, SgMove move)
{
  SgRoute route;

  if (!sg_position_find_route (&self->position, move, &route))
    return;
  sg_scene_add_trail (self, style, self->position.mover, &route);
  self->ends |= sg_spots_of (move.to);
  if (style == SG_TRAIL_CHOSEN)
    self->selected |= sg_spots_of (move.from) | sg_spots_of (move.to);
}

void
sg_scene_show_move (SgScene *self, SgMove move)
{
  if (sg_move_is_pass (move))
    return;
  self->quiet = TRUE;
  sg_scene_add_move (self, SG_TRAIL_CHOSEN, move);
  sg_scene_preview (self, move.place, move.face);
}

void
sg_scene_demonstrate (SgScene *self, SgMove move)
{
  SgRoute route;

  self->n_trails = 0;
  if (!sg_position_find_route (&self->position, move, &route))
    return;
  self->quiet = TRUE;
  sg_scene_add_trail (self, SG_TRAIL_GUIDE, self->position.mover, &route);
  sg_scene_preview (self, move.place, move.face);
}

void
sg_scene_aim (SgScene *self, SgMove move)
{
  SgSpotSet hidden = self->hidden;

  if (self->preview != SG_NOWHERE)
    self->position.faces[self->preview] = self->covered;
  self->n_trails = 0;
  sg_scene_show_move (self, move);
  /* The stone in hand would hide a ring on its end. */
  self->selected = sg_spots_of (move.from);
  self->hidden = hidden;
  self->aimed = TRUE;
}

void
sg_scene_show_verdict (SgScene *self, SgMove move)
{
  SgVerdict verdict = sg_judge_move (&self->position, move);

  self->quiet = !sg_move_is_pass (move);
  if (!sg_move_is_pass (move) && verdict.reason != SG_REASON_WRONG_TILE)
    sg_scene_preview (self, move.place, move.face);
  if (verdict.reason == SG_REASON_NONE)
    sg_scene_add_move (self, SG_TRAIL_CHOSEN, move);
  else
    sg_scene_add_refusal (self, &verdict);
}

void
sg_scene_add_refusal (SgScene *self, const SgVerdict *verdict)
{
  /* These reasons point at what to use instead, which must not look forbidden. */
  if (verdict->reason == SG_REASON_FAR_FROM_HOME || verdict->reason == SG_REASON_LEAVE_ROOM
      || verdict->reason == SG_REASON_CAN_MOVE)
    self->offers = verdict->culprits;
  else
    self->culprits |= verdict->culprits;
  self->offers &= ~self->culprits;
  for (guint i = 0; i < verdict->n_routes; i++)
    sg_scene_add_trail (self, SG_TRAIL_REFUSED, self->position.mover, &verdict->routes[i]);
}
