/* The search for three and four players: Monte Carlo tree search, in which each plays for their own
 * chance. Alpha-beta would have to assume that all rivals join forces, and they do not. */
#include "ai/sg-mcts.h"

#include <math.h>

enum
{
  /* With 24 bytes each, 48 MiB. A longer search goes on without growing the tree. */
  MOST_BRANCHES = 1 << 21,
  /* Below the root, only this many of a position's best-looking moves are tried. */
  WIDTH = 20,
  MOST_PLIES = 32,
  /* A move that gains this much less than another is at first tried e times less often. */
  PRIOR_SPREAD = 160,
  /* A position that is visited this often is kept, so that no visit need play its way there. Each
   * takes 1.6 KiB. */
  VISITS_TO_KEEP = 6,
  MOST_KEPT = 1 << 13,
  /* It is early until someone has this few runners. Moves then differ by little more than the
   * network's error, so the search is less bold, and takes a second guess a round later. */
  FEW_RUNNERS = 2,
};

/* How much a move's being little tried counts against its mean chance. Moves differ less in chance
 * the nearer that is to 0 or 1, so it is scaled by the variance, and a little more. */
#define BOLDNESS 0.75
#define EARLY_BOLDNESS 0.3
#define LEAST_VARIANCE 0.01

/* A move in the tree. */
typedef struct
{
  SgMove move;
  /* Its share of the visits before anything is known. */
  float prior;
  guint visits;
  /* The first of the forks that follow it, or 0. */
  guint forks;
  /* The sum of its player's chances over the visits. */
  double total;
} Branch;

/* A position in the tree. A move that lifts a face-down tile leads to one for each tile. */
typedef struct
{
  guint first_branch;
  guint n_branches;
  guint visits;
  /* The next fork after the same move, or 0. */
  guint sibling;
  SgTile swap_tile;
  /* Or NULL. */
  const SgNode *node;
} Fork;

typedef struct
{
  SgSearch *search;
  gboolean is_early;
  /* The root is the first fork, and its branches are the candidates, in their order. */
  GArray *forks;
  GArray *branches;
  /* Owns the forks' nodes. */
  GPtrArray *kept;
  /* For each candidate, the sum of each side's chances over its visits. */
  double (*totals)[SG_N_SIDES];
} Mcts;

static Fork *
get_fork (const Mcts *self, guint index)
{
  return &g_array_index (self->forks, Fork, index);
}

static Branch *
get_branch (const Mcts *self, guint index)
{
  return &g_array_index (self->branches, Branch, index);
}

/* `gains` are in falling order. */
static guint
add_fork (Mcts *self, SgTile swap_tile, const SgMove *moves, const int *gains, guint n)
{
  Fork fork = { .first_branch = self->branches->len, .n_branches = n, .swap_tile = swap_tile };
  float sum = 0;

  for (guint i = 0; i < n; i++)
    {
      Branch branch = { moves[i], expf ((float) (gains[i] - gains[0]) / PRIOR_SPREAD) };

      sum += branch.prior;
      g_array_append_val (self->branches, branch);
    }
  for (guint i = 0; i < n; i++)
    get_branch (self, fork.first_branch + i)->prior /= sum;
  g_array_append_val (self->forks, fork);
  return self->forks->len - 1;
}

/* Keeps the best-looking moves, best first, and returns their number. */
static guint
pick_moves (const SgChoices *choices, SgMove moves[WIDTH], int gains[WIDTH])
{
  guint n = 0;

  for (guint i = 0; i < choices->list.n; i++)
    {
      int gain = choices->gains[i];
      guint slot;

      if (n == WIDTH && gain <= gains[n - 1])
        continue;
      n = MIN (n + 1, WIDTH);
      for (slot = n - 1; slot > 0 && gains[slot - 1] < gain; slot--)
        {
          moves[slot] = moves[slot - 1];
          gains[slot] = gains[slot - 1];
        }
      moves[slot] = choices->list.moves[i];
      gains[slot] = gain;
    }
  return n;
}

static void
share_equally (const Mcts *self, double chances[SG_N_SIDES])
{
  SG_FOREACH_SIDE (side)
    chances[side] = 1.0 / self->search->n_players;
}

static void
give_win (SgSide winner, double chances[SG_N_SIDES])
{
  SG_FOREACH_SIDE (side)
    chances[side] = side == winner;
}

/* The branch with the best mean so far, plus a bonus for being little tried. */
static guint
select_branch (const Mcts *self, const Fork *fork)
{
  const Branch *branches = get_branch (self, fork->first_branch);
  /* An untried move is taken to be as good as the best-looking one, which is tried first. */
  double untried = branches[0].total / MAX (branches[0].visits, 1);
  double boldness = (self->is_early ? EARLY_BOLDNESS : BOLDNESS)
                    * (untried * (1 - untried) + LEAST_VARIANCE) * sqrt (fork->visits + 1);
  double best_urge = -1;
  guint best = 0;

  /* The untried come last, and the first of them has the greatest prior. */
  for (guint i = 0; i < fork->n_branches && (i == 0 || branches[i - 1].visits > 0); i++)
    {
      const Branch *branch = &branches[i];
      double urge = (branch->total + untried + boldness * branch->prior) / (branch->visits + 1);

      if (urge > best_urge)
        {
          best_urge = urge;
          best = i;
        }
    }
  return fork->first_branch + best;
}

/* The fork to which the branch leads with this tile, or 0. */
static guint
find_fork (const Mcts *self, const Branch *branch, SgTile handed)
{
  guint index = branch->forks;

  while (index != 0 && get_fork (self, index)->swap_tile != handed)
    index = get_fork (self, index)->sibling;
  return index;
}

/* Plays a round of the best-looking moves, and returns whether the game goes on past it. */
static gboolean
play_round (Mcts *self, SgNode *node, SgChoices *choices)
{
  guint64 dice = sg_mix (self->search->seed + self->search->budget.work);

  for (guint ply = 0; ply < self->search->n_players; ply++)
    {
      SgTile handed[SG_N_TILES] = { 0 };
      guint best = 0;
      guint n_tiles;

      while (choices->gains[best] != choices->best_gain)
        best++;
      n_tiles = sg_position_list_handed (&node->position, choices->list.moves[best], handed);
      sg_node_play (node, sg_search_get_weights (self->search, node), choices->list.moves[best],
                    handed[sg_roll (&dice, n_tiles)]);
      sg_budget_spend (&self->search->budget);
      sg_node_open (node, sg_search_get_weights (self->search, node), choices);
      if (choices->list.n == 0 || sg_moves_can_win (&node->position, &choices->list))
        return FALSE;
    }
  return TRUE;
}

/* It uses up `choices`. */
static void
guess (Mcts *self, const SgNode *node, SgChoices *choices, double chances[SG_N_SIDES])
{
  double second[SG_N_SIDES];
  SgNode later;

  sg_network_guess_chances (self->search->network, node, choices, chances);
  if (!self->is_early)
    return;
  later = *node;
  if (!play_round (self, &later, choices))
    return;
  sg_network_guess_chances (self->search->network, &later, choices, second);
  SG_FOREACH_SIDE (side)
    chances[side] = (chances[side] + second[side]) / 2;
}

/* For a position outside the tree, to which the branch has led. Once the branch has had `n_first`
 * visits, one for each tile, the position joins the tree and its fork is returned. Otherwise this
 * sets `chances` and returns 0. */
static guint
reach_leaf (Mcts *self, const SgNode *node, guint branch, guint n_first, double chances[SG_N_SIDES])
{
  SgMove moves[WIDTH];
  int gains[WIDTH];
  SgChoices choices;
  guint index;

  sg_budget_spend (&self->search->budget);
  sg_node_open (node, sg_search_get_weights (self->search, node), &choices);
  if (choices.list.n == 0 || sg_history_has (&self->search->history, node->key))
    share_equally (self, chances);
  else if (sg_moves_can_win (&node->position, &choices.list))
    give_win (node->position.mover, chances);
  else if (get_branch (self, branch)->visits < n_first
           || self->branches->len + WIDTH > MOST_BRANCHES)
    guess (self, node, &choices, chances);
  else
    {
      index = add_fork (self, node->position.swap_tile, moves, gains,
                        pick_moves (&choices, moves, gains));
      get_fork (self, index)->sibling = get_branch (self, branch)->forks;
      return get_branch (self, branch)->forks = index;
    }
  return 0;
}

static void visit (Mcts *self, const SgNode *node, guint branch, guint ply,
                   double chances[SG_N_SIDES]);

static void
visit_fork (Mcts *self, const SgNode *node, guint index, guint ply, double chances[SG_N_SIDES])
{
  Fork *fork = get_fork (self, index);
  guint branch = select_branch (self, fork);

  if (++fork->visits == VISITS_TO_KEEP && self->kept->len < MOST_KEPT)
    {
      SgNode *copy = g_memdup2 (node, sizeof *node);

      g_ptr_array_add (self->kept, copy);
      fork->node = copy;
    }
  visit (self, node, branch, ply, chances);
}

/* Sets `chances` by what follows one of the branches of `node`. */
static void
follow (Mcts *self, const SgNode *node, guint branch, guint ply, double chances[SG_N_SIDES])
{
  SgMove move = get_branch (self, branch)->move;
  SgTile handed[SG_N_TILES] = { 0 };
  guint n_tiles = sg_position_list_handed (&node->position, move, handed);
  /* A branch's visits go through the face-down tiles in turn, as do those of other moves on that
   * place, so that luck does not choose between them. */
  guint64 dice = self->search->seed + move.place + ((guint64) n_tiles << 32);
  SgTile tile = handed[(sg_roll (&dice, n_tiles) + get_branch (self, branch)->visits) % n_tiles];
  guint fork = find_fork (self, get_branch (self, branch), tile);
  SgNode next;

  if (fork != 0 && get_fork (self, fork)->node != NULL)
    {
      visit_fork (self, get_fork (self, fork)->node, fork, ply + 1, chances);
      return;
    }
  next = *node;
  sg_node_play (&next, sg_search_get_weights (self->search, node), move, tile);
  if (fork == 0)
    fork = reach_leaf (self, &next, branch, ply < MOST_PLIES ? n_tiles : G_MAXUINT, chances);
  if (fork != 0)
    visit_fork (self, &next, fork, ply + 1, chances);
}

/* Follows the tree from one of the branches of `node`, and credits each branch on the way. */
static void
visit (Mcts *self, const SgNode *node, guint branch, guint ply, double chances[SG_N_SIDES])
{
  sg_budget_spend (&self->search->budget);
  if (sg_move_wins (&node->position, get_branch (self, branch)->move))
    give_win (node->position.mover, chances);
  else
    follow (self, node, branch, ply, chances);
  get_branch (self, branch)->visits++;
  get_branch (self, branch)->total += chances[node->position.mover];
}

/* Whether the next player can win at once after the candidate, whatever tile it turns up. */
static gboolean
gives_game_away (const SgPosition *position, const SgCandidate *candidate)
{
  SgTile handed[SG_N_TILES] = { 0 };
  guint n = sg_position_list_handed (position, candidate->move, handed);
  SgSide rival = sg_position_next_side (position, position->mover);

  if (sg_spots_count (sg_position_runners (position, rival)) > 1
      || sg_score_is_win (candidate->score) || candidate->repeats)
    return FALSE;
  for (guint i = 0; i < n; i++)
    {
      SgPosition next = sg_position_after (position, candidate->move, handed[i]);
      SgMoveList list;

      sg_position_list_moves (&next, &list);
      if (!sg_moves_can_win (&next, &list))
        return FALSE;
    }
  return TRUE;
}

static void
plant_root (Mcts *self)
{
  const SgSearch *search = self->search;
  SgMove moves[SG_MAX_MOVES];
  int scores[SG_MAX_MOVES];

  for (guint i = 0; i < search->n_candidates; i++)
    {
      moves[i] = search->candidates[i].move;
      scores[i] = search->candidates[i].score;
    }
  add_fork (self, search->root.position.swap_tile, moves, scores, search->n_candidates);
}

static void
harvest (const Mcts *self)
{
  SgSearch *search = self->search;

  for (guint i = 0; i < search->n_candidates; i++)
    {
      SgCandidate *candidate = &search->candidates[i];
      const Branch *branch = get_branch (self, i);
      double chances[SG_N_SIDES];

      SG_FOREACH_SIDE (side)
        chances[side] = self->totals[i][side] / MAX (branch->visits, 1);
      if (gives_game_away (&search->root.position, candidate))
        sg_search_set_score (search, candidate, 1 - SG_SCORE_WIN);
      else if (branch->visits > 0 && !sg_score_is_win (candidate->score))
        sg_search_set_chances (search, candidate, chances);
      /* A mean of few visits may be luck, so the move to play is the one tried most. */
      candidate->merit = candidate->chances[search->root.position.mover];
      if (search->aim != SG_AIM_EVERY_MOVE && candidate->merit > 0)
        candidate->merit += branch->visits;
    }
  sg_search_sort (search);
}

static gboolean
is_early (const SgPosition *position)
{
  SG_FOREACH_SIDE (side)
    if (position->stones[side] != 0
        && sg_spots_count (sg_position_runners (position, side)) <= FEW_RUNNERS)
      return FALSE;
  return TRUE;
}

void
sg_mcts_search (SgSearch *self)
{
  g_autoptr (GArray) forks = g_array_new (FALSE, FALSE, sizeof (Fork));
  g_autoptr (GArray) branches = g_array_new (FALSE, FALSE, sizeof (Branch));
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_free);
  g_autofree double (*totals)[SG_N_SIDES] = g_malloc0_n (self->n_candidates, sizeof *totals);
  Mcts mcts = { self, is_early (&self->root.position), forks, branches, kept, totals };

  plant_root (&mcts);
  while (!self->budget.spent)
    {
      Fork *root = get_fork (&mcts, 0);
      guint branch = self->aim != SG_AIM_EVERY_MOVE ? select_branch (&mcts, root)
                                                    : root->visits % root->n_branches;
      double chances[SG_N_SIDES];

      root->visits++;
      visit (&mcts, &self->root, branch, 0, chances);
      SG_FOREACH_SIDE (side)
        totals[branch][side] += chances[side];
    }
  harvest (&mcts);
}
