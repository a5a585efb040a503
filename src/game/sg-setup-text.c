/* A setup as a list of choices. */
#include "game/sg-setup-text.h"

#include <string.h>

#include "engine/sg-notation.h"
#include "util/sg-language.h"

#define ADD(choices, ...) g_ptr_array_add (choices, g_strdup_printf (__VA_ARGS__))

GStrv
sg_setup_list_choices (SgSetup *self)
{
  const SgPlayers *players = sg_setup_get_chosen_players (self);
  SgPosition position = sg_setup_get_position (self);
  SgSide first = sg_setup_get_first (self);
  GPtrArray *choices = g_ptr_array_new ();

  ADD (choices, "players=%u", sg_setup_get_n_players (self));
  ADD (choices, "empty=%s", sg_side_name (sg_setup_get_empty_side (self)));
  if (!sg_setup_get_follows_recommendation (self))
    ADD (choices, "stones=%u", sg_setup_get_n_stones (self));
  /* Before an animal takes any seat, since only people's languages count. */
  SG_FOREACH_SIDE (side)
    if (players->languages[side] != NULL)
      ADD (choices, "%s-language=%s", sg_side_name (side), players->languages[side]);
  SG_FOREACH_SIDE (side)
    {
      const char *name = sg_side_name (side);
      g_autofree char *points = sg_spots_to_string (position.stones[side], ",");

      ADD (choices, "%s-colour=%s", name, sg_colour_name (players->colours[side]));
      /* Nobody is seated again without being chosen. */
      if (players->names[side] != NULL && players->ids[side] == 0)
        ADD (choices, "%s-name=%s", name, players->names[side]);
      if (players->rungs[side] > 0)
        ADD (choices, "%s-rung=%u", name, players->rungs[side]);
      if (sg_setup_get_uneven (self))
        ADD (choices, "%s-stones=%u", name, sg_setup_get_side_stones (self, side));
      if (sg_setup_is_seated (self, side))
        ADD (choices, "%s-points=%s", name, points);
    }
  if (sg_setup_is_table (self) && sg_setup_get_with_computer (self))
    ADD (choices, "together=yes");
  ADD (choices, "last-rung=%u", sg_setup_get_last_rung (self));
  if (sg_setup_is_even_match (self))
    ADD (choices, "opponent=even");
  ADD (choices, "first=%s", first == SG_SIDE_NONE ? "lot" : sg_side_name (first));
  ADD (choices, "leave-room=%s", sg_setup_get_leave_room (self) ? "yes" : "no");
  if (sg_setup_get_timed (self))
    ADD (choices, "match=yes");
  if (sg_setup_get_minutes (self) > 0)
    ADD (choices, "minutes=%u", sg_setup_get_minutes (self));
  g_ptr_array_add (choices, NULL);
  return (GStrv) g_ptr_array_free (choices, FALSE);
}

static gboolean
read_number (const char *text, guint least, guint most, guint *number)
{
  guint64 read = 0;

  if (!g_ascii_string_to_unsigned (text, 10, least, most, &read, NULL))
    return FALSE;
  *number = (guint) read;
  return TRUE;
}

static gboolean
choose_points (SgSetup *self, SgSide side, const char *names)
{
  SgSpotSet now = sg_setup_get_position (self).stones[side];
  SgSpotSet wanted = 0;

  if (!sg_spots_parse (names, &wanted)
      || sg_spots_count (wanted) > sg_setup_get_side_stones (self, side)
      || ((now ^ wanted) & ~(sg_setup_get_free_points (self) & sg_side_start (side))) != 0)
    return FALSE;
  SG_FOREACH_SPOT (point, now & ~wanted)
    sg_setup_tap_point (self, point);
  SG_FOREACH_SPOT (point, wanted & ~now)
    sg_setup_tap_point (self, point);
  return TRUE;
}

static gboolean
choose_for_side (SgSetup *self, SgSide side, const char *key, const char *value)
{
  SgColour colour = SG_COLOUR_BLUE;
  guint number = 0;

  if (g_str_equal (key, "points"))
    return choose_points (self, side, value);
  if (g_str_equal (key, "name"))
    sg_setup_set_name (self, side, value);
  else if (g_str_equal (key, "level") && read_number (value, 0, SG_N_LEVELS, &number))
    sg_setup_set_rung (self, side, number > 0 ? sg_level_to_rung (number) : 0);
  else if (g_str_equal (key, "rung") && read_number (value, 1, SG_N_RUNGS, &number))
    sg_setup_set_rung (self, side, number);
  else if (g_str_equal (key, "language") && g_str_equal (value, sg_language_resolve (value)))
    sg_setup_set_language (self, side, value);
  else if (g_str_equal (key, "colour") && sg_colour_parse (value, &colour))
    sg_setup_set_colour (self, side, colour);
  else if (g_str_equal (key, "stones")
           && read_number (value, SG_FEWEST_STONES, SG_MOST_STONES, &number))
    sg_setup_set_side_stones (self, side, number);
  else
    return FALSE;
  return TRUE;
}

static gboolean
choose_for_all (SgSetup *self, const char *key, const char *value)
{
  SgSide side = sg_side_from_name (value);
  guint number = 0;

  if (g_str_equal (key, "players") && read_number (value, SG_FEWEST_PLAYERS, SG_N_SIDES, &number))
    sg_setup_set_n_players (self, number);
  else if (g_str_equal (key, "stones")
           && read_number (value, SG_FEWEST_STONES, SG_MOST_STONES, &number))
    sg_setup_set_n_stones (self, number);
  else if (g_str_equal (key, "last-level") && read_number (value, 1, SG_N_LEVELS, &number))
    sg_setup_set_last_rung (self, sg_level_to_rung (number));
  else if (g_str_equal (key, "last-rung") && read_number (value, 1, SG_N_RUNGS, &number))
    sg_setup_set_last_rung (self, number);
  else if (g_str_equal (key, "opponent") && g_str_equal (value, "even"))
    sg_setup_choose_even_match (self);
  else if (g_str_equal (key, "together") && g_str_equal (value, "yes"))
    sg_setup_keep_table (self);
  else if (g_str_equal (key, "empty") && side != SG_SIDE_NONE)
    sg_setup_set_empty_side (self, side);
  else if (g_str_equal (key, "first") && (side != SG_SIDE_NONE || g_str_equal (value, "lot")))
    sg_setup_set_first (self, side);
  else if (g_str_equal (key, "leave-room")
           && (g_str_equal (value, "yes") || g_str_equal (value, "no")))
    sg_setup_set_leave_room (self, g_str_equal (value, "yes"));
  else if (g_str_equal (key, "match") && g_str_equal (value, "yes"))
    sg_setup_set_timed (self, TRUE);
  else if (g_str_equal (key, "minutes") && read_number (value, 0, SG_TIMED_MOST_MINUTES, &number))
    sg_setup_set_minutes (self, number);
  else
    return FALSE;
  return TRUE;
}

gboolean
sg_setup_choose (SgSetup *self, const char *choice)
{
  g_auto (GStrv) pair = g_strsplit (choice, "=", 2);
  g_auto (GStrv) key = NULL;

  if (g_strv_length (pair) != 2)
    return FALSE;
  key = g_strsplit (pair[0], "-", 2);
  if (g_strv_length (key) == 2 && sg_side_from_name (key[0]) != SG_SIDE_NONE)
    return choose_for_side (self, sg_side_from_name (key[0]), key[1], pair[1]);
  return choose_for_all (self, pair[0], pair[1]);
}
