/* Trains a network by self-play, and writes its file. The first round's games are played
 * with the built-in network, and later ones with the new. Each round moves the guess for each
 * position towards what the searches that followed found (temporal-difference learning). The same
 * build writes the same network. */
#include "ai/sg-look-ahead.h"
#include "sg-match.h"
#include "sg-model.h"

#include <math.h>

/* How much of a position's target comes from later positions, rather than from its own search. */
#define LAMBDA 0.7
/* One move in this many is a slip, so that poor positions are learnt too. */
#define SLIP_ODDS 24
/* In one game in this many north has a stone less, so that uneven games are weighed fairly. */
#define HANDICAP_ODDS 12

/* The steps of a round fall from the first to the last, which leaves little noise. */
#define FIRST_STEP 0.02
#define LAST_STEP 0.0002
/* A round learns from the latest positions, this many at most, and sees each so many times. */
#define MOST_LESSONS 5000000
#define N_PASSES 5

enum
{
  N_ROUNDS = 3,
  GAMES_PER_ROUND = 40000,
  /* The search for each move. More games teach more than deeper ones. */
  WORK = 160,
};

typedef struct
{
  SgInputs inputs;
  /* By side: first what the search found, then the target. */
  float chances[SG_N_SIDES];
  gboolean slipped;
  /* The mover wins at once, which no search asks the network about. */
  gboolean is_won;
} Lesson;

static void
set_targets (const SgMatch *match, Lesson *lessons, guint n)
{
  SG_FOREACH_SIDE (side)
    {
      double target = match->position.stones[side] != 0 ? sg_match_share (match, side) : 0;

      for (guint i = n; i-- > 0;)
        {
          /* What follows a slip says nothing of the position before it. */
          double trust = lessons[i].slipped ? 0 : LAMBDA;

          target = trust * target + (1 - trust) * lessons[i].chances[side];
          lessons[i].chances[side] = (float) target;
        }
    }
}

static void
play_game (const SgEvaluation *evaluation, guint n_players, guint64 seed, GArray *lessons)
{
  static const guint pair_stones[] = { 2, 3, 4, 5, 5, 5, 5 };
  static const guint crowd_stones[] = { 2, 3, 4, 4, 4, 4, 5 };
  guint first = lessons->len;
  g_auto (SgMatch) match = { 0 };
  guint64 dice = sg_mix (seed);

  sg_match_init (&match, n_players,
                 (n_players == 2 ? pair_stones : crowd_stones)[seed % G_N_ELEMENTS (pair_stones)],
                 SG_RULES_STANDARD, seed);
  if (sg_roll (&dice, HANDICAP_ODDS) == 0)
    match.position.stones[SG_SIDE_NORTH] &= match.position.stones[SG_SIDE_NORTH] - 1;
  while (!sg_match_is_over (&match))
    {
      SgQuestion question = sg_match_ask (&match, SG_N_RUNGS, seed);
      g_autoptr (SgSearch) search = sg_search_new (&question, evaluation, SG_IMPARTIAL);
      Lesson lesson = { .slipped = sg_roll (&dice, SLIP_ODDS) == 0 };
      SgChoices choices;

      sg_node_open (&search->root, evaluation->weights, &choices);
      sg_inputs_init (&lesson.inputs, &search->root, &choices);
      sg_search_run (search, SG_AIM_CHANCES, WORK);
      SG_FOREACH_SIDE (side)
        lesson.chances[side] = (float) search->candidates[0].chances[side];
      lesson.is_won = sg_moves_can_win (&match.position, &choices.list);
      g_array_append_val (lessons, lesson);
      sg_match_play (
          &match,
          search->candidates[lesson.slipped ? sg_roll (&dice, search->n_candidates) : 0].move);
    }
  set_targets (&match, &g_array_index (lessons, Lesson, first), lessons->len - first);
}

static void
study (SgModel *model, GArray *lessons, guint64 dice)
{
  guint n_steps = N_PASSES * lessons->len;
  double fall = pow (LAST_STEP / FIRST_STEP, 1.0 / n_steps);
  double step = FIRST_STEP;

  /* At random, since the positions of one game all err the same way. */
  for (guint i = 0; i < n_steps; i++, step *= fall)
    {
      const Lesson *lesson = &g_array_index (lessons, Lesson, sg_roll (&dice, lessons->len));

      if (!lesson->is_won)
        sg_model_learn (model, &lesson->inputs, lesson->chances, (float) step);
    }
}

int
main (int argc, char **argv)
{
  gboolean is_pair = argc == 3 && g_str_equal (argv[1], "pair");
  guint n_seats = is_pair ? 2 : SG_N_SIDES;
  g_autoptr (GArray) lessons = g_array_new (FALSE, FALSE, sizeof (Lesson));
  const SgEvaluation *fitted = sg_evaluation_get_fitted ();
  SgNetwork network = is_pair ? *fitted->pair : *fitted->crowd;
  g_autofree SgModel *model = sg_model_new (n_seats, network.n_blocks);
  SgEvaluation evaluation = { &sg_fitted_weights, &network, &network };
  g_autoptr (GBytes) file = NULL;
  g_autoptr (GError) error = NULL;
  guint64 seed = 0;

  if (!is_pair && (argc != 3 || !g_str_equal (argv[1], "crowd")))
    {
      g_printerr ("Usage: bench-train pair|crowd FILE\n");
      return 2;
    }
  for (guint round = 1; round <= N_ROUNDS; round++)
    {
      g_printerr ("Round %u of %d\n", round, N_ROUNDS);
      for (guint game = 0; game < GAMES_PER_ROUND; game++, seed++)
        play_game (&evaluation, is_pair ? 2 : 3 + (seed % 4 != 0), seed, lessons);
      if (lessons->len > MOST_LESSONS)
        g_array_remove_range (lessons, 0, lessons->len - MOST_LESSONS);
      study (model, lessons, sg_mix (~seed));
      network = sg_model_round (model);
    }
  file = sg_network_write (&network);
  if (g_file_set_contents (argv[2], g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file),
                           &error))
    return 0;
  g_printerr ("%s\n", error->message);
  return 1;
}
