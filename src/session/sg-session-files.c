/* Opening, saving and exporting files of the user's own, none of which holds up the window. */
#include "session/sg-session-private.h"

#include <string.h>

#include "formats/sg-game-file.h"
#include "formats/sg-opening.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-text.h"

static char *
dup_file_name (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");

  return sg_excerpt (name);
}

/* A game in the data folder is taken in at the next launch, and its file moved. */
static gboolean
is_in_data_folder (SgSession *self, GFile *file)
{
  g_autoptr (GFile) folder = g_file_new_for_path (sg_store_get_folder (self->store));

  return g_file_has_parent (file, folder);
}

static void
note_file (SgSession *self, SgGame *game, GFile *file)
{
  sg_take_string (&sg_game_get_info (game)->file,
                  is_in_data_folder (self, file) ? NULL : g_file_get_uri (file));
  sg_library_save (sg_session_get_library (self), game);
}

static void
on_set_opened (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autofree char *name = dup_file_name (G_FILE (file));
  /* Translators: %s is a file's name. */
  g_autofree char *heading = g_strdup_printf (_("Could Not Open “%s”"), name);
  g_autoptr (GError) error = NULL;
  SgLesson *set = sg_set_open_finish (result, &error);
  SgSession *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (set != NULL)
    sg_session_receive_set (self, set);
  else
    sg_session_fail (self, heading, error->message);
  sg_session_stop_opening (self);
}

static void
on_opened (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SgGame) read = sg_opening_finish (result, &error);
  g_autoptr (SgGame) same = NULL;
  SgSession *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  /* Mail and memory sticks change files' names. */
  if (read == NULL)
    {
      sg_set_open (G_FILE (file), error, self->opening, on_set_opened, self);
      return;
    }
  same = sg_library_open_same (sg_session_get_library (self), read);
  /* This also forgets any file that the text names: a stranger may have written it. */
  note_file (self, same != NULL ? same : read, G_FILE (file));
  sg_session_play (self, same != NULL ? same : read);
  sg_session_stop_opening (self);
}

static GCancellable *
restart_opening (SgSession *self)
{
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  self->opening = g_cancellable_new ();
  sg_object_refresh (self);
  return self->opening;
}

void
sg_session_open_set_file (SgSession *self, GFile *file)
{
  sg_set_open (file, NULL, restart_opening (self), on_set_opened, self);
}

void
sg_session_open_file (SgSession *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (name != NULL && g_str_has_suffix (name, SG_SET_FILE_SUFFIX))
    sg_session_open_set_file (self, file);
  else if (name != NULL && g_str_has_suffix (name, SG_BACKUP_SUFFIX))
    sg_backups_open (self->backups, file);
  else
    sg_opening_start (file, restart_opening (self), on_opened, self);
}

gboolean
sg_session_is_opening (SgSession *self)
{
  return self->opening != NULL;
}

void
sg_session_stop_opening (SgSession *self)
{
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  sg_object_refresh (self);
}

static SgGame *
get_shown_game (SgSession *self)
{
  return sg_page_id_is_game (self->page) ? sg_controller_get_game (sg_session_get_controller (self))
                                         : NULL;
}

SgGame *
sg_session_dup_game_to_save (SgSession *self)
{
  if (get_shown_game (self) != NULL)
    return g_object_ref (get_shown_game (self));
  return sg_session_shuffle_edited (self);
}

GFile *
sg_session_dup_file (SgSession *self)
{
  const char *uri =
      get_shown_game (self) != NULL ? sg_game_get_info (get_shown_game (self))->file : NULL;

  return uri != NULL ? g_file_new_for_uri (uri) : NULL;
}

/* The session waits for these before it goes. */
typedef struct
{
  SgSession *session;
  SgGame *game;
  GFile *file;
} Saving;

static void
on_saved (gpointer data, const GError *error)
{
  g_autofree Saving *saving = data;
  g_autoptr (SgGame) game = saving->game;
  g_autoptr (GFile) file = saving->file;
  g_autofree char *name = dup_file_name (file);
  g_autofree char *text = NULL;

  if (error == NULL)
    {
      if (game != NULL)
        note_file (saving->session, game, file);
      /* Translators: %s is a file's name. */
      text = g_strdup_printf (_("Saved as “%s”"), name);
      sg_notice_post (saving->session->notice, text);
    }
  else
    {
      /* Translators: %s is a file's name. */
      text = g_strdup_printf (_("Could Not Save “%s”"), name);
      sg_session_fail (saving->session, text, error->message);
    }
}

void
sg_session_save_as (SgSession *self, SgGame *game, GFile *file)
{
  Saving *saving =
      g_memdup2 (&(Saving){ self, g_object_ref (game), g_object_ref (file) }, sizeof (Saving));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = sg_game_file_pack (sg_game_file_write (game), &error);

  if (bytes != NULL)
    sg_writer_push (self->writer, file, bytes, on_saved, saving);
  else
    on_saved (saving, error);
}

void
sg_session_save_set (SgSession *self, const SgLesson *set, GFile *file)
{
  g_autofree char *xml = sg_set_write (set);
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));

  sg_writer_push (self->writer, file, bytes, on_saved,
                  g_memdup2 (&(Saving){ self, NULL, g_object_ref (file) }, sizeof (Saving)));
}

static void
on_exported (gpointer data, const GError *error)
{
  SgSession *self = data;

  if (error == NULL)
    sg_notice_post (self->notice, _("Board exported"));
  else
    sg_session_fail (self, _("Could Not Export the Board"), error->message);
}

void
sg_session_export (SgSession *self, GBytes *picture, GFile *file)
{
  sg_writer_push (self->writer, file, picture, on_exported, self);
}

gboolean
sg_session_flush (SgSession *self)
{
  sg_controller_save_clock (self->play);
  sg_writer_wait (self->writer);
  sg_backups_wait (self->backups);
  return sg_store_flush (self->store);
}
