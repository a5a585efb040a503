/* Random work in a store, and the facts that it leaves. The work deletes nothing, so a fact that
 * has been there must always be. */
#pragma once

#include "learn/sg-sets.h"
#include "sg-test-store.h"

static inline guint
pick (GRand *rand, guint n)
{
  return (guint) g_rand_int_range (rand, 0, (int) n);
}

static inline void
put_player (SgRoster *roster, const SgPlayerFields *fields)
{
  g_autoptr (GPtrArray) infos = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (infos, sg_player_info_new (fields));
  sg_roster_put (roster, infos, NULL);
}

/* It goes on with one of the player's games, or begins one against `other`. */
static inline void
play_a_little (SgPlayer *player, SgId other, GRand *rand)
{
  SgLibrary *library = sg_player_get_library (player);
  g_autoptr (GArray) numbers = sg_library_list (library);
  SgPosition start = sg_test_position (SG_TEST_OPENING);
  g_autoptr (SgGame) game = NULL;

  if (numbers->len > 0 && pick (rand, 4) > 0)
    game = sg_library_open (
        library, g_array_index (numbers, guint, pick (rand, MIN (numbers->len, 2))), NULL);
  else
    {
      game = sg_game_new_shuffled (&start, NULL, rand);
      sg_players_seat (sg_game_edit_players (game), SG_SIDE_NORTH, other, "Other");
      sg_players_seat (sg_game_edit_players (game), SG_SIDE_SOUTH, sg_player_get_id (player),
                       "Own");
    }
  sg_library_switch (library, NULL, game, TRUE);
  if (sg_game_get_status (game) >= SG_STATUS_RESIGNED)
    sg_game_reopen (game);
  for (guint n = 1 + pick (rand, 2); n > 0 && sg_game_get_status (game) == SG_STATUS_PLAYING; n--)
    {
      sg_game_play (game, sg_test_random_move (sg_game_get_position (game), rand));
      sg_library_save (library, game);
    }
  if (pick (rand, 3) == 0 && sg_game_get_status (game) == SG_STATUS_PLAYING)
    sg_game_end (game, SG_STATUS_RESIGNED, pick (rand, 2) * SG_SIDE_NORTH);
  sg_library_save (library, game);
}

static inline void
add_exercise (SgStore *store, const char *question)
{
  static const char sample[] =
      "<lesson id='a' group='exercises'><title>A</title><step position='" SG_TEST_MIDDLE "'>"
      "<move to='c4' solution='J1@10:c1-c4'/></step></lesson>";
  g_autoptr (SgSets) sets = sg_sets_new (store);
  g_autoptr (SgLesson) model = sg_set_read (sample, strlen (sample), NULL);
  const SgStep *step = sg_lesson_get_step (model, 0);
  guint number = sg_sets_get_n (sets) > 0 ? sg_sets_get_number (sets, 0) : 0;
  SgLesson *set = number != 0 ? sg_set_copy (sg_sets_get_lesson (sets, 0)) : sg_set_new (question);

  sg_set_put (set, G_MAXUINT, &step->position, sg_step_get_goal (step, 0), question);
  sg_sets_store (sets, &number, set);
}

static inline void
work (SgRoster *roster, GRand *rand)
{
  g_autoptr (GPtrArray) all = sg_roster_list (roster, NULL);
  SgPlayerFields fields = *sg_player_info_get_fields (all->pdata[pick (rand, all->len)]);
  g_autoptr (SgPlayer) player = sg_player_new (roster, fields.id);
  g_autofree char *word = g_strdup_printf ("w%u", g_rand_int (rand));
  SgAttempt attempt = { SG_OUTCOME_LEFT };
  guint choice = pick (rand, 10);

  fields.picture = pick (rand, SG_N_PICTURES);
  if (choice == 0)
    put_player (roster, &(SgPlayerFields){ .name = word, .class_name = pick (rand, 2) ? "A" : "" });
  else if (choice == 1)
    put_player (roster, &fields);
  else if (choice == 2)
    add_exercise (sg_roster_get_store (roster), word);
  else if (choice < 6)
    {
      sg_player_log (player, SG_KIND_STEP, word, &attempt);
      attempt.outcome = SG_OUTCOME_CLEAN;
      sg_player_log (player, SG_KIND_STEP, word, &attempt);
    }
  else
    play_a_little (player, sg_player_info_get_id (all->pdata[pick (rand, all->len)]), rand);
}

/* A line for each player, attempt, seat, move and exercise. */
static inline GStrv
list_facts (SgDb *db)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (SgRows) texts =
      sg_db_query (db, "SELECT family, text FROM games UNION ALL SELECT family, text FROM sets");

  add_rows (text, db, "SELECT id, name FROM players WHERE name != ''");
  add_rows (text, db,
            "SELECT player, item FROM attempts JOIN players ON players.id = player WHERE outcome");
  add_rows (text, db, "SELECT player, family FROM seats JOIN players ON id = player");
  while (sg_rows_next (texts))
    {
      g_auto (GStrv) lines = g_strsplit (sg_rows_get_text (texts, 1), "\n", -1);

      for (guint i = 0; lines[i] != NULL; i++)
        if (g_ascii_isdigit (*lines[i]) || strstr (lines[i], "<text>") != NULL)
          g_string_append_printf (text, "%s %s\n", sg_rows_get_text (texts, 0), lines[i]);
    }
  return g_strsplit (text->str, "\n", -1);
}

static inline void
assert_has_facts (SgDb *db, GStrv facts)
{
  g_auto (GStrv) found = list_facts (db);

  for (guint i = 0; facts[i] != NULL; i++)
    if (*facts[i] != '\0' && !g_strv_contains ((const char *const *) found, facts[i]))
      g_error ("Lost: %s", facts[i]);
}

/* STORE_SEED gives other runs. */
static inline guint
first_seed (guint n_runs)
{
  const char *given = g_getenv ("STORE_SEED");

  return given != NULL ? n_runs * (guint) g_ascii_strtoull (given, NULL, 10) : 0;
}
