/* The accessible names of the board's octagons, squares and points. */
#include "model/sg-words.h"

#include <glib/gi18n-lib.h>

#include "engine/sg-notation.h"

static const char *
describe_content (const SgPosition *position, const SgColour *colours, SgStop stop)
{
  const char *const stones[SG_N_COLOURS] = { _ ("blue stone"), _ ("yellow stone"), _ ("red stone"),
                                             _ ("green stone") };
  SgSide owner = sg_position_owner (position, stop);

  /* Translators: said of a square or a point with no stone on it. */
  return owner == SG_SIDE_NONE ? _ ("empty") : stones[colours[owner]];
}

/* A point is both one side's start and the opposite side's finish. It is named for what it is to
 * the stone on it, and otherwise for who is heading there. */
static const char *
describe_role (const SgPosition *position, const SgColour *colours, SgStop point)
{
  const char *const starts[SG_N_COLOURS] = { _ ("blue’s start"), _ ("yellow’s start"),
                                             _ ("red’s start"), _ ("green’s start") };
  const char *const finishes[SG_N_COLOURS] = { _ ("blue’s finish"), _ ("yellow’s finish"),
                                               _ ("red’s finish"), _ ("green’s finish") };
  SgSide home = sg_stop_side (point);
  SgSide heading = sg_side_opposite (home);

  if (position->stones[heading] != 0 && sg_position_owner (position, point) != home)
    return finishes[colours[heading]];
  /* Translators: said of a point on a side where nobody starts or finishes. */
  return position->stones[home] != 0 ? starts[colours[home]] : _ ("not in use");
}

static char *
describe_beyond (SgPort port)
{
  SgLink link = sg_board_link (port);

  if (sg_link_is_stop (link))
    return g_strdup (sg_spot_name (sg_link_to_stop (link)));
  return g_strdup_printf (_ ("octagon %d"), sg_port_place (link) + 1);
}

static char *
describe_place (const SgPosition *position, SgPlace place)
{
  g_auto (GStrv) paths = g_new0 (char *, SG_PATHS_PER_TILE + 1);

  if (position->faces[place] == SG_FACE_DOWN)
    return g_strdup_printf (_ ("Octagon %d, face down"), place + 1);

  for (guint path = 0; path < SG_PATHS_PER_TILE; path++)
    {
      g_autofree char *one_end = NULL;
      g_autofree char *other_end = NULL;
      guint a = 0;
      guint b = 0;

      sg_face_get_path (position->faces[place], path, &a, &b);
      one_end = describe_beyond (sg_port (place, a));
      other_end = describe_beyond (sg_port (place, b));
      /* Translators: the two ends of a path, each a stop such as b2 or "octagon 5". */
      paths[path] = g_strdup_printf (C_ ("path", "%s with %s"), one_end, other_end);
    }
  /* Translators: each %s is a path, such as "b2 with octagon 5". */
  return g_strdup_printf (_ ("Octagon %d, face up, joins %s, %s, %s, and %s"), place + 1, paths[0],
                          paths[1], paths[2], paths[3]);
}

char *
sg_words_spot (const SgPosition *position, const SgColour colours[SG_N_SIDES], SgSpot spot)
{
  if (spot == SG_SPOT_SWAP_TILE)
    return position->swap_tile == SG_NO_TILE
               ? g_strdup (_ ("Swap tile"))
               : g_strdup_printf (_ ("Swap tile %c"), sg_tile_letter (position->swap_tile));
  if (sg_spot_is_place (spot))
    return describe_place (position, sg_spot_to_place (spot));
  if (sg_stop_side (spot) == SG_SIDE_NONE)
    /* Translators: such as "Square b2, blue stone". */
    return g_strdup_printf (_ ("Square %s, %s"), sg_spot_name (spot),
                            describe_content (position, colours, spot));
  /* Translators: such as "Point n3, blue’s finish, empty". */
  return g_strdup_printf (_ ("Point %s, %s, %s"), sg_spot_name (spot),
                          describe_role (position, colours, spot),
                          describe_content (position, colours, spot));
}
