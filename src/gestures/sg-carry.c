/* Picking a piece up and putting it down, as actions of the controller. */
#include "gestures/sg-carry.h"

/* In tile widths: from how far a dot draws a stone. The middle of a tile is further from any. */
#define PULL 0.55

static gboolean
is_tile (const SgCarry *self)
{
  return self->piece == SG_SPOT_SWAP_TILE;
}

/* Until the tile is laid, a stone that is to move has no path that it could take. */
static void
place_runner (SgCarry *self)
{
  gboolean has_paths =
      self->scene->preview != SG_NOWHERE || !sg_controller_is_choosing (self->controller);

  sg_runner_init (&self->runner, self->piece, has_paths ? &self->scene->position : NULL);
  sg_runner_follow (&self->runner, self->finger);
}

gboolean
sg_carry_loosen (SgCarry *self, SgSpot spot, SgVec finger)
{
  const SgPosition *position = &self->scene->position;

  self->finger = finger;
  self->piece = spot == sg_scene_get_tile_spot (self->scene) ? SG_SPOT_SWAP_TILE : spot;
  if (!sg_controller_is_choosing (self->controller))
    return FALSE;
  if (!sg_spots_has (sg_position_runners (position, position->mover), spot))
    return spot == sg_scene_get_tile_spot (self->scene);
  place_runner (self);
  return TRUE;
}

gboolean
sg_carry_pick_up (SgCarry *self, SgSpot spot, SgVec finger)
{
  gboolean loose = sg_carry_loosen (self, spot, finger);
  SgGame *game;

  if (sg_spots_has (sg_position_occupied (&self->scene->position), spot))
    {
      if (!sg_controller_pick (self->controller, spot))
        return FALSE;
      place_runner (self);
    }
  else if (!loose)
    return FALSE;
  game = sg_controller_get_game (self->controller);
  self->position = game != NULL ? *sg_game_get_position (game) : self->scene->position;
  return TRUE;
}

void
sg_carry_follow (SgCarry *self, SgVec finger)
{
  self->finger = finger;
  if (!is_tile (self))
    sg_runner_follow (&self->runner, finger);
}

gboolean
sg_carry_follow_scene (SgCarry *self)
{
  SgGame *game = sg_controller_get_game (self->controller);

  if (game == NULL || !sg_position_equal (sg_game_get_position (game), &self->position))
    return FALSE;
  if (is_tile (self))
    return sg_controller_is_choosing (self->controller);
  place_runner (self);
  return sg_controller_is_holding (self->controller, self->piece);
}

/* The move that letting go would play at a dot, or a pass. */
static SgMove
find_aim (const SgCarry *self)
{
  SgSpot end;

  if (is_tile (self) || self->scene->unaided || !sg_controller_is_choosing (self->controller)
      || !sg_controller_is_holding (self->controller, self->piece)
      || sg_runner_is_home (&self->runner))
    return SG_PASS;
  end = sg_runner_get_spot (&self->runner);
  if (!sg_spot_is_stop (end))
    end = sg_spots_find_nearest (self->scene->ends & ~sg_spots_of (self->piece), self->finger, PULL,
                                 self->scene->active);
  return sg_spots_has (self->scene->ends, end)
             ? sg_turn_find_drop (sg_controller_get_turn (self->controller), end)
             : SG_PASS;
}

static gboolean
drop_stone (const SgCarry *self)
{
  SgMove aim = find_aim (self);

  return !sg_runner_is_home (&self->runner)
         && sg_controller_drop (self->controller, self->piece,
                                sg_move_is_pass (aim) ? sg_runner_get_spot (&self->runner)
                                                      : aim.to);
}

SgSpot
sg_carry_put_down (SgCarry *self)
{
  SgPlace place = sg_place_at (self->finger);
  SgPlace was = self->scene->preview;

  if (!is_tile (self))
    return drop_stone (self) ? SG_NOWHERE : self->piece;
  if (place == SG_NOWHERE)
    {
      sg_controller_tap (self->controller, SG_SPOT_SWAP_TILE);
      return SG_SPOT_SWAP_TILE;
    }
  sg_controller_lay (self->controller, place);
  return self->scene->preview != was ? SG_NOWHERE : sg_scene_get_tile_spot (self->scene);
}

SgSprite
sg_carry_get_sprite (const SgCarry *self)
{
  const SgPosition *position = &self->scene->position;
  SgPlace preview = self->scene->preview;

  if (!is_tile (self))
    return (SgSprite){ SG_SPRITE_STONE, self->scene->strict ? self->finger : self->runner.at, 1,
                       .colour = self->scene->colours[position->mover] };
  return (SgSprite){ SG_SPRITE_TILE, self->finger, 1,
                     preview != SG_NOWHERE ? position->faces[preview]
                                           : sg_face (position->swap_tile, 0) };
}

/* The roads and dots of the other stones are not for the one in hand. */
static void
keep_own_roads (SgScene *scene, SgStop stone)
{
  SgSpotSet own = 0;
  SgSpotSet others = 0;
  guint n = 0;

  for (const SgTrail *trail = scene->trails; trail < scene->trails + scene->n_trails; trail++)
    {
      gboolean is_road = sg_trail_is_road (trail);

      if (is_road)
        *(trail->route.from == stone ? &own : &others) |= sg_spots_of (trail->route.to);
      if (!is_road || trail->route.from == stone)
        scene->trails[n++] = *trail;
    }
  scene->n_trails = n;
  scene->ends &= own | ~others;
}

void
sg_carry_cover (const SgCarry *self, SgScene *scene)
{
  SgMove aim = find_aim (self);

  if (!is_tile (self))
    keep_own_roads (scene, self->piece);
  if (!sg_move_is_pass (aim))
    sg_scene_aim (scene, aim);
  /* A stone that is put back makes no loop, so its own square has a dot only at the end of a road.
   */
  if (self->scene->preview == SG_NOWHERE)
    scene->ends &= ~sg_spots_of (self->piece);
  scene->hidden |= sg_spots_of (self->piece);
  scene->turnable = FALSE;
  if (is_tile (self))
    sg_scene_lift_preview (scene);
}
