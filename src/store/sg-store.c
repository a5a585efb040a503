/* The store's copy in memory, and the changes on their way to the file. */
#include "store/sg-store.h"

#include <glib/gstdio.h>

#include "store/sg-copies.h"
#include "store/sg-schema.h"
#include "util/sg-error.h"
#include "util/sg-file.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

enum
{
  RETRY_MILLISECONDS = 2000
};

typedef struct
{
  SgChange change;
  GDestroyNotify free_data;
} Unsaved;

typedef struct
{
  SgChange change;
  SgWritten done;
} Direct;

struct _SgStore
{
  GObject parent_instance;

  char *folder;
  /* NULL until the first visit is over. */
  SgDb *db;
  gboolean is_whole;
  gint64 revision;
  gint64 stamp;
  gint64 first_stamp;
  char *failure;

  SgWriter *writer;
  GFileMonitor *monitor;
  guint retry_source;
  gboolean is_visiting;
  /* What the next visit is for. */
  GArray *unsaved;
  Direct direct;
  gboolean wants_look;
  gboolean wants_check;
  /* Whether the file has been written since the last automatic copy. */
  gboolean is_uncopied;
};

G_DEFINE_FINAL_TYPE (SgStore, sg_store, G_TYPE_OBJECT)

static guint changed_signal;

/* The store waits for it before it goes. */
typedef struct
{
  SgVisit visit;
  SgStore *store;
  guint n_unsaved;
  Direct direct;
} Job;

static void visit_if_due (SgStore *self);

static void
adopt (SgStore *self, SgDb *db)
{
  g_clear_pointer (&self->db, sg_db_free);
  self->db = db;
  for (guint i = 0; i < self->unsaved->len; i++)
    {
      const SgChange *change = &g_array_index (self->unsaved, Unsaved, i).change;

      change->apply (db, change->data);
    }
  /* A backup can hold any number, and there must be room to count on. */
  self->stamp =
      MAX (self->stamp, MIN (sg_db_get_int (db, "SELECT stamp FROM store"), G_MAXINT64 / 2));
}

/* If the file was damaged after it had been read, the copy in memory is the latest that there is.
 */
static void
rescue (SgStore *self)
{
  g_autofree char *aside = g_build_filename (self->folder, SG_DAMAGED_FOLDER, NULL);

  sg_db_forget_error (self->db);
  sg_schema_verify (self->db);
  if (sg_db_check (self->db, NULL))
    sg_copies_add (self->db, aside, TRUE);
}

static void
look (SgStore *self)
{
  self->wants_look = TRUE;
  visit_if_due (self);
}

static void
on_retry_due (gpointer data)
{
  SgStore *self = data;

  self->retry_source = 0;
  look (self);
}

static void
note_outcome (SgStore *self, const Job *job, const GError *error)
{
  if (error == NULL)
    {
      g_array_remove_range (self->unsaved, 0, job->n_unsaved);
      self->is_uncopied = !job->visit.check && (self->is_uncopied || job->visit.changes->len > 0);
    }
  /* The failure of a direct change is for its caller to tell of. */
  if (error == NULL || job->direct.done == NULL || job->n_unsaved > 0)
    sg_take_string (&self->failure, error != NULL ? g_strdup (error->message) : NULL);
  if (self->failure != NULL && self->retry_source == 0)
    self->retry_source = g_timeout_add_once (RETRY_MILLISECONDS, on_retry_due, self);
}

static void
on_visited (gpointer data, const GError *error)
{
  g_autofree Job *job = data;
  SgStore *self = job->store;
  gboolean is_first = self->db == NULL;
  SgDb *snapshot = job->visit.snapshot;

  self->is_visiting = FALSE;
  self->revision = error == NULL ? job->visit.revision : -1;
  note_outcome (self, job, error);
  g_array_unref (job->visit.changes);
  if (job->visit.was_damaged && !is_first)
    rescue (self);
  self->is_whole |= snapshot != NULL;
  if (snapshot != NULL || is_first)
    adopt (self, snapshot != NULL ? snapshot : sg_schema_new_db ());
  if (is_first)
    self->first_stamp = sg_store_next_stamp (self);
  else if (snapshot != NULL)
    g_signal_emit (self, changed_signal, 0, SG_TOPIC_ALL);
  sg_object_refresh (self);
  if (job->direct.done != NULL)
    job->direct.done (job->direct.change.data, error);
  visit_if_due (self);
}

static void
run_visit (gpointer job, GError **error)
{
  sg_disk_visit (&((Job *) job)->visit, error);
}

/* After a failure, further changes wait for the next try. */
static void
visit_if_due (SgStore *self)
{
  Job job = { .store = self, .n_unsaved = self->unsaved->len, .direct = self->direct };

  if (self->is_visiting
      || !(self->wants_look || self->wants_check || job.direct.done != NULL
           || (job.n_unsaved > 0 && self->failure == NULL)))
    return;
  job.visit = (SgVisit){ self->folder, g_array_new (FALSE, FALSE, sizeof (SgChange)), self->stamp,
                         self->wants_check, job.direct.done != NULL ? -1 : self->revision };
  for (guint i = 0; i < job.n_unsaved; i++)
    g_array_append_val (job.visit.changes, g_array_index (self->unsaved, Unsaved, i).change);
  if (job.direct.done != NULL)
    g_array_append_val (job.visit.changes, job.direct.change);
  self->direct = (Direct){ 0 };
  self->wants_look = self->wants_check = FALSE;
  self->is_visiting = TRUE;
  sg_writer_run (self->writer, run_visit, on_visited, g_memdup2 (&job, sizeof job));
}

static void
sg_store_dispose (GObject *object)
{
  SgStore *self = SG_STORE (object);

  g_clear_object (&self->monitor);
  sg_writer_wait (self->writer);
  if (self->unsaved->len > 0)
    sg_store_flush (self);
  g_clear_handle_id (&self->retry_source, g_source_remove);
  G_OBJECT_CLASS (sg_store_parent_class)->dispose (object);
}

static void
sg_store_finalize (GObject *object)
{
  SgStore *self = SG_STORE (object);

  sg_writer_free (self->writer);
  g_array_unref (self->unsaved);
  g_clear_pointer (&self->db, sg_db_free);
  g_free (self->failure);
  g_free (self->folder);
  G_OBJECT_CLASS (sg_store_parent_class)->finalize (object);
}

static void
sg_store_class_init (SgStoreClass *klass)
{
  static const SgProperty properties[] = { SG_READABLE ("failure", sg_store_get_failure) };

  G_OBJECT_CLASS (klass)->dispose = sg_store_dispose;
  G_OBJECT_CLASS (klass)->finalize = sg_store_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  changed_signal = sg_signal_new ("changed", SG_TYPE_STORE, G_TYPE_UINT);
}

static void
unsaved_clear (gpointer data)
{
  Unsaved *unsaved = data;

  unsaved->free_data (unsaved->change.data);
}

static void
sg_store_init (SgStore *self)
{
  self->revision = -1;
  self->writer = sg_writer_new ();
  self->unsaved = g_array_new (FALSE, FALSE, sizeof (Unsaved));
  g_array_set_clear_func (self->unsaved, unsaved_clear);
}

SgStore *
sg_store_new (const char *folder)
{
  SgStore *self = g_object_new (SG_TYPE_STORE, NULL);

  self->folder = g_canonicalize_filename (folder, NULL);
  look (self);
  return self;
}

SgStore *
sg_store_new_for_user (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), GETTEXT_PACKAGE, NULL);

  return sg_store_new (folder);
}

const char *
sg_store_get_folder (SgStore *self)
{
  return self->folder;
}

const char *
sg_store_get_failure (SgStore *self)
{
  return self->failure;
}

gboolean
sg_store_is_whole (SgStore *self)
{
  return self->is_whole;
}

static gboolean
is_same_file (const char *path, GFile *file)
{
  GStatBuf first;
  GStatBuf second;

  return g_file_peek_path (file) != NULL && g_stat (path, &first) == 0
         && g_stat (g_file_peek_path (file), &second) == 0 && first.st_dev == second.st_dev
         && first.st_ino == second.st_ino;
}

gboolean
sg_store_check_target (SgStore *self, GFile *target, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, SG_STORE_FILE, NULL);

  return !(is_same_file (path, target) || is_same_file (self->folder, target))
         || sg_fail (error, SG_ERROR_BAD_FILE,
                     _("Sekizgen keeps its own data there. Choose another place."));
}

SgDb *
sg_store_get_db (SgStore *self)
{
  g_autoptr (GError) error = NULL;

  if (self->db == NULL)
    sg_writer_wait (self->writer);
  /* Only damage in the file, or a fault in a statement, can make the copy fail. */
  if (!sg_db_check (self->db, &error))
    {
      if (sg_db_is_damaged (self->db))
        sg_store_check (self);
      else
        g_warning ("%s", error->message);
      sg_db_forget_error (self->db);
    }
  return self->db;
}

gint64
sg_store_next_stamp (SgStore *self)
{
  sg_store_get_db (self);
  self->stamp = MAX (self->stamp + 1, g_get_real_time ());
  return self->stamp;
}

gint64
sg_store_get_first_stamp (SgStore *self)
{
  sg_store_get_db (self);
  return self->first_stamp;
}

void
sg_store_change (SgStore *self, SgTopics topics, SgChangeFunc apply, gpointer data,
                 GDestroyNotify free_data)
{
  apply (sg_store_get_db (self), data);
  g_array_append_vals (self->unsaved, &(Unsaved){ { apply, data }, free_data }, 1);
  visit_if_due (self);
  if (topics != SG_TOPIC_NONE)
    g_signal_emit (self, changed_signal, 0, topics);
}

typedef struct
{
  const char *sql;
  SgValue *values;
  gsize n_values;
} Statement;

static void
run_statement (SgDb *db, gpointer data)
{
  const Statement *statement = data;

  sg_db_run_with (db, statement->sql, (SgValues){ statement->values, statement->n_values });
}

static void
statement_free (gpointer data)
{
  Statement *statement = data;

  for (gsize i = 0; i < statement->n_values; i++)
    g_free ((char *) statement->values[i].text);
  g_free (statement->values);
  g_free (statement);
}

void
sg_store_write_with (SgStore *self, SgTopics topics, const char *sql, SgValues values)
{
  Statement statement = { sql, g_memdup2 (values.items, values.n_items * sizeof (SgValue)),
                          values.n_items };

  for (gsize i = 0; i < values.n_items; i++)
    statement.values[i].text = g_strdup (values.items[i].text);
  sg_store_change (self, topics, run_statement, g_memdup2 (&statement, sizeof statement),
                   statement_free);
}

void
sg_store_change_file (SgStore *self, SgChangeFunc apply, SgWritten done, gpointer data)
{
  if (self->direct.done != NULL)
    sg_writer_wait (self->writer);
  self->direct = (Direct){ { apply, data }, done };
  visit_if_due (self);
}

static void
on_file_event (SgStore *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  /* Every visit ends by closing the file, which is an event too; and a failed one may write. */
  if (event == G_FILE_MONITOR_EVENT_CHANGED && self->failure == NULL)
    look (self);
}

void
sg_store_watch (SgStore *self)
{
  g_autoptr (GFile) file = sg_file_new_in (self->folder, SG_STORE_FILE);

  g_clear_object (&self->monitor);
  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    sg_signal_follow (self->monitor, "changed", on_file_event, self);
}

void
sg_store_check (SgStore *self)
{
  self->wants_check = TRUE;
  visit_if_due (self);
}

gboolean
sg_store_flush (SgStore *self)
{
  look (self);
  sg_writer_wait (self->writer);
  return self->unsaved->len == 0;
}

void
sg_store_close (SgStore *self)
{
  if (sg_store_flush (self) && self->is_uncopied)
    sg_store_check (self);
  sg_writer_wait (self->writer);
}
