/* The players that a match can seat, and a game between two kinds of them. */
#include "sg-player.h"

#include "ai/sg-dice.h"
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
sg_player_parse (const char *text, SgPlayer *player)
{
  const char *time = strchr (text, '@');
  g_autofree char *name = time != NULL ? g_strndup (text, time - text) : g_strdup (text);

  *player = (SgPlayer){ SG_PLAYER_RANDOM };
  if (parse_number (text, "depth", MOST_DEPTH, &player->grade))
    player->kind = SG_PLAYER_DISTANCE;
  else if (parse_number (name, "level", SG_N_LEVELS, &player->grade)
           && (time == NULL || parse_number (time, "@", G_MAXINT, &player->time_ms)))
    player->kind = SG_PLAYER_COMPUTER;
  else
    return g_str_equal (text, "random");
  return TRUE;
}

gint64
sg_thread_time (void)
{
  struct timespec now = { 0 };

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

SgMove
sg_player_choose (const SgPlayer *self, const SgMatch *match, GRand *rand)
{
  SgMoveList list;

  if (self->kind == SG_PLAYER_DISTANCE)
    return sg_distance_choose (&match->position, self->grade, rand);
  if (self->kind == SG_PLAYER_COMPUTER)
    {
      SgQuestion question = sg_match_ask (match, sg_level_to_rung (self->grade), g_rand_int (rand));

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
      SgMove move = sg_player_choose (is_hero ? &self->hero : &self->rival, &match, rand);
      gint64 taken = sg_thread_time () - start;

      sg_effort_add (is_hero ? &outcome.hero : &outcome.rivals, (SgEffort){ 1, taken, taken });
      sg_match_play (&match, move);
    }
  outcome.share = sg_match_share (&match, hero);
  return outcome;
}
