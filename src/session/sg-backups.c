/* Backups on their way out and in. */
#include "session/sg-backups.h"

#include "store/sg-damage.h"
#include "store/sg-restore.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

/* Its owner waits for it before it goes. */
typedef struct
{
  SgBackups *owner;
  SgWork work;
  SgWritten done;
  gsize size;
  /* The store as it was, for the other thread alone. */
  SgDb *db;
  /* For an automatic copy, it is NULL until one has been found. */
  GFile *file;
  gboolean is_copy;
  char *class_name;
  SgRestore *restore;
} Job;

struct _SgBackups
{
  GObject parent_instance;

  SgStore *store;
  SgNotice *notice;
  SgLock *lock;
  SgWriter *writer;
  guint n_jobs;
  gboolean has_offered_copy;

  Job *offered;
  char *offer;
};

G_DEFINE_FINAL_TYPE (SgBackups, sg_backups, G_TYPE_OBJECT)

static void
job_free (Job *job)
{
  g_clear_pointer (&job->restore, sg_restore_free);
  g_clear_pointer (&job->db, sg_db_free);
  g_clear_object (&job->file);
  g_free (job->class_name);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Job, job_free)

static void
sg_backups_dispose (GObject *object)
{
  sg_backups_wait (SG_BACKUPS (object));
  sg_backups_decline (SG_BACKUPS (object));
  G_OBJECT_CLASS (sg_backups_parent_class)->dispose (object);
}

static void
sg_backups_finalize (GObject *object)
{
  SgBackups *self = SG_BACKUPS (object);

  sg_writer_free (self->writer);
  g_object_unref (self->notice);
  g_object_unref (self->store);
  G_OBJECT_CLASS (sg_backups_parent_class)->finalize (object);
}

static gboolean
is_idle (SgBackups *self)
{
  return self->n_jobs == 0;
}

static void
sg_backups_class_init (SgBackupsClass *klass)
{
  static const SgProperty properties[] = { SG_READABLE ("idle", is_idle) };

  G_OBJECT_CLASS (klass)->dispose = sg_backups_dispose;
  G_OBJECT_CLASS (klass)->finalize = sg_backups_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_signal_new ("offered", SG_TYPE_BACKUPS, G_TYPE_NONE);
}

static void
sg_backups_init (SgBackups *self)
{
  self->writer = sg_writer_new ();
}

SgBackups *
sg_backups_new (SgStore *store, SgNotice *notice, SgLock *lock)
{
  SgBackups *self = g_object_new (SG_TYPE_BACKUPS, NULL);

  self->store = g_object_ref (store);
  self->notice = g_object_ref (notice);
  self->lock = sg_object_own (self, g_object_ref (lock));
  return self;
}

static void
count_job (SgBackups *self, int change)
{
  self->n_jobs += change;
  sg_object_refresh (self);
}

static void
make_room (gpointer data, GError **error)
{
  Job *job = data;

  job->db = sg_db_new_with_room (job->size);
}

static void
on_room_made (gpointer data, const GError *error)
{
  Job *job = data;

  sg_db_copy (sg_store_get_db (job->owner->store), job->db);
  sg_writer_run (job->owner->writer, job->work, job->done, job);
}

/* Getting the memory for a school's copy takes longer than filling it, so the other thread does. */
static void
start (SgBackups *self, Job job, SgWork work, SgWritten done)
{
  job.owner = self;
  job.work = work;
  job.done = done;
  job.size = sg_db_get_size (sg_store_get_db (self->store));
  count_job (self, 1);
  sg_writer_run (self->writer, make_room, on_room_made, g_memdup2 (&job, sizeof job));
}

/* Backing up */

static void
write_backup (gpointer data, GError **error)
{
  Job *job = data;

  sg_backup_save (job->db, job->class_name, job->file, error);
  g_clear_pointer (&job->db, sg_db_free);
}

static void
on_written (gpointer data, const GError *error)
{
  g_autoptr (Job) job = data;

  count_job (job->owner, -1);
  if (error == NULL)
    sg_notice_post (job->owner->notice, _("Backup saved"));
  else
    sg_notice_fail (job->owner->notice, _("Could Not Save the Backup"), error->message);
}

void
sg_backups_save (SgBackups *self, const char *class_name, GFile *file)
{
  g_autoptr (GError) error = NULL;

  if (!sg_store_is_whole (self->store) && sg_store_get_failure (self->store) != NULL)
    sg_notice_fail (self->notice, _("Could Not Save the Backup"),
                    sg_store_get_failure (self->store));
  else if (sg_store_check_target (self->store, file, &error))
    start (self, (Job){ .file = g_object_ref (file), .class_name = g_strdup (class_name) },
           write_backup, on_written);
  else
    sg_notice_fail (self->notice, _("Could Not Save the Backup"), error->message);
}

/* Restoring */

static void
read_backup (gpointer data, GError **error)
{
  Job *job = data;

  if (job->is_copy)
    job->file = sg_damage_find_copy (job->owner->store);
  if (job->file != NULL)
    job->restore = sg_restore_load (job->file, error);
  if (job->restore != NULL)
    sg_restore_apply (job->db, job->restore);
  g_clear_pointer (&job->db, sg_db_free);
}

G_GNUC_PRINTF (3, 4)
static void
add_count (GString *text, guint n, const char *format, ...)
{
  va_list arguments;

  if (n == 0)
    return;
  g_string_append_c (text, '\n');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

/* Empty if there is nothing to tell. */
static char *
list_news (const SgRestoreTally *tally)
{
  GString *text = g_string_new (NULL);
  guint n = tally->n_players;

  add_count (text, n, ngettext ("%u player", "%u players", n), n);
  n = tally->n_games;
  add_count (text, n, ngettext ("%u game", "%u games", n), n);
  n = tally->n_attempts;
  add_count (text, n,
             ngettext ("%u attempt at a lesson or puzzle", "%u attempts at lessons and puzzles", n),
             n);
  n = tally->n_sets;
  add_count (text, n, ngettext ("%u set of exercises", "%u sets of exercises", n), n);
  n = tally->n_tournaments;
  add_count (text, n, ngettext ("%u tournament", "%u tournaments", n), n);
  n = tally->n_updated;
  add_count (text, n,
             ngettext ("%u later change to what is here", "%u later changes to what is here", n),
             n);
  return g_string_free (text, FALSE);
}

static char *
dup_lead (const Job *job)
{
  g_autofree char *base = g_file_get_basename (job->file);
  g_autofree char *name = g_filename_display_name (base);
  g_autofree char *quoted = NULL;

  if (job->is_copy)
    return g_strdup (_(
        "The file that held the players, stars and games was damaged, and has been set aside. Its latest automatic copy brings back:"));
  if (g_str_has_suffix (name, SG_BACKUP_SUFFIX))
    name[strlen (name) - strlen (SG_BACKUP_SUFFIX)] = '\0';
  quoted = sg_excerpt (name);
  /* Translators: %s is the name of a backup’s file. */
  return g_strdup_printf (_("Nothing here is removed. “%s” adds:"), quoted);
}

static void
offer (SgBackups *self, Job *job, const char *news, const char *left_out)
{
  g_autofree char *lead = dup_lead (job);

  sg_backups_decline (self);
  self->offered = job;
  self->offer = g_strconcat (lead, "\n", news, left_out != NULL ? "\n\n" : NULL, left_out, NULL);
  g_signal_emit_by_name (self, "offered");
}

static void
on_read (gpointer data, const GError *error)
{
  g_autoptr (Job) job = data;
  SgBackups *self = job->owner;
  const SgRestoreTally *tally = job->restore != NULL ? sg_restore_get_tally (job->restore) : NULL;
  g_autofree char *news = tally != NULL ? list_news (tally) : NULL;
  g_autofree char *left_out = tally != NULL ? sg_restore_tally_dup_left_out (tally) : NULL;
  g_autofree char *damage = job->file == NULL ? sg_damage_dup_loss (self->store) : NULL;

  count_job (self, -1);
  if (news != NULL && *news != '\0')
    {
      offer (self, g_steal_pointer (&job), news, left_out);
      return;
    }
  if (job->is_copy && error == NULL)
    sg_damage_close (self->store, job->file);
  if (damage != NULL)
    sg_notice_fail (self->notice, _("Could Not Read the Players and Games"), damage);
  else if (error != NULL || left_out != NULL)
    sg_notice_fail (self->notice, _("Could Not Restore the Backup"),
                    error != NULL ? error->message : left_out);
  else
    sg_notice_post (self->notice, _("Everything in this backup is here already"));
}

void
sg_backups_open (SgBackups *self, GFile *file)
{
  start (self, (Job){ .file = g_object_ref (file) }, read_backup, on_read);
}

void
sg_backups_offer_copy (SgBackups *self)
{
  gboolean was_offered = self->has_offered_copy;

  self->has_offered_copy = sg_damage_is_open (self->store);
  if (self->has_offered_copy && !was_offered)
    start (self, (Job){ .is_copy = TRUE }, read_backup, on_read);
}

const char *
sg_backups_get_heading (SgBackups *self)
{
  if (self->offered == NULL)
    return NULL;
  return self->offered->is_copy ? _("Restore the Automatic Copy?") : _("Restore This Backup?");
}

const char *
sg_backups_get_offer (SgBackups *self)
{
  return self->offer;
}

static void
merge (SgDb *db, gpointer job)
{
  sg_restore_apply (db, ((Job *) job)->restore);
}

static void
on_merged (gpointer data, const GError *error)
{
  g_autoptr (Job) job = data;
  SgBackups *self = job->owner;

  count_job (self, -1);
  if (error != NULL)
    {
      sg_notice_fail (self->notice, _("Could Not Restore the Backup"), error->message);
      return;
    }
  sg_damage_close (self->store, job->file);
  self->has_offered_copy = sg_damage_is_open (self->store);
  sg_store_check (self->store);
  sg_notice_post (self->notice, _("Backup restored"));
}

/* It takes the job out of its holder. */
static void
start_merging (gpointer holder)
{
  Job *job = g_steal_pointer ((Job **) holder);

  count_job (job->owner, 1);
  sg_store_change_file (job->owner->store, merge, on_merged, job);
}

static void
holder_free (gpointer holder)
{
  g_clear_pointer ((Job **) holder, job_free);
  g_free (holder);
}

void
sg_backups_accept (SgBackups *self)
{
  Job *job = g_steal_pointer (&self->offered);

  sg_backups_decline (self);
  if (job != NULL)
    sg_lock_run (self->lock, start_merging, g_memdup2 ((gpointer) &job, sizeof (Job *)),
                 holder_free);
}

void
sg_backups_decline (SgBackups *self)
{
  g_clear_pointer (&self->offered, job_free);
  g_clear_pointer (&self->offer, g_free);
}

void
sg_backups_wait (SgBackups *self)
{
  sg_writer_wait (self->writer);
  if (self->n_jobs > 0)
    sg_store_flush (self->store);
}
