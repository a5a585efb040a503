/* The search for two players: iterative deepening of alpha-beta, with a table of earlier results,
 * less depth for unlikely moves, and a mean over the tiles that a move could turn up. */
#include "ai/sg-alpha-beta.h"

enum
{
  MOST_PLIES = 24,
  INFINITE = SG_SCORE_WIN + 1,
  /* With 16 bytes each, 32 MiB. */
  MOST_ENTRIES = 1 << 21,
  /* About as many positions as reach the table in a millisecond. */
  ENTRIES_PER_MS = 500,
  /* How far above an even game, or above the lead so far, a win counts in a mean over tiles. */
  WIN_IN_A_MEAN = 4 * SG_WEIGHT_UNIT,
  /* How much the tiles not yet tried may be expected to shift the sum of those that were. */
  TILE_SLACK = SG_WEIGHT_UNIT / 2,
  /* How much each further ply may be hoped to add to what a move gains at once. */
  HOPE_PER_PLY = SG_WEIGHT_UNIT / 4,
  /* A guess that is this far above the window is believed without a search. */
  LEAST_SAFE_LEAD = 40,
  SAFE_LEAD_PER_PLY = 60,
  /* What refuting other moves adds to a move's gain, when choosing which to try first. */
  KILLER_BONUS = SG_WEIGHT_UNIT / 4,
  /* When every move is rated: up to this depth all are searched, and then those this near the best.
   */
  FULL_ROUNDS = 3,
  CONTENDING_GAP = SG_WEIGHT_UNIT,
  MOST_CREDIT = 1 << 12,
  CREDIT_PER_POINT = 48,
};

typedef enum
{
  BOUND_LOWER = 1 << 0,
  BOUND_UPPER = 1 << 1,
} Bound;

typedef struct
{
  guint64 key;
  SgMove move;
  gint16 score;
  guint8 depth;
  guint8 bounds;
} Entry;

typedef struct
{
  SgSearch *search;
  Entry *table;
  gsize mask;
  /* The keys of the line being searched, by ply. */
  guint64 line[MOST_PLIES + 1];
  /* The last move at each ply that refuted the one before. */
  SgMove killers[MOST_PLIES + 1];
  /* How well each placement and each run has done, by the parity of the ply. */
  gint16 placement_credit[2][SG_N_PLACES][SG_N_TILES * SG_N_EDGES];
  gint16 run_credit[2][SG_N_STOPS][SG_N_STOPS];
} AlphaBeta;

/* What is asked of a position: its score at this depth, if that lies between `low` and `high`. A
 * result outside them is only a bound. */
typedef struct
{
  int ply;
  int depth;
  int low;
  int high;
} Probe;

static int search_node (AlphaBeta *self, const SgNode *node, Probe probe);

/* A quicker way, for two players, to the mover's lead over its rival. */
static inline int
find_lead (const SgNode *node)
{
  const int *all = node->strengths;

  /* An empty seat has no strength. */
  return 2 * all[node->position.mover] - (all[0] + all[1] + all[2] + all[3]);
}

static int
search_outcome (AlphaBeta *self, const SgNode *node, SgMove move, SgTile turned_up, Probe probe)
{
  SgNode next = *node;

  sg_node_play (&next, sg_search_get_weights (self->search, node), move, turned_up);
  return -search_node (self, &next,
                       (Probe){ probe.ply + 1, probe.depth - 1, -probe.high, -probe.low });
}

/* Trying every tile at every ply would leave the opening a search of three plies. */
static int
count_samples (int ply, guint n_unseen)
{
  if (ply == 0)
    return (int) n_unseen;
  return ply == 1 ? 2 : 1;
}

/* The mean over the tiles that the move may turn up. It is proven only if every one of them is.
 * Each tile is searched with the window that would keep the mean so far inside the probe's. */
static int
search_lift (AlphaBeta *self, const SgNode *node, SgMove move, Probe probe)
{
  SgTile unseen[SG_N_TILES] = { 0 };
  guint n_unseen = sg_position_list_handed (&node->position, move, unseen);
  int n = count_samples (probe.ply, n_unseen);
  int floor = MIN (find_lead (node), 0) - WIN_IN_A_MEAN;
  int ceiling = MAX (find_lead (node), 0) + WIN_IN_A_MEAN;
  /* Moves on one place share their samples, so that luck does not choose between them. */
  guint64 dice = self->search->seed + move.place + ((guint64) probe.ply << 32);
  int least = INFINITE;
  int most = -INFINITE;
  int sum = 0;

  if (n_unseen <= 1)
    return search_outcome (self, node, move, unseen[0], probe);

  for (int i = 1; i <= n; i++)
    {
      guint drawn = sg_roll (&dice, n_unseen);
      int slack = i < n ? TILE_SLACK : 0;
      int low = probe.low * i - sum - slack;
      int high = probe.high * i - sum + slack;
      Probe sample = { probe.ply, probe.depth, low < floor ? -INFINITE : MIN (low, ceiling - 1),
                       high > ceiling ? INFINITE : MAX (high, floor + 1) };
      int score = search_outcome (self, node, move, unseen[drawn], sample);

      unseen[drawn] = unseen[--n_unseen];
      least = MIN (least, score);
      most = MAX (most, score);
      score = CLAMP (score, floor, ceiling);
      sum += score;
      if (score <= low)
        return MIN (sum / i, probe.low);
      if (score >= high)
        return MAX (sum / i, probe.high);
    }
  if (n_unseen == 0 && (sg_score_is_win (least) || sg_score_is_loss (most)))
    return least > 0 ? least : most;
  return sum / n;
}

static int
search_move (AlphaBeta *self, const SgNode *node, SgMove move, Probe probe)
{
  if (sg_position_lifts_face_down (&node->position, move))
    return search_lift (self, node, move, probe);
  return search_outcome (self, node, move, SG_NO_TILE, probe);
}

/* A move after the first is expected to fail, which a narrow and shallow search shows cheaply. */
static int
search_later_move (AlphaBeta *self, const SgNode *node, SgMove move, guint rank, Probe probe)
{
  int saving = (int) (g_bit_storage (rank) * g_bit_storage (probe.depth)) / 5;
  Probe narrow = { probe.ply, probe.depth, probe.low, probe.low + 1 };
  Probe shallow = narrow;
  int score = INFINITE;

  shallow.depth = MAX (probe.depth - (probe.ply == 0 ? saving / 2 : saving), 2);
  if (shallow.depth < probe.depth)
    score = search_move (self, node, move, shallow);
  if (score > probe.low)
    score = search_move (self, node, move, narrow);
  if (score > probe.low && score < probe.high)
    score = search_move (self, node, move, probe);
  return score;
}

static inline void
shift_credit (gint16 *credit, int change)
{
  *credit += change - *credit * ABS (change) / MOST_CREDIT;
}

static void
give_credit (AlphaBeta *self, int ply, SgMove move, int change)
{
  if (sg_move_is_pass (move))
    return;
  shift_credit (&self->placement_credit[ply % 2][move.place][move.face], change);
  shift_credit (&self->run_credit[ply % 2][move.from][move.to], change);
}

static int
find_promise (const AlphaBeta *self, int ply, SgMove move, int gain, SgMove remembered)
{
  if (sg_move_equal (move, remembered) || sg_move_is_pass (move))
    return INFINITE;
  return gain + (sg_move_equal (move, self->killers[ply]) ? KILLER_BONUS : 0)
         + (self->placement_credit[ply % 2][move.place][move.face]
            + self->run_credit[ply % 2][move.from][move.to])
               / CREDIT_PER_POINT;
}

typedef struct
{
  SgMove move;
  gint16 gain;
  gint16 promise;
} Option;

/* Few nodes try more than a few of their moves, so sorting them all would be a waste. */
static Option
take_most_promising (Option *options, guint rank, guint n)
{
  guint best = rank;
  Option taken;

  for (guint i = rank + 1; i < n; i++)
    if (options[i].promise > options[best].promise)
      best = i;
  taken = options[best];
  options[best] = options[rank];
  options[rank] = taken;
  return taken;
}

/* Tries the moves in turn. `guess` is the network's score for the node. `found` holds the move to
 * try first, and gets the best. */
static int
search_options (AlphaBeta *self, const SgNode *node, const SgChoices *choices, int guess,
                Probe probe, SgMove *found)
{
  /* A move that gains less than this is too slow to matter at this depth. */
  int least_gain = probe.low - guess + choices->best_gain - HOPE_PER_PLY * (probe.depth - 1);
  guint most_tries = 3 * probe.depth * probe.depth;
  const SgMoveList *list = &choices->list;
  gboolean is_narrow = probe.low + 1 == probe.high;
  Option options[SG_MAX_MOVES];
  int best = -INFINITE;

  for (guint i = 0; i < list->n; i++)
    {
      SgMove move = list->moves[i];
      int gain = choices->gains[i];

      options[i] = (Option){ move, gain, find_promise (self, probe.ply, move, gain, *found) };
    }

  for (guint rank = 0; rank < list->n && best < probe.high; rank++)
    {
      Option option = take_most_promising (options, rank, list->n);
      int score;

      /* A loss is proven only once every move has been tried. */
      if (is_narrow && !sg_score_is_loss (best) && (rank >= most_tries || option.gain < least_gain))
        break;
      score = rank == 0 ? search_move (self, node, option.move, probe)
                        : search_later_move (self, node, option.move, rank, probe);
      if (self->search->budget.spent)
        return 0;
      if (score > best)
        {
          best = score;
          *found = option.move;
          probe.low = MAX (probe.low, score);
        }
      if (score >= probe.high)
        {
          int change = 16 * probe.depth * probe.depth;

          self->killers[probe.ply] = option.move;
          for (guint i = 0; i <= rank; i++)
            give_credit (self, probe.ply, options[i].move,
                         MIN (change, MOST_CREDIT) * (i == rank ? 1 : -1));
        }
    }
  return best;
}

static gboolean
is_repeated (const AlphaBeta *self, guint64 key, int ply)
{
  for (int earlier = ply - 2; earlier > 0; earlier -= 2)
    if (self->line[earlier] == key)
      return TRUE;
  return sg_history_has (&self->search->history, key);
}

/* The table counts the moves to a win from its own position, and the search from the root. */
static int
shift_proven (int score, int plies)
{
  if (sg_score_is_win (score))
    return score + plies;
  return sg_score_is_loss (score) ? score - plies : score;
}

static gboolean
recall (const Entry *entry, Probe probe, int *score)
{
  *score = shift_proven (entry->score, -probe.ply);
  return entry->depth >= probe.depth
         && (entry->bounds == (BOUND_LOWER | BOUND_UPPER)
             || (entry->bounds == BOUND_LOWER ? *score >= probe.high : *score <= probe.low));
}

static int
search_node (AlphaBeta *self, const SgNode *node, Probe probe)
{
  Entry *entry = &self->table[node->key & self->mask];
  int draw = self->search->bias.contempt * (probe.ply % 2 == 0 ? -1 : 1);
  SgMove move = SG_PASS;
  SgChoices choices;
  int guess;
  int score;

  if (!sg_budget_spend (&self->search->budget))
    return 0;
  if (is_repeated (self, node->key, probe.ply))
    return draw;
  if (probe.depth > 1 && entry->key == node->key)
    {
      if (recall (entry, probe, &score))
        return score;
      move = entry->move;
    }

  sg_node_open (node, sg_search_get_weights (self->search, node), &choices);
  if (choices.list.n == 0)
    return draw;
  if (sg_moves_can_win (&node->position, &choices.list))
    return SG_SCORE_WIN - probe.ply;
  guess = sg_network_guess_lead (self->search->network, node, &choices);
  if (probe.depth == 1)
    return guess;
  if (probe.low + 1 == probe.high && !sg_score_is_loss (probe.low)
      && guess - LEAST_SAFE_LEAD - SAFE_LEAD_PER_PLY * (probe.depth - 1) >= probe.high)
    return (guess + probe.high) / 2;

  self->line[probe.ply] = node->key;
  score = search_options (self, node, &choices, guess, probe, &move);
  if (entry->key != node->key || entry->depth <= probe.depth)
    *entry =
        (Entry){ node->key, move, shift_proven (score, probe.ply), probe.depth,
                 (score > probe.low ? BOUND_LOWER : 0) | (score < probe.high ? BOUND_UPPER : 0) };
  return score;
}

/* Brings the best move to the front. An unfinished round is of use too, as it starts with the best
 * of the round before. */
static void
find_best_move (AlphaBeta *self, int depth)
{
  SgSearch *search = self->search;
  Probe probe = { 0, depth, -INFINITE, INFINITE };

  for (guint rank = 0; rank < search->n_candidates; rank++)
    {
      SgCandidate *candidate = &search->candidates[rank];
      int score = rank == 0 ? search_move (self, &search->root, candidate->move, probe)
                            : search_later_move (self, &search->root, candidate->move, rank, probe);
      double to_the_front = INFINITE + depth * SG_MAX_MOVES + rank;

      if (search->budget.spent)
        {
          /* A move of which little is known is better than a proven loss. */
          if (sg_score_is_loss (probe.low))
            candidate->merit = to_the_front;
          break;
        }
      if (score > probe.low)
        {
          probe.low = score;
          sg_search_set_score (search, candidate, score);
          candidate->merit = to_the_front;
        }
    }
  sg_search_sort (search);
}

/* A move that is far behind keeps the score that showed it, which leaves more work for the rest. An
 * unfinished round is dropped, as it would favour the moves that it did not reach. */
static void
rate_every_move (AlphaBeta *self, int depth)
{
  SgSearch *search = self->search;
  int scores[SG_MAX_MOVES];
  guint n = search->n_candidates;
  int least = depth > FULL_ROUNDS ? search->candidates[0].score - CONTENDING_GAP : -INFINITE;

  for (guint i = 0; i < n; i++)
    {
      const SgCandidate *candidate = &search->candidates[i];

      scores[i] = candidate->score;
      if (ABS (scores[i]) < SG_SCORE_PROVEN && scores[i] >= least)
        scores[i] = search_move (self, &search->root, candidate->move,
                                 (Probe){ 0, depth, -INFINITE, INFINITE });
      if (search->budget.spent)
        return;
    }
  for (guint i = 0; i < n; i++)
    sg_search_set_score (search, &search->candidates[i], scores[i]);
  sg_search_sort (search);
}

void
sg_alpha_beta_search (SgSearch *self)
{
  guint64 wanted = self->question->time_ms > 0 ? (guint64) self->question->time_ms * ENTRIES_PER_MS
                                               : self->budget.most_work / 2;
  gsize size = (gsize) 1 << g_bit_storage (MIN (wanted, MOST_ENTRIES - 1));
  AlphaBeta alpha_beta = { .search = self, .table = g_new0 (Entry, size), .mask = size - 1 };

  for (int depth = 2; depth <= MOST_PLIES && !self->budget.spent; depth++)
    if (self->aim == SG_AIM_EVERY_MOVE)
      rate_every_move (&alpha_beta, depth);
    else if (ABS (self->candidates[0].score) < SG_SCORE_PROVEN)
      find_best_move (&alpha_beta, depth);
  g_free (alpha_beta.table);
}
