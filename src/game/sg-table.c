/* The people at a game's table. */
#include "game/sg-table.h"

#include "util/sg-language.h"

static gboolean
is_person (SgGame *self, SgSide side)
{
  return sg_game_has_seat (self, side) && sg_game_get_players (self)->rungs[side] == 0;
}

SgSide
sg_game_find_subject (SgGame *self)
{
  const SgPosition *position = sg_game_get_position (self);
  SgResult result = sg_game_get_result (self);

  if (result.status == SG_STATUS_PLAYING || result.winner == SG_SIDE_NONE)
    return position->mover;
  return result.status == SG_STATUS_WON ? sg_position_winner (position) : result.winner;
}

SgSide
sg_game_find_reader (SgGame *self)
{
  SgSide first = sg_game_find_subject (self);
  SgSide onlooker = SG_SIDE_NONE;

  for (guint back = 0; back < SG_N_SIDES; back++)
    {
      SgSide side = (first + SG_N_SIDES - back) % SG_N_SIDES;

      if (is_person (self, side) && !sg_seating_has_left (sg_game_get_seating (self), side))
        return side;
      if (is_person (self, side))
        onlooker = side;
    }
  return onlooker;
}

const char *
sg_game_get_language (SgGame *self)
{
  SgSide reader = sg_game_find_reader (self);

  return sg_language_resolve (reader != SG_SIDE_NONE ? sg_game_get_players (self)->languages[reader]
                                                     : NULL);
}

const char *
sg_game_get_seat_language (SgGame *self, SgSide side)
{
  return is_person (self, side) ? sg_language_resolve (sg_game_get_players (self)->languages[side])
                                : sg_game_get_language (self);
}

guint
sg_game_list_languages (SgGame *self, const char *languages[SG_N_SIDES])
{
  guint n = 0;

  languages[0] = sg_language_get ();
  SG_FOREACH_SIDE (side)
    {
      const char *language = sg_language_resolve (sg_game_get_players (self)->languages[side]);
      guint i = 0;

      while (i < n && !g_str_equal (languages[i], language))
        i++;
      if (i == n && is_person (self, side))
        languages[n++] = language;
    }
  return MAX (n, 1);
}

gboolean
sg_game_is_bilingual (SgGame *self)
{
  const char *languages[SG_N_SIDES];

  return sg_game_list_languages (self, languages) > 1;
}

guint
sg_game_count_people (SgGame *self)
{
  guint n = 0;

  SG_FOREACH_SIDE (side)
    n += is_person (self, side);
  return n;
}

void
sg_players_pin_languages (SgPlayers *self)
{
  SG_FOREACH_SIDE (side)
    if (self->languages[side] == NULL)
      self->languages[side] = g_intern_string (sg_language_get ());
}
