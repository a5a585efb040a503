/* A membership is one of the player's notes, so it is backed up, merged and erased with them. */
#include "player/sg-clubs.h"

#include "util/sg-text.h"

typedef struct
{
  char *club;
  SgId *ids;
  guint n_ids;
  gboolean join;
  gint64 stamp;
} Change;

GHashTable *
sg_clubs_read (SgStore *store)
{
  GHashTable *clubs =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_hash_table_unref);
  g_autoptr (SgRows) rows =
      sg_db_query (sg_store_get_db (store),
                   "SELECT substr (key, 6), player FROM players CROSS JOIN notes ON player = id"
                   " WHERE bin = 0 AND key GLOB 'club ?*' AND value != ''");

  while (sg_rows_next (rows))
    {
      g_autofree char *club = sg_text_tidy (sg_rows_get_text (rows, 0));
      SgId id = sg_rows_get_int (rows, 1);

      if (club == NULL)
        continue;
      if (!g_hash_table_contains (clubs, club))
        g_hash_table_insert (clubs, g_strdup (club),
                             g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL));
      g_hash_table_add (g_hash_table_lookup (clubs, club), g_memdup2 (&id, sizeof id));
    }
  return clubs;
}

static void
change_free (gpointer data)
{
  Change *change = data;

  g_free (change->club);
  g_free (change->ids);
  g_free (change);
}

/* Leaving empties the note, so that an older backup does not bring it back. */
static void
apply (SgDb *db, gpointer data)
{
  const Change *change = data;

  for (guint i = 0; i < change->n_ids; i++)
    sg_db_run (
        db,
        "INSERT OR REPLACE INTO notes SELECT id, 'club ' || ?2, ?3, ?4 FROM players WHERE id = ?1",
        SG_INT (change->ids[i]), SG_TEXT (change->club), SG_TEXT (change->join ? "yes" : ""),
        SG_INT (change->stamp));
}

void
sg_clubs_set_members (SgStore *store, const char *club, const SgId *ids, guint n_ids, gboolean join)
{
  Change *change;

  if (n_ids == 0)
    return;
  change = g_new (Change, 1);
  *change = (Change){ g_strdup (club), g_memdup2 (ids, n_ids * sizeof (SgId)), n_ids, join,
                      sg_store_next_stamp (store) };
  sg_store_change (store, SG_TOPIC_PLAYERS, apply, change, change_free);
}
