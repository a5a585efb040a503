/* The players that a match can seat, and a game between two kinds of them. */
#include "sg-contender.h"

#include "ai/sg-dice.h"
#include "engine/sg-notation.h"
#include "sg-distance.h"

#include <string.h>
#include <time.h>

enum
{
  MOST_DEPTH = 12
};

static gboolean
parse_number (const char *text, const char *prefix, guint most, guint *number)
{
  guint64 read = 0;

  if (!g_str_has_prefix (text, prefix)
      || !g_ascii_string_to_unsigned (text + strlen (prefix), 10, 1, most, &read, NULL))
    return FALSE;
  *number = read;
  return TRUE;
}

gboolean
sg_contender_parse (const char *text, SgContender *player)
{
  const char *program = strchr (text, ':');
  g_autofree char *head = program != NULL ? g_strndup (text, program - text) : g_strdup (text);
  g_auto (GStrv) parts = g_strsplit (head, "@", 2);

  *player = (SgContender){ SG_CONTENDER_RANDOM };
  if (parts[0] == NULL || g_str_equal (text, "random"))
    return parts[0] != NULL;
  player->kind = SG_CONTENDER_DISTANCE;
  if (parse_number (text, "depth", MOST_DEPTH, &player->grade))
    return TRUE;

  player->kind = SG_CONTENDER_COMPUTER;
  player->program = program != NULL ? program + 1 : NULL;
  if (parts[1] != NULL ? !parse_number (parts[1], "", G_MAXINT, &player->time_ms) : program != NULL)
    return FALSE;
  if (!parse_number (parts[0], "level", SG_N_LEVELS, &player->level))
    return program == NULL && parse_number (parts[0], "rung", SG_N_RUNGS, &player->grade);
  player->grade = sg_level_to_rung (player->level);
  return TRUE;
}

/* Aborts if the program gives no move. */
static SgMove
ask_program (const SgContender *self, const SgPosition *position, guint32 seed)
{
  g_autofree char *text = sg_position_to_string (position);
  g_autofree char *level = g_strdup_printf ("--level=%u", self->level);
  g_autofree char *time = g_strdup_printf ("--time=%u", self->time_ms);
  g_autofree char *seeding = g_strdup_printf ("--seed=%u", seed);
  const char *argv[] = { self->program, "best", text, level, time, seeding, NULL };
  g_autoptr (GError) error = NULL;
  g_autofree char *answer = NULL;
  SgMove move = SG_PASS;

  if (!g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &answer, NULL, NULL,
                     &error)
      || !sg_move_parse (g_strstrip (answer), &move, &error))
    g_error ("%s gave no move: %s", self->program, error->message);
  return move;
}

gint64
sg_thread_time (void)
{
  struct timespec now = { 0 };

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

SgMove
sg_contender_choose (const SgContender *self, const SgMatch *match, GRand *rand)
{
  SgMoveList list;

  if (self->kind == SG_CONTENDER_DISTANCE)
    return sg_distance_choose (&match->position, self->grade, rand);
  if (self->program != NULL)
    return ask_program (self, &match->position, g_rand_int (rand));
  if (self->kind == SG_CONTENDER_COMPUTER)
    {
      SgQuestion question = sg_match_ask (match, self->grade, g_rand_int (rand));

      question.time_ms = self->time_ms;
      question.clock = sg_thread_time;
      return sg_computer_choose (&question);
    }
  sg_position_list_moves (&match->position, &list);
  return list.moves[g_rand_int_range (rand, 0, (int) list.n)];
}

void
sg_effort_add (SgEffort *self, SgEffort more)
{
  self->n_moves += more.n_moves;
  self->total += more.total;
  self->worst = MAX (self->worst, more.worst);
}

SgOutcome
sg_series_play (const SgSeries *self, guint game)
{
  guint64 seed = sg_mix (self->seed);
  /* Not the shuffle's numbers, or the distance player's guess could echo the deal. */
  g_autoptr (GRand) rand = sg_rand_new (~seed + game);
  g_auto (SgMatch) match = { 0 };
  SgOutcome outcome = { 0 };
  SgSide hero = SG_SIDE_SOUTH;

  sg_match_init (&match, self->n_players, self->n_stones, self->rules,
                 seed + game / self->n_players);
  for (guint seat = 0; seat < game % self->n_players; seat++)
    hero = sg_position_next_side (&match.position, hero);

  while (!sg_match_is_over (&match))
    {
      gboolean is_hero = match.position.mover == hero;
      gint64 start = sg_thread_time ();
      SgMove move = sg_contender_choose (is_hero ? &self->hero : &self->rival, &match, rand);
      gint64 taken = sg_thread_time () - start;

      sg_effort_add (is_hero ? &outcome.hero : &outcome.rivals, (SgEffort){ 1, taken, taken });
      sg_match_play (&match, move);
    }
  outcome.share = sg_match_share (&match, hero);
  return outcome;
}
