/* Picking among a position's legal moves. */
#include "play/sg-ways.h"

SgSpotSet
sg_ways_find_ends (const SgMoveList *legal, SgMove pattern)
{
  SgSpotSet ends = 0;

  for (guint i = 0; i < legal->n; i++)
    if (sg_move_matches (legal->moves[i], pattern))
      ends |= sg_spots_of (legal->moves[i].to);
  return ends;
}

gboolean
sg_ways_share_route (const SgPosition *position, SgMove a, SgMove b)
{
  SgRoute first;
  SgRoute second;

  return sg_position_find_route (position, a, &first)
         && sg_position_find_route (position, b, &second) && sg_route_equal (&first, &second);
}

static guint
find_first_alike (const SgMoveList *ways, const SgPosition *position, SgMove way)
{
  for (guint i = 0; i + 1 < ways->n; i++)
    if (ways->moves[i].place == way.place && sg_ways_share_route (position, ways->moves[i], way))
      return i;
  return ways->n - 1;
}

SgMove
sg_ways_find_next (const SgMoveList *legal, const SgPosition *position, SgMove move)
{
  SgMoveList ways;
  guint chosen;

  sg_move_list_filter (legal, (SgMove){ SG_NOWHERE, SG_FACE_DOWN, move.from, move.to }, &ways);
  chosen = find_first_alike (&ways, position, move);
  for (guint step = 1; step < ways.n; step++)
    {
      guint i = (chosen + step) % ways.n;

      if (find_first_alike (&ways, position, ways.moves[i]) == i)
        return ways.moves[i];
    }
  return SG_PASS;
}

void
sg_ways_prefer (SgMoveList *legal, const SgMoveList *moves)
{
  for (guint i = moves->n; i-- > 0;)
    for (guint at = legal->n; at-- > 1;)
      if (sg_move_equal (legal->moves[at], moves->moves[i]))
        {
          legal->moves[at] = legal->moves[at - 1];
          legal->moves[at - 1] = moves->moves[i];
        }
}
