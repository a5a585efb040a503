/* The animations' timelines. */
#include "paint/sg-motion.h"

#include <math.h>

#define SWAP_SECONDS 0.32
#define SHOWN_SWAP_SECONDS 0.55
#define TURN_OVER_SECONDS 0.28
#define HAND_ON_SECONDS 0.45
#define SPIN_SECONDS 0.16
#define SLIDE_SECONDS 0.25
#define PULSE_SECONDS 0.55
#define RIPPLE_SECONDS 0.35
#define STIR_SECONDS 0.9
#define BURST_SECONDS 0.8
#define WIN_SECONDS 2.6
/* A ghost hand comes down, carries, and lifts away; after a pause it comes again. */
#define REACH_SECONDS 0.5
#define CARRY_SECONDS 1.3
#define GESTURE_SECONDS 3.2
#define TAP_GESTURE_SECONDS 1.8

enum
{
  GESTURE_REPEATS = 8
};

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
  return self->carried ? 0 : 0.42 * sqrt (sg_curve_length (&self->curve));
}

static double
swap_seconds (const SgMotion *self)
{
  if (sg_move_is_pass (self->move))
    return 0;
  return self->returns ? SHOWN_SWAP_SECONDS : SWAP_SECONDS;
}

static double
turn_over_seconds (const SgMotion *self)
{
  return self->lifted == SG_FACE_DOWN ? TURN_OVER_SECONDS : 0;
}

double
sg_motion_get_departure (const SgMotion *self)
{
  return self->carried ? 0 : swap_seconds (self);
}

double
sg_motion_get_arrival (const SgMotion *self)
{
  return sg_motion_get_departure (self) + run_seconds (self);
}

static gboolean
comes_home (const SgMotion *self)
{
  return sg_spots_has (sg_side_finish (self->scene.active), self->move.to);
}

void
sg_motion_init_move (SgMotion *self, const SgScene *shown, const SgPosition *before, SgMove move,
                     const SgPosition *after, gboolean carried)
{
  SgSide winner = sg_position_winner (after);
  SgRoute route;

  *self = (SgMotion){
    .kind = SG_MOTION_MOVE,
    .move = move,
    .handed_on = sg_face (after->swap_tile, 0),
    .receiver = winner != SG_SIDE_NONE ? winner : after->mover,
    .tile_from_circle = shown->preview != move.place,
    .carried = carried && shown->preview == move.place,
    .returns = carried && shown->preview != move.place,
  };
  self->lifted = self->handed_on;
  sg_scene_init (&self->scene, before, shown->colours);
  self->scene.quiet = shown->quiet;
  self->scene.flagged = shown->flagged;
  self->scene.hidden = sg_spots_of (SG_SPOT_SWAP_TILE) | sg_spots_of (move.from);

  if (sg_position_find_route (before, move, &route))
    {
      self->lifted = before->faces[move.place];
      self->scene.position.faces[move.place] = move.face;
      sg_scene_add_trail (&self->scene, SG_TRAIL_LIT, before->mover, &route);
      sg_curve_init (&self->curve, &route);
    }
  self->seconds =
      swap_seconds (self) + run_seconds (self) + turn_over_seconds (self) + HAND_ON_SECONDS;
  if (comes_home (self))
    self->seconds = MAX (self->seconds, sg_motion_get_arrival (self) + BURST_SECONDS);
}

void
sg_motion_init_spin (SgMotion *self, const SgScene *scene, int eighths)
{
  *self = (SgMotion){ SG_MOTION_SPIN, SPIN_SECONDS,
                      .sprite = { SG_SPRITE_TILE, sg_place_centre (scene->preview), 0,
                                  scene->position.faces[scene->preview], -eighths * G_PI_4 } };
}

void
sg_motion_init_slide (SgMotion *self, const SgScene *scene, const SgSprite *piece, SgSpot home)
{
  *self = (SgMotion){ SG_MOTION_SLIDE, SLIDE_SECONDS, *scene, .sprite = *piece,
                      .spots = sg_spots_of (home) };
}

void
sg_motion_init_pulse (SgMotion *self, const SgScene *scene, SgSpotSet spots, SgRgb rgb)
{
  *self = (SgMotion){ SG_MOTION_PULSE, 2 * PULSE_SECONDS, *scene,
                      .sprite = { SG_SPRITE_PULSE, .rgb = rgb }, .spots = spots };
}

void
sg_motion_init_ripple (SgMotion *self, SgVec at)
{
  *self = (SgMotion){ SG_MOTION_RIPPLE, RIPPLE_SECONDS,
                      .sprite = { SG_SPRITE_PULSE, at, .rgb = SG_RGB_WHITE, .radius = 0.1 } };
}

void
sg_motion_init_stir (SgMotion *self, const SgScene *scene)
{
  *self = (SgMotion){ SG_MOTION_STIR, STIR_SECONDS,
                      .sprite = { SG_SPRITE_TILE, sg_circle_centre (scene->active),
                                  .face = sg_face (scene->position.swap_tile, 0) },
                      .spots = sg_spots_of (SG_SPOT_SWAP_TILE) };
}

void
sg_motion_init_win (SgMotion *self, const SgScene *scene, SgSide winner)
{
  *self = (SgMotion){ SG_MOTION_WIN, WIN_SECONDS, .sprite = { .colour = scene->colours[winner] },
                      .spots = sg_scene_get_seen (scene).stones[winner] };
}

static double
gesture_seconds (const SgGesture *gesture)
{
  return gesture->kind == SG_GESTURE_TAP ? TAP_GESTURE_SECONDS : GESTURE_SECONDS;
}

void
sg_motion_init_gesture (SgMotion *self, const SgScene *scene)
{
  *self =
      (SgMotion){ SG_MOTION_GESTURE, GESTURE_REPEATS * gesture_seconds (&scene->gesture), *scene };
  if (scene->gesture.route.n_crossings > 0)
    sg_curve_init (&self->curve, &scene->gesture.route);
}

void
sg_motion_cover (const SgMotion *self, SgScene *scene)
{
  if (self->kind == SG_MOTION_MOVE)
    *scene = self->scene;
  else if (self->kind == SG_MOTION_SPIN)
    sg_scene_hide_preview (scene);
  else if (self->kind == SG_MOTION_SLIDE && (self->spots & sg_board_places ()) != 0)
    sg_scene_lift_preview (scene);
  else if (self->kind != SG_MOTION_PULSE)
    scene->hidden |= self->spots;
}

static SgSprite
get_lifted_tile (const SgMotion *self, double time)
{
  double turn_over_start = swap_seconds (self) + run_seconds (self);
  double swapped = ease (time, 0, swap_seconds (self));
  double turned = ease (time, turn_over_start, turn_over_seconds (self));
  double handed = ease (time, turn_over_start + turn_over_seconds (self), HAND_ON_SECONDS);
  SgVec circle = sg_circle_centre (self->scene.active);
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

static SgSprite
get_runner (const SgMotion *self, double time)
{
  double run = ease (time, sg_motion_get_departure (self), run_seconds (self));
  double back = self->returns ? ease (time, 0, SLIDE_SECONDS) : 1;
  SgVec on_path = sg_curve_point (&self->curve, run * sg_curve_length (&self->curve), NULL);

  return (SgSprite){ SG_SPRITE_STONE, sg_vec_mix (sg_stop_centre (self->move.to), on_path, back),
                     MIN (1, 3 * hop (run) + 1 - back),
                     .colour = self->scene.colours[self->scene.active] };
}

static guint
get_move_sprites (const SgMotion *self, double time, SgSprite *sprites)
{
  const SgScene *scene = &self->scene;
  double swapped = ease (time, 0, swap_seconds (self));
  double burst = (time - sg_motion_get_arrival (self)) / BURST_SECONDS;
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
    sprites[n++] = get_runner (self, time);
  if (comes_home (self) && burst > 0 && burst < 1)
    sprites[n++] = (SgSprite){ SG_SPRITE_BURST, sg_stop_centre (self->move.to), burst,
                               .colour = scene->colours[scene->active], .radius = 0.55 };
  if (swapped >= 1)
    sprites[n++] = lifted;
  return n;
}

static guint
get_win_sprites (const SgMotion *self, double time, SgSprite *sprites)
{
  static const SgVec fireworks[] = { { 0, 0 },      { -1.4, -1.1 }, { 1.5, 0.9 },
                                     { 1.3, -1.3 }, { -1.2, 1.3 },  { 0, -0.2 } };
  const guint n_fireworks = G_N_ELEMENTS (fireworks);
  const double gap = (WIN_SECONDS - 1.3 * BURST_SECONDS) / (n_fireworks - 1);
  guint n = 0;

  SG_FOREACH_SPOT (stone, self->spots)
    {
      double lift = hop (ease (time, 0.12 * n, 0.45)) + hop (ease (time, 1.1 + 0.12 * n, 0.45));

      sprites[n++] = (SgSprite){ SG_SPRITE_STONE, sg_stop_centre (stone), 2 * lift,
                                 .colour = self->sprite.colour };
    }
  for (guint i = 0; i < n_fireworks && n < SG_MAX_SPRITES; i++)
    {
      double spread = (time - i * gap) / (1.3 * BURST_SECONDS);

      if (spread > 0 && spread < 1)
        sprites[n++] = (SgSprite){ SG_SPRITE_BURST, fireworks[i], spread,
                                   .colour = self->sprite.colour, .radius = 1.1 };
    }
  return n;
}

static guint
get_pulse_sprites (const SgMotion *self, double time, SgSprite *sprites)
{
  guint n = 0;

  SG_FOREACH_SPOT (spot, self->spots)
    if (n < SG_MAX_SPRITES)
      sprites[n++] = (SgSprite){ SG_SPRITE_PULSE, sg_spot_centre (spot, self->scene.active),
                                 fmod (time / PULSE_SECONDS, 1), .rgb = self->sprite.rgb,
                                 .radius = sg_spot_radius (spot) };
  return n;
}

/* What the hand carries, `share` of the way. */
static SgSprite
get_ghost (const SgMotion *self, double share)
{
  const SgScene *scene = &self->scene;
  const SgGesture *gesture = &scene->gesture;
  SgSprite ghost = { SG_SPRITE_STONE,
                     sg_vec_mix (sg_spot_centre (gesture->from, scene->active),
                                 sg_spot_centre (gesture->to, scene->active), share),
                     1, .colour = scene->colours[scene->active] };

  if (self->curve.n > 0)
    ghost.centre = sg_curve_point (&self->curve, share * sg_curve_length (&self->curve), NULL);
  if (gesture->kind == SG_GESTURE_CARRY_TILE)
    {
      ghost.kind = SG_SPRITE_TILE;
      ghost.face = scene->preview != SG_NOWHERE ? scene->position.faces[scene->preview]
                                                : sg_face (scene->position.swap_tile, 0);
    }
  return ghost;
}

static guint
get_gesture_sprites (const SgMotion *self, double time, SgSprite *sprites)
{
  const SgGesture *gesture = &self->scene.gesture;
  gboolean taps = gesture->kind == SG_GESTURE_TAP;
  double now = fmod (time, gesture_seconds (gesture));
  double come = ease (now, 0, REACH_SECONDS);
  double gone = ease (now, REACH_SECONDS + (taps ? 0.4 : CARRY_SECONDS + 0.2), REACH_SECONDS);
  double fade = 1 - come + gone;
  guint n = 0;

  if (fade >= 1)
    return 0;
  if (taps)
    sprites[n++] = (SgSprite){ SG_SPRITE_PULSE, sg_spot_centre (gesture->to, self->scene.active),
                               come < 1 ? 1 : ease (now, REACH_SECONDS, PULSE_SECONDS),
                               .rgb = SG_RGB_WHITE, .radius = 0.12 };
  else
    {
      sprites[n++] = get_ghost (self, ease (now, REACH_SECONDS, CARRY_SECONDS));
      sprites[0].fade = 0.4 + 0.6 * fade;
    }
  if (gesture->kind != SG_GESTURE_RUN)
    sprites[n++] = (SgSprite){ SG_SPRITE_HAND, sprites[0].centre, fade, .fade = fade };
  return n;
}

guint
sg_motion_get_sprites (const SgMotion *self, double time, SgSprite sprites[SG_MAX_SPRITES])
{
  double share = ease (time, 0, self->seconds);

  sprites[0] = self->sprite;
  switch (self->kind)
    {
    case SG_MOTION_MOVE:
      return get_move_sprites (self, time, sprites);
    case SG_MOTION_PULSE:
      return get_pulse_sprites (self, time, sprites);
    case SG_MOTION_WIN:
      return get_win_sprites (self, time, sprites);
    case SG_MOTION_GESTURE:
      return get_gesture_sprites (self, time, sprites);
    case SG_MOTION_SPIN:
      sprites[0].lift = hop (share) / 2;
      sprites[0].angle *= 1 - share;
      return 1;
    case SG_MOTION_STIR:
      sprites[0].lift = hop (share);
      sprites[0].angle = 0.3 * hop (share) * hop (6 * time / self->seconds);
      return 1;
    case SG_MOTION_SLIDE:
      sprites[0].centre =
          sg_vec_mix (self->sprite.centre,
                      sg_spot_centre (sg_spots_first (self->spots), self->scene.active), share);
      sprites[0].lift = 1 - share;
      return 1;
    default:
      sprites[0].lift = share;
      return 1;
    }
}
