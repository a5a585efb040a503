/* The players' places. */
#include "game/sg-result.h"

#include "ai/sg-view.h"

/* Higher is better: the most stones finished, and then the fewest rows to go. */
static int
rate (const SgPosition *position, SgSide side)
{
  /* More than all the rows that five stones can have before them. */
  const int per_stone = 100;
  int rating = 0;

  SG_FOREACH_SPOT (stop, position->stones[side])
    rating += sg_spots_has (sg_side_finish (side), stop) ? per_stone : -sg_rows_to_go (side, stop);
  return rating;
}

SgResult
sg_result_make (const SgPosition *position, SgStatus status, SgSide resigned)
{
  SgResult result = { status, SG_SIDE_NONE };
  int ratings[SG_N_SIDES];
  guint n_first = 0;

  if (status != SG_STATUS_WON && status != SG_STATUS_RESIGNED && status != SG_STATUS_TIME_CALLED)
    return result;
  SG_FOREACH_SIDE (side)
    ratings[side] = rate (position, side);
  /* With a handicap, a winner may have fewer stones than a loser has finished. */
  if (status == SG_STATUS_WON)
    ratings[sg_position_winner (position)] = G_MAXINT;
  if (status == SG_STATUS_RESIGNED)
    ratings[resigned] = G_MININT;

  SG_FOREACH_SIDE (side)
    if (position->stones[side] != 0)
      {
        result.places[side] = 1;
        SG_FOREACH_SIDE (other)
          result.places[side] += position->stones[other] != 0 && ratings[other] > ratings[side];
        if (result.places[side] == 1)
          result.winner = n_first++ == 0 ? side : SG_SIDE_NONE;
      }
  return result;
}

gboolean
sg_result_may_resign (const SgPosition *position, SgSide side)
{
  return position->stones[side] != 0 && sg_count_players (position) == 2;
}

gboolean
sg_result_shows_places (const SgResult *self)
{
  guint n_placed = 0;

  SG_FOREACH_SIDE (side)
    n_placed += self->places[side] != 0;
  return n_placed > 2;
}
