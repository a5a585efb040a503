/* Fills the user's store with a large school: `fill-store GAME...`, with whole games to copy.
 * Without any, it only adds the pupils. bench/window.py runs it in a home of its own. */
#include <stdlib.h>

#include "course/sg-course.h"
#include "course/sg-drill.h"
#include "formats/sg-game-file.h"
#include "formats/sg-settings.h"
#include "player/sg-player.h"

enum
{
  N_CLASSES = 10,
  CLASS_SIZE = 30,
  N_GAMES = 5000,
  N_ATTEMPTS = 200000
};

static GPtrArray *
enrol (SgRoster *roster)
{
  g_autoptr (GPtrArray) pupils = g_ptr_array_new_with_free_func (g_object_unref);
  GPtrArray *players = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < N_CLASSES * CLASS_SIZE; i++)
    {
      g_autofree char *name = g_strdup_printf ("Öğrenci %u", i + 1);
      g_autofree char *class_name = g_strdup_printf ("5/%c", 'A' + i / CLASS_SIZE);

      g_ptr_array_add (pupils, sg_player_info_new (&(SgPlayerFields){ 0, name, i, class_name }));
    }
  sg_roster_put (roster, pupils, NULL);
  g_ptr_array_set_size (pupils, 0);
  g_ptr_array_extend_and_steal (pupils, sg_roster_list (roster, NULL));
  for (guint i = 0; i < pupils->len; i++)
    if (sg_player_info_get_id (pupils->pdata[i]) != sg_roster_get_usual (roster))
      g_ptr_array_add (players, sg_player_new (roster, sg_player_info_get_id (pupils->pdata[i])));
  return players;
}

/* The teacher was at the board for all of them, and so has them all. */
static void
play (SgPlayer *teacher, GPtrArray *pupils, char **paths, guint n_paths)
{
  for (guint i = 0; i < N_GAMES; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (paths[i % n_paths]);
      g_autoptr (SgGame) game = sg_game_file_load (file, 0, NULL);
      SgPlayers *seats = sg_game_edit_players (game);

      SG_FOREACH_SIDE (side)
        {
          seats->rungs[side] = 0;
          seats->ids[side] = sg_player_get_id (pupils->pdata[(i + side) % pupils->len]);
        }
      sg_library_switch (sg_player_get_library (teacher), NULL, game, TRUE);
      sg_library_save (sg_player_get_library (teacher), game);
      sg_library_switch (sg_player_get_library (teacher), game, NULL, TRUE);
    }
}

static char *
pick_step (SgCourse *course, GRand *rand)
{
  const SgLesson *lesson =
      sg_course_get_lesson (course, g_rand_int (rand) % sg_course_get_n_lessons (course));

  return sg_step_dup_id (sg_lesson_get_step (lesson, g_rand_int (rand) % lesson->steps->len));
}

/* A third each of steps, puzzles and drills, and two in three with a wrong try. */
static void
learn (GPtrArray *pupils)
{
  static const SgKind kinds[] = { SG_KIND_STEP, SG_KIND_PUZZLE, SG_KIND_DRILL };
  g_autoptr (SgCourse) lessons = sg_course_ref_lessons ();
  g_autoptr (SgCourse) puzzles = sg_course_ref_puzzles ();
  g_autoptr (GRand) rand = sg_rand_new (1);

  for (guint i = 0; i < N_ATTEMPTS; i++)
    {
      SgKind kind = kinds[g_rand_int (rand) % G_N_ELEMENTS (kinds)];
      g_autofree char *item =
          kind == SG_KIND_DRILL ? g_strdup_printf (
              "%s/3/%u", sg_skill_to_name (g_rand_int (rand) % SG_N_SKILLS), g_rand_int (rand))
                                : pick_step (kind == SG_KIND_STEP ? lessons : puzzles, rand);
      SgAttempt attempt = { g_rand_int (rand) % (SG_OUTCOME_CLEAN + 1), SG_HELP_NONE,
                            g_rand_int (rand) % 3 > 0 ? "wrong-move J1@10:c1-c4\n" : NULL };

      sg_player_log (pupils->pdata[i % pupils->len], kind, item, &attempt);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GSettings) settings = sg_settings_open (NULL);
  g_autoptr (SgStore) store = sg_store_new_for_user ();
  g_autoptr (SgRoster) roster = sg_roster_new (store, settings);
  g_autoptr (SgPlayer) teacher = sg_player_new (roster, sg_roster_get_usual (roster));
  g_autoptr (GPtrArray) pupils = enrol (roster);

  if (argc > 1)
    {
      play (teacher, pupils, argv + 1, (guint) argc - 1);
      learn (pupils);
    }
  return sg_store_flush (store) ? EXIT_SUCCESS : EXIT_FAILURE;
}
