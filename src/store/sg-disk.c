/* One visit to the store's file. Each opens it anew, so no lock outlasts a visit. */
#include "store/sg-disk.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "store/sg-copies.h"
#include "store/sg-origins.h"
#include "store/sg-schema.h"
#include "util/sg-error.h"
#include "util/sg-file.h"
#include "util/sg-i18n.h"
#include "util/sg-id.h"

static gint64
read_revision (SgDb *db)
{
  return sg_db_get_int (db, "SELECT revision FROM store");
}

/* What follows from a change but lies outside the database. The tables say what is still to do, so
 * whatever fails here, or is cut short, is taken up by the next visit. */
static void
tidy_up (SgDb *db, const char *folder)
{
  gint64 erased = sg_db_get_int (db, "SELECT erased FROM store");

  sg_origins_move (db, folder);
  if (erased != 0 && sg_origins_erase (db, folder) && sg_copies_replace_all (db, folder))
    sg_db_run (db, "UPDATE store SET erased = 0 WHERE erased = ?1", SG_INT (erased));
  sg_db_forget_error (db);
}

static void
take_snapshot (SgVisit *self, SgDb *db)
{
  g_autoptr (SgDb) snapshot = sg_db_new ();

  sg_db_copy (db, snapshot);
  self->revision = read_revision (snapshot);
  if (sg_db_check (snapshot, NULL))
    self->snapshot = g_steal_pointer (&snapshot);
  else
    {
      self->revision = -1;
      sg_db_set_damaged (db);
    }
}

static void
write_changes (SgVisit *self, SgDb *db)
{
  gint64 revision = read_revision (db);
  SgId next = sg_id_new ();

  for (guint i = 0; i < self->changes->len; i++)
    {
      const SgChange *change = &g_array_index (self->changes, SgChange, i);

      change->apply (db, change->data);
    }
  sg_db_run (db, "UPDATE store SET revision = ?1, stamp = max (stamp, ?2); COMMIT", SG_INT (next),
             SG_INT (self->stamp));
  if (sg_db_check (db, NULL))
    self->revision = revision == self->revision ? next : -1;
}

static gboolean
visit_db (SgVisit *self, SgDb *db, GError **error)
{
  gboolean writes = self->changes->len > 0 || sg_schema_identify (db) == SG_SCHEMA_OLDER;
  g_autofree char *copy = NULL;
  SgSchema schema;

  sg_db_run (db, writes ? "BEGIN IMMEDIATE" : "BEGIN");
  schema = sg_schema_identify (db);
  if (schema == SG_SCHEMA_NEWER)
    return sg_fail (error, SG_ERROR_BAD_FILE,
                    _("Your players and games were saved by a newer version of Sekizgen."));
  /* Copies without their original show that it has been emptied or removed. */
  if (schema == SG_SCHEMA_NONE)
    copy = sg_copies_find_latest (self->folder);
  if (schema == SG_SCHEMA_FOREIGN || copy != NULL)
    sg_db_set_damaged (db);
  else if (schema == SG_SCHEMA_NONE && !writes)
    {
      /* Tables made here could not be copied before they were committed. */
      self->snapshot = self->revision != 0 ? sg_schema_new_db () : NULL;
      self->revision = 0;
      return TRUE;
    }
  else if (schema == SG_SCHEMA_OLDER || (schema == SG_SCHEMA_OURS && self->check))
    sg_schema_verify (db);
  if (schema != SG_SCHEMA_OURS)
    sg_schema_complete (db);

  if (writes)
    write_changes (self, db);
  else
    {
      if (read_revision (db) != self->revision)
        take_snapshot (self, db);
      sg_db_run (db, "ROLLBACK");
    }
  if (!sg_db_check (db, error))
    return FALSE;
  /* The changes are made, so no later trouble may pass for their failure. */
  if (self->revision == -1)
    take_snapshot (self, db);
  tidy_up (db, self->folder);
  if (self->check)
    sg_copies_add (db, self->folder, FALSE);
  return TRUE;
}

/* The file goes last: until then, the next visit finds the damage again. */
static gboolean
set_aside (const char *folder, GError **error)
{
  static const char *const names[] = { SG_COPIES_FOLDER, SG_STORE_FILE "-journal", SG_STORE_FILE };
  g_autofree char *aside = g_build_filename (folder, SG_DAMAGED_FOLDER, NULL);

  if (g_mkdir_with_parents (aside, 0700) != 0)
    return sg_file_fail (error, errno, aside);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *from = g_build_filename (folder, names[i], NULL);
      g_autofree char *name = sg_folder_find_free_name (aside, names[i]);
      g_autofree char *to = g_build_filename (aside, name, NULL);

      if (g_rename (from, to) != 0 && errno != ENOENT)
        return sg_file_fail (error, errno, from);
    }
  return TRUE;
}

static gboolean
try_visit (SgVisit *self, gboolean *is_damaged, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, SG_STORE_FILE, NULL);
  gboolean writes = self->changes->len > 0;
  g_autoptr (SgDb) db = NULL;
  gboolean done;

  if (writes && g_mkdir_with_parents (self->folder, 0700) != 0)
    return sg_file_fail (error, errno, self->folder);
  db = writes || g_access (path, F_OK) == 0 || errno != ENOENT ? sg_db_open (path, writes)
                                                               : sg_db_new ();
  done = visit_db (self, db, error);
  *is_damaged = sg_db_is_damaged (db);
  return done;
}

gboolean
sg_disk_visit (SgVisit *visit, GError **error)
{
  gboolean is_damaged = FALSE;

  if (try_visit (visit, &is_damaged, error))
    return TRUE;
  if (!is_damaged)
    return FALSE;
  g_clear_error (error);
  g_clear_pointer (&visit->snapshot, sg_db_free);
  visit->revision = -1;
  visit->was_damaged = set_aside (visit->folder, error);
  return visit->was_damaged && try_visit (visit, &is_damaged, error);
}
