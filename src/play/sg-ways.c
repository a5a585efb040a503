/* Picking among a position's legal moves. */
#include "play/sg-ways.h"

#include <string.h>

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

guint
sg_ways_prefer (SgMoveList *legal, const SgMoveList *moves)
{
  guint n = 0;

  for (guint i = 0; i < moves->n; i++)
    for (guint at = n; at < legal->n; at++)
      if (sg_move_equal (legal->moves[at], moves->moves[i]))
        {
          memmove (legal->moves + n + 1, legal->moves + n, (at - n) * sizeof (SgMove));
          legal->moves[n++] = moves->moves[i];
          break;
        }
  return n;
}

SgMove
sg_ways_find_shortest (const SgMove *moves, guint n, const SgPosition *position, SgMove pattern)
{
  SgMove shortest = SG_PASS;
  guint least = G_MAXUINT;
  SgRoute route;

  for (guint i = 0; i < n; i++)
    if (sg_move_matches (moves[i], pattern) && sg_position_find_route (position, moves[i], &route)
        && route.n_crossings < least)
      {
        least = route.n_crossings;
        shortest = moves[i];
      }
  return shortest;
}

gboolean
sg_ways_find_path (const SgPosition *position, SgMove run, SgRoute *path)
{
  for (guint i = 0; i < sg_stop_exits (run.from)->n; i++)
    {
      *path = sg_position_follow (position, run.from, sg_stop_exits (run.from)->ports[i]);
      if (path->to == run.to)
        return TRUE;
    }
  return FALSE;
}
