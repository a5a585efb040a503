/* Pure edits of a position's stones and tiles. */
#include "activities/editor/sg-position-edits.h"

#include "engine/sg-notation.h"
#include "util/sg-i18n.h"
#include "words/sg-words.h"

SgPosition
sg_position_make_opening (guint n_players)
{
  g_autoptr (SgSetup) setup = sg_setup_new ();
  SgPosition opening;

  sg_setup_set_n_players (setup, n_players);
  opening = sg_setup_get_position (setup);
  opening.swap_tile = 0;
  return opening;
}

const char *
sg_position_put_stone (SgPosition *self, SgSide side, SgStop from, SgStop to)
{
  if (!sg_spots_has (sg_board_squares () | sg_side_start (side) | sg_side_finish (side), to))
    return _("A stone can stand only on a square, on its own start or on its own finish.");
  if (sg_position_owner (self, to) != SG_SIDE_NONE)
    return sg_words_refusal (SG_REASON_OCCUPIED);
  self->stones[side] ^= sg_spots_of (from) | sg_spots_of (to);
  return NULL;
}

static SgPlace
find_tile (const SgPosition *position, SgTile tile)
{
  for (guint place = 0; place < SG_N_PLACES; place++)
    if (position->faces[place] != SG_FACE_DOWN && sg_face_tile (position->faces[place]) == tile)
      return place;
  return SG_NOWHERE;
}

SgSpotSet
sg_position_put_face (SgPosition *self, SgSpot spot, SgFace face)
{
  SgTile tile = face != SG_FACE_DOWN ? sg_face_tile (face) : SG_NO_TILE;
  SgPlace place = find_tile (self, tile);
  SgFace hand = sg_face (self->swap_tile, 0);
  SgFace *target = sg_spot_is_place (spot) ? &self->faces[sg_spot_to_place (spot)] : &hand;
  SgTile unseen[SG_N_TILES];

  if (place != SG_NOWHERE)
    self->faces[place] = *target;
  else if (tile == self->swap_tile)
    hand = *target;
  if (target != &hand || face != SG_FACE_DOWN)
    *target = face;

  /* There must be a swap tile, so a face-down one that was traded for it is turned up. */
  if (hand == SG_FACE_DOWN && sg_position_list_unseen (self, unseen) > 0)
    hand = sg_face (unseen[0], 0);
  self->swap_tile = sg_face_tile (hand);
  return place != SG_NOWHERE ? sg_spots_of (sg_place_to_spot (place)) & ~sg_spots_of (spot) : 0;
}

char *
sg_position_dup_fault (const SgPosition *self, const SgColour *colours)
{
  g_autofree char *text = sg_position_to_string (self);
  g_autoptr (GError) error = NULL;
  SgPosition read;

  if (sg_position_parse (text, &read, &error))
    return NULL;
  /* The parser names sides by their letters, which the editor does not show. */
  SG_FOREACH_SIDE (side)
    if (sg_spots_count (self->stones[side]) > SG_MOST_STONES)
      /* Translators: %s is a colour. Attach no suffix to it. */
      return g_strdup_printf (_("%s has more than five stones."), sg_colour_label (colours[side]));
  if (self->stones[self->mover] == 0)
    /* Translators: %s is a colour. Attach no suffix to it. */
    return g_strdup_printf (_("%s is to move, but has no stones."),
                            sg_colour_label (colours[self->mover]));
  return g_strdup (error->message);
}
