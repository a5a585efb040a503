/* Moving pieces freely. */
#include "pen/sg-scratch.h"

enum
{
  CIRCLE = SG_N_PLACES
};

/* How far from a stop a stone may be let go. It is enough for anywhere on a tile. */
#define STONE_REACH 0.75

static gboolean
is_tile (SgSpot spot)
{
  return spot >= SG_N_STOPS && spot < SG_N_SPOTS;
}

/* The swap tile's spot follows the places', as the circle does here. */
static guint
get_slot (SgSpot tile)
{
  return tile - SG_N_STOPS;
}

static void
deal_unseen (SgScratch *self, GRand *rand)
{
  gboolean seen[SG_N_TILES] = { FALSE };
  SgTile unseen[SG_N_TILES];
  int n_unseen = 0;

  for (guint slot = 0; slot <= CIRCLE; slot++)
    if (!self->down[slot])
      seen[sg_face_tile (self->faces[slot])] = TRUE;
  for (guint tile = 0; tile < SG_N_TILES; tile++)
    if (!seen[tile])
      unseen[n_unseen++] = tile;
  for (guint slot = 0; slot <= CIRCLE; slot++)
    if (self->down[slot] && n_unseen > 0)
      {
        int drawn = g_rand_int_range (rand, 0, n_unseen);

        self->faces[slot] = sg_face (unseen[drawn], 0);
        unseen[drawn] = unseen[--n_unseen];
      }
}

void
sg_scratch_init (SgScratch *self, const SgScene *scene, GRand *rand)
{
  SgTile swap_tile = scene->position.swap_tile;

  *self =
      (SgScratch){ SG_NOWHERE, scene->position, .active = scene->active, .strict = scene->strict };
  SG_FOREACH_SIDE (side)
    self->colours[side] = scene->colours[side];
  for (guint place = 0; place < SG_N_PLACES; place++)
    self->faces[place] = scene->position.faces[place];
  if (scene->preview != SG_NOWHERE)
    self->faces[CIRCLE] = scene->covered;
  else
    self->faces[CIRCLE] = swap_tile != SG_NO_TILE ? sg_face (swap_tile, 0) : SG_FACE_DOWN;
  for (guint slot = 0; slot <= CIRCLE; slot++)
    self->down[slot] = self->faces[slot] == SG_FACE_DOWN;
  deal_unseen (self, rand);
}

static SgFace
get_shown (const SgScratch *self, guint slot)
{
  if (self->down[slot])
    return SG_FACE_DOWN;
  return slot == CIRCLE ? sg_face (sg_face_tile (self->faces[slot]), 0) : self->faces[slot];
}

void
sg_scratch_make_scene (const SgScratch *self, SgScene *scene)
{
  SgPosition position = self->position;

  for (guint place = 0; place < SG_N_PLACES; place++)
    position.faces[place] = get_shown (self, place);
  position.swap_tile = self->down[CIRCLE] ? SG_NO_TILE : sg_face_tile (self->faces[CIRCLE]);
  sg_scene_init (scene, &position, self->colours);
  scene->flagged = scene->active = self->active;
  scene->useful = sg_board_spots ();
  scene->strict = self->strict;
  if (!sg_scratch_can_rotate (self))
    {
      scene->selected = sg_spots_of (self->selected);
      return;
    }
  /* It has the look and the handles of a tile that is being laid, but covers nothing. */
  scene->preview = sg_spot_to_place (self->selected);
  scene->covered = position.faces[scene->preview];
  scene->turnable = TRUE;
}

void
sg_scratch_add_frame (GArray *ink)
{
  const double edge = SG_BOARD_SIZE / 2 - 0.1;

  SG_FOREACH_SIDE (side)
    for (int dash = -5; dash <= 5; dash++)
      {
        SgArc arc = { sg_vec_rotate ((SgVec){ dash * 0.54 - 0.13, edge }, side * G_PI_2),
                      side * G_PI_2, 0, 0.26 };

        g_array_append_val (ink, arc);
      }
}

gboolean
sg_scratch_has_piece (const SgScratch *self, SgSpot spot)
{
  return is_tile (spot) || sg_spots_has (sg_position_occupied (&self->position), spot);
}

SgSprite
sg_scratch_lift (const SgScratch *self, SgSpot piece, SgVec at, SgScene *scene)
{
  scene->hidden |= sg_spots_of (piece);
  scene->selected = sg_spots_of (sg_scratch_find_landing (self, piece, at));
  scene->turnable = FALSE;
  /* Only a previewed tile can leave a hole. */
  scene->preview = sg_spot_is_place (piece) ? sg_spot_to_place (piece) : SG_NOWHERE;
  if (scene->preview != SG_NOWHERE)
    scene->covered = scene->position.faces[scene->preview];
  if (is_tile (piece))
    return (SgSprite){ SG_SPRITE_TILE, at, 1, get_shown (self, get_slot (piece)) };
  return (SgSprite){ SG_SPRITE_STONE, at, 1,
                     .colour = self->colours[sg_position_owner (&self->position, piece)] };
}

SgSpot
sg_scratch_find_landing (const SgScratch *self, SgSpot piece, SgVec at)
{
  if (is_tile (piece))
    return sg_spot_at (at, self->active) == SG_SPOT_SWAP_TILE ? SG_SPOT_SWAP_TILE
                                                              : sg_place_to_spot (sg_place_at (at));
  return sg_spots_find_nearest (sg_board_stops (), at, STONE_REACH, self->active);
}

static void
exchange_stones (SgScratch *self, SgStop from, SgStop to)
{
  SgSpotSet both = sg_spots_of (from) | sg_spots_of (to);

  SG_FOREACH_SIDE (side)
    if (sg_spots_count (self->position.stones[side] & both) == 1)
      self->position.stones[side] ^= both;
}

static void
exchange_tiles (SgScratch *self, guint from, guint to)
{
  SgScratch before = *self;

  before.faces[CIRCLE] = sg_face (sg_face_tile (before.faces[CIRCLE]), 0);
  self->faces[to] = before.faces[from];
  self->down[to] = before.down[from] && to != CIRCLE;
  self->faces[from] = before.faces[to];
  self->down[from] = before.down[to] && from != CIRCLE;
}

gboolean
sg_scratch_move (SgScratch *self, SgSpot from, SgSpot to)
{
  if (to == from || to == SG_NOWHERE || is_tile (from) != is_tile (to)
      || !sg_scratch_has_piece (self, from))
    return FALSE;
  if (is_tile (from))
    exchange_tiles (self, get_slot (from), get_slot (to));
  else
    exchange_stones (self, from, to);
  self->selected = sg_spot_is_place (to) ? to : SG_NOWHERE;
  return TRUE;
}

gboolean
sg_scratch_tap (SgScratch *self, SgSpot spot)
{
  SgSpot chosen = self->selected;

  if (spot == chosen && sg_spot_is_place (spot))
    return sg_scratch_can_rotate (self) ? sg_scratch_rotate (self, 1) : sg_scratch_flip (self);
  if ((chosen == SG_SPOT_SWAP_TILE || spot == SG_SPOT_SWAP_TILE
       || !sg_scratch_has_piece (self, spot))
      && sg_scratch_move (self, chosen, spot))
    return TRUE;
  self->selected = spot != chosen && sg_scratch_has_piece (self, spot) ? spot : SG_NOWHERE;
  return FALSE;
}

gboolean
sg_scratch_can_flip (const SgScratch *self)
{
  return is_tile (self->selected);
}

gboolean
sg_scratch_can_rotate (const SgScratch *self)
{
  return sg_spot_is_place (self->selected) && !self->down[get_slot (self->selected)];
}

gboolean
sg_scratch_rotate (SgScratch *self, int eighths)
{
  SgFace *face;

  if (!sg_scratch_can_rotate (self))
    return FALSE;
  face = &self->faces[get_slot (self->selected)];
  *face = sg_face (sg_face_tile (*face),
                   (sg_face_rotation (*face) + SG_N_EDGES + eighths) % SG_N_EDGES);
  return TRUE;
}

gboolean
sg_scratch_flip (SgScratch *self)
{
  if (!sg_scratch_can_flip (self))
    return FALSE;
  self->down[get_slot (self->selected)] ^= TRUE;
  return TRUE;
}
