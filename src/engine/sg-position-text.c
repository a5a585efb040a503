/* Positions as text, and the checks that make one valid. */
#include "engine/sg-notation.h"
#include "util/sg-i18n.h"

enum
{
  FIELD_PLACES,
  FIELD_SWAP_TILE,
  FIELD_STONES,
  FIELD_MOVER,
  FIELD_RULES,
  N_FIELDS
};

static const char *const rules_names[] = {
  [SG_RULES_STANDARD] = "standard", [SG_RULES_PRINTED] = "printed"
};

char *
sg_position_to_string (const SgPosition *self)
{
  GString *text = g_string_new (NULL);

  for (guint place = 0; place < SG_N_PLACES; place++)
    {
      SgFace face = self->faces[place];

      if (face == SG_FACE_DOWN)
        g_string_append_c (text, '.');
      else
        g_string_append_printf (text, "%c%u", sg_tile_letter (sg_face_tile (face)),
                                sg_face_rotation (face));
      g_string_append_c (text, place + 1 < SG_N_PLACES ? ',' : ' ');
    }
  g_string_append_printf (text, "%c ", sg_tile_letter (self->swap_tile));
  SG_FOREACH_SIDE (side)
    {
      g_autofree char *stones = sg_spots_to_string (self->stones[side], ",");

      g_string_append (text, self->stones[side] != 0 ? stones : "-");
      g_string_append_c (text, side != SG_SIDE_EAST ? '/' : ' ');
    }
  g_string_append_printf (text, "%c %s", sg_side_letter (self->mover), rules_names[self->rules]);
  return g_string_free (text, FALSE);
}

/* Refuses with a message that quotes some of the input. */
#define REFUSE_WORD(error, format, word)                    \
  ({                                                        \
    g_autofree char *quoted = sg_excerpt (word);            \
    sg_fail (error, SG_ERROR_BAD_POSITION, format, quoted); \
  })

static gboolean
parse_tiles (const char *places, const char *swap_tile, SgPosition *position, GError **error)
{
  g_auto (GStrv) faces = g_strsplit (places, ",", -1);
  guint32 seen;

  if (g_strv_length (faces) != SG_N_PLACES)
    return sg_fail (error, SG_ERROR_BAD_POSITION,
                    _("The board has 17 places, but the position lists %u."),
                    g_strv_length (faces));
  position->swap_tile = sg_tile_from_name (swap_tile);
  if (position->swap_tile == SG_NO_TILE)
    return REFUSE_WORD (error, _("The swap tile “%s” is not a tile’s letter."), swap_tile);

  seen = 1U << position->swap_tile;
  for (guint place = 0; place < SG_N_PLACES; place++)
    {
      SgTile tile;

      position->faces[place] = SG_FACE_DOWN;
      if (g_str_equal (faces[place], "."))
        continue;
      if (!sg_face_parse (faces[place], &position->faces[place]))
        return REFUSE_WORD (
            error, _("“%s” is not a tile’s letter followed by a turn from 0 to 7."), faces[place]);
      tile = sg_face_tile (position->faces[place]);
      if (seen >> tile & 1)
        return sg_fail (error, SG_ERROR_BAD_POSITION, _("Tile %c appears twice."),
                        sg_tile_letter (tile));
      seen |= 1U << tile;
    }
  return TRUE;
}

static gboolean
parse_seat (const char *text, SgSide side, SgPosition *position, GError **error)
{
  SgSpotSet allowed = sg_board_squares () | sg_side_start (side) | sg_side_finish (side);
  g_auto (GStrv) names = g_strsplit (text, ",", -1);

  if (g_str_equal (text, "-"))
    return TRUE;
  if (names[0] == NULL)
    return sg_fail (error, SG_ERROR_BAD_POSITION,
                    _("Side %c lists no stones. An empty seat is written as “-”."),
                    sg_side_letter (side));

  for (guint i = 0; names[i] != NULL; i++)
    {
      SgSpot stop = sg_spot_from_name (names[i]);

      if (!sg_spot_is_stop (stop))
        return REFUSE_WORD (error, _("“%s” is not a square or a point."), names[i]);
      if (sg_spots_has (sg_position_occupied (position), stop))
        return sg_fail (error, SG_ERROR_BAD_POSITION, _("There are two stones on %s."),
                        sg_spot_name (stop));
      if (!sg_spots_has (allowed, stop))
        return sg_fail (error, SG_ERROR_BAD_POSITION,
                        _("Side %c has a stone on %s, which is neither its start nor its finish."),
                        sg_side_letter (side), sg_spot_name (stop));
      position->stones[side] |= sg_spots_of (stop);
    }
  if (sg_spots_count (position->stones[side]) > SG_POINTS_PER_SIDE)
    return sg_fail (error, SG_ERROR_BAD_POSITION, _("Side %c has more than five stones."),
                    sg_side_letter (side));
  return TRUE;
}

static gboolean
parse_stones (const char *text, SgPosition *position, GError **error)
{
  g_auto (GStrv) seats = g_strsplit (text, "/", -1);
  guint n_seated = 0;
  guint n_finished = 0;

  if (g_strv_length (seats) != SG_N_SIDES)
    return sg_fail (error, SG_ERROR_BAD_POSITION,
                    _("The stones must be listed for four sides, with “/” between them."));
  SG_FOREACH_SIDE (side)
    {
      if (!parse_seat (seats[side], side, position, error))
        return FALSE;
      n_seated += position->stones[side] != 0;
      n_finished += position->stones[side] != 0 && sg_position_runners (position, side) == 0;
    }
  if (n_seated < 2)
    return sg_fail (error, SG_ERROR_BAD_POSITION, _("At least two sides must have stones."));
  if (n_finished > 1)
    return sg_fail (error, SG_ERROR_BAD_POSITION, _("More than one side has finished."));
  return TRUE;
}

static gboolean
parse_mover (const char *text, SgPosition *position, GError **error)
{
  position->mover = SG_SIDE_NONE;
  SG_FOREACH_SIDE (side)
    if (g_ascii_tolower (text[0]) == sg_side_letter (side) && text[1] == '\0')
      position->mover = side;
  if (position->mover == SG_SIDE_NONE)
    /* Translators: s, w, n and e are notation, and stay as they are. */
    return REFUSE_WORD (error, _("The side to move, “%s”, is not one of s, w, n and e."), text);
  if (position->stones[position->mover] == 0)
    return sg_fail (error, SG_ERROR_BAD_POSITION, _("Side %c is to move, but has no stones."),
                    sg_side_letter (position->mover));
  return TRUE;
}

static gboolean
parse_rules (const char *text, SgPosition *position, GError **error)
{
  for (guint rules = 0; rules < G_N_ELEMENTS (rules_names); rules++)
    if (g_ascii_strcasecmp (text, rules_names[rules]) == 0)
      {
        position->rules = rules;
        return TRUE;
      }
  /* Translators: standard and printed are notation, and stay as they are. */
  return REFUSE_WORD (error, _("The rule set “%s” is neither “standard” nor “printed”."), text);
}

gboolean
sg_position_parse (const char *text, SgPosition *position, GError **error)
{
  g_auto (GStrv) fields = sg_split_words (text);
  SgPosition read = { 0 };

  if (g_strv_length (fields) != N_FIELDS)
    return sg_fail (
        error, SG_ERROR_BAD_POSITION,
        _("A position has five fields (places, swap tile, stones, side to move, rule set), but this has %u."),
        g_strv_length (fields));
  if (!parse_tiles (fields[FIELD_PLACES], fields[FIELD_SWAP_TILE], &read, error)
      || !parse_stones (fields[FIELD_STONES], &read, error)
      || !parse_mover (fields[FIELD_MOVER], &read, error)
      || !parse_rules (fields[FIELD_RULES], &read, error))
    return FALSE;
  *position = read;
  return TRUE;
}
