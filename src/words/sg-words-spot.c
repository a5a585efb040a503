/* The accessible names of the board's octagons, squares and points. */
#include "words/sg-words.h"

#include "engine/sg-notation.h"
#include "util/sg-i18n.h"

static const char *
describe_content (const SgPosition *position, const SgColour *colours, SgStop stop)
{
  const char *const stones[SG_N_COLOURS] = { _("blue stone"), _("yellow stone"), _("red stone"),
                                             _("green stone") };
  SgSide owner = sg_position_owner (position, stop);

  /* Translators: said of a square or a point with no stone on it. */
  return owner == SG_SIDE_NONE ? _("empty") : stones[colours[owner]];
}

/* A point is both one side's start and the opposite side's finish. It is named for what it is to
 * the stone on it, and otherwise for who is heading there. */
static const char *
describe_role (const SgPosition *position, const SgColour *colours, SgStop point)
{
  const char *const starts[SG_N_COLOURS] = { _("blue’s start"), _("yellow’s start"),
                                             _("red’s start"), _("green’s start") };
  const char *const finishes[SG_N_COLOURS] = { _("blue’s finish"), _("yellow’s finish"),
                                               _("red’s finish"), _("green’s finish") };
  SgSide home = sg_stop_side (point);
  SgSide heading = sg_side_opposite (home);

  if (position->stones[heading] != 0 && sg_position_owner (position, point) != home)
    return finishes[colours[heading]];
  /* Translators: said of a point on a side where nobody starts or finishes. */
  return position->stones[home] != 0 ? starts[colours[home]] : _("not in use");
}

static const char *
name_direction (guint edge)
{
  /* Translators: the eight edges of an octagon, as directions on the board. */
  const char *const names[SG_N_EDGES] = { _("north"),      _("north-east"), _("east"),
                                          _("south-east"), _("south"),      _("south-west"),
                                          _("west"),       _("north-west") };

  return names[edge];
}

/* Off the board, an edge has only its direction. */
static char *
describe_beyond (SgPlace place, guint edge)
{
  SgLink link;

  if (place == SG_NOWHERE)
    return g_strdup (name_direction (edge));
  link = sg_board_link (sg_port (place, edge));
  if (sg_link_is_stop (link))
    return g_strdup (sg_spot_name (sg_link_to_stop (link)));
  /* Two octagons may meet both at their edges and by a bend. */
  if (sg_port_edge (link) != (edge + SG_N_EDGES / 2) % SG_N_EDGES)
    return g_strdup_printf (_("the bend to octagon %d"), sg_port_place (link) + 1);
  return g_strdup_printf (_("octagon %d"), sg_port_place (link) + 1);
}

char *
sg_words_joins (SgPlace place, SgFace face)
{
  g_auto (GStrv) paths = g_new0 (char *, SG_PATHS_PER_TILE + 1);

  for (guint path = 0; path < SG_PATHS_PER_TILE; path++)
    {
      g_autofree char *one_end = NULL;
      g_autofree char *other_end = NULL;
      guint a = 0;
      guint b = 0;

      sg_face_get_path (face, path, &a, &b);
      one_end = describe_beyond (place, a);
      other_end = describe_beyond (place, b);
      /* Translators: the two ends of a path, each such as b2, "octagon 5" or "north". */
      paths[path] = g_strdup_printf (C_("path", "%s with %s"), one_end, other_end);
    }
  /* Translators: said of a tile. Each %s is a path, such as "b2 with octagon 5". */
  return g_strdup_printf (_("joins %s, %s, %s, and %s"), paths[0], paths[1], paths[2], paths[3]);
}

char *
sg_words_surroundings (SgPlace place)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, _("Around octagon %d:"), place + 1);
  for (guint edge = 0; edge < SG_N_EDGES; edge++)
    {
      g_autofree char *beyond = describe_beyond (place, edge);

      g_string_append_printf (text, " %s, %s.", name_direction (edge), beyond);
    }
  return g_string_free (text, FALSE);
}

static char *
describe_place (const SgPosition *position, SgPlace place)
{
  g_autofree char *joins = NULL;

  if (position->faces[place] == SG_FACE_DOWN)
    return g_strdup_printf (_("Octagon %d, face down"), place + 1);
  joins = sg_words_joins (place, position->faces[place]);
  /* Translators: %s says what its paths join. */
  return g_strdup_printf (_("Octagon %d, face up, %s"), place + 1, joins);
}

static char *
describe_swap_tile (SgTile tile)
{
  g_autofree char *joins = NULL;

  if (tile == SG_NO_TILE)
    return g_strdup (_("Swap tile"));
  joins = sg_words_joins (SG_NOWHERE, sg_face (tile, 0));
  /* Translators: a tile's letter, and what its paths join. */
  return g_strdup_printf (_("Swap tile %c, %s"), sg_tile_letter (tile), joins);
}

char *
sg_words_spot (const SgPosition *position, const SgColour colours[SG_N_SIDES], SgSpot spot)
{
  if (spot == SG_SPOT_SWAP_TILE)
    return describe_swap_tile (position->swap_tile);
  if (sg_spot_is_place (spot))
    return describe_place (position, sg_spot_to_place (spot));
  if (sg_stop_side (spot) == SG_SIDE_NONE)
    /* Translators: such as "Square b2, blue stone". */
    return g_strdup_printf (_("Square %s, %s"), sg_spot_name (spot),
                            describe_content (position, colours, spot));
  /* Translators: such as "Point n3, blue’s finish, empty". */
  return g_strdup_printf (_("Point %s, %s, %s"), sg_spot_name (spot),
                          describe_role (position, colours, spot),
                          describe_content (position, colours, spot));
}

char *
sg_words_position (const SgPosition *position, const SgColour colours[SG_N_SIDES])
{
  GString *text = g_string_new (NULL);
  g_autoptr (GString) places = g_string_new (NULL);

  for (guint step = 0; step < SG_N_SIDES; step++)
    {
      SgSide side = (position->mover + step) % SG_N_SIDES;
      g_autofree char *stones = sg_spots_to_string (position->stones[side], ", ");

      if (position->stones[side] == 0)
        continue;
      /* Translators: a colour, a side such as South, and a list of stops such as b2, c3. */
      g_string_append_printf (text,
                              step == 0 ? _("%s (%s) is to move, with stones on %s.")
                                        : _("%s (%s) has stones on %s."),
                              sg_colour_label (colours[side]), sg_side_label (side), stones);
      g_string_append_c (text, ' ');
    }

  for (guint place = 0; place < SG_N_PLACES; place++)
    if (position->faces[place] != SG_FACE_DOWN)
      g_string_append_printf (places, "%s%u", places->len > 0 ? ", " : "", place + 1);
  if (places->len == 0)
    g_string_append (text, _("Every octagon is face down."));
  else
    /* Translators: %s is a list of numbers. */
    g_string_append_printf (text, _("Face-up octagons: %s."), places->str);
  return g_string_free (text, FALSE);
}

char *
sg_words_highlights (SgSpotSet rings, SgSpot arrow)
{
  g_autofree char *names = sg_spots_to_string (rings, ", ");
  /* Translators: %s is a list of stops and octagons, such as b2, 14. */
  g_autofree char *ringed = rings != 0 ? g_strdup_printf (_("Ringed: %s."), names) : NULL;
  /* Translators: %s is a stop such as b2, or an octagon's number. Attach no suffix to it. */
  g_autofree char *pointed =
      arrow != SG_NOWHERE ? g_strdup_printf (_("The arrow points at %s."), sg_spot_name (arrow))
                          : NULL;

  return rings != 0 || arrow != SG_NOWHERE
             ? sg_join_sentences ((const char *[]){ ringed, pointed }, 2)
             : NULL;
}

static char *
list_crossed (const SgRoute *route)
{
  GString *places = g_string_new (NULL);

  for (guint i = 0; i < route->n_crossings; i++)
    g_string_append_printf (places, "%s%d", i > 0 ? ", " : "",
                            sg_port_place (route->crossings[i].in) + 1);
  return g_string_free (places, FALSE);
}

char *
sg_words_guide (const SgRoute *guide)
{
  g_autofree char *places = list_crossed (guide);

  /* Translators: a stop such as b2, and a list of numbers. Attach no suffix to them. */
  return g_strdup_printf (_("The purple path leaves %s, and crosses these octagons: %s."),
                          sg_spot_name (guide->from), places);
}

char *
sg_words_path (const SgPosition *position, const SgColour colours[SG_N_SIDES], const SgRoute *route)
{
  g_autofree char *places = list_crossed (route);
  g_autofree char *start = NULL;
  g_autofree char *end = NULL;

  if (sg_route_is_circuit (route))
    /* Translators: %s is a list of numbers. */
    return g_strdup_printf (_("This path goes round without end, over these octagons: %s."),
                            places);
  start = sg_words_spot (position, colours, sg_route_start (route));
  end = sg_words_spot (position, colours, sg_route_end (route));
  if (route->n_crossings == 0)
    /* Translators: a path's two ends, such as "Square b2, empty" and "Octagon 5, face down". */
    return g_strdup_printf (_("From: %s. Straight to: %s."), start, end);
  /* Translators: a path's start such as "Square b2, empty", a list of numbers, and its end. */
  return g_strdup_printf (_("From: %s. Over octagons: %s. To: %s."), start, places, end);
}
