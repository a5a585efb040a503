/* Fits the evaluation by self-play, and prints src/ai/sg-weights.c. It starts from nothing but "go
 * forward". Each round plays games, and moves the guess for each position towards what the searches
 * that followed found (temporal-difference learning). The same build prints the same weights. */
#include "ai/sg-look-ahead.h"
#include "sg-match.h"

#include <math.h>

/* How much of a position's target comes from later positions, rather than from its own search. */
#define LAMBDA 0.7
/* One move in this many is a slip, so that poor positions are learnt too. */
#define SLIP_ODDS 16
/* In one game in this many north has a stone less, so that uneven games are weighed fairly. */
#define HANDICAP_ODDS 8

/* The steps of a round fall from the first to the last, which leaves little noise. */
#define FIRST_STEP 0.004
#define LAST_STEP 0.00005
#define STEPS_PER_ROUND 3000000

/* Quick games find the rough shape, and deeper ones refine it. */
static const struct
{
  guint n_rounds;
  guint n_games;
  guint work;
} stages[] = { { 6, 8000, 0 }, { 4, 4000, 60 }, { 3, 5000, 400 } };

/* Weights in units of SG_WEIGHT_UNIT. A runner's weight is the sum of three, so that the rare sets
 * of filled points learn from the common ones. */
typedef struct
{
  double own[SG_N_WEIGHTS];
  double by_stop[SG_WEIGHT_ROW];
  double by_n_filled[SG_POINTS_PER_SIDE + 1][SG_WEIGHT_ROW];
} Model;

typedef struct
{
  SgPosition position;
  /* The mover's chance: first by the search, then as the target. */
  double chance;
  gboolean slipped;
} Lesson;

static double
get_weight (const Model *self, guint index)
{
  guint stop = index % SG_WEIGHT_ROW;

  if (index >= SG_WEIGHTS_PAIR)
    return self->own[index];
  if (stop >= SG_N_RUNNER_STOPS)
    return 0;
  return self->own[index] + self->by_stop[stop]
         + self->by_n_filled[sg_spots_count (index / SG_WEIGHT_ROW)][stop];
}

/* The weight of the same two stops in the other order. */
static guint
mirror (guint table, guint index)
{
  return table + (index - table) % SG_WEIGHT_ROW * SG_WEIGHT_ROW + (index - table) / SG_WEIGHT_ROW;
}

static void
shift_weight (Model *self, guint index, double change)
{
  guint stop = index % SG_WEIGHT_ROW;

  self->own[index] += change;
  if (index < SG_WEIGHTS_PAIR)
    {
      self->by_stop[stop] += change;
      self->by_n_filled[sg_spots_count (index / SG_WEIGHT_ROW)][stop] += change;
    }
  else if (index < SG_WEIGHTS_FACING)
    self->own[mirror (SG_WEIGHTS_PAIR, index)] += change;
  else if (index < SG_WEIGHTS_COUNT)
    self->own[mirror (SG_WEIGHTS_FACING, index)] -= change;
}

static void
init_model (Model *self)
{
  *self = (Model){ 0 };
  for (guint stop = 0; stop < SG_N_RUNNER_STOPS; stop++)
    self->by_stop[stop] = -0.3 * sg_rows_to_go (SG_SIDE_SOUTH, stop);
}

static void
round_weights (const Model *self, SgWeights *weights)
{
  for (guint index = 0; index < SG_N_WEIGHTS; index++)
    weights->at[index] = (gint16) lrint (get_weight (self, index) * SG_WEIGHT_UNIT);
}

/* One step of logistic regression. */
static void
learn (Model *self, const SgPosition *position, double target, double step)
{
  SgSide rival = sg_position_next_side (position, position->mover);
  guint16 features[2 * SG_MAX_FEATURES + 1] = { SG_WEIGHTS_TILE + position->swap_tile };
  guint n_own = 1 + sg_list_features (position, position->mover, features + 1);
  guint n = n_own + sg_list_features (position, rival, features + n_own);
  double lead = 0;
  double change;

  for (guint i = 0; i < n; i++)
    lead += get_weight (self, features[i]) * (i < n_own ? 1 : -1);
  change = step * (target - 1 / (1 + exp (-lead)));
  for (guint i = 0; i < n; i++)
    shift_weight (self, features[i], i < n_own ? change : -change);
}

static void
play_game (const SgWeights *weights, guint work, guint64 seed, GArray *lessons)
{
  static const guint stone_counts[] = { 2, 3, 4, 5, 5, 5 };
  /* It leaves the weights' word as it is. */
  static const SgNetwork plain = { SG_OUTPUT_UNIT };
  const SgEvaluation evaluation = { weights, &plain, &plain };
  guint first = lessons->len;
  g_auto (SgMatch) match = { 0 };
  guint64 dice = sg_mix (seed);
  double target;

  sg_match_init (&match, 2, stone_counts[seed % G_N_ELEMENTS (stone_counts)], SG_RULES_STANDARD,
                 seed);
  if (sg_roll (&dice, HANDICAP_ODDS) == 0)
    match.position.stones[SG_SIDE_NORTH] &= match.position.stones[SG_SIDE_NORTH] - 1;
  while (!sg_match_is_over (&match))
    {
      SgQuestion question = sg_match_ask (&match, SG_N_RUNGS, seed);
      g_autoptr (SgSearch) search = sg_search_new (&question, &evaluation, SG_IMPARTIAL);
      Lesson lesson = { match.position, 0, sg_roll (&dice, SLIP_ODDS) == 0 };
      guint rank = lesson.slipped ? sg_roll (&dice, search->n_candidates) : 0;

      if (work > 0)
        sg_search_run (search, SG_AIM_BEST_MOVE, work);
      lesson.chance = search->candidates[0].chances[match.position.mover];
      g_array_append_val (lessons, lesson);
      sg_match_play (&match, search->candidates[rank].move);
    }

  target = sg_match_share (&match, match.position.mover);
  for (guint i = lessons->len; i-- > first;)
    {
      Lesson *lesson = &g_array_index (lessons, Lesson, i);
      /* What follows a slip says nothing of the position before it. */
      double trust = lesson->slipped ? 0 : LAMBDA;

      target = trust * (1 - target) + (1 - trust) * lesson->chance;
      lesson->chance = target;
    }
}

/* `seed` counts the games played so far. */
static void
run_round (Model *self, guint n_games, guint work, guint64 *seed)
{
  g_autoptr (GArray) lessons = g_array_new (FALSE, FALSE, sizeof (Lesson));
  guint64 dice = sg_mix (~*seed);
  SgWeights weights;

  round_weights (self, &weights);
  for (guint game = 0; game < n_games; game++)
    play_game (&weights, work, (*seed)++, lessons);
  /* At random, since the positions of one game all err the same way. */
  for (guint i = 0; i < STEPS_PER_ROUND; i++)
    {
      const Lesson *lesson = &g_array_index (lessons, Lesson, sg_roll (&dice, lessons->len));

      learn (self, &lesson->position, lesson->chance,
             FIRST_STEP * pow (LAST_STEP / FIRST_STEP, (double) i / STEPS_PER_ROUND));
    }
}

static void
print_weights (const SgWeights *weights)
{
  static const struct
  {
    const char *title;
    guint end;
    guint per_line;
  } parts[] = {
    { "Runners", SG_WEIGHTS_PAIR, SG_WEIGHT_ROW / 2 },
    { "Pairs", SG_WEIGHTS_FACING, SG_WEIGHT_ROW / 2 },
    { "Facing pairs", SG_WEIGHTS_COUNT, SG_WEIGHT_ROW / 2 },
    { "Counts", SG_WEIGHTS_TILE, SG_POINTS_PER_SIDE },
    { "Tiles", SG_N_WEIGHTS, SG_N_TILES / 2 },
  };
  guint index = 0;

  g_print ("/* The evaluation's weights, as printed by bench-fit. Do not edit. */\n"
           "#include \"ai/sg-weights.h\"\n\n"
           "/* clang-format off */\n"
           "const SgWeights sg_fitted_weights = { {");
  for (guint part = 0; part < G_N_ELEMENTS (parts); part++)
    {
      g_print ("\n  /* %s */", parts[part].title);
      for (guint i = 0; index < parts[part].end; i++, index++)
        g_print ("%s%6d,", i % parts[part].per_line == 0 ? "\n " : "", weights->at[index]);
    }
  g_print ("\n} };\n/* clang-format on */\n");
}

int
main (void)
{
  guint64 seed = 0;
  SgWeights weights;
  Model model;

  init_model (&model);
  for (guint stage = 0; stage < G_N_ELEMENTS (stages); stage++)
    for (guint round = 0; round < stages[stage].n_rounds; round++)
      {
        g_printerr ("Stage %u of %zu, round %u of %u\n", stage + 1, G_N_ELEMENTS (stages),
                    round + 1, stages[stage].n_rounds);
        run_round (&model, stages[stage].n_games, stages[stage].work, &seed);
      }
  round_weights (&model, &weights);
  print_weights (&weights);
  return 0;
}
