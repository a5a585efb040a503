/* The names of the board's parts, and moves as text. */
#include "engine/sg-notation.h"

#include <string.h>

#include "util/sg-i18n.h"

static const char *const spot_names[SG_N_SPOTS] = {
  "a1", "b1", "c1", "d1", "a2", "b2", "c2", "d2", "a3", "b3", "c3", "d3",   "a4", "b4",
  "c4", "d4", "s1", "s2", "s3", "s4", "s5", "w1", "w2", "w3", "w4", "w5",   "n1", "n2",
  "n3", "n4", "n5", "e1", "e2", "e3", "e4", "e5", "1",  "2",  "3",  "4",    "5",  "6",
  "7",  "8",  "9",  "10", "11", "12", "13", "14", "15", "16", "17", "swap",
};

static const char *const colour_names[SG_N_COLOURS] = { "blue", "yellow", "red", "green" };

const char *
sg_spot_name (SgSpot spot)
{
  g_return_val_if_fail (spot < SG_N_SPOTS, "");

  return spot_names[spot];
}

SgSpot
sg_spot_from_name (const char *name)
{
  for (guint spot = 0; spot < SG_N_SPOTS; spot++)
    if (g_ascii_strcasecmp (name, spot_names[spot]) == 0)
      return spot;
  return SG_NOWHERE;
}

const char *
sg_side_name (SgSide side)
{
  static const char *const names[SG_N_SIDES] = { "south", "west", "north", "east" };

  return names[side];
}

char
sg_side_letter (SgSide side)
{
  return sg_side_name (side)[0];
}

SgSide
sg_side_from_name (const char *name)
{
  SG_FOREACH_SIDE (side)
    if (g_ascii_strcasecmp (name, sg_side_name (side)) == 0)
      return side;
  return SG_SIDE_NONE;
}

const char *
sg_colour_name (SgColour colour)
{
  return colour_names[colour];
}

gboolean
sg_colour_parse (const char *name, SgColour *colour)
{
  for (guint i = 0; i < SG_N_COLOURS; i++)
    if (g_ascii_strcasecmp (name, colour_names[i]) == 0)
      {
        *colour = i;
        return TRUE;
      }
  return FALSE;
}

SgTile
sg_tile_from_name (const char *name)
{
  return strlen (name) == 1 ? sg_tile_from_letter (name[0]) : SG_NO_TILE;
}

char *
sg_move_to_string (SgMove move)
{
  if (sg_move_is_pass (move))
    return g_strdup ("pass");
  return g_strdup_printf ("%c%u@%d:%s-%s", sg_tile_letter (sg_face_tile (move.face)),
                          sg_face_rotation (move.face), move.place + 1, sg_spot_name (move.from),
                          sg_spot_name (move.to));
}

/* Ends the field that starts `*rest` at `separator`, and moves `*rest` past it. */
static char *
cut_field (char **rest, char separator)
{
  char *field = *rest;
  char *end = field != NULL ? strchr (field, separator) : NULL;

  *rest = end != NULL ? end + 1 : NULL;
  if (end == NULL)
    return NULL;
  *end = '\0';
  return g_strstrip (field);
}

static gboolean
parse_stop (const char *name, SgStop *stop, GError **error)
{
  g_autofree char *quoted = NULL;

  *stop = sg_spot_from_name (name);
  if (sg_spot_is_stop (*stop))
    return TRUE;
  quoted = sg_excerpt (name);
  return sg_fail (error, SG_ERROR_BAD_MOVE, _("“%s” is not a square or a point."), quoted);
}

gboolean
sg_move_parse (const char *text, SgMove *move, GError **error)
{
  g_autofree char *copy = g_strstrip (g_strdup (text));
  g_autofree char *quoted = NULL;
  char *to = copy;
  const char *face = cut_field (&to, '@');
  const char *place = cut_field (&to, ':');
  const char *from = cut_field (&to, '-');
  SgMove read = SG_PASS;

  if (face == NULL && g_ascii_strcasecmp (copy, "pass") == 0)
    {
      *move = SG_PASS;
      return TRUE;
    }
  if (face == NULL || place == NULL || from == NULL)
    {
      quoted = sg_excerpt (text);
      /* Translators: J1@10:c1-c4 and pass are notation, and stay as they are. */
      return sg_fail (error, SG_ERROR_BAD_MOVE,
                      _("“%s” is not a move. A move looks like J1@10:c1-c4, or is “pass”."),
                      quoted);
    }
  if (!sg_face_parse (face, &read.face))
    {
      quoted = sg_excerpt (face);
      return sg_fail (error, SG_ERROR_BAD_MOVE,
                      _("“%s” is not a tile’s letter followed by a turn from 0 to 7."), quoted);
    }
  if (!sg_spot_is_place (sg_spot_from_name (place)))
    {
      quoted = sg_excerpt (place);
      return sg_fail (error, SG_ERROR_BAD_MOVE, _("“%s” is not a place from 1 to 17."), quoted);
    }
  read.place = sg_spot_to_place (sg_spot_from_name (place));
  if (!parse_stop (from, &read.from, error) || !parse_stop (g_strstrip (to), &read.to, error))
    return FALSE;
  *move = read;
  return TRUE;
}

gboolean
sg_face_parse (const char *text, SgFace *face)
{
  SgTile tile = sg_tile_from_letter (text[0]);

  if (tile == SG_NO_TILE || text[1] < '0' || text[1] > '7' || text[2] != '\0')
    return FALSE;
  *face = sg_face (tile, text[1] - '0');
  return TRUE;
}

static char *
join_sorted (GPtrArray *strings, const char *separator)
{
  g_ptr_array_sort (strings, sg_compare_strings);
  g_ptr_array_add (strings, NULL);
  return g_strjoinv (separator, (GStrv) strings->pdata);
}

char *
sg_spots_to_string (SgSpotSet spots, const char *separator)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  SG_FOREACH_SPOT (spot, spots)
    g_ptr_array_add (names, (gpointer) sg_spot_name (spot));
  return join_sorted (names, separator);
}

gboolean
sg_spots_parse (const char *text, SgSpotSet *spots)
{
  g_auto (GStrv) names = g_strsplit (text, ",", -1);

  *spots = 0;
  for (guint i = 0; names[i] != NULL; i++)
    {
      SgSpot spot = sg_spot_from_name (names[i]);

      if (spot == SG_NOWHERE)
        return FALSE;
      *spots |= sg_spots_of (spot);
    }
  return TRUE;
}

char *
sg_move_list_to_string (const SgMoveList *list)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < list->n; i++)
    g_ptr_array_add (names, sg_move_to_string (list->moves[i]));
  return join_sorted (names, " ");
}

char *
sg_status_to_string (SgStatus status, SgSide winner)
{
  if (winner != SG_SIDE_NONE)
    return g_strdup_printf ("won %c", sg_side_letter (winner));
  return g_strdup (status == SG_STATUS_PLAYING ? "playing" : "drawn");
}
