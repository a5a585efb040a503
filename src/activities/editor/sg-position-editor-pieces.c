/* Edits to the tiles and the stones. */
#include "activities/editor/sg-position-editor-private.h"

#include <string.h>

#include "util/sg-i18n.h"

static void
refuse (SgPositionEditor *self, const char *why)
{
  sg_position_editor_report (self, g_strdup (why), TRUE);
}

/* Stones */

static gboolean
check_stop (SgPositionEditor *self, SgSide side, SgStop stop)
{
  if (sg_spots_has (sg_board_squares () | sg_side_start (side) | sg_side_finish (side), stop))
    return TRUE;
  refuse (self, _("A stone can stand only on a square, on its own start or on its own finish."));
  return FALSE;
}

static void
toggle_stone (SgPositionEditor *self, SgStop stop)
{
  SgPosition position = *sg_position_editor_get_position (self);
  SgSide owner = sg_position_owner (&position, stop);

  if (owner != SG_SIDE_NONE)
    self->brush = owner;
  if (!check_stop (self, self->brush, stop))
    return;
  position.stones[self->brush] ^= sg_spots_of (stop);
  sg_position_editor_set_position (self, &position);
}

void
sg_position_editor_move_stone (SgPositionEditor *self, SgStop from, SgStop to)
{
  SgPosition position = *sg_position_editor_get_position (self);
  SgSide side = sg_position_owner (&position, from);
  SgSide other;

  if (side == SG_SIDE_NONE || from == to || !check_stop (self, side, to))
    return;
  other = sg_position_owner (&position, to);
  if (other != SG_SIDE_NONE)
    {
      refuse (self, sg_words_refusal (SG_REASON_OCCUPIED));
      return;
    }
  position.stones[side] ^= sg_spots_of (from) | sg_spots_of (to);
  sg_position_editor_set_position (self, &position);
}

/* Tiles */

SgSpot
sg_position_editor_get_selected (SgPositionEditor *self)
{
  return self->selected;
}

SgFace
sg_position_editor_get_face (SgPositionEditor *self)
{
  const SgPosition *position = sg_position_editor_get_position (self);

  return sg_spot_is_place (self->selected) ? position->faces[sg_spot_to_place (self->selected)]
                                           : sg_face (position->swap_tile, 0);
}

const SgSketch *
sg_position_editor_get_sketch (SgPositionEditor *self)
{
  return &self->sketch;
}

static void
select_tile (SgPositionEditor *self, SgSpot spot)
{
  if (spot != self->selected)
    sg_position_editor_drop_sketch (self);
  self->selected = spot;
}

void
sg_position_editor_tap (SgPositionEditor *self, SgSpot spot)
{
  if (sg_spot_is_stop (spot))
    toggle_stone (self, spot);
  else if (spot == self->selected && sg_sketch_is_empty (&self->sketch))
    sg_position_editor_rotate (self, 1);
  else
    {
      select_tile (self, spot);
      sg_position_editor_report (self, NULL, FALSE);
    }
}

static SgPlace
find_tile (const SgPosition *position, SgTile tile)
{
  for (guint place = 0; place < SG_N_PLACES; place++)
    if (position->faces[place] != SG_FACE_DOWN && sg_face_tile (position->faces[place]) == tile)
      return place;
  return SG_NOWHERE;
}

void
sg_position_editor_lay (SgPositionEditor *self, SgFace face)
{
  SgPosition position = *sg_position_editor_get_position (self);
  SgTile tile = face != SG_FACE_DOWN ? sg_face_tile (face) : SG_NO_TILE;
  SgPlace place = find_tile (&position, tile);
  SgFace hand = sg_face (position.swap_tile, 0);
  SgFace *target = sg_spot_is_place (self->selected)
                       ? &position.faces[sg_spot_to_place (self->selected)]
                       : &hand;
  SgTile unseen[SG_N_TILES];

  if (place != SG_NOWHERE)
    position.faces[place] = *target;
  else if (tile == position.swap_tile)
    hand = *target;
  if (target != &hand || face != SG_FACE_DOWN)
    *target = face;

  /* There must be a swap tile, so a face-down one that was traded for it is turned up. */
  if (hand == SG_FACE_DOWN && sg_position_list_unseen (&position, unseen) > 0)
    hand = sg_face (unseen[0], 0);
  position.swap_tile = sg_face_tile (hand);
  sg_position_editor_set_position (self, &position);
  if (place != SG_NOWHERE && &position.faces[place] != target)
    {
      refuse (self, _("There is only one of each tile, so it has left the marked octagon."));
      self->robbed = sg_spots_of (sg_place_to_spot (place));
      sg_position_editor_announce (self);
    }
}

void
sg_position_editor_rotate (SgPositionEditor *self, int direction)
{
  SgFace face = sg_position_editor_get_face (self);

  if (face != SG_FACE_DOWN)
    sg_position_editor_lay (
        self, sg_face (sg_face_tile (face), sg_face_rotation (face) + SG_N_EDGES + direction));
}

/* Lays the sketch if it has come to a face. */
static void
read_sketch (SgPositionEditor *self)
{
  SgFace face = sg_sketch_find_face (&self->sketch);
  SgSketch fourth;

  if (face != SG_FACE_DOWN)
    {
      sg_sketch_clear (&fourth);
      for (guint edge = 0; edge < SG_N_EDGES; edge++)
        if (self->sketch.mates[edge] == SG_NO_EDGE)
          sg_sketch_touch (&fourth, edge);
      sg_position_editor_lay (self, face);
      self->fourth = fourth;
      return;
    }
  /* Whoever goes on to join the fourth pair has not begun another tile. */
  if (memcmp (&self->sketch, &self->fourth, sizeof (SgSketch)) == 0)
    sg_position_editor_drop_sketch (self);
  sg_position_editor_report (self, NULL, FALSE);
}

void
sg_position_editor_touch_edge (SgPositionEditor *self, guint edge)
{
  g_return_if_fail (edge < SG_N_EDGES);

  sg_sketch_touch (&self->sketch, edge);
  read_sketch (self);
}

void
sg_position_editor_draw (SgPositionEditor *self, SgSpot tile, const SgStroke *stroke, SgVec centre)
{
  guint8 edges[SG_N_EDGES];

  if (tile == SG_NOWHERE || sg_stroke_list_edges (stroke, centre, edges) == 0)
    {
      refuse (self, _("Draw from one edge of an octagon to another."));
      return;
    }
  select_tile (self, tile);
  sg_sketch_draw (&self->sketch, stroke, centre);
  read_sketch (self);
}

void
sg_position_editor_cancel (SgPositionEditor *self)
{
  sg_position_editor_drop_sketch (self);
  sg_position_editor_report (self, NULL, FALSE);
}
