/* From an earlier release's players and progress to the store's. */
#include "migration/sg-migration.h"

#include <string.h>

#include "course/sg-drill.h"
#include "formats/sg-settings.h"
#include "migration/sg-old-games.h"
#include "store/sg-bin.h"
#include "store/sg-damage.h"
#include "store/sg-origins.h"
#include "store/sg-schema.h"
#include "util/sg-file.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

typedef struct
{
  char *folder;
  /* The first player's keys, as a key file; or NULL. */
  char *settings;
  /* Each run of the change must make the same players. */
  SgId seed;
  gint64 now;
  gboolean failed;
} Migration;

static void
migration_free (gpointer data)
{
  Migration *self = data;

  g_free (self->folder);
  g_free (self->settings);
  g_free (self);
}

/* The settings */

/* NULL if none is set. */
static char *
write_old_keys (GSettings *old)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;
  GString *text = g_string_new (NULL);

  g_object_get (old, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  qsort (keys, g_strv_length (keys), sizeof *keys, sg_compare_strings);
  for (guint i = 0; keys[i] != NULL; i++)
    {
      g_autoptr (GVariant) value = g_settings_get_user_value (old, keys[i]);

      if (value == NULL)
        continue;
      g_string_append_printf (text, "%s=", keys[i]);
      g_string_append_c (g_variant_print_string (value, text, TRUE), '\n');
    }
  return g_string_free (text, text->len == 0);
}

/* Where they will be kept. The name also shows that just these have been taken in. */
static char *
dup_settings_path (const char *settings)
{
  return g_strdup_printf (SG_ASIDE_FOLDER "/settings-" SG_ID_FORMAT ".ini",
                          sg_id_derive ("%s", settings));
}

static gboolean
has_taken_in (SgDb *db, const char *settings)
{
  g_autofree char *path = dup_settings_path (settings);

  return sg_db_get_int (db, "SELECT 1 FROM origins WHERE path = ?1", SG_TEXT (path)) != 0;
}

/* On a full disk, GLib's key file would lose the machine's own settings too. */
static gboolean
has_room (void)
{
  g_autoptr (GFile) folder = sg_file_new_local (g_get_home_dir ());
  g_autoptr (GFileInfo) info =
      g_file_query_filesystem_info (folder, G_FILE_ATTRIBUTE_FILESYSTEM_FREE, NULL, NULL);

  return info != NULL
         && g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_FILESYSTEM_FREE) > 1024 * 1024;
}

void
sg_migrate_clear_settings (SgStore *store, GSettings *settings)
{
  g_autoptr (GSettings) old = sg_settings_open_old (settings);
  g_autofree char *text = write_old_keys (old);
  g_autofree char *own = text != NULL ? dup_settings_path (text) : NULL;
  g_autoptr (GFile) file = sg_file_new_in (sg_store_get_folder (store), own);
  g_autofree char *parent = g_path_get_dirname (g_file_peek_path (file));
  g_auto (GStrv) lines = NULL;

  if (text == NULL || !has_room () || !sg_store_flush (store)
      || !has_taken_in (sg_store_get_db (store), text) || g_mkdir_with_parents (parent, 0700) != 0
      || !sg_file_replace (file, text, strlen (text), NULL))
    return;
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  g_settings_delay (old);
  for (guint i = 0; lines[i] != NULL; i++)
    {
      lines[i][strcspn (lines[i], "=")] = '\0';
      g_settings_reset (old, lines[i]);
    }
  g_settings_apply (old);
}

/* Players */

static char *
read_field (SgOldHome *home, const char *group, const char *key)
{
  g_autofree char *text =
      home->roster != NULL ? g_key_file_get_string (home->roster, group, key, NULL) : NULL;
  char *tidy = text != NULL ? sg_text_tidy (text) : NULL;

  return tidy != NULL ? tidy : g_strdup ("");
}

/* For a folder that the roster has lost: the player's games may still know the name. */
static char *
recover_name (const SgOldPlayer *player)
{
  for (guint i = player->games->len; i-- > 0;)
    {
      const SgPlayers *seats = sg_game_get_players (((SgOldGame *) player->games->pdata[i])->game);

      SG_FOREACH_SIDE (side)
        if (seats->ids[side] == player->old_id && seats->names[side] != NULL)
          return g_strdup (seats->names[side]);
    }
  /* Translators: the name of a player whose stars and games were found, but not their name. */
  return g_strdup_printf (_("Recovered Player %u"), player->old_id);
}

/* One home that is migrated on two machines should have the same players on both, but two children
 * must never become one. So only what no other child can have gives an id: a game's date and deal.
 */
static SgId
choose_id (const Migration *self, const SgOldPlayer *player)
{
  const SgOldGame *game = player->games->len > 0 ? player->games->pdata[0] : NULL;

  if (game != NULL && game->is_dated)
    return sg_id_derive ("player %u %s", player->old_id, game->fingerprint);
  return sg_id_derive ("player %u " SG_ID_FORMAT, player->old_id, self->seed);
}

static gboolean
has_id (SgOldHome *home, SgId id)
{
  for (guint i = 0; i < home->players->len; i++)
    if (((SgOldPlayer *) home->players->pdata[i])->id == id)
      return TRUE;
  return FALSE;
}

static void
take_player (const Migration *self, SgOldHome *home, SgOldPlayer *player, SgDb *db)
{
  g_autofree char *group = g_strdup_printf ("player %u", player->old_id);
  gboolean is_first = player->old_id == SG_OLD_FIRST_PLAYER;
  gboolean is_known =
      home->roster != NULL && g_key_file_has_key (home->roster, group, "name", NULL);
  g_autofree char *name =
      is_known || is_first ? read_field (home, group, "name") : recover_name (player);
  g_autofree char *class_name = read_field (home, group, "class");
  g_autofree char *number = read_field (home, group, "number");
  g_autofree char *listed = read_field (home, group, "listed");
  SgId id = is_first ? sg_db_get_int (db, SG_SQL_USUAL_PLAYER)
                     : sg_schema_derive_pupil (class_name, number, listed);

  player->id = has_id (home, id) ? choose_id (self, player) : id;
  sg_db_run (db,
             "INSERT OR IGNORE INTO players (id, ordinal) VALUES (?1, ?2);"
             "UPDATE players SET (name, picture, class, number, listed, changed) ="
             " (?3, ?4, ?5, ?6, ?7, 1) WHERE id = ?1 AND changed = 0 AND ?8",
             SG_INT (player->id), SG_INT (player->old_id), SG_TEXT (name),
             SG_INT (is_known ? g_key_file_get_integer (home->roster, group, "picture", NULL)
                              : (int) player->old_id - 1),
             SG_TEXT (class_name), SG_TEXT (number), SG_TEXT (listed),
             SG_INT (is_known || !is_first));
  if (player->aside != NULL)
    sg_origins_add_owner (db, player->aside, player->id);
  /* The release was killed before it could delete the player. */
  if (!is_first && g_key_file_get_boolean (home->roster, group, "removed", NULL))
    {
      sg_bin_entry_put (&(SgBinEntry){ player->id, self->now, SG_BINNED_PLAYER, 0, self->now }, db);
      sg_db_run (db, "UPDATE players SET bin = id WHERE id = ?1", SG_INT (player->id));
    }
}

/* Progress */

static void
carry (const SgOldPlayer *player, SgDb *db, SgKind kind, const char *item, guint value,
       gint64 stamp)
{
  sg_db_run (db,
             "INSERT INTO carried VALUES (?1, ?2, ?3, ?4, ?5, 0)"
             " ON CONFLICT DO UPDATE SET value = max (value, ?4)",
             SG_INT (player->id), SG_INT (kind), SG_TEXT (item), SG_INT (value), SG_INT (stamp));
}

static GStrv
read_list (const SgOldPlayer *player, const char *key)
{
  g_autoptr (GVariant) list = sg_old_player_read (player, key, "as");

  return list != NULL ? g_variant_dup_strv (list, NULL) : g_new0 (char *, 1);
}

static void
carry_steps (const SgOldPlayer *player, SgDb *db, SgKind kind, const char *done_key,
             const char *helped_key)
{
  g_auto (GStrv) done = read_list (player, done_key);
  g_auto (GStrv) helped = read_list (player, helped_key);

  for (guint i = 0; done[i] != NULL; i++)
    carry (player, db, kind, done[i],
           g_strv_contains ((const char *const *) helped, done[i]) ? SG_OUTCOME_HELPED
                                                                   : SG_OUTCOME_RETRIED,
           0);
}

static void
carry_number (const SgOldPlayer *player, SgDb *db, SgKind kind, const char *item, const char *key)
{
  g_autoptr (GVariant) value = sg_old_player_read (player, key, "u");

  if (value != NULL && g_variant_get_uint32 (value) > 0)
    carry (player, db, kind, item, g_variant_get_uint32 (value), 0);
}

static void
carry_standing (const SgOldPlayer *player, SgDb *db)
{
  g_autoptr (GVariant) beaten = sg_old_player_read (player, "beaten-rungs", "au");

  carry_number (player, db, SG_KIND_EVEN_RUNG, "", "even-rung");
  for (gsize i = 0; beaten != NULL && i < g_variant_n_children (beaten); i++)
    {
      g_autofree char *item = NULL;
      guint rung = 0;

      g_variant_get_child (beaten, i, "u", &rung);
      item = g_strdup_printf ("%u", rung);
      carry (player, db, SG_KIND_BEATEN_RUNG, item, rung, 0);
    }
}

/* A result whose game is still there follows from that game. */
static void
carry_results (const Migration *self, SgOldPlayer *player, SgDb *db)
{
  GHashTableIter iter;

  sg_old_games_claim_results (player, db);
  g_hash_table_iter_init (&iter, player->places);
  for (gpointer fingerprint, place; g_hash_table_iter_next (&iter, &fingerprint, &place);)
    carry (player, db, SG_KIND_RESULT, fingerprint, GPOINTER_TO_UINT (place),
           MIN (sg_old_fingerprint_to_stamp (fingerprint), self->now));
}

static void
take_notes (const SgOldPlayer *player, SgDb *db)
{
  static const char *const keys[] = { "page", "step", "puzzle", "drill" };
  g_autoptr (GVariant) bottom = sg_old_player_read (player, "bottom-side", "u");
  g_auto (GStrv) choices = read_list (player, "setup");
  g_autofree char *setup = g_strjoinv ("\n", choices);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GVariant) value = sg_old_player_read (player, keys[i], "s");

      if (value != NULL)
        sg_old_player_put_note (player, db, keys[i], g_variant_get_string (value, NULL));
    }
  if (bottom != NULL)
    sg_old_player_put_note (player, db, "bottom-side",
                            (char[]){ '0' + g_variant_get_uint32 (bottom) % SG_N_SIDES, 0 });
  if (*setup != '\0')
    sg_old_player_put_note (player, db, "setup", setup);
}

static void
take_progress (const Migration *self, SgOldPlayer *player, SgDb *db)
{
  carry_steps (player, db, SG_KIND_STEP, "finished-steps", "helped-steps");
  carry_steps (player, db, SG_KIND_PUZZLE, "solved-puzzles", "helped-puzzles");
  carry_steps (player, db, SG_KIND_EXERCISE, "solved-exercises", "helped-exercises");
  for (guint skill = 0; skill < SG_N_SKILLS; skill++)
    {
      g_autofree char *key = g_strconcat ("drill-", sg_skill_to_name (skill), NULL);

      carry_number (player, db, SG_KIND_DRILL, sg_skill_to_name (skill), key);
    }
  carry_standing (player, db);
  carry_results (self, player, db);
  take_notes (player, db);
}

/* The files are read within the transaction, so no other instance can take them in as well. */
static void
take_in (SgDb *db, gpointer data)
{
  const Migration *self = data;
  gboolean has_settings = self->settings != NULL && !has_taken_in (db, self->settings);
  g_autoptr (SgOldHome) home =
      sg_old_home_read (self->folder, has_settings ? self->settings : NULL, db);

  for (guint i = 0; i < home->players->len; i++)
    take_player (self, home, home->players->pdata[i], db);
  sg_old_games_take (home, db, self->now);
  for (guint i = 0; i < home->players->len; i++)
    take_progress (self, home->players->pdata[i], db);
  sg_old_home_take_sets (self->folder, db);
  if (has_settings)
    {
      g_autofree char *path = dup_settings_path (self->settings);

      sg_origins_add_owner (db, path, 0);
      sg_origins_add_owner (db, path, ((SgOldPlayer *) home->players->pdata[0])->id);
    }
  sg_db_run (db,
             "UPDATE store SET stamp = max (stamp, (SELECT coalesce (max (stamp), 0) FROM games))");
}

static void
on_tried (gpointer self, const GError *error)
{
  ((Migration *) self)->failed = error != NULL;
}

static gboolean
has_files (const char *folder)
{
  g_auto (GStrv) names = sg_folder_list (folder);

  for (guint i = 0; names[i] != NULL; i++)
    if (sg_old_home_wants (names[i]))
      return TRUE;
  return FALSE;
}

void
sg_migrate (SgStore *store, GSettings *settings)
{
  g_autoptr (GSettings) old = sg_settings_open_old (settings);
  Migration *self = g_new0 (Migration, 1);

  *self = (Migration){ g_strdup (sg_store_get_folder (store)), write_old_keys (old), sg_id_new (),
                       sg_store_next_stamp (store) };
  /* Their player has yet to come back from the automatic copy. */
  if (sg_damage_is_open (store))
    g_clear_pointer (&self->settings, g_free);
  if (has_files (self->folder)
      || (self->settings != NULL && !has_taken_in (sg_store_get_db (store), self->settings)))
    {
      sg_store_change_file (store, take_in, on_tried, self);
      sg_store_flush (store);
    }
  if (self->failed)
    {
      sg_store_change (store, SG_TOPIC_ALL, take_in, self, migration_free);
      sg_store_flush (store);
    }
  else
    migration_free (self);
}
