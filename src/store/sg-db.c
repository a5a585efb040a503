/* A SQLite connection that keeps its first error. */
#include "store/sg-db.h"

#include <errno.h>
#include <sqlite3.h>

#include "util/sg-error.h"
#include "util/sg-file.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

enum
{
  /* How long another program may hold the file. */
  BUSY_MILLISECONDS = 10000,
  /* A game or a set has 1 MiB at most. */
  LONGEST_ROW = 8 * 1024 * 1024
};

struct SgDb
{
  sqlite3 *handle;
  char *path;
  GBytes *bytes;
  /* Statements that are not in use, by their text. */
  GHashTable *prepared;
  int code;
  int system_code;
};

struct SgRows
{
  SgDb *db;
  sqlite3_stmt *statement;
};

static gboolean
note (SgDb *self, int code)
{
  if (self->code == SQLITE_OK && code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE)
    {
      self->code = code;
      self->system_code = sqlite3_system_errno (self->handle);
    }
  return self->code == SQLITE_OK;
}

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

/* Every database is handled as SQLite's "Defense Against The Dark Arts" advises for a stranger's.
 */
static SgDb *
connect_to (const char *path, int flags)
{
  SgDb *self = g_new0 (SgDb, 1);

  self->path = g_strdup (path);
  self->prepared = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, finalize_statement);
  if (!note (self, sqlite3_open_v2 (path, &self->handle, flags | SQLITE_OPEN_NOMUTEX, NULL)))
    return self;
  sqlite3_db_config (self->handle, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
  sqlite3_db_config (self->handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
  sqlite3_db_config (self->handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
  sqlite3_db_config (self->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
  sqlite3_limit (self->handle, SQLITE_LIMIT_LENGTH, LONGEST_ROW);
  sqlite3_busy_timeout (self->handle, BUSY_MILLISECONDS);
  sg_db_run (self, "PRAGMA cell_size_check = ON; PRAGMA temp_store = MEMORY");
  return self;
}

/* As one block of memory, which is quicker to fill than a page at a time, and goes back to the
 * system when it is freed. */
SgDb *
sg_db_new_with_room (gsize size)
{
  SgDb *self = connect_to (":memory:", SQLITE_OPEN_READWRITE);
  guchar *room = sqlite3_malloc64 (size);

  /* The system hands memory over only as it is written to. */
  if (room != NULL)
    memset (room, 0, size);
  note (self, sqlite3_deserialize (self->handle, "main", room, 0, room != NULL ? (gint64) size : 0,
                                   SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
  return self;
}

SgDb *
sg_db_new (void)
{
  return sg_db_new_with_room (0);
}

SgDb *
sg_db_open (const char *path, gboolean create)
{
  SgDb *self = connect_to (path, SQLITE_OPEN_READWRITE | (create ? SQLITE_OPEN_CREATE : 0));

  /* The usual journal stays, as a write-ahead log does not work in a home on a network. */
  sg_db_run (self, "PRAGMA mmap_size = 0; PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON");
  return self;
}

SgDb *
sg_db_new_for_bytes (GBytes *bytes)
{
  SgDb *self = connect_to (":memory:", SQLITE_OPEN_READWRITE);
  sqlite3_int64 size = (sqlite3_int64) g_bytes_get_size (bytes);

  self->bytes = g_bytes_ref (bytes);
  note (self, sqlite3_deserialize (self->handle, "main", (guchar *) g_bytes_get_data (bytes, NULL),
                                   size, size, SQLITE_DESERIALIZE_READONLY));
  return self;
}

gsize
sg_db_get_size (SgDb *self)
{
  return (gsize) (sg_db_get_int (self, "PRAGMA page_count")
                  * sg_db_get_int (self, "PRAGMA page_size"));
}

void
sg_db_copy (SgDb *self, SgDb *copy)
{
  sqlite3_backup *backup = self->code == SQLITE_OK
                               ? sqlite3_backup_init (copy->handle, "main", self->handle, "main")
                               : NULL;

  note (self, backup != NULL ? sqlite3_backup_step (backup, -1) : SQLITE_ERROR);
  sqlite3_backup_finish (backup);
  note (copy, self->code);
}

GBytes *
sg_db_to_bytes (SgDb *self)
{
  sqlite3_int64 size = 0;
  guchar *data = sqlite3_serialize (self->handle, "main", &size, 0);

  note (self, data != NULL ? SQLITE_OK : SQLITE_NOMEM);
  return g_bytes_new_with_free_func (data, data != NULL ? (gsize) size : 0, sqlite3_free, data);
}

void
sg_db_free (SgDb *self)
{
  g_hash_table_unref (self->prepared);
  sqlite3_close (self->handle);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_free (self->path);
  g_free (self);
}

/* The system's own sentences are translated, and SQLite's are not. */
static int
find_system_code (SgDb *self)
{
  if (self->code == SQLITE_FULL)
    return ENOSPC;
  if (self->code == SQLITE_BUSY)
    return EBUSY;
  if (self->code == SQLITE_READONLY)
    return EACCES;
  if (self->code == SQLITE_IOERR || self->code == SQLITE_CANTOPEN)
    return self->system_code != 0 ? self->system_code : EIO;
  return 0;
}

gboolean
sg_db_check (SgDb *self, GError **error)
{
  g_autofree char *path = NULL;

  if (self->code == SQLITE_OK)
    return TRUE;
  if (find_system_code (self) != 0)
    return sg_file_fail (error, find_system_code (self), self->path);
  path = sg_isolate (self->path);
  return sg_fail (error, SG_ERROR_BAD_FILE, "%s: %s", path,
                  sg_db_is_damaged (self) ? _("The file is damaged.")
                                          : sqlite3_errstr (self->code));
}

void
sg_db_forget_error (SgDb *self)
{
  self->code = SQLITE_OK;
}

gboolean
sg_db_is_damaged (SgDb *self)
{
  return self->code == SQLITE_CORRUPT || self->code == SQLITE_NOTADB;
}

void
sg_db_set_damaged (SgDb *self)
{
  /* A header or a schema that makes no sense is only SQLite's general error. */
  if (self->code == SQLITE_OK || self->code == SQLITE_ERROR)
    self->code = SQLITE_CORRUPT;
}

/* Takes the first statement of `*sql`, and moves that on. NULL if there is none. */
static sqlite3_stmt *
prepare (SgDb *self, const char **sql, SgValues values)
{
  sqlite3_stmt *statement = NULL;

  if (self->code != SQLITE_OK)
    return NULL;
  if (g_hash_table_steal_extended (self->prepared, *sql, NULL, (gpointer *) &statement))
    *sql = "";
  else
    note (self, sqlite3_prepare_v2 (self->handle, *sql, -1, &statement, sql));
  for (int i = 1; i <= sqlite3_bind_parameter_count (statement) && (gsize) i < values.n_items; i++)
    note (self, values.items[i].is_text
                    ? sqlite3_bind_text (statement, i, values.items[i].text, -1, SQLITE_TRANSIENT)
                    : sqlite3_bind_int64 (statement, i, values.items[i].number));
  return statement;
}

static void
release (SgDb *self, sqlite3_stmt *statement)
{
  if (statement == NULL)
    return;
  sqlite3_reset (statement);
  sqlite3_clear_bindings (statement);
  g_hash_table_replace (self->prepared, (gpointer) sqlite3_sql (statement), statement);
}

static gboolean
step (SgDb *self, sqlite3_stmt *statement)
{
  int code = statement != NULL && self->code == SQLITE_OK ? sqlite3_step (statement) : SQLITE_DONE;

  return note (self, code) && code == SQLITE_ROW;
}

static guint
count_changes (SgDb *self)
{
  return self->handle != NULL ? (guint) sqlite3_total_changes (self->handle) : 0;
}

guint
sg_db_run_with (SgDb *self, const char *sql, SgValues values)
{
  guint before = count_changes (self);

  for (sqlite3_stmt *statement; (statement = prepare (self, &sql, values)) != NULL;)
    {
      step (self, statement);
      release (self, statement);
    }
  return count_changes (self) - before;
}

SgRows *
sg_db_query_with (SgDb *self, const char *sql, SgValues values)
{
  return g_memdup2 (&(SgRows){ self, prepare (self, &sql, values) }, sizeof (SgRows));
}

gint64
sg_db_get_int_with (SgDb *self, const char *sql, SgValues values)
{
  g_autoptr (SgRows) rows = sg_db_query_with (self, sql, values);

  return sg_rows_next (rows) ? sg_rows_get_int (rows, 0) : 0;
}

char *
sg_db_dup_text_with (SgDb *self, const char *sql, SgValues values)
{
  g_autoptr (SgRows) rows = sg_db_query_with (self, sql, values);

  return sg_rows_next (rows) ? sg_rows_dup_text (rows, 0) : NULL;
}

/* Text arrives as UTF-8, whatever has become of it. */
static int
bind_column (sqlite3_stmt *statement, SgRows *rows, int column)
{
  if (sqlite3_column_type (rows->statement, column) == SQLITE_TEXT)
    return sqlite3_bind_text (statement, column + 1, sg_rows_dup_text (rows, column), -1, g_free);
  return sqlite3_bind_value (statement, column + 1, sqlite3_column_value (rows->statement, column));
}

guint
sg_db_run_for_each (SgDb *self, const char *sql, SgRows *rows)
{
  guint before = count_changes (self);
  sqlite3_stmt *statement = prepare (self, &sql, SG_VALUES ());

  while (self->code == SQLITE_OK && sg_rows_next (rows))
    {
      for (int column = 0; column < sg_rows_count_columns (rows); column++)
        note (self, bind_column (statement, rows, column));
      step (self, statement);
      sqlite3_reset (statement);
    }
  release (self, statement);
  sg_rows_free (rows);
  return count_changes (self) - before;
}

gboolean
sg_rows_next (SgRows *self)
{
  return step (self->db, self->statement);
}

int
sg_rows_count_columns (SgRows *self)
{
  return sqlite3_column_count (self->statement);
}

gint64
sg_rows_get_int (SgRows *self, int column)
{
  return sqlite3_column_int64 (self->statement, column);
}

const char *
sg_rows_get_text (SgRows *self, int column)
{
  const char *text = (const char *) sqlite3_column_text (self->statement, column);

  return text != NULL ? text : "";
}

char *
sg_rows_dup_text (SgRows *self, int column)
{
  const char *text = (const char *) sqlite3_column_text (self->statement, column);

  return text != NULL ? g_utf8_make_valid (text, -1) : NULL;
}

void
sg_rows_free (SgRows *self)
{
  release (self->db, self->statement);
  g_free (self);
}
