/* The search for three and four players: Monte Carlo tree search, in which each plays for their own
 * chance. Alpha-beta would have to assume that all rivals join forces, and they do not. */
#include "ai/sg-mcts.h"

#include <math.h>
#ifndef WID
#define WID 24
#endif
#ifndef GROW
#define GROW 1
#endif
#ifndef PLIES
#define PLIES 0
#endif
#ifndef SPREAD
#define SPREAD 128
#endif
#ifndef BOLD
#define BOLD 0.5
#endif
#ifndef FPU
#define FPU 0
#endif

enum
{
  /* With 24 bytes each, 24 MiB. A longer search goes on without growing the tree. */
  MOST_BRANCHES = 1 << 20,
  /* Below the root, only this many of a position's best-looking moves are tried. */
  WIDTH = WID,
  MOST_PLIES = 32,
  /* A position joins the tree once the move to it has been tried this often. */
  VISITS_TO_GROW = GROW,
  /* A move that gains this much less than another is at first tried e times less often. */
  PRIOR_SPREAD = SPREAD,
  /* The noise on a gain is up to a quarter of SG_WEIGHT_UNIT. */
  NOISE_BITS = 6,
};

/* How much a move's being little tried counts against its mean chance. */
#define BOLDNESS BOLD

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
} Fork;

typedef struct
{
  SgSearch *search;
  guint64 dice;
  /* The root is the first fork, and its branches are the candidates, in their order. */
  GArray *forks;
  GArray *branches;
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

/* Keeps the `width` best-looking moves, best first, and returns their number. A little noise varies
 * the choice among the many that look alike. */
static guint
pick_moves (Mcts *self, const SgNode *node, guint width, SgMove *moves, int *gains)
{
  guint64 noise = sg_mix (self->dice++);
  SgChoices choices;
  guint n = 0;

  sg_budget_spend (&self->search->budget);
  sg_node_open (node, sg_search_get_weights (self->search, node), &choices);
  for (guint i = 0; i < choices.list.n; i++)
    {
      SgMove move = choices.list.moves[i];
      int gain = choices.gains[i] + (int) (noise * (2 * i + 1) >> (64 - NOISE_BITS));
      guint slot;

      if (sg_move_wins (&node->position, move))
        {
          moves[0] = move;
          gains[0] = gain;
          return 1;
        }
      if (n == width && gain <= gains[n - 1])
        continue;
      n = MIN (n + 1, width);
      for (slot = n - 1; slot > 0 && gains[slot - 1] < gain; slot--)
        {
          moves[slot] = moves[slot - 1];
          gains[slot] = gains[slot - 1];
        }
      moves[slot] = move;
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

/* Makes the move, with a random tile if it turns one up. If that ends the game, it sets `chances`
 * and returns FALSE. */
static gboolean
advance (Mcts *self, SgNode *node, SgMove move, double chances[SG_N_SIDES])
{
  SgTile turned_up = SG_NO_TILE;

  if (sg_move_wins (&node->position, move))
    {
      give_win (node->position.mover, chances);
      return FALSE;
    }
  if (sg_position_lifts_face_down (&node->position, move))
    {
      SgTile handed[SG_N_TILES] = { 0 };
      guint n = sg_position_list_handed (&node->position, move, handed);

      turned_up = handed[sg_roll (&self->dice, n)];
    }
  sg_node_play (node, sg_search_get_weights (self->search, node), move, turned_up);
  if (!sg_history_has (&self->search->history, node->key))
    return TRUE;
  share_equally (self, chances);
  return FALSE;
}

/* Plays on for a while with the best-looking moves, and then asks the evaluation. */
static void
play_out (Mcts *self, SgNode *node, double chances[SG_N_SIDES])
{
  SgChoices choices;

  for (int ply = 0; ply < PLIES; ply++)
    {
      SgMove move = SG_PASS;
      int gain = 0;

      if (pick_moves (self, node, 1, &move, &gain) == 0)
        {
          share_equally (self, chances);
          return;
        }
      if (!advance (self, node, move, chances))
        return;
    }
  sg_node_open (node, sg_search_get_weights (self->search, node), &choices);
  if (choices.list.n == 0)
    share_equally (self, chances);
  else if (sg_moves_can_win (&node->position, &choices.list))
    give_win (node->position.mover, chances);
  else
    sg_network_guess_chances (self->search->network, node, &choices, chances);
}

/* The branch with the best mean so far, plus a bonus for being little tried. */
static guint
select_branch (const Mcts *self, const Fork *fork)
{
  const Branch *branches = get_branch (self, fork->first_branch);
  double boldness = BOLDNESS * sqrt (fork->visits + 1);
  /* An untried move is taken to be as good as the best-looking one, which is tried first. */
  double untried = branches[0].total / MAX (branches[0].visits, 1) - FPU;
  double best_urge = -1;
  guint best = 0;

  for (guint i = 0; i < fork->n_branches; i++)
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

/* The fork for `node`, which the branch has led to, or 0 if it is not worth having yet. */
static guint
find_fork (Mcts *self, guint branch, const SgNode *node)
{
  guint first = get_branch (self, branch)->forks;
  guint n_forks = 0;
  SgMove moves[WIDTH];
  int gains[WIDTH];
  guint index;
  guint n;

  for (index = first; index != 0; index = get_fork (self, index)->sibling, n_forks++)
    if (get_fork (self, index)->swap_tile == node->position.swap_tile)
      return index;
  if (get_branch (self, branch)->visits < VISITS_TO_GROW * (n_forks + 1)
      || self->branches->len + WIDTH > MOST_BRANCHES)
    return 0;

  n = pick_moves (self, node, WIDTH, moves, gains);
  if (n == 0)
    return 0;
  index = add_fork (self, node->position.swap_tile, moves, gains, n);
  get_fork (self, index)->sibling = first;
  get_branch (self, branch)->forks = index;
  return index;
}

/* Follows the tree from one of the branches of `node`, and credits each branch on the way. */
static void
visit (Mcts *self, SgNode *node, guint branch, guint ply, double chances[SG_N_SIDES])
{
  SgSide mover = node->position.mover;

  sg_budget_spend (&self->search->budget);
  if (advance (self, node, get_branch (self, branch)->move, chances))
    {
      guint fork = ply < MOST_PLIES ? find_fork (self, branch, node) : 0;

      if (fork == 0)
        play_out (self, node, chances);
      else
        {
          visit (self, node, select_branch (self, get_fork (self, fork)), ply + 1, chances);
          get_fork (self, fork)->visits++;
        }
    }
  get_branch (self, branch)->visits++;
  get_branch (self, branch)->total += chances[mover];
}

/* Whether the next player can win at once after the candidate, whatever tile it turns up. */
static gboolean
gives_game_away (const SgPosition *position, const SgCandidate *candidate)
{
  SgTile handed[SG_N_TILES] = { 0 };
  guint n = sg_position_list_handed (position, candidate->move, handed);

  if (sg_score_is_win (candidate->score) || candidate->repeats)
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

void
sg_mcts_search (SgSearch *self)
{
  g_autoptr (GArray) forks = g_array_new (FALSE, FALSE, sizeof (Fork));
  g_autoptr (GArray) branches = g_array_new (FALSE, FALSE, sizeof (Branch));
  g_autofree double (*totals)[SG_N_SIDES] = g_malloc0_n (self->n_candidates, sizeof *totals);
  Mcts mcts = { self, self->seed, forks, branches, totals };

  plant_root (&mcts);
  while (!self->budget.spent)
    {
      Fork *root = get_fork (&mcts, 0);
      guint branch = self->aim != SG_AIM_EVERY_MOVE ? select_branch (&mcts, root)
                                                    : root->visits % root->n_branches;
      double chances[SG_N_SIDES];
      SgNode node = self->root;

      root->visits++;
      visit (&mcts, &node, branch, 0, chances);
      SG_FOREACH_SIDE (side)
        totals[branch][side] += chances[side];
    }
  harvest (&mcts);
}
