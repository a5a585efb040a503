/* The players' places. */
#include "game/sg-result.h"

#include "ai/sg-view.h"

guint
sg_count_finished (const SgPosition *position, SgSide side)
{
  return sg_spots_count (position->stones[side] & sg_side_finish (side));
}

guint
sg_count_rows_to_go (const SgPosition *position, SgSide side)
{
  guint rows = 0;

  SG_FOREACH_SPOT (stop, position->stones[side])
    rows += sg_rows_to_go (side, stop);
  return rows;
}

/* Higher is better. In a draw, all are equal. */
static int
rate (const SgPosition *position, SgStatus status, SgSide resigned, SgSide side)
{
  /* More than all the rows that five stones can have before them. */
  const int per_stone = 100;

  if (status != SG_STATUS_WON && status != SG_STATUS_RESIGNED && status != SG_STATUS_TIME_CALLED)
    return 0;
  /* With a handicap, a winner may have fewer stones than a loser has finished. */
  if (side == sg_position_winner (position))
    return G_MAXINT;
  if (status == SG_STATUS_RESIGNED && side == resigned)
    return G_MININT;
  return per_stone * (int) sg_count_finished (position, side)
         - (int) sg_count_rows_to_go (position, side);
}

static gboolean
has_places (const SgSeating *seating, SgStatus status)
{
  if (sg_seating_count_emptied (seating) > 0)
    return status != SG_STATUS_PLAYING;
  return status == SG_STATUS_WON || status == SG_STATUS_RESIGNED || status == SG_STATUS_TIME_CALLED;
}

SgResult
sg_result_make (const SgPosition *position, const SgSeating *seating, SgStatus status,
                SgSide resigned)
{
  SgResult result = { status, SG_SIDE_NONE };
  guint n_first = 0;

  SG_FOREACH_SIDE (side)
    {
      result.places[side] = seating->places[side];
      result.whole[side] = seating->takers[side] == NULL && !sg_seating_has_left (seating, side);
      if (position->stones[side] != 0 && has_places (seating, status))
        {
          result.places[side] = sg_seating_find_free_place (seating);
          SG_FOREACH_SIDE (other)
            result.places[side] += position->stones[other] != 0
                                   && rate (position, status, resigned, other)
                                          > rate (position, status, resigned, side);
        }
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
  return self->status != SG_STATUS_PLAYING && n_placed > 2;
}
