/* A SQLite connection. Users' text only ever reaches it as a bound value.
 *
 * It keeps its first error, and after that does nothing and finds no rows. So a run of statements
 * needs one sg_db_check(), at its end. One thread at a time may use it. */
#pragma once

#include <gio/gio.h>

typedef struct SgDb SgDb;
typedef struct SgRows SgRows;

typedef struct
{
  gboolean is_text;
  gint64 number;
  /* NULL is SQL's. */
  const char *text;
} SgValue;

/* What ?1, ?2 and so on stand for in a statement. The first item is not used. */
typedef struct
{
  const SgValue *items;
  gsize n_items;
} SgValues;

/* clang-format off */
#define SG_INT(value) { .number = (value) }
#define SG_TEXT(value) { .is_text = TRUE, .text = (value) }
#define SG_VALUES(...) \
  ((SgValues){ (const SgValue[]){ { 0 }, __VA_ARGS__ }, \
               sizeof ((const SgValue[]){ { 0 }, __VA_ARGS__ }) / sizeof (SgValue) })
/* clang-format on */

/* An empty database in memory. */
SgDb *sg_db_new (void);

/* The same, with memory at hand for `size` bytes. */
SgDb *sg_db_new_with_room (gsize size);

SgDb *sg_db_open (const char *path, gboolean create);

/* A file's contents, to be read only. */
SgDb *sg_db_new_for_bytes (GBytes *bytes);

/* In bytes. */
gsize sg_db_get_size (SgDb *self);

/* Fills an empty database. A failure is noted in both. */
void sg_db_copy (SgDb *self, SgDb *copy);

/* What a database in memory would be as a file. */
GBytes *sg_db_to_bytes (SgDb *self);

/* An open transaction is rolled back. */
void sg_db_free (SgDb *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgDb, sg_db_free)

/* Whether there has been no error. */
gboolean sg_db_check (SgDb *self, GError **error);
void sg_db_forget_error (SgDb *self);

/* Whether the error is that the data is not sound, rather than that it cannot be reached. */
gboolean sg_db_is_damaged (SgDb *self);
void sg_db_set_damaged (SgDb *self);

/* Runs one or more statements, and returns how many rows they changed. */
guint sg_db_run_with (SgDb *self, const char *sql, SgValues values);
#define sg_db_run(self, sql, ...) sg_db_run_with (self, sql, SG_VALUES (__VA_ARGS__))

SgRows *sg_db_query_with (SgDb *self, const char *sql, SgValues values);
#define sg_db_query(self, sql, ...) sg_db_query_with (self, sql, SG_VALUES (__VA_ARGS__))

/* The first column of the first row, or else 0 or NULL. */
gint64 sg_db_get_int_with (SgDb *self, const char *sql, SgValues values);
char *sg_db_dup_text_with (SgDb *self, const char *sql, SgValues values);
#define sg_db_get_int(self, sql, ...) sg_db_get_int_with (self, sql, SG_VALUES (__VA_ARGS__))
#define sg_db_dup_text(self, sql, ...) sg_db_dup_text_with (self, sql, SG_VALUES (__VA_ARGS__))

/* Runs a statement for each of another database's rows, whose columns are its values. It takes
 * `rows`, and returns how many rows it changed. */
guint sg_db_run_for_each (SgDb *self, const char *sql, SgRows *rows);

/* Goes to the first row, and then to each other. */
gboolean sg_rows_next (SgRows *self);
int sg_rows_count_columns (SgRows *self);
gint64 sg_rows_get_int (SgRows *self, int column);

/* It lasts until the next row. SQL's NULL is empty, and for the second NULL. */
const char *sg_rows_get_text (SgRows *self, int column);
char *sg_rows_dup_text (SgRows *self, int column);

void sg_rows_free (SgRows *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgRows, sg_rows_free)
