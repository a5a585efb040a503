/* What a game does to the even match, and to the list of beaten opponents. */
#include "game/sg-showing.h"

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
    if (sg_game_get_position (self)->stones[side] != 0
        && sg_game_get_players (self)->rungs[side] > 0)
      rungs |= 1U << sg_game_get_players (self)->rungs[side];
  return rungs;
}

guint
sg_game_find_next_rung (SgGame *self, const SgResult *result)
{
  SgSide person = sg_game_find_lone_person (self);

  if (sg_game_get_info (self)->even_match != SG_EVEN_MATCH_OPEN || person == SG_SIDE_NONE
      || result->status == SG_STATUS_PLAYING)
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

guint
sg_game_find_beaten (SgGame *self)
{
  SgSide person = sg_game_find_lone_person (self);

  if (person == SG_SIDE_NONE || !is_fair_opening (sg_game_get_position_at (self, 0), person))
    return 0;
  for (GNode *node = sg_game_get_node_at (self, 0); node != NULL; node = sg_tree_walk (node))
    if (sg_ply (node)->status == SG_STATUS_WON && !sg_tree_is_tried (node))
      {
        SgPosition end = sg_game_find_position (self, node);

        if (sg_position_winner (&end) == person)
          return list_opponents (self);
      }
  return 0;
}
