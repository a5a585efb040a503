/* Users' own files. */
#include "session/sg-saving.h"

#include "formats/sg-game-file.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

/* The session waits for these before it goes. */
typedef struct
{
  SgSession *session;
  GFile *file;
  SgGame *game;
  const char *done;
  const char *failed;
} Saving;

static char *
dup_file_name (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");

  return sg_excerpt (name);
}

void
sg_fail_to_open (SgSession *session, GFile *file, const GError *error)
{
  g_autofree char *name = dup_file_name (file);
  /* Translators: %s is a file's name. */
  g_autofree char *heading = g_strdup_printf (_("Could Not Open “%s”"), name);

  sg_notice_fail (sg_session_get_notice (session), heading, error->message);
}

void
sg_note_file (SgSession *session, SgGame *game, GFile *file)
{
  g_autoptr (GFile) folder =
      g_file_new_for_path (sg_store_get_folder (sg_session_get_store (session)));

  /* A game in the data folder is taken in at the next launch, and its file moved. */
  sg_take_string (&sg_game_get_info (game)->file,
                  g_file_has_parent (file, folder) ? NULL : g_file_get_uri (file));
  sg_library_save (sg_session_get_library (session), game);
}

static void
on_saved (gpointer data, const GError *error)
{
  g_autofree Saving *saving = data;
  g_autoptr (SgGame) game = saving->game;
  g_autoptr (GFile) file = saving->file;
  SgNotice *notice = sg_session_get_notice (saving->session);
  g_autofree char *name = dup_file_name (file);
  /* Translators: %s is a file's name. */
  g_autofree char *done = g_strdup_printf (_("Saved as “%s”"), name);
  /* Translators: %s is a file's name. */
  g_autofree char *failed = g_strdup_printf (_("Could Not Save “%s”"), name);

  if (error == NULL && game != NULL)
    sg_note_file (saving->session, game, file);
  if (error == NULL)
    sg_notice_post (notice, saving->done != NULL ? saving->done : done);
  else
    sg_notice_fail (notice, saving->failed != NULL ? saving->failed : failed, error->message);
}

void
sg_save_bytes (SgSession *session, GBytes *bytes, GFile *file, const char *done, const char *failed)
{
  Saving saving = { session, g_object_ref (file), NULL, g_intern_string (done),
                    g_intern_string (failed) };

  sg_writer_push (sg_session_get_writer (session), file, bytes, on_saved,
                  g_memdup2 (&saving, sizeof saving));
}

void
sg_save_game (SgSession *session, SgGame *game, GFile *file)
{
  Saving *saving =
      g_memdup2 (&(Saving){ session, g_object_ref (file), g_object_ref (game) }, sizeof (Saving));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = sg_game_file_pack (sg_game_file_write (game), &error);

  if (bytes != NULL)
    sg_writer_push (sg_session_get_writer (session), file, bytes, on_saved, saving);
  else
    on_saved (saving, error);
}
