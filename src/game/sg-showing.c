/* What a game does to the even match, and to the list of beaten opponents. */
#include "game/sg-showing.h"

enum
{
  BITS_PER_STAR = 16
};

/* A first place that is shared is a draw, and a last place that is shared a loss. */
static SgShowing
judge_showing (const SgResult *result, SgSide person)
{
  if (result->winner == person)
    return SG_SHOWING_WON;
  SG_FOREACH_SIDE (side)
    if (result->places[side] > result->places[person])
      return SG_SHOWING_DRAWN;
  return result->places[person] > 1 ? SG_SHOWING_LOST : SG_SHOWING_DRAWN;
}

static guint
list_opponents (SgGame *self)
{
  guint rungs = 0;

  SG_FOREACH_SIDE (side)
    if (sg_game_has_seat (self, side) && sg_game_get_first_players (self)->rungs[side] > 0)
      rungs |= 1U << sg_game_get_first_players (self)->rungs[side];
  return rungs;
}

SgSide
sg_game_find_first_person (SgGame *self)
{
  return sg_players_find_lone_person (sg_game_get_first_players (self),
                                      sg_game_get_position_at (self, 0));
}

/* Against an animal that has left or given way, a result shows nothing. */
static gboolean
is_whole_for_all (const SgResult *result)
{
  SG_FOREACH_SIDE (side)
    if (!result->whole[side])
      return FALSE;
  return TRUE;
}

guint
sg_game_find_next_rung (SgGame *self, const SgResult *result)
{
  SgSide person = sg_game_find_first_person (self);

  if (sg_game_get_info (self)->even_match != SG_EVEN_MATCH_OPEN || person == SG_SIDE_NONE
      || result->status == SG_STATUS_PLAYING || !is_whole_for_all (result))
    return 0;
  return sg_even_match_next (g_bit_nth_msf (list_opponents (self), -1),
                             judge_showing (result, person));
}

/* Every tile is face down, every stone is at its start, and nobody has more stones to bring home
 * than `person`. */
static gboolean
is_fair_opening (const SgPosition *start, SgSide person)
{
  SG_FOREACH_SIDE (side)
    if ((start->stones[side] & ~sg_side_start (side)) != 0
        || sg_spots_count (start->stones[side]) > sg_spots_count (start->stones[person]))
      return FALSE;
  return sg_position_is_covered (start);
}

gboolean
sg_game_is_for_stars (SgGame *self)
{
  SgSide person = sg_game_find_first_person (self);

  return person != SG_SIDE_NONE && is_fair_opening (sg_game_get_position_at (self, 0), person);
}

gboolean
sg_game_is_undisturbed (SgGame *self)
{
  SgResult result = sg_game_get_result (self);

  return is_whole_for_all (&result);
}

static gboolean
has_person_won (SgGame *self)
{
  for (GNode *node = sg_game_get_node_at (self, 0); node != NULL; node = sg_tree_walk (node))
    if (sg_ply (node)->status == SG_STATUS_WON && !sg_tree_is_tried (node))
      {
        SgPosition end = sg_game_find_position (self, node);
        SgResult result =
            sg_result_make (&end, &sg_ply (node)->seating, SG_STATUS_WON, SG_SIDE_NONE);

        if (result.winner == sg_game_find_first_person (self) && is_whole_for_all (&result))
          return TRUE;
      }
  return FALSE;
}

void
sg_game_forfeit (SgGame *self, SgAnimalStars stars)
{
  if ((sg_game_get_info (self)->at_stake & stars) != 0 && !has_person_won (self))
    sg_game_get_info (self)->at_stake &= ~stars;
}

SgTrophies
sg_game_find_trophies (SgGame *self)
{
  SgAnimalStars stars = sg_game_get_info (self)->at_stake | SG_STAR_WIN;
  SgTrophies trophies = 0;

  if (!sg_game_is_for_stars (self) || !has_person_won (self))
    return 0;
  for (guint i = 0; i < SG_STARS_PER_ANIMAL; i++)
    if ((stars >> i & 1) != 0)
      trophies |= (SgTrophies) list_opponents (self) << (i * BITS_PER_STAR);
  return trophies;
}

SgAnimalStars
sg_trophies_get_stars (SgTrophies self, guint rung)
{
  guint stars = 0;

  for (guint i = 0; i < SG_STARS_PER_ANIMAL; i++)
    stars |= (self >> (i * BITS_PER_STAR + rung) & 1) << i;
  return stars;
}

guint
sg_trophies_find_best (SgTrophies self)
{
  guint rung = SG_N_RUNGS;

  while (rung > 0 && sg_trophies_get_stars (self, rung) == 0)
    rung--;
  return rung;
}
