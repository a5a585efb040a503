/* The animations' timelines. */
#include "paint/sg-motion.h"

#include <math.h>

#define SWAP_SECONDS 0.32
#define TURN_OVER_SECONDS 0.28
#define HAND_ON_SECONDS 0.45
#define SPIN_SECONDS 0.16
#define PULSE_SECONDS 0.55

/* How far `time` is through a stage, eased at both ends. */
static double
ease (double time, double start, double length)
{
  double share = length > 0 ? CLAMP ((time - start) / length, 0, 1) : 1;

  return share * share * (3 - 2 * share);
}

static double
hop (double share)
{
  return sin (share * G_PI);
}

/* A long run is faster as well as longer, so that nobody waits for it. */
static double
run_seconds (const SgMotion *self)
{
  return 0.42 * sqrt (sg_curve_length (&self->curve));
}

static double
swap_seconds (const SgMotion *self)
{
  return sg_move_is_pass (self->move) ? 0 : SWAP_SECONDS;
}

static double
turn_over_seconds (const SgMotion *self)
{
  return self->lifted == SG_FACE_DOWN ? TURN_OVER_SECONDS : 0;
}

double
sg_motion_get_departure (const SgMotion *self)
{
  return swap_seconds (self);
}

double
sg_motion_get_arrival (const SgMotion *self)
{
  return swap_seconds (self) + run_seconds (self);
}

void
sg_motion_init_move (SgMotion *self, const SgScene *shown, const SgPosition *before, SgMove move,
                     const SgPosition *after)
{
  SgSide winner = sg_position_winner (after);
  SgRoute route;

  *self = (SgMotion){
    .kind = SG_MOTION_MOVE,
    .move = move,
    .handed_on = sg_face (after->swap_tile, 0),
    .receiver = winner != SG_SIDE_NONE ? winner : after->mover,
    .tile_from_circle = shown->preview != move.place,
  };
  self->lifted = self->handed_on;
  sg_scene_init (&self->backdrop, before, shown->colours);
  self->backdrop.hidden = sg_spots_of (SG_SPOT_SWAP_TILE) | sg_spots_of (move.from);

  if (sg_position_find_route (before, move, &route))
    {
      self->lifted = before->faces[move.place];
      self->backdrop.position.faces[move.place] = move.face;
      sg_scene_add_trail (&self->backdrop, SG_TRAIL_LIT, before->mover, &route);
      sg_curve_init (&self->curve, &route);
    }
  self->seconds =
      swap_seconds (self) + run_seconds (self) + turn_over_seconds (self) + HAND_ON_SECONDS;
}

void
sg_motion_init_spin (SgMotion *self, const SgScene *scene, int eighths)
{
  *self = (SgMotion){
    .kind = SG_MOTION_SPIN, .backdrop = *scene, .seconds = SPIN_SECONDS, .angle = eighths * G_PI_4
  };
  self->backdrop.hidden |= sg_spots_of (sg_place_to_spot (scene->preview));
  self->backdrop.n_trails = 0;
  self->backdrop.ends = 0;
}

void
sg_motion_init_pulse (SgMotion *self, const SgScene *scene, SgSpotSet spots, SgRgb rgb)
{
  *self = (SgMotion){ .kind = SG_MOTION_PULSE,
                      .backdrop = *scene,
                      .seconds = 2 * PULSE_SECONDS,
                      .spots = spots,
                      .rgb = rgb };
}

static SgSprite
get_lifted_tile (const SgMotion *self, double time)
{
  double turn_over_start = swap_seconds (self) + run_seconds (self);
  double swapped = ease (time, 0, swap_seconds (self));
  double turned = ease (time, turn_over_start, turn_over_seconds (self));
  double handed = ease (time, turn_over_start + turn_over_seconds (self), HAND_ON_SECONDS);
  SgVec circle = sg_circle_centre (self->backdrop.active);
  SgSprite tile = { SG_SPRITE_TILE, sg_vec_mix (circle, sg_circle_centre (self->receiver), handed),
                    hop (swapped) + hop (turned) + hop (handed), self->handed_on };

  if (swapped < 1)
    tile.centre = sg_vec_mix (sg_place_centre (self->move.place), circle, swapped);
  if (self->lifted != SG_FACE_DOWN)
    tile.angle = remainder (sg_face_rotation (self->lifted), SG_N_EDGES) * G_PI_4 * (1 - swapped);
  else if (turned < 0.5)
    tile.face = SG_FACE_DOWN;
  tile.tilt = 1 - fabs (2 * turned - 1);
  return tile;
}

static guint
get_move_sprites (const SgMotion *self, double time, SgSprite *sprites)
{
  const SgScene *scene = &self->backdrop;
  double swapped = ease (time, 0, swap_seconds (self));
  double run = ease (time, swap_seconds (self), run_seconds (self));
  SgSprite lifted = get_lifted_tile (self, time);
  guint n = 0;

  if (swapped < 1)
    {
      SgVec place = sg_place_centre (self->move.place);

      sprites[n++] = lifted;
      if (self->tile_from_circle)
        sprites[n++] = (SgSprite){ SG_SPRITE_TILE,
                                   sg_vec_mix (sg_circle_centre (scene->active), place, swapped),
                                   hop (swapped), self->move.face };
      else
        sprites[n++] = (SgSprite){ SG_SPRITE_TILE, place, 1 - swapped, self->move.face };
    }
  if (!sg_move_is_pass (self->move))
    sprites[n++] =
        (SgSprite){ SG_SPRITE_STONE,
                    sg_curve_point (&self->curve, run * sg_curve_length (&self->curve), NULL),
                    MIN (1, 3 * hop (run)), .colour = scene->colours[scene->active] };
  if (swapped >= 1)
    sprites[n++] = lifted;
  return n;
}

guint
sg_motion_get_sprites (const SgMotion *self, double time, SgSprite sprites[SG_MAX_SPRITES])
{
  const SgScene *scene = &self->backdrop;
  guint n = 0;

  if (self->kind == SG_MOTION_MOVE)
    return get_move_sprites (self, time, sprites);
  if (self->kind == SG_MOTION_SPIN)
    {
      double turned = ease (time, 0, self->seconds);

      sprites[0] = (SgSprite){ SG_SPRITE_TILE, sg_place_centre (scene->preview), hop (turned) / 2,
                               scene->position.faces[scene->preview], self->angle * (turned - 1) };
      return 1;
    }

  SG_FOREACH_SPOT (spot, self->spots)
    if (n < SG_MAX_SPRITES)
      sprites[n++] = (SgSprite){ SG_SPRITE_PULSE, sg_spot_centre (spot, scene->active),
                                 fmod (time / PULSE_SECONDS, 1), .rgb = self->rgb,
                                 .radius = sg_spot_radius (spot) };
  return n;
}
