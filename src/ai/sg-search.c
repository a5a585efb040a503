/* One question's candidate moves. */
#include "ai/sg-search.h"

#include <math.h>

#define LEAST_DOUBT 0.001

const SgEvaluation *
sg_evaluation_get_fitted (void)
{
  static SgNetwork pair;
  static SgNetwork crowd;
  static const SgEvaluation fitted = { &sg_fitted_weights, &pair, &crowd };
  static gsize loaded;

  if (g_once_init_enter (&loaded))
    {
      pair = sg_network_load ("pair");
      crowd = sg_network_load ("crowd");
      g_once_init_leave (&loaded, TRUE);
    }
  return &fitted;
}

void
sg_search_set_chances (const SgSearch *self, SgCandidate *candidate,
                       const double chances[SG_N_SIDES])
{
  SG_FOREACH_SIDE (side)
    if (self->root.position.stones[side] != 0)
      candidate->chances[side] = LEAST_DOUBT + chances[side] * (1 - self->n_players * LEAST_DOUBT);
}

/* The rivals share alike what the mover lacks. A proven loss is a win for the next of them. */
void
sg_search_set_score (const SgSearch *self, SgCandidate *candidate, int score)
{
  const SgPosition *position = &self->root.position;
  double odds = exp (-(double) score / SG_WEIGHT_UNIT);
  double chances[SG_N_SIDES];

  candidate->score = score;
  candidate->merit = score;
  SG_FOREACH_SIDE (side)
    {
      chances[side] = (side == position->mover ? 1 : odds) / (1 + (self->n_players - 1) * odds);
      candidate->chances[side] =
          side == (score > 0 ? position->mover : sg_position_next_side (position, position->mover));
    }
  if (ABS (score) < SG_SCORE_PROVEN)
    sg_search_set_chances (self, candidate, chances);
}

void
sg_search_sort (SgSearch *self)
{
  for (guint i = 1; i < self->n_candidates; i++)
    {
      SgCandidate moving = self->candidates[i];
      guint slot = i;

      for (; slot > 0 && self->candidates[slot - 1].merit < moving.merit; slot--)
        self->candidates[slot] = self->candidates[slot - 1];
      self->candidates[slot] = moving;
    }
}

static gboolean
repeats (const SgSearch *self, SgMove move)
{
  SgPosition next;

  if (sg_position_lifts_face_down (&self->root.position, move))
    return FALSE;
  next = sg_position_after (&self->root.position, move, SG_NO_TILE);
  return sg_history_has (&self->history, sg_position_key (&next));
}

static int
find_lead (const SgNode *node)
{
  int strongest = G_MININT;

  SG_FOREACH_SIDE (side)
    if (side != node->position.mover && node->position.stones[side] != 0)
      strongest = MAX (strongest, node->strengths[side]);
  return node->strengths[node->position.mover] - strongest;
}

static void
list_candidates (SgSearch *self)
{
  int lead = find_lead (&self->root);
  guint64 dice = ~self->seed;
  SgChoices choices;

  sg_node_open (&self->root, &self->own_weights, &choices);
  for (guint n = choices.list.n; n > 0; n--)
    {
      SgCandidate *candidate = &self->candidates[self->n_candidates++];
      guint drawn = sg_roll (&dice, n);
      SgMove move = choices.list.moves[drawn];
      int score = lead + choices.gains[drawn];

      choices.list.moves[drawn] = choices.list.moves[n - 1];
      choices.gains[drawn] = choices.gains[n - 1];
      candidate->move = move;
      candidate->repeats = repeats (self, move);
      if (sg_move_wins (&self->root.position, move))
        score = SG_SCORE_WIN;
      sg_search_set_score (self, candidate, candidate->repeats ? -self->bias.contempt : score);
    }
  sg_search_sort (self);
}

static void
shift_runner_weights (SgWeights *weights, SgStop stop, int change)
{
  for (guint filled = 0; filled < SG_N_FINISH_SETS; filled++)
    weights->at[SG_WEIGHTS_RUNNER + filled * SG_WEIGHT_ROW + stop] += change;
}

static void
add_haste (SgSearch *self, const SgWeights *weights)
{
  int haste = self->bias.haste;

  self->own_weights = self->rival_weights = *weights;
  for (guint stop = 0; stop < SG_N_RUNNER_STOPS; stop++)
    {
      shift_runner_weights (&self->own_weights, stop, -haste * sg_rows_to_go (SG_SIDE_SOUTH, stop));
      /* Shutting a rival in at home holds it up, but also keeps the finish points taken. */
      if (self->n_players == 2 && stop >= SG_N_SQUARES)
        shift_runner_weights (&self->rival_weights, stop, haste);
    }
}

SgSearch *
sg_search_new (const SgQuestion *question, const SgEvaluation *evaluation, SgSearchBias bias)
{
  SgSearch *self = g_new0 (SgSearch, 1);

  self->question = question;
  self->bias = bias;
  sg_node_init (&self->root, evaluation->weights, question->position);
  self->n_players = sg_count_players (question->position);
  self->network = self->n_players == 2 ? evaluation->pair : evaluation->crowd;
  add_haste (self, evaluation->weights);
  sg_history_init (&self->history, question);
  self->seed = sg_mix (question->seed) ^ self->root.key;
  if (sg_position_winner (question->position) == SG_SIDE_NONE)
    list_candidates (self);
  return self;
}

void
sg_search_free (SgSearch *self)
{
  sg_history_clear (&self->history);
  g_free (self);
}
