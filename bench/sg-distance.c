/* The distance player. */
#include "sg-distance.h"

#include "ai/sg-view.h"
#include "engine/sg-moves.h"
#include "engine/sg-wiring.h"

#include <math.h>
#include <stdlib.h>

#define WIN 1e5
/* Sums of the same distances in another order may differ by less than this. */
#define ROUNDING 1e-9

typedef struct
{
  double x;
  double y;
} Point;

typedef struct
{
  SgSide me;
  SgDeal guess;
  GRand *rand;
} Thinker;

typedef struct
{
  SgMove move;
  double look;
} Choice;

/* In tile widths from the middle of the board. */
static const Point south_points[SG_POINTS_PER_SIDE] = {
  { -0.5, -2.5 }, { 0, -2.75 }, { 1, -2.75 }, { 1.5, -2.5 }, { 1.75, -2 }
};

static double
cost_of_runner (guint filled, SgStop stop)
{
  guint row = stop / 4;
  Point at = stop < SG_N_SQUARES ? (Point){ stop % 4 - 1.5, row - 1.5 }
                                 : south_points[stop - SG_N_SQUARES];
  double nearest = G_MAXDOUBLE;

  /* North's points mirror south's through the middle. */
  for (guint i = 0; i < SG_POINTS_PER_SIDE; i++)
    if ((filled >> i & 1) == 0)
      nearest = fmin (nearest, hypot (at.x + south_points[i].x, at.y + south_points[i].y));
  return 1 + nearest;
}

/* For each set of filled finish points and each stop, as south sees them. */
static double costs[1 << SG_POINTS_PER_SIDE][SG_N_RUNNER_STOPS];

__attribute__ ((constructor)) static void
fill_costs (void)
{
  for (guint filled = 0; filled < G_N_ELEMENTS (costs); filled++)
    for (guint stop = 0; stop < SG_N_RUNNER_STOPS; stop++)
      costs[filled][stop] = cost_of_runner (filled, stop);
}

double
sg_distance_cost (const SgPosition *position, SgSide side)
{
  SgSpotSet filled = (position->stones[side] & sg_side_finish (side))
                     >> sg_side_point (sg_side_opposite (side), 0);
  double sum = 0;

  SG_FOREACH_SPOT (stone, sg_position_runners (position, side))
    sum += costs[filled][sg_view (side, stone)];
  return sum;
}

static double
score (const Thinker *self, const SgPosition *position)
{
  SgSide winner = sg_position_winner (position);
  double leader = G_MAXDOUBLE;

  if (winner != SG_SIDE_NONE)
    return winner == self->me ? WIN : -WIN;
  SG_FOREACH_SIDE (side)
    if (side != self->me && position->stones[side] != 0)
      {
        double cost = sg_distance_cost (position, side);

        leader = MIN (leader, cost);
      }
  return leader - sg_distance_cost (position, self->me);
}

static SgPosition
play (const Thinker *self, const SgPosition *position, SgMove move)
{
  return sg_position_after (position, move, sg_deal_under (&self->guess, move));
}

static int
compare_looks (const void *a, const void *b)
{
  double difference = ((const Choice *) b)->look - ((const Choice *) a)->look;

  return (difference > 0) - (difference < 0);
}

/* `wiring` is that of the position before `last`. Only the root asks for the `best` move. */
static double
search (const Thinker *self, const SgPosition *position, SgWiring wiring, SgMove last, guint depth,
        double low, double high, SgMove *best)
{
  gboolean mine = position->mover == self->me;
  Choice choices[SG_MAX_MOVES];
  SgMove moves[SG_MAX_MOVES];
  guint n;

  sg_wiring_lay (&wiring, last);
  n = sg_wiring_find_moves (&wiring, position, moves);
  if (n == 0)
    return 0;
  for (guint i = 0; i < n; i++)
    choices[i] = (Choice){ moves[i], 0 };
  if (depth > 1 || best != NULL)
    {
      for (guint i = 0; i < n; i++)
        {
          SgPosition next = play (self, position, moves[i]);

          choices[i].look = (mine ? 1 : -1) * score (self, &next)
                            + (best != NULL ? 1e-6 * g_rand_double (self->rand) : 0);
        }
      qsort (choices, n, sizeof *choices, compare_looks);
    }

  for (guint i = 0; i < n && low < high; i++)
    {
      SgPosition next = play (self, position, choices[i].move);
      /* A win with more depth to spare is a quicker one. */
      double value =
          depth == 1 || sg_position_runners (&next, position->mover) == 0
              ? score (self, &next) * depth
              : search (self, &next, wiring, choices[i].move, depth - 1, low, high, NULL);

      if (!mine)
        high = MIN (high, value);
      else if (value > low + ROUNDING)
        {
          low = value;
          if (best != NULL)
            *best = choices[i].move;
        }
    }
  return mine ? low : high;
}

SgMove
sg_distance_choose (const SgPosition *position, guint depth, GRand *rand)
{
  Thinker thinker = { position->mover, sg_deal_shuffle (position, rand), rand };
  SgMove best = SG_PASS;
  SgWiring wiring;

  sg_wiring_init (&wiring, position);
  search (&thinker, position, wiring, SG_PASS, depth, -G_MAXDOUBLE, G_MAXDOUBLE, &best);
  return best;
}
