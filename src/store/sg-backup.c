/* Making and reading backups. */
#include "store/sg-backup.h"

#include <string.h>

#include "store/sg-schema.h"
#include "util/sg-error.h"
#include "util/sg-file.h"
#include "util/sg-i18n.h"

#define SQLITE_MAGIC "SQLite format 3"

/* A club's members have a note of it. */
#define PLAYERS                                                                   \
  "(SELECT id FROM players WHERE bin = 0 AND (?1 IS NULL OR class = ?1 OR EXISTS" \
  " (SELECT * FROM notes WHERE player = id AND key = 'club ' || ?1 AND value != '')))"
#define GAMES                                       \
  "games WHERE bin = 0 AND moves > 0 AND family IN" \
  " (SELECT family FROM seats WHERE player IN " PLAYERS ")"

enum
{
  MOST_BYTES = 256 * 1024 * 1024,
  /* In milliseconds: how long a pipe may stay silent. */
  PATIENCE = 2000
};

/* What goes from each table, for the class ?1. Seats of players who stay behind go too, so that
 * they find their games when they follow; their names do not. There must be room to count on
 * from an ordinal, whatever a file says. */
static const struct
{
  const char *select;
  const char *insert;
} parts[] = {
  { "SELECT stamp FROM store", "UPDATE store SET stamp = ?1" },
  { "SELECT id, max (1, min (ordinal, 1000000)), name, picture, class, number, listed, changed FROM players"
    " WHERE id IN " PLAYERS " ORDER BY id",
    "INSERT OR IGNORE INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0)" },
  { "SELECT * FROM notes WHERE player IN " PLAYERS " ORDER BY player, key",
    "INSERT OR IGNORE INTO notes VALUES (?, ?, ?, ?)" },
  { "SELECT player, kind, stamp, id, time, item, outcome, help, tries FROM attempts"
    " WHERE bin = 0 AND player IN " PLAYERS " ORDER BY player, kind, stamp, id",
    "INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0)" },
  { "SELECT player, kind, item, value, stamp FROM carried WHERE bin = 0 AND player IN " PLAYERS
    " ORDER BY player, kind, item",
    "INSERT OR IGNORE INTO carried VALUES (?, ?, ?, ?, ?, 0)" },
  { "SELECT number, family, version, stamp, changed, kept, even, moves, text FROM " GAMES
    " ORDER BY number",
    "INSERT OR IGNORE INTO games (number, family, version, stamp, changed, kept, even, moves, text)"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)" },
  { "SELECT player, family, side, named, counts AND bin = 0 FROM seats"
    " WHERE family IN (SELECT family FROM " GAMES ") ORDER BY player, family",
    "INSERT OR IGNORE INTO seats VALUES (?, ?, ?, ?, ?, 0)" },
  { "SELECT number, family, version, title, text FROM sets WHERE bin = 0 ORDER BY number",
    "INSERT OR IGNORE INTO sets VALUES (?, ?, ?, 0, ?, ?)" },
  { "SELECT number, family, version, changed, entrants, text FROM tournaments WHERE bin = 0 AND"
    " EXISTS (SELECT * FROM players WHERE id IN " PLAYERS " AND " SG_SQL_HAS_ENTERED ")"
    " ORDER BY number",
    "INSERT OR IGNORE INTO tournaments VALUES (?, ?, ?, ?, 0, ?, ?)" },
};

gboolean
sg_backup_has_use (SgDb *db)
{
  return sg_db_get_int (db, "SELECT EXISTS (SELECT * FROM sets WHERE bin = 0) OR EXISTS"
                            " (SELECT * FROM players WHERE bin = 0 AND NOT " SG_SQL_IS_BLANK ")")
         != 0;
}

/* Rows are copied into an empty database, so that nothing else comes along in a free page. */
static SgDb *
extract (SgDb *db, const char *class_name)
{
  SgDb *copy = sg_schema_new_db ();

  sg_db_run (db, "BEGIN");
  sg_db_run (copy, "BEGIN");
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    sg_db_run_for_each (copy, parts[i].insert,
                        sg_db_query (db, parts[i].select, SG_TEXT (class_name)));
  sg_db_run (copy, "COMMIT");
  sg_db_run (db, "COMMIT");
  return copy;
}

/* It is only to be read, so the tables that it lacks are made in a copy. */
static SgDb *
extract_older (SgDb *db)
{
  g_autoptr (SgDb) copy = sg_db_new ();

  sg_db_copy (db, copy);
  sg_schema_complete (copy);
  return extract (copy, NULL);
}

/* SQLite's own check would not notice a changed letter or number. */
static char *
dup_digest (SgDb *db)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_autoptr (SgRows) rows = sg_db_query (db, parts[i].select, SG_TEXT (NULL));

      while (sg_rows_next (rows))
        for (int column = 0; column < sg_rows_count_columns (rows); column++)
          {
            const char *text = sg_rows_get_text (rows, column);

            g_checksum_update (sum, (const guchar *) text, (gssize) strlen (text) + 1);
          }
    }
  return g_strdup (g_checksum_get_string (sum));
}

static gboolean
refuse_as_large (GError **error)
{
  return sg_fail (error, SG_ERROR_BAD_FILE, _("A backup can be at most 256 MiB large."));
}

GBytes *
sg_backup_make (SgDb *db, const char *class_name, GError **error)
{
  g_autoptr (SgDb) copy = extract (db, class_name);
  g_autofree char *digest = dup_digest (copy);
  g_autoptr (GBytes) bytes = NULL;

  sg_db_run (copy, "UPDATE store SET digest = ?1", SG_TEXT (digest));
  bytes = sg_db_to_bytes (copy);
  return sg_db_check (db, error) && sg_db_check (copy, error)
                 && (g_bytes_get_size (bytes) <= MOST_BYTES || refuse_as_large (error))
             ? g_steal_pointer (&bytes)
             : NULL;
}

gboolean
sg_backup_save (SgDb *db, const char *class_name, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = sg_backup_make (db, class_name, error);

  return bytes != NULL
         && sg_file_replace (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

static gboolean
starts_as_database (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= sizeof SQLITE_MAGIC
         && memcmp (g_bytes_get_data (bytes, NULL), SQLITE_MAGIC, sizeof SQLITE_MAGIC) == 0;
}

static SgDb *
refuse (GError **error, const char *cause)
{
  sg_fail (error, SG_ERROR_BAD_FILE, "%s", cause);
  return NULL;
}

SgDb *
sg_backup_read (GBytes *bytes, GError **error)
{
  g_autoptr (SgDb) db = starts_as_database (bytes) ? sg_db_new_for_bytes (bytes) : sg_db_new ();
  SgSchema schema = sg_schema_identify (db);
  g_autofree char *expected = NULL;
  g_autofree char *found = NULL;
  g_autoptr (SgDb) copy = NULL;

  if (schema == SG_SCHEMA_NEWER)
    return refuse (error, _("The backup was made by a newer version of Sekizgen."));
  if (schema != SG_SCHEMA_OURS && schema != SG_SCHEMA_OLDER && sg_db_check (db, NULL))
    return refuse (error, _("This is not a Sekizgen backup."));
  sg_schema_verify (db);
  if (sg_db_get_size (db) != g_bytes_get_size (bytes))
    sg_db_set_damaged (db);
  expected = sg_db_dup_text (db, "SELECT digest FROM store");
  copy = schema == SG_SCHEMA_OLDER ? extract_older (db) : extract (db, NULL);
  found = expected != NULL ? dup_digest (copy) : NULL;
  if (!sg_db_check (db, NULL) || !sg_db_check (copy, NULL) || g_strcmp0 (found, expected) != 0)
    return refuse (error, _("The backup is damaged, or was not copied to its end."));
  return g_steal_pointer (&copy);
}

SgDb *
sg_backup_load (GFile *file, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  gboolean fits = info == NULL || g_file_info_get_size (info) <= MOST_BYTES;
  g_autoptr (GBytes) bytes = fits ? sg_file_read (file, MOST_BYTES, PATIENCE, error) : NULL;

  if (!fits)
    refuse_as_large (error);
  return bytes != NULL ? sg_backup_read (bytes, error) : NULL;
}
