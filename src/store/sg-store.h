/* Everything that players have: one SQLite file, and a copy of it in memory.
 *
 * The program reads only the copy, so it never waits for the disk. A change is made there at once,
 * and in the file by another thread, which tries again for as long as it fails. When another
 * instance has written the file, the copy is read anew, and the unsaved changes are made again.
 *
 * Property: "failure", the cause while the file cannot be read or written, else NULL.
 * Signal: "changed", with the SgTopics that may have. */
#pragma once

#include "store/sg-disk.h"
#include "util/sg-id.h"
#include "util/sg-writer.h"

typedef enum
{
  SG_TOPIC_NONE = 0,
  SG_TOPIC_PLAYERS = 1 << 0,
  /* Not for one more attempt, which whoever logs it knows of. */
  SG_TOPIC_PROGRESS = 1 << 1,
  SG_TOPIC_RESULTS = 1 << 2,
  /* Not for what a library does to its own. */
  SG_TOPIC_GAMES = 1 << 3,
  SG_TOPIC_SETS = 1 << 4,
  SG_TOPIC_BIN = 1 << 5,
  SG_TOPIC_TOURNAMENTS = 1 << 6,
  SG_TOPIC_ALL = (1 << 7) - 1
} SgTopics;

#define SG_TYPE_STORE (sg_store_get_type ())
G_DECLARE_FINAL_TYPE (SgStore, sg_store, SG, STORE, GObject)

/* Starts to read, which the first use waits for. The folder is made when it is first written to. */
SgStore *sg_store_new (const char *folder);

/* The same in the user's data folder. */
SgStore *sg_store_new_for_user (void);

const char *sg_store_get_folder (SgStore *self);
const char *sg_store_get_failure (SgStore *self);

/* FALSE while the file has never been read, so that the copy lacks all that it holds. */
gboolean sg_store_is_whole (SgStore *self);

/* Refuses the store's file as a place to write, and its folder, from which a launch would take
 * exported games in again. */
gboolean sg_store_check_target (SgStore *self, GFile *target, GError **error);

/* For reading. It lasts until the main loop runs, or the store is flushed. */
SgDb *sg_store_get_db (SgStore *self);

/* Microseconds since 1970, but always more than any before, as a school board's clock may be wrong.
 * All that has an order is stamped. */
gint64 sg_store_next_stamp (SgStore *self);

/* What has a later stamp was done since the store was opened. */
gint64 sg_store_get_first_stamp (SgStore *self);

/* Makes a change, and takes `data`. */
void sg_store_change (SgStore *self, SgTopics topics, SgChangeFunc apply, gpointer data,
                      GDestroyNotify free_data);

/* The same for static SQL. */
void sg_store_write_with (SgStore *self, SgTopics topics, const char *sql, SgValues values);
#define sg_store_write(self, topics, sql, ...) \
  sg_store_write_with (self, topics, sql, SG_VALUES (__VA_ARGS__))

/* For a change that takes long: it is made in the file alone, and shows once it is there. It is not
 * tried again. One such change is made at a time. */
void sg_store_change_file (SgStore *self, SgChangeFunc apply, SgWritten done, gpointer data);

/* Notices from now on when another instance writes. */
void sg_store_watch (SgStore *self);

/* Has every page of the file read, and an automatic copy made. */
void sg_store_check (SgStore *self);

/* Tries all that is unsaved, reads what others have written, and says whether all is on the disk.
 */
gboolean sg_store_flush (SgStore *self);

/* For quitting: flushes, and if anything has changed, makes an automatic copy. */
void sg_store_close (SgStore *self);
