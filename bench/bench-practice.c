/* How often simulated learners succeed at the first try: `bench-practice [FIRST-SEED [LEARNERS]]`.
 */
#include <glib/gstdio.h>
#include <stdlib.h>

#include "formats/sg-settings.h"
#include "sg-pupil.h"

enum
{
  USUAL_LEARNERS = 50,
  /* The tasks that are left out, and the end of those that are counted as early. */
  WARM_UP = 10,
  EARLY = 30
};

typedef struct
{
  guint n;
  guint n_yes;
} Share;

typedef struct
{
  Share all;
  Share early;
  Share kinds[SG_N_CHORES];
  Share repeats;
  /* Of single learners. */
  double least;
  double most;
} Sums;

static void
add (Share *share, gboolean yes)
{
  share->n++;
  share->n_yes += yes;
}

static double
to_percent (Share share)
{
  return 100.0 * share.n_yes / share.n;
}

static void
add_walk (Sums *sums, const GArray *chores)
{
  Share own = { 0 };

  for (guint i = WARM_UP; i < chores->len; i++)
    {
      const SgChore *chore = &g_array_index (chores, SgChore, i);

      add (&own, chore->succeeded);
      add (&sums->all, chore->succeeded);
      add (&sums->kinds[chore->kind], chore->succeeded);
      if (i < EARLY)
        add (&sums->early, chore->succeeded);
      if (chore->kind != SG_CHORE_DRILL)
        add (&sums->repeats, chore->is_repeat);
    }
  sums->least = MIN (sums->least, to_percent (own));
  sums->most = MAX (sums->most, to_percent (own));
}

static void
measure (const SgPupil *pupil, SgRoster *roster, guint64 seed, guint n_learners)
{
  g_autoptr (SgPlayer) player = sg_player_new (roster, sg_roster_get_usual (roster));
  Sums sums = { .least = 100 };

  for (guint i = 0; i < n_learners; i++)
    {
      g_autoptr (GArray) chores = sg_pupil_walk (pupil, player, seed + i);

      add_walk (&sums, chores);
      sg_store_write (sg_roster_get_store (roster), SG_TOPIC_NONE,
                      "DELETE FROM attempts WHERE player = ?1", SG_INT (sg_player_get_id (player)));
    }
  g_print (
      "| %u | %.0f%% | %.0f%% | %.1f%% | %.0f-%.0f%% | %.0f%% | %.0f%% | %.0f%% | %.0f%% | %.0f%% |\n",
      pupil->span, 100 * pupil->slip, 100 * pupil->slip_per_tile, to_percent (sums.all), sums.least,
      sums.most, to_percent (sums.early), to_percent (sums.kinds[SG_CHORE_DRILL]),
      to_percent (sums.kinds[SG_CHORE_PUZZLE]), to_percent (sums.kinds[SG_CHORE_DAILY]),
      to_percent (sums.repeats));
}

static void
measure_all (const char *folder, guint64 seed, guint n_learners)
{
  static const guint spans[] = { 2, 3, 5, 8 };
  static const SgPupil slips[] = { { .slip = 0.05 }, { .slip = 0.1 }, { .slip_per_tile = 0.02 } };
  g_autoptr (GSettings) settings = sg_settings_open (NULL);
  g_autoptr (SgStore) store = sg_store_new (folder);
  g_autoptr (SgRoster) roster = sg_roster_new (store, settings);

  g_print ("| Tiles | Slips | A tile | Success | Single learners | Tasks 11-30 | Drills | Puzzles "
           "| Daily | Repeats |\n");
  for (guint i = 0; i < G_N_ELEMENTS (spans); i++)
    for (guint j = 0; j < G_N_ELEMENTS (slips); j++)
      measure (&(SgPupil){ spans[i], slips[j].slip, slips[j].slip_per_tile }, roster, seed,
               n_learners);
  sg_store_flush (store);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp ("sekizgen-XXXXXX", NULL);
  g_autofree char *file = g_build_filename (folder, "sekizgen.db", NULL);

  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  measure_all (folder, argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : 1,
               argc > 2 ? MAX (1, (guint) g_ascii_strtoull (argv[2], NULL, 10)) : USUAL_LEARNERS);
  return g_remove (file) == 0 && g_rmdir (folder) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
