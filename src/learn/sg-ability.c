/* The estimate, and choosing puzzles by it. bench/bench-practice.c measures both. */
#include "learn/sg-ability.h"

#include <math.h>
#include <string.h>

#include "course/sg-puzzle.h"

/* All in tiles. The first step is long, so that a strong player is not kept waiting. */
#define FIRST_STEP 0.6
#define LEAST_STEP 0.12
#define LONGEST_FALL 1.5
/* A success at a task that is this much too easy says nothing, nor does a miss at one too hard. */
#define NEAR 2.5
/* How much of a step is added to the skill that was tried. */
#define OWN_SHARE 0.5
/* Today's puzzle is met cold, with no task before it. */
#define DAILY_EASE 0.1

enum
{
  SUCCESSES_PER_MISS = 4,
  /* After so many successes in a row, steps are twice as long. */
  LONG_ROW = 6,
  /* In the drills of the last release. */
  POINTS_PER_LEVEL = 2
};

static double
get_aim (const SgAbility *self, SgSkill skill)
{
  return self->shared + self->own[skill];
}

guint
sg_ability_get_level (const SgAbility *self, SgSkill skill)
{
  guint level = 1;

  while (level < SG_DRILL_LEVELS && sg_drill_get_difficulty (level + 1) <= get_aim (self, skill))
    level++;
  return level;
}

static void
add_result (SgAbility *self, SgSkill skill, double difficulty, gboolean failed)
{
  double aim = get_aim (self, skill);
  double step = fmax (LEAST_STEP, FIRST_STEP / (1 + self->n_misses / 2.0));
  double least = skill == SG_SKILL_PUZZLES ? 1 : sg_drill_get_difficulty (1);
  double most = sg_drill_get_difficulty (SG_DRILL_LEVELS) + NEAR;

  if (failed ? difficulty <= fmax (aim, least) + NEAR : difficulty >= aim - NEAR)
    {
      if (failed)
        step = -fmin (LONGEST_FALL, SUCCESSES_PER_MISS * step);
      else if (self->n_in_a_row >= LONG_ROW)
        step *= 2;
      /* It never runs away beyond the tasks that there are. */
      step = CLAMP (step, fmin (0, least - aim), fmax (0, most - aim));
      self->shared += (1 - OWN_SHARE) * step;
      self->own[skill] += OWN_SHARE * step;
      self->n_misses += failed;
      self->n_in_a_row = failed ? 0 : self->n_in_a_row + 1;
    }
  self->best_levels[skill] = MAX (self->best_levels[skill], sg_ability_get_level (self, skill));
}

/* Its item is "skill/level/seed". */
static void
add_drill (SgAbility *self, const SgPastAttempt *attempt)
{
  const char *slash = strchr (attempt->item, '/');
  guint64 level = slash != NULL ? g_ascii_strtoull (slash + 1, NULL, 10) : 0;

  for (guint skill = 0; skill < SG_N_SKILLS && level >= 1 && level <= SG_DRILL_LEVELS; skill++)
    if (g_str_has_prefix (attempt->item, sg_skill_to_name (skill)))
      add_result (self, skill, sg_drill_get_difficulty ((guint) level), attempt->failed);
}

static SgAbility
begin (SgPlayer *player)
{
  SgAbility self = { sg_drill_get_difficulty (1), .own[SG_SKILL_PUZZLES] = -1 };

  for (guint skill = 0; skill < SG_N_SKILLS; skill++)
    {
      guint points = sg_player_get_carried_points (player, sg_skill_to_name (skill));
      guint level = MIN (1 + points / POINTS_PER_LEVEL, SG_DRILL_LEVELS);

      self.own[skill] = sg_drill_get_difficulty (level) - self.shared;
      self.best_levels[skill] = points > 0 ? level : 0;
    }
  return self;
}

/* Fills `met` with each puzzle's latest attempt, counted from 1. Only the first at each counts, and
 * none from `until` on. */
static SgAbility
estimate (SgPlayer *player, const GArray *attempts, SgCourse *puzzles, gint64 until,
          GHashTable *met)
{
  SgAbility self = begin (player);

  for (guint i = 0; i < attempts->len; i++)
    {
      const SgPastAttempt *attempt = &g_array_index (attempts, SgPastAttempt, i);
      const SgStep *puzzle;

      if (attempt->time >= until || (attempt->outcome == SG_OUTCOME_LEFT && !attempt->failed))
        continue;
      if (attempt->kind == SG_KIND_DRILL)
        add_drill (&self, attempt);
      puzzle =
          attempt->kind == SG_KIND_PUZZLE ? sg_course_find_step (puzzles, attempt->item) : NULL;
      if (puzzle != NULL && g_hash_table_insert (met, (gpointer) puzzle, GUINT_TO_POINTER (i + 1))
          && attempt->time > 0)
        add_result (&self, SG_SKILL_PUZZLES, sg_puzzle_get_difficulty (puzzle), attempt->failed);
    }
  return self;
}

SgAbility
sg_ability_estimate (SgPlayer *player, const GArray *attempts, SgCourse *puzzles)
{
  g_autoptr (GHashTable) met = g_hash_table_new (NULL, NULL);

  return estimate (player, attempts, puzzles, G_MAXINT64, met);
}

/* Too hard is twice as bad as too easy, and no puzzle is so easy that a repeat would be better. */
static double
weigh (double excess)
{
  return excess > 0 ? 2 * excess : fmin (-excess, NEAR / 2 - excess / 20);
}

/* Many gentle puzzles have the same answer on another board, and would pass for a repeat. */
static double
weigh_likeness (const SgStep *puzzle, GHashTable *met, guint n_attempts)
{
  SgMove move = sg_step_get_goal (puzzle, 0)->solution;
  GHashTableIter iter;
  gpointer other;
  gpointer latest;
  double cost = 0;

  g_hash_table_iter_init (&iter, met);
  while (g_hash_table_iter_next (&iter, &other, &latest))
    if (sg_step_get_goal (other, 0)->solution.from == move.from
        && sg_step_get_goal (other, 0)->solution.to == move.to)
      cost = fmax (cost, 0.5 / sqrt (1 + n_attempts - GPOINTER_TO_UINT (latest)));
  return cost;
}

/* The nearest to the aim that the player has not met. With none near, it is the near one that was
 * met longest ago. `day` chooses among those that are about as near, unless it is 0. */
static const SgStep *
choose (SgPlayer *player, const GArray *attempts, SgCourse *puzzles, gint64 until, guint day,
        const SgStep *except, gboolean *is_repeat)
{
  g_autoptr (GHashTable) met = g_hash_table_new (NULL, NULL);
  SgAbility ability = estimate (player, attempts, puzzles, until, met);
  double aim = get_aim (&ability, SG_SKILL_PUZZLES) - (day > 0 ? DAILY_EASE : 0);
  const SgStep *best = NULL;
  double least = INFINITY;

  for (guint i = 0; i < sg_course_get_n_lessons (puzzles); i++)
    for (guint j = 0; j < sg_course_get_lesson (puzzles, i)->steps->len; j++)
      {
        const SgStep *puzzle = sg_lesson_get_step (sg_course_get_lesson (puzzles, i), j);
        guint latest = GPOINTER_TO_UINT (g_hash_table_lookup (met, puzzle));
        double excess = sg_puzzle_get_difficulty (puzzle) - aim;
        double cost = weigh (excess) + day * (j + 1) * 7919U % 101 / 202.0
                      + (latest > 0 ? NEAR * (1 + (double) latest / attempts->len) : 0);

        if (cost < least && day == 0)
          cost += weigh_likeness (puzzle, met, attempts->len);
        if (cost < least && puzzle != except)
          {
            best = puzzle;
            least = cost;
          }
      }
  *is_repeat = g_hash_table_contains (met, best);
  return best;
}

static const SgStep *
find_daily (SgPlayer *player, const GArray *attempts, SgCourse *puzzles)
{
  gint64 midnight = sg_find_midnight ();
  gboolean is_repeat = FALSE;

  return choose (player, attempts, puzzles, midnight, 1 + midnight / SG_SECONDS_PER_DAY % 100, NULL,
                 &is_repeat);
}

const SgStep *
sg_ability_find_daily (SgPlayer *player, SgCourse *puzzles)
{
  g_autoptr (GArray) attempts = sg_player_list_practice (player);

  return find_daily (player, attempts, puzzles);
}

const SgStep *
sg_ability_choose_puzzle (SgPlayer *player, SgCourse *puzzles, gboolean *is_repeat)
{
  g_autoptr (GArray) attempts = sg_player_list_practice (player);

  return choose (player, attempts, puzzles, G_MAXINT64, 0, find_daily (player, attempts, puzzles),
                 is_repeat);
}
