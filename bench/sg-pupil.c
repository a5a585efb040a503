/* A simulated learner's walk. */
#include "sg-pupil.h"

#include <math.h>

#include "engine/sg-route.h"

#define LUCKY_GUESS 0.1

static gboolean
attempt_step (const SgPupil *self, SgStepSource *source, const SgStep *step, GRand *rand)
{
  guint n_tiles = step->n_tiles;
  SgAttempt attempt = { SG_OUTCOME_CLEAN };
  double chance = LUCKY_GUESS;
  SgRoute route;

  if (n_tiles == 0
      && sg_position_find_route (&step->position,
                                 sg_step_get_goal (step, step->goals->len - 1)->solution, &route))
    n_tiles = route.n_crossings;
  if (n_tiles <= self->span)
    chance = (1 - self->slip) * pow (1 - self->slip_per_tile, n_tiles);
  if (g_rand_double (rand) >= chance)
    attempt = (SgAttempt){ SG_OUTCOME_HELPED, SG_HELP_SHOW_ME, "wrong-move\n" };
  sg_step_source_record (source, step, &attempt);
  return attempt.outcome == SG_OUTCOME_CLEAN;
}

static void
do_round (const SgPupil *self, SgLearner *learner, const SgStation *station, GRand *rand,
          GArray *chores)
{
  g_autoptr (SgRound) round =
      sg_round_new (station, learner->player, learner->puzzles, g_rand_int (rand), 1);
  SgStepSource *source = SG_STEP_SOURCE (round);

  for (const SgStep *step = NULL; (step = sg_step_source_advance (source, step)) != NULL;)
    {
      SgChore chore = { station->kind == SG_STATION_DRILL ? SG_CHORE_DRILL : SG_CHORE_PUZZLE,
                        attempt_step (self, source, step, rand),
                        sg_round_get_remark (round, step) != NULL };

      g_array_append_val (chores, chore);
    }
}

static void
begin_day (const SgPupil *self, SgLearner *learner, GRand *rand, GArray *chores)
{
  const SgStep *daily;
  SgChore chore = { SG_CHORE_DAILY };

  sg_store_write (sg_player_get_store (learner->player), SG_TOPIC_NONE,
                  "UPDATE attempts SET time = time - 25 * 3600 WHERE player = ?1",
                  SG_INT (sg_player_get_id (learner->player)));
  daily = sg_learner_find_daily_puzzle (learner);
  chore.is_repeat = sg_progress_has (sg_course_map_get_progress (learner->puzzles), daily);
  chore.succeeded = attempt_step (self, SG_STEP_SOURCE (learner->puzzles), daily, rand);
  g_array_append_val (chores, chore);
}

GArray *
sg_pupil_walk (const SgPupil *self, SgPlayer *player, guint64 seed)
{
  GArray *chores = g_array_new (FALSE, FALSE, sizeof (SgChore));
  g_autoptr (GRand) rand = sg_rand_new (seed);
  SgLearner learner;

  sg_learner_init (&learner, player);
  for (guint i = 0; i < sg_journey_get_n_stations (learner.journey); i++)
    {
      const SgStation *station = sg_journey_get_station (learner.journey, i);

      if (station->kind == SG_STATION_ANIMAL)
        begin_day (self, &learner, rand, chores);
      else if (station->kind != SG_STATION_LESSON)
        do_round (self, &learner, station, rand, chores);
    }
  sg_learner_clear (&learner);
  return chores;
}
