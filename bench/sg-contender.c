/* The players that a match can seat, and a game between two kinds of them. */
#include "sg-contender.h"

#include "ai/sg-dice.h"
#include "ai/sg-view.h"
#include "engine/sg-notation.h"
#include "sg-distance.h"

#include <string.h>
#include <time.h>

enum
{
  MOST_DEPTH = 12
};

static const char *const plain_names[] = {
  [SG_CONTENDER_RANDOM] = "random",
  [SG_CONTENDER_BEGINNER] = "beginner",
  [SG_CONTENDER_EAGER] = "eager",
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
  if (parts[0] == NULL)
    return FALSE;
  for (; player->kind < G_N_ELEMENTS (plain_names); player->kind++)
    if (g_str_equal (text, plain_names[player->kind]))
      return TRUE;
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

static SgSpot
pick_spot (SgSpotSet spots, GRand *rand)
{
  for (int n = g_rand_int_range (rand, 0, (int) sg_spots_count (spots)); n > 0; n--)
    spots &= spots - 1;
  return sg_spots_first (spots);
}

/* Each step is even among its own choices, however many ways lead to them. */
static SgMove
choose_as_beginner (SgSide side, const SgMoveList *list, gboolean is_eager, GRand *rand)
{
  SgMove pattern = SG_ANY_MOVE;
  SgSpotSet stones = 0;
  SgSpotSet ends = 0;
  int best_look = G_MININT;
  SgMoveList ways;

  for (guint i = 0; i < list->n; i++)
    stones |= sg_spots_of (list->moves[i].from);
  pattern.from = pick_spot (stones, rand);
  sg_move_list_filter (list, pattern, &ways);
  for (guint i = 0; i < ways.n; i++)
    {
      int rows = sg_move_rows_gained (side, ways.moves[i]);
      int look = is_eager ? rows : rows > 0;

      if (look >= best_look)
        ends = (look == best_look ? ends : 0) | sg_spots_of (ways.moves[i].to);
      best_look = MAX (best_look, look);
    }
  pattern.to = pick_spot (ends, rand);
  sg_move_list_filter (list, pattern, &ways);
  return ways.moves[g_rand_int_range (rand, 0, (int) ways.n)];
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
  if (self->kind != SG_CONTENDER_RANDOM && !sg_move_is_pass (list.moves[0]))
    return choose_as_beginner (match->position.mover, &list, self->kind == SG_CONTENDER_EAGER,
                               rand);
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
