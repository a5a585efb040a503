/* The games that are held in memory, and their way to the disk. */
#include "storage/sg-library-private.h"

#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

enum
{
  RETRY_MILLISECONDS = 2000,
  FIRST_STAND_IN = 2000000000
};

G_DEFINE_FINAL_TYPE (SgLibrary, sg_library, G_TYPE_OBJECT)

static guint changed_signal;

static void
held_free (gpointer data)
{
  SgHeld *held = data;

  g_object_unref (held->game);
  g_free (held->text);
  g_free (held->failure);
  g_free (held);
}

static SgHeld *
add_held (SgLibrary *self, SgGame *game, guint number)
{
  SgHeld *held = g_memdup2 (&(SgHeld){ self, g_object_ref (game), number }, sizeof (SgHeld));

  g_ptr_array_add (self->held, held);
  return held;
}

static SgHeld *
find_held (SgLibrary *self, guint number, SgGame *game)
{
  for (guint i = 0; i < self->held->len; i++)
    {
      SgHeld *held = self->held->pdata[i];

      if (held->number == number || held->game == game)
        return held;
    }
  return NULL;
}

SgHeld *
sg_library_find (SgLibrary *self, guint number)
{
  return find_held (self, number, NULL);
}

void
sg_library_tell_change (SgLibrary *self, guint number)
{
  g_signal_emit (self, changed_signal, 0, number);
  sg_object_refresh (self);
}

/* Settling may let a game go, so this runs from the last. */
static void
settle_all (SgLibrary *self)
{
  for (guint i = self->held->len; i-- > 0;)
    if (((SgHeld *) self->held->pdata[i])->unsaved)
      sg_library_settle (self, self->held->pdata[i]);
}

static gboolean
on_retry_due (gpointer self)
{
  SG_LIBRARY (self)->retry_source = 0;
  settle_all (self);
  return G_SOURCE_REMOVE;
}

/* The first cause stands, as a later one may differ in no more than a temporary name. */
static void
note_failure (SgLibrary *self, SgHeld *held, const GError *error)
{
  held->unsaved = TRUE;
  if (held->failure == NULL)
    held->failure = g_strdup (error->message);
  if (self->retry_source == 0)
    self->retry_source = g_timeout_add (RETRY_MILLISECONDS, on_retry_due, self);
  sg_object_refresh (self);
}

static void
on_written (gpointer data, const GError *error)
{
  SgHeld *held = data;
  SgLibrary *self = held->library;

  held->writing = FALSE;
  if (error != NULL)
    {
      note_failure (self, held, error);
      return;
    }
  g_clear_pointer (&held->failure, g_free);
  sg_library_settle (self, held);
  sg_object_refresh (self);
}

static gboolean
claim_number (SgLibrary *self, SgHeld *held, GError **error)
{
  guint old = held->number;
  guint number = sg_game_folder_claim_free (&self->folder, 0, error);

  if (number == 0)
    return FALSE;
  held->number = number;
  held->claimed = TRUE;
  sg_library_tell_change (self, old);
  sg_library_tell_change (self, number);
  return TRUE;
}

static void
start_writing (SgLibrary *self, SgHeld *held)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = sg_game_file_pack (g_strdup (held->text), &error);
  g_autoptr (GFile) file = NULL;

  if (bytes == NULL || !(held->claimed || claim_number (self, held, &error)))
    {
      note_failure (self, held, error);
      return;
    }
  /* The folder may have been removed. If this fails, the writing names the cause. */
  if (held->failure != NULL)
    g_mkdir_with_parents (self->folder.path, 0700);
  file = sg_game_folder_get_file (self->folder.path, held->number);
  held->unsaved = FALSE;
  held->writing = TRUE;
  sg_writer_push (self->writer, file, bytes, on_written, held);
}

void
sg_library_settle (SgLibrary *self, SgHeld *held)
{
  gboolean worthless = held->left && !held->open && !sg_game_has_moves (held->game);

  if (held->writing)
    return;
  if (held->unsaved && !worthless)
    start_writing (self, held);
  else if (!held->open)
    {
      if (held->claimed && worthless)
        sg_game_folder_remove (&self->folder, held->number);
      else if (held->claimed)
        sg_game_folder_release (&self->folder, held->number);
      g_ptr_array_remove (self->held, held);
      held_free (held);
      sg_object_refresh (self);
    }
}

static void
sg_library_finalize (GObject *object)
{
  SgLibrary *self = SG_LIBRARY (object);

  sg_writer_free (self->writer);
  for (guint i = 0; i < self->deleted->len; i++)
    if (((SgHeld *) self->deleted->pdata[i])->claimed)
      sg_game_folder_remove (&self->folder, ((SgHeld *) self->deleted->pdata[i])->number);
  g_ptr_array_set_free_func (self->held, held_free);
  g_ptr_array_unref (self->held);
  g_ptr_array_unref (self->deleted);
  sg_game_folder_clear (&self->folder);
  G_OBJECT_CLASS (sg_library_parent_class)->finalize (object);
}

static void
sg_library_dispose (GObject *object)
{
  sg_library_flush (SG_LIBRARY (object));
  g_clear_handle_id (&SG_LIBRARY (object)->retry_source, g_source_remove);
  G_OBJECT_CLASS (sg_library_parent_class)->dispose (object);
}

static gboolean
can_undelete (SgLibrary *self)
{
  return self->deleted->len > 0;
}

static void
sg_library_class_init (SgLibraryClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("failure", sg_library_get_failure),
    SG_READABLE ("can-undelete", can_undelete),
  };

  G_OBJECT_CLASS (klass)->dispose = sg_library_dispose;
  G_OBJECT_CLASS (klass)->finalize = sg_library_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  changed_signal = sg_signal_new ("changed", SG_TYPE_LIBRARY, G_TYPE_UINT);
}

static void
sg_library_init (SgLibrary *self)
{
  self->writer = sg_writer_new ();
  self->held = g_ptr_array_new ();
  self->deleted = g_ptr_array_new_with_free_func (held_free);
  self->stand_in = FIRST_STAND_IN;
}

SgLibrary *
sg_library_new (const char *folder)
{
  SgLibrary *self = g_object_new (SG_TYPE_LIBRARY, NULL);

  sg_game_folder_init (&self->folder, folder);
  return self;
}

SgHeld *
sg_library_hold (SgLibrary *self, guint number, GError **error)
{
  g_autoptr (GFile) file = sg_game_folder_get_file (self->folder.path, number);
  g_autoptr (SgGame) game = NULL;
  SgHeld *held = sg_library_find (self, number);
  gboolean claimed;

  if (held != NULL)
    return held;
  /* The claim comes first, so that what is read is the last that another instance wrote. */
  claimed = g_file_query_exists (file, NULL) && sg_game_folder_claim (&self->folder, number, NULL);
  game = sg_kept_game_load (file, error);
  if (game == NULL)
    {
      if (claimed)
        sg_game_folder_release (&self->folder, number);
      /* It may be listed, if another instance has deleted it. */
      sg_library_tell_change (self, number);
      return NULL;
    }
  held = add_held (self, game, number);
  held->claimed = claimed;
  held->text = sg_game_file_write_kept (game);
  return held;
}

SgGame *
sg_library_open (SgLibrary *self, guint number, GError **error)
{
  SgHeld *held = sg_library_hold (self, number, error);

  if (held == NULL)
    return NULL;
  held->open = TRUE;
  return g_object_ref (held->game);
}

void
sg_library_switch (SgLibrary *self, SgGame *left, SgGame *game)
{
  SgHeld *old = left != game ? find_held (self, 0, left) : NULL;
  SgHeld *held = find_held (self, 0, game);

  /* A new game takes the number of one that never had a move. */
  if (game != NULL && held == NULL && old != NULL && !sg_game_has_moves (left))
    {
      held = g_steal_pointer (&old);
      g_set_object (&held->game, game);
    }
  if (old != NULL)
    {
      old->open = FALSE;
      old->left = TRUE;
      sg_library_settle (self, old);
    }
  if (game == NULL)
    return;
  if (held == NULL)
    held = add_held (self, game, self->stand_in++);
  held->open = TRUE;
}

void
sg_library_save (SgLibrary *self, SgGame *game)
{
  SgHeld *held = find_held (self, 0, game);
  g_autofree char *text = NULL;

  if (held == NULL)
    return;
  if (sg_game_get_info (game)->kept == NULL && sg_game_has_moves (game))
    {
      g_autoptr (GDateTime) now =
          g_date_time_new_from_unix_local (g_get_real_time () / G_USEC_PER_SEC);

      sg_game_get_info (game)->kept = g_date_time_format_iso8601 (now);
    }
  text = sg_game_file_write_kept (game);
  if (g_strcmp0 (text, held->text) == 0)
    return;
  sg_take_string (&held->text, g_steal_pointer (&text));
  held->unsaved = TRUE;
  sg_library_tell_change (self, held->number);
  sg_library_settle (self, held);
}

gboolean
sg_library_flush (SgLibrary *self)
{
  sg_writer_wait (self->writer);
  settle_all (self);
  sg_writer_wait (self->writer);
  return sg_library_get_failure (self) == NULL;
}

const char *
sg_library_get_failure (SgLibrary *self)
{
  for (guint i = 0; i < self->held->len; i++)
    if (((SgHeld *) self->held->pdata[i])->failure != NULL)
      return ((SgHeld *) self->held->pdata[i])->failure;
  return NULL;
}

guint
sg_library_get_number (SgLibrary *self, SgGame *game)
{
  SgHeld *held = find_held (self, 0, game);

  return held != NULL ? held->number : 0;
}
