/* From the ratings of a line's positions to its chances, its costly moves and their reasons. */
#include "assess/sg-report.h"

#include <math.h>

#include "ai/sg-view.h"

/* A smaller loss of chance is within the ratings' own error. */
#define LEAST_COST 0.05
/* A move that costs less than this is about as good as the best. */
#define SLIGHT_COST 0.03
/* How far a costly move must lower the mover's line, so that the eye sees it. */
#define LEAST_FALL 0.02

/* The ratings assume good play. Two players who often slip keep a small lead as well as good ones
 * do, but throw away a won game. So the logarithm of the odds, times SLOPE, is bent to stay below a
 * limit, which falls as the mean slip of the moves so far grows. Slips are measured in the same
 * unit. bench-review checks the outcome. */
#define SLOPE 1.15
#define LIMIT_TIMES_SLIP 0.6
#define LEAST_SLIP 0.1
#define WORST_SLIP 2.0
/* Before any move is seen, the players count as having made so many slips of this size. */
#define USUAL_SLIP 0.2
#define N_USUAL_SLIPS 2
/* Among three or four, a player who is more likely to win than not is overrated whoever plays. */
#define LEADER_SLOPE 0.65

enum
{
  /* Of the moves that are about as good as the best, so many are searched for the plainest reason.
   */
  MOST_BETTER_MOVES = 6
};

/* One position of the line. */
typedef struct
{
  SgRating *ratings;
  guint n_ratings;
  /* The sum of the slips that led here. */
  double slips;
  double chances[SG_N_SIDES];
  /* Of the move from here. */
  SgJudgement judgement;
} Stand;

struct SgReport
{
  SgGame *line;
  GArray *stands;
};

static void
clear_stand (gpointer stand)
{
  g_free (((Stand *) stand)->ratings);
}

SgReport *
sg_report_new (SgGame *game, GNode *end)
{
  SgReport *self = g_new0 (SgReport, 1);

  while (sg_ply_is_change (sg_ply (end)))
    end = end->parent;
  self->line = sg_game_new_branch (game, end);
  self->stands = g_array_new (FALSE, FALSE, sizeof (Stand));
  g_array_set_clear_func (self->stands, clear_stand);
  return self;
}

void
sg_report_free (SgReport *self)
{
  g_object_unref (self->line);
  g_array_unref (self->stands);
  g_free (self);
}

SgGame *
sg_report_get_line (const SgReport *self)
{
  return self->line;
}

static Stand *
get_stand (const SgReport *self, guint index)
{
  g_assert (index < self->stands->len);

  return &g_array_index (self->stands, Stand, index);
}

gboolean
sg_report_ask (const SgReport *self, SgQuestion *question)
{
  guint index = self->stands->len;

  if (index > sg_game_get_n_moves (self->line))
    return FALSE;
  *question = (SgQuestion){ sg_game_get_position_at (self->line, index),
                            sg_game_get_position_at (self->line, 0), index };
  return TRUE;
}

static double
to_log_odds (double chance)
{
  return log (chance) - log (1 - chance);
}

/* Each side's chance after a rated move, among these players. */
static void
temper (const SgReport *self, guint index, const SgRating *rating, double chances[SG_N_SIDES])
{
  const SgPosition *position = sg_game_get_position_at (self->line, index);
  double mean_slip = get_stand (self, index)->slips / (index + N_USUAL_SLIPS);
  double limit = LIMIT_TIMES_SLIP / (LEAST_SLIP + mean_slip);
  double most = 0;
  double lead;
  double kept;

  SG_FOREACH_SIDE (side)
    {
      chances[side] = rating->chances[side];
      most = MAX (most, chances[side]);
    }
  if (rating->decides || most <= 0.5)
    return;
  lead = to_log_odds (most);
  lead =
      sg_count_players (position) == 2 ? limit * tanh (SLOPE * lead / limit) : LEADER_SLOPE * lead;
  kept = 1 / (1 + exp (-lead));
  /* The others share the rest as they did. A lone rival that had none gets all of it. */
  SG_FOREACH_SIDE (side)
    if (chances[side] == most)
      chances[side] = kept;
    else if (position->stones[side] != 0)
      chances[side] = (1 - kept) * (most < 1 ? chances[side] / (1 - most) : 1);
}

static const SgRating *
find_rating (const Stand *stand, SgMove move)
{
  const SgRating *rating = stand->ratings;

  while (rating < stand->ratings + stand->n_ratings - 1 && !sg_move_equal (rating->move, move))
    rating++;
  return rating;
}

/* The mover's chance after a rated move. */
static double
find_chance (const SgReport *self, guint index, const SgRating *rating)
{
  double chances[SG_N_SIDES];

  temper (self, index, rating, chances);
  return chances[sg_game_get_position_at (self->line, index)->mover];
}

static double
find_cost (const SgReport *self, guint index, const SgRating *rating)
{
  return find_chance (self, index, get_stand (self, index)->ratings)
         - find_chance (self, index, rating);
}

static double
find_slip (const SgReport *self, guint index)
{
  const Stand *stand = get_stand (self, index);
  SgSide mover = sg_game_get_position_at (self->line, index)->mover;
  double best = stand->ratings[0].chances[mover];
  double played = find_rating (stand, sg_game_get_move (self->line, index))->chances[mover];

  return played >= best ? 0 : MIN (to_log_odds (best) - to_log_odds (played), WORST_SLIP);
}

static SgWhy
find_why (const SgReport *self, guint index)
{
  const SgPosition *position = sg_game_get_position_at (self->line, index);
  const Stand *stand = get_stand (self, index);
  SgWhy plainest = { .weight = -1 };

  for (guint i = 0; i < MIN (stand->n_ratings, MOST_BETTER_MOVES); i++)
    {
      double cost = find_cost (self, index, &stand->ratings[i]);
      SgWhy why;

      /* Only the want of any reason is worth more than a trifle. */
      if (cost >= (plainest.kind == SG_WHY_OTHER ? SLIGHT_COST : SLIGHT_COST / 3))
        break;
      why = sg_why_better (position, stand->ratings[i].move, sg_game_get_move (self->line, index),
                           position[1].swap_tile);
      if (why.weight > plainest.weight)
        plainest = why;
    }
  return plainest;
}

static void
judge (SgReport *self, guint index)
{
  Stand *stand = get_stand (self, index);
  SgSide mover = sg_game_get_position_at (self->line, index)->mover;
  SgJudgement *judgement = &stand->judgement;

  judgement->cost =
      find_cost (self, index, find_rating (stand, sg_game_get_move (self->line, index)));
  judgement->merit =
      find_cost (self, index, &stand->ratings[stand->n_ratings / 2]) - judgement->cost;
  judgement->is_costly =
      judgement->cost >= LEAST_COST
      && stand->chances[mover] - get_stand (self, index + 1)->chances[mover] >= LEAST_FALL;
  if (judgement->is_costly)
    judgement->why = find_why (self, index);
}

static void
share_result (const SgPosition *position, double chances[SG_N_SIDES])
{
  SgSide winner = sg_position_winner (position);

  SG_FOREACH_SIDE (side)
    if (position->stones[side] != 0)
      chances[side] = winner != SG_SIDE_NONE ? side == winner : 1.0 / sg_count_players (position);
}

void
sg_report_add (SgReport *self, const SgRating *ratings, guint n_ratings)
{
  guint index = self->stands->len;
  Stand stand = { g_memdup2 (ratings, n_ratings * sizeof *ratings), n_ratings };
  gboolean follows_move = index > 0 && !sg_game_is_change (self->line, index - 1);

  stand.slips = index > 0 ? get_stand (self, index - 1)->slips : N_USUAL_SLIPS * USUAL_SLIP;
  if (follows_move)
    stand.slips += find_slip (self, index - 1);
  g_array_append_val (self->stands, stand);
  if (sg_game_get_status_at (self->line, index) == SG_STATUS_PLAYING)
    temper (self, index, &ratings[0], get_stand (self, index)->chances);
  else
    share_result (sg_game_get_position_at (self->line, index), get_stand (self, index)->chances);
  if (follows_move)
    judge (self, index - 1);
}

void
sg_report_finish (SgReport *self, guint work)
{
  g_autofree SgRating *ratings = g_new (SgRating, SG_MAX_MOVES);
  SgQuestion question;

  while (sg_report_ask (self, &question))
    sg_report_add (self, ratings, sg_computer_rate_moves (&question, work, ratings));
}

guint
sg_report_count_judged (const SgReport *self)
{
  return MAX (self->stands->len, 1) - 1;
}

const SgJudgement *
sg_report_get_judgement (const SgReport *self, guint index)
{
  return &get_stand (self, index)->judgement;
}

const double *
sg_report_get_chances (const SgReport *self, guint n_moves)
{
  return get_stand (self, n_moves)->chances;
}

/* What rounding down leaves over goes to those that it cost most. */
void
sg_report_round_chances (const SgReport *self, guint n_moves, guint total, guint parts[SG_N_SIDES])
{
  const double *chances = sg_report_get_chances (self, n_moves);
  guint left = total;

  SG_FOREACH_SIDE (side)
    left -= parts[side] = (guint) (chances[side] * total);
  for (; left > 0; left--)
    {
      SgSide owed = SG_SIDE_SOUTH;

      SG_FOREACH_SIDE (side)
        if (chances[side] * total - parts[side] > chances[owed] * total - parts[owed])
          owed = side;
      parts[owed]++;
    }
}

gboolean
sg_report_is_good (const SgReport *self, guint index, SgMove move)
{
  return find_cost (self, index, find_rating (get_stand (self, index), move)) < SLIGHT_COST;
}
