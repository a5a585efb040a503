/* Reading an earlier release's files. */
#include "migration/sg-old-home.h"

#include <glib/gstdio.h>
#include <string.h>

#include "formats/sg-game-file.h"
#include "store/sg-origins.h"
#include "store/sg-set-record.h"
#include "store/sg-troubles.h"
#include "util/sg-file.h"
#include "util/sg-i18n.h"

#define CURRENT "current" SG_GAME_FILE_SUFFIX
#define PRACTICE "practice/" CURRENT
#define DELETED_SUFFIX ".deleted"

enum
{
  MOST_KEY_FILE_BYTES = 64 * 1024 * 1024
};

/* 0 unless the name is the prefix, a number and the suffix. */
static guint
read_number (const char *name, const char *prefix, const char *suffix)
{
  const char *digits = g_str_has_prefix (name, prefix) ? name + strlen (prefix) : "";
  gsize length = strspn (digits, "0123456789");

  return length < 10 && *digits != '0' && g_str_equal (digits + length, suffix)
             ? (guint) g_ascii_strtoull (digits, NULL, 10)
             : 0;
}

static gboolean
is_game (const char *name)
{
  /* The first release has told of each file that it set aside as damaged. */
  return (g_str_has_suffix (name, SG_GAME_FILE_SUFFIX) && !g_str_has_prefix (name, "damaged-"))
         || read_number (name, "game-", DELETED_SUFFIX) != 0;
}

gboolean
sg_old_home_wants (const char *name)
{
  static const char *const names[] = { "players", "exercises", "practice", "locks", NULL };

  return is_game (name) || g_strv_contains (names, name);
}

/* Where a file or folder at the top will be moved; NULL if it is not there to be taken in. */
static char *
claim (SgDb *db, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS) && !sg_origins_has (db, name)
             ? sg_origins_add (db, folder, name)
             : NULL;
}

/* Key files */

/* GKeyFile refuses a whole file for one bad line, so it gets the others. */
static GKeyFile *
parse_keys (const char *text, gboolean *is_damaged)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GString) sound = g_string_new ("[" SG_OLD_PROGRESS_GROUP "]\n");
  GKeyFile *keys = g_key_file_new ();

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *alone = g_strconcat ("[test]\n", lines[i], "\n", NULL);

      if (g_utf8_validate (alone, -1, NULL) && g_key_file_load_from_data (keys, alone, -1, 0, NULL))
        g_string_append_printf (sound, "%s\n", lines[i]);
      else
        *is_damaged = TRUE;
    }
  g_key_file_load_from_data (keys, sound->str, sound->len, 0, NULL);
  return keys;
}

/* A full disk left some files empty, and a failing one leaves zeros. */
static GKeyFile *
read_keys (const char *folder, const char *name, gboolean *is_damaged)
{
  g_autoptr (GFile) file = sg_file_new_in (folder, name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = sg_file_read (file, MOST_KEY_FILE_BYTES, 0, &error);
  gsize size = bytes != NULL ? g_bytes_get_size (bytes) : 0;
  g_autoptr (GString) text =
      g_string_new_len (size > 0 ? g_bytes_get_data (bytes, NULL) : "", (gssize) size);

  *is_damaged = size == 0 ? !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)
                          : strlen (text->str) < size;
  for (gsize i = 0; i < size; i++)
    if (text->str[i] == '\0')
      text->str[i] = '\n';
  return parse_keys (text->str, is_damaged);
}

static gboolean
has_sound_values (GKeyFile *progress)
{
  g_auto (GStrv) keys = g_key_file_get_keys (progress, SG_OLD_PROGRESS_GROUP, NULL, NULL);

  for (guint i = 0; keys != NULL && keys[i] != NULL; i++)
    {
      g_autofree char *text = g_key_file_get_value (progress, SG_OLD_PROGRESS_GROUP, keys[i], NULL);
      g_autoptr (GVariant) value = g_variant_parse (NULL, text, NULL, NULL, NULL);

      /* An empty list does not say what it would hold. */
      if (value == NULL && !g_str_equal (text, "[]"))
        return FALSE;
    }
  return TRUE;
}

static void
note_damage (SgDb *db, const char *aside, const char *name)
{
  g_autofree char *path = g_build_filename (aside, name, NULL);

  sg_troubles_add (db, path,
                   _("The file is damaged. What could still be read has been taken in."));
}

GVariant *
sg_old_player_read (const SgOldPlayer *self, const char *key, const char *type)
{
  g_autofree char *text = g_key_file_get_value (self->progress, SG_OLD_PROGRESS_GROUP, key, NULL);

  return text != NULL ? g_variant_parse (G_VARIANT_TYPE (type), text, NULL, NULL, NULL) : NULL;
}

static GHashTable *
read_places (const SgOldPlayer *self)
{
  g_autoptr (GVariant) results = sg_old_player_read (self, "results", "a(su)");
  GHashTable *places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (gsize i = 0; results != NULL && i < g_variant_n_children (results); i++)
    {
      char *fingerprint = NULL;
      guint place = 0;

      g_variant_get_child (results, i, "(su)", &fingerprint, &place);
      g_hash_table_insert (places, fingerprint, GUINT_TO_POINTER (place));
    }
  return places;
}

void
sg_old_player_put_note (const SgOldPlayer *self, SgDb *db, const char *key, const char *value)
{
  sg_db_run (db, "INSERT OR REPLACE INTO notes VALUES (?1, ?2, ?3, 0)", SG_INT (self->id),
             SG_TEXT (key), SG_TEXT (value));
}

/* Games */

static void
old_game_free (gpointer data)
{
  SgOldGame *self = data;

  g_object_unref (self->game);
  g_free (self->name);
  g_free (self->aside);
  g_free (self->fingerprint);
  g_free (self);
}

char *
sg_old_fingerprint_new (const char *kept, const SgDeal *deal)
{
  g_autofree char *sum = g_compute_checksum_for_data (
      G_CHECKSUM_SHA256, (const guchar *) deal->tiles, sizeof deal->tiles);

  return g_strdup_printf ("%s %.8s", kept, sum);
}

gint64
sg_old_fingerprint_to_stamp (const char *fingerprint)
{
  g_autofree char *date = g_strndup (fingerprint, strcspn (fingerprint, " "));
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (date, NULL);

  return time != NULL ? g_date_time_to_unix (time) * G_USEC_PER_SEC : 0;
}

/* The first release noted no date, and played on from the cursor. */
static void
complete (SgGame *game, gint64 modified)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (modified / G_USEC_PER_SEC);

  sg_game_get_info (game)->kept = time != NULL ? g_date_time_format_iso8601 (time) : g_strdup ("");
  if (sg_tree_find_variation (sg_game_get_node (game)) == NULL)
    sg_game_set_live (game, sg_game_get_node (game));
}

/* `aside` is where it will be. NULL stands for a file at the top, which stays if it is unreadable.
 */
static void
read_game (SgOldPlayer *owner, const char *folder, const char *name, const char *aside, SgDb *db)
{
  g_autoptr (GFile) file = sg_file_new_in (folder, name);
  g_autoptr (GError) error = NULL;
  SgOldGame old = { owner, .game = sg_game_file_load (file, 0, &error) };
  GStatBuf status;

  if (old.game == NULL)
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        sg_troubles_add (db, aside != NULL ? aside : name, error->message);
      return;
    }
  if (g_stat (g_file_peek_path (file), &status) == 0)
    old.modified = status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
  old.is_dated = sg_game_get_info (old.game)->kept != NULL;
  if (!old.is_dated)
    complete (old.game, old.modified);
  old.is_deleted = g_str_has_suffix (name, DELETED_SUFFIX);
  old.number = read_number (name, "game-", old.is_deleted ? DELETED_SUFFIX : SG_GAME_FILE_SUFFIX)
               + read_number (name, "unfinished-", SG_GAME_FILE_SUFFIX);
  old.name = g_strdup (name);
  old.aside = aside != NULL ? g_strdup (aside) : sg_origins_add (db, folder, name);
  old.fingerprint =
      sg_old_fingerprint_new (sg_game_get_info (old.game)->kept, sg_game_get_deal (old.game));
  g_ptr_array_add (owner->games, g_memdup2 (&old, sizeof old));
}

/* After the numbered ones came any others, the practice game, and the open one. */
static gint64
rank (const SgOldGame *game)
{
  if (game->number != 0)
    return game->number;
  return (gint64) G_MAXUINT + g_str_equal (game->name, PRACTICE)
         + 2 * g_str_equal (game->name, CURRENT);
}

static int
compare_games (gconstpointer a, gconstpointer b)
{
  gint64 first = rank (*(SgOldGame *const *) a);
  gint64 second = rank (*(SgOldGame *const *) b);

  return (first > second) - (first < second);
}

static void
read_library (SgOldPlayer *owner, const char *folder, SgDb *db)
{
  g_auto (GStrv) names = sg_folder_list (folder);

  for (guint i = 0; names[i] != NULL; i++)
    if (is_game (names[i]) && (owner->aside != NULL || !sg_origins_has (db, names[i])))
      {
        g_autofree char *aside =
            owner->aside != NULL ? g_build_filename (owner->aside, names[i], NULL) : NULL;

        read_game (owner, folder, names[i], aside, db);
      }
  g_ptr_array_sort (owner->games, compare_games);
}

static gboolean
is_named_by (const SgOldGame *self, const char *key)
{
  g_autoptr (GVariant) number = sg_old_player_read (self->owner, key, "u");

  return number != NULL && g_variant_get_uint32 (number) == self->number
         && g_str_has_prefix (self->name, "game-");
}

gboolean
sg_old_game_is_open (const SgOldGame *self)
{
  return g_str_equal (self->name, CURRENT) || is_named_by (self, "game");
}

gboolean
sg_old_game_is_practice (const SgOldGame *self)
{
  return g_str_equal (self->name, PRACTICE) || is_named_by (self, "practice-game");
}

/* Players */

static void
old_player_free (gpointer data)
{
  SgOldPlayer *self = data;

  g_key_file_unref (self->progress);
  g_hash_table_unref (self->places);
  g_ptr_array_unref (self->games);
  g_free (self->aside);
  g_free (self);
}

static SgOldPlayer *
add_player (SgOldHome *self, guint old_id)
{
  SgOldPlayer player = { old_id, .games = g_ptr_array_new_with_free_func (old_game_free) };

  g_ptr_array_add (self->players, g_memdup2 (&player, sizeof player));
  return self->players->pdata[self->players->len - 1];
}

SgOldPlayer *
sg_old_home_find_player (SgOldHome *self, gint64 old_id)
{
  for (guint i = 0; i < self->players->len; i++)
    if (((SgOldPlayer *) self->players->pdata[i])->old_id == old_id)
      return self->players->pdata[i];
  return NULL;
}

static void
read_player (SgOldHome *self, const char *players, const char *aside, guint old_id, SgDb *db)
{
  g_autofree char *folder = g_strdup_printf ("%s/%u", players, old_id);
  SgOldPlayer *player;

  if (old_id == 0 || sg_old_home_find_player (self, old_id) != NULL)
    return;
  player = add_player (self, old_id);
  player->aside = g_strdup_printf ("%s/%u", aside, old_id);
  player->progress = read_keys (folder, "progress.ini", &player->is_damaged);
  player->places = read_places (player);
  player->is_damaged |= !has_sound_values (player->progress);
  if (player->is_damaged)
    note_damage (db, player->aside, "progress.ini");
  read_library (player, folder, db);
}

static int
compare_players (gconstpointer a, gconstpointer b)
{
  return (int) (*(SgOldPlayer *const *) a)->old_id - (int) (*(SgOldPlayer *const *) b)->old_id;
}

/* Those of the roster, and any others who have a folder. */
static void
read_players (SgOldHome *self, const char *folder, const char *aside, SgDb *db)
{
  g_autofree char *players = g_build_filename (folder, "players", NULL);
  g_auto (GStrv) names = sg_folder_list (players);
  g_auto (GStrv) groups = NULL;
  gboolean is_damaged;

  self->roster = read_keys (players, "roster.ini", &is_damaged);
  if (is_damaged)
    note_damage (db, aside, "roster.ini");
  groups = g_key_file_get_groups (self->roster, NULL);
  for (guint i = 0; groups[i] != NULL; i++)
    read_player (self, players, aside, read_number (groups[i], "player ", ""), db);
  for (guint i = 0; names[i] != NULL; i++)
    read_player (self, players, aside, read_number (names[i], "", ""), db);
  g_ptr_array_sort (self->players, compare_players);
}

SgOldHome *
sg_old_home_read (const char *folder, const char *settings, SgDb *db)
{
  SgOldHome *self = g_new0 (SgOldHome, 1);
  g_autofree char *practice = claim (db, folder, "practice");
  g_autofree char *players = claim (db, folder, "players");
  SgOldPlayer *first;

  self->players = g_ptr_array_new_with_free_func (old_player_free);
  first = add_player (self, SG_OLD_FIRST_PLAYER);
  first->progress = parse_keys (settings != NULL ? settings : "", &first->is_damaged);
  first->places = read_places (first);
  if (practice != NULL)
    {
      g_autofree char *aside = g_build_filename (practice, CURRENT, NULL);

      read_game (first, folder, PRACTICE, aside, db);
    }
  read_library (first, folder, db);
  if (players != NULL)
    {
      read_players (self, folder, players, db);
      first->aside = g_strdup_printf ("%s/%d", players, SG_OLD_FIRST_PLAYER);
    }
  g_free (claim (db, folder, "locks"));
  return self;
}

void
sg_old_home_free (SgOldHome *self)
{
  g_clear_pointer (&self->roster, g_key_file_unref);
  g_ptr_array_unref (self->players);
  g_free (self);
}

/* Sets */

static void
take_set (const char *folder, const char *name, const char *aside, SgDb *db)
{
  g_autofree char *path = g_build_filename (aside, name, NULL);
  g_autoptr (GFile) file = sg_file_new_in (folder, name);
  g_autoptr (GError) error = NULL;
  /* Wins were proved before their sets came here. */
  g_autoptr (SgLesson) set = sg_set_load (file, 0, &error);
  g_autoptr (SgSetRecord) record = set != NULL ? sg_set_record_new (set, db) : NULL;
  guint number;

  if (record == NULL)
    {
      sg_troubles_add (db, path, error->message);
      return;
    }
  record->number = read_number (name, "set-", SG_SET_FILE_SUFFIX);
  sg_set_record_put (record, db, &number);
  sg_origins_add_owner (db, path, record->family);
}

void
sg_old_home_take_sets (const char *folder, SgDb *db)
{
  g_autofree char *aside = claim (db, folder, "exercises");
  g_autofree char *own = g_build_filename (folder, "exercises", NULL);
  g_auto (GStrv) names = sg_folder_list (own);

  for (guint i = 0; aside != NULL && names[i] != NULL; i++)
    if (read_number (names[i], "set-", SG_SET_FILE_SUFFIX) != 0)
      take_set (own, names[i], aside, db);
}
