/* How each player's games have ended. */
#include "people/sg-results.h"

#include <string.h>

#define KEY "results"

SgResults
sg_results_read (GSettings *personal)
{
  g_autoptr (GVariant) stored = g_settings_get_value (personal, KEY);
  SgResults results = { 0 };

  for (; results.n_games < g_variant_n_children (stored); results.n_games++)
    {
      g_variant_get_child (stored, results.n_games, "(&su)", NULL, &results.latest_place);
      results.n_wins += results.latest_place == 1;
    }
  return results;
}

/* The same for every copy of a game, and for no other. */
static char *
dup_mark (SgGame *game)
{
  const char *date = sg_game_get_info (game)->kept;
  const SgDeal *deal = sg_game_get_deal (game);
  g_autofree char *sum = g_compute_checksum_for_data (
      G_CHECKSUM_SHA256, (const guchar *) deal->tiles, sizeof deal->tiles);

  return g_strdup_printf ("%s %.8s", date != NULL ? date : "", sum);
}

/* FALSE if the game is there already. */
static gboolean
add_place (GSettings *personal, const char *mark, guint place)
{
  g_autoptr (GVariant) stored = g_settings_get_value (personal, KEY);
  g_auto (GVariantBuilder) all = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(su)"));

  for (gsize i = 0; i < g_variant_n_children (stored); i++)
    {
      const char *other = NULL;
      guint others_place = 0;

      g_variant_get_child (stored, i, "(&su)", &other, &others_place);
      if (g_str_equal (other, mark))
        return FALSE;
      g_variant_builder_add (&all, "(su)", other, others_place);
    }
  g_variant_builder_add (&all, "(su)", mark, place);
  g_settings_set_value (personal, KEY, g_variant_builder_end (&all));
  return TRUE;
}

static gboolean
give_copy (SgRoster *roster, guint id, SgGame *game, GError **error)
{
  g_autofree char *folder = sg_roster_dup_folder (roster, id);
  g_autoptr (SgLibrary) library = sg_library_new (folder);
  g_autofree char *text = sg_game_file_write_kept (game);
  g_autoptr (SgGame) copy = sg_game_file_read (text, strlen (text), error);

  if (copy == NULL)
    return FALSE;
  /* Save must not write over the owner's file. */
  g_clear_pointer (&sg_game_get_info (copy)->file, g_free);
  sg_library_switch (library, NULL, copy);
  sg_library_save (library, copy);
  if (sg_library_flush (library))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, sg_library_get_failure (library));
  return FALSE;
}

gboolean
sg_results_add (SgRoster *roster, guint owner, SgGame *game, GError **error)
{
  g_autofree char *mark = dup_mark (game);
  SgResult result = sg_game_get_result (game);
  gboolean done = TRUE;

  SG_FOREACH_SIDE (side)
    {
      guint id = side == sg_game_find_lone_person (game)
                     ? owner
                     : sg_game_get_players (game)->profiles[side];
      g_autoptr (GSettings) personal = NULL;

      if (sg_game_get_position (game)->stones[side] == 0 || sg_roster_find (roster, id) == NULL)
        continue;
      personal = sg_roster_open_settings (roster, id);
      if (add_place (personal, mark, result.places[side]) && id != owner)
        done &= give_copy (roster, id, game, done ? error : NULL);
    }
  return done;
}

void
sg_results_reset (GSettings *personal)
{
  g_settings_reset (personal, KEY);
}
