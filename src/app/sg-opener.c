/* From a file to the activity that shows it. */
#include "app/sg-opener.h"

#include "activities/exercises/sg-exercises.h"
#include "activities/play/sg-play.h"
#include "formats/sg-opening.h"
#include "play/sg-search-task.h"
#include "session/sg-saving.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

#define OPENER_KEY "sg-opener"

struct _SgOpener
{
  GObject parent_instance;

  SgSession *session;
  GCancellable *opening;
};

G_DEFINE_FINAL_TYPE (SgOpener, sg_opener, G_TYPE_OBJECT)

static void
stop (SgOpener *self)
{
  sg_search_task_cancel (&self->opening);
  sg_object_refresh (self);
}

static void
on_set_opened (GObject *file, GAsyncResult *result, gpointer self)
{
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;
  sg_exercises_finish_opening (SG_OPENER (self)->session, G_FILE (file), result);
  stop (self);
}

static void
on_opened (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SgGame) read = sg_opening_finish (result, &error);
  g_autoptr (SgGame) same = NULL;
  SgOpener *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  /* Mail and memory sticks change files' names. */
  if (read == NULL)
    {
      sg_set_open (G_FILE (file), error, self->opening, on_set_opened, self);
      return;
    }
  /* It is busy until the game is shown. */
  g_object_freeze_notify (data);
  same = sg_library_open_same (sg_session_get_library (self->session), read);
  /* This also forgets any file that the text names: a stranger may have written it. */
  sg_note_file (self->session, same != NULL ? same : read, G_FILE (file));
  sg_play_game (self->session, same != NULL ? same : read);
  g_object_thaw_notify (data);
}

static GCancellable *
restart (SgOpener *self)
{
  sg_search_task_cancel (&self->opening);
  self->opening = g_cancellable_new ();
  sg_object_refresh (self);
  return self->opening;
}

void
sg_opener_open_set (SgOpener *self, GFile *file)
{
  sg_set_open (file, NULL, restart (self), on_set_opened, self);
}

void
sg_opener_open (SgOpener *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (name != NULL && g_str_has_suffix (name, SG_SET_FILE_SUFFIX))
    sg_opener_open_set (self, file);
  else if (name != NULL && g_str_has_suffix (name, SG_BACKUP_SUFFIX))
    sg_backups_open (sg_session_get_backups (self->session), file);
  else
    sg_opening_start (file, restart (self), on_opened, self);
}

gboolean
sg_opener_is_busy (SgOpener *self)
{
  return self->opening != NULL;
}

/* A file that is slow to come must not take the place of a later choice. */
static void
follow_player (SgOpener *self)
{
  stop (self);
  sg_signal_follow (sg_session_get_games (self->session), "chosen", stop, self);
}

static void
sg_opener_finalize (GObject *object)
{
  sg_search_task_cancel (&SG_OPENER (object)->opening);
  G_OBJECT_CLASS (sg_opener_parent_class)->finalize (object);
}

static void
sg_opener_class_init (SgOpenerClass *klass)
{
  static const SgProperty properties[] = { SG_READABLE ("busy", sg_opener_is_busy) };

  G_OBJECT_CLASS (klass)->finalize = sg_opener_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_opener_init (SgOpener *self)
{
}

SgOpener *
sg_opener_get (SgSession *session)
{
  SgOpener *self = g_object_get_data (G_OBJECT (session), OPENER_KEY);

  if (self != NULL)
    return self;
  self = g_object_new (SG_TYPE_OPENER, NULL);
  self->session = session;
  g_object_set_data_full (G_OBJECT (session), OPENER_KEY, self, g_object_unref);
  sg_signal_follow (session, "player-changed", follow_player, self);
  follow_player (self);
  return self;
}
