/* One job at a time runs on another thread. Only the latest wish is kept, so a server that comes
 * back from a hang says nothing stale. */
#include "ui/speech/sg-voice.h"

#include <gio/gio.h>

#include "ui/speech/sg-dispatcher.h"
#include "util/sg-language.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

typedef enum
{
  JOB_NONE,
  JOB_FIND,
  JOB_PREPARE,
  JOB_SAY,
  JOB_HUSH
} JobKind;

typedef struct
{
  JobKind kind;
  const char *language;
  char *text;
} Job;

struct _SgVoice
{
  GObject parent_instance;

  gboolean works;
  /* NULL until the desktop has answered, and without a session bus. */
  GDBusProxy *accessibility;
  gboolean asking_desktop;
  /* NULL once the speech is to stop. */
  gconstpointer speaker;
  /* What is still to be sent. */
  char *text;
  const char *language;
  /* The server has been given a text, and has not been told to stop. */
  gboolean sounding;
  /* The thread's, unless its kind is JOB_NONE. */
  Job job;
  guint advance_source;
  gboolean shut_down;
};

G_DEFINE_FINAL_TYPE (SgVoice, sg_voice, G_TYPE_OBJECT)

/* It lasts as long as the program. */
static SgVoice *voice;

static void start_job (SgVoice *self, JobKind kind);

static gboolean
has_screen_reader (SgVoice *self)
{
  g_autoptr (GVariant) enabled = NULL;

  if (self->accessibility != NULL)
    enabled = g_dbus_proxy_get_cached_property (self->accessibility, "ScreenReaderEnabled");
  return enabled != NULL && g_variant_is_of_type (enabled, G_VARIANT_TYPE_BOOLEAN)
         && g_variant_get_boolean (enabled);
}

static gboolean
is_available (SgVoice *self)
{
  return self->works && !self->asking_desktop && !has_screen_reader (self);
}

static void
advance (SgVoice *self)
{
  g_clear_handle_id (&self->advance_source, g_source_remove);
  if (self->job.kind != JOB_NONE || self->shut_down)
    return;
  if (self->text != NULL)
    start_job (self, JOB_PREPARE);
  else if (self->sounding && self->speaker == NULL)
    start_job (self, JOB_HUSH);
}

static gboolean
on_advance_due (gpointer self)
{
  advance (self);
  return G_SOURCE_REMOVE;
}

/* The job starts in the main loop's next turn. An input that quits the program thus starts none,
 * and leaves the connection free for sg_voice_shut_down(). */
static void
wish (SgVoice *self, gconstpointer speaker, char *text)
{
  self->speaker = speaker;
  sg_take_string (&self->text, text);
  if (self->advance_source == 0)
    self->advance_source = g_idle_add_full (G_PRIORITY_DEFAULT, on_advance_due, self, NULL);
}

static void
update (SgVoice *self)
{
  if (!is_available (self))
    sg_voice_stop (self, self->speaker);
  if (self->works && !self->asking_desktop)
    g_debug ("Speech %s", has_screen_reader (self) ? "yields to a screen reader" : "is ready");
  sg_object_refresh (self);
}

static void
run_job (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  const char *missing = NULL;

  if (job->kind == JOB_FIND)
    missing = sg_dispatcher_find ();
  else if (job->kind == JOB_PREPARE)
    missing = sg_dispatcher_prepare ();
  else if (job->kind == JOB_SAY)
    missing = sg_dispatcher_say (job->language, job->text);
  else
    sg_dispatcher_hush ();
  g_task_return_pointer (task, (gpointer) missing, NULL);
}

static void
on_job_done (GObject *source, GAsyncResult *result, gpointer data)
{
  SgVoice *self = SG_VOICE (source);
  const char *missing = g_task_propagate_pointer (G_TASK (result), NULL);
  JobKind done = self->job.kind;

  self->job.kind = JOB_NONE;
  g_clear_pointer (&self->job.text, g_free);
  if (missing != NULL)
    g_debug ("Speech lacks %s", missing);
  if (missing != NULL || done == JOB_FIND)
    {
      self->works = missing == NULL;
      update (self);
    }
  if (done == JOB_PREPARE && self->text != NULL)
    start_job (self, JOB_SAY);
  else
    advance (self);
}

static void
start_job (SgVoice *self, JobKind kind)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_job_done, NULL);

  self->sounding = kind == JOB_SAY;
  self->job = (Job){ kind, self->language, kind == JOB_SAY ? g_steal_pointer (&self->text) : NULL };
  g_task_set_task_data (task, &self->job, NULL);
  g_task_run_in_thread (task, run_job);
}

static void
on_desktop_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  SgVoice *self = data;

  self->asking_desktop = FALSE;
  self->accessibility = g_dbus_proxy_new_finish (result, NULL);
  if (self->accessibility != NULL)
    {
      sg_signal_follow (self->accessibility, "g-properties-changed", update, self);
      sg_signal_follow (self->accessibility, "notify::g-name-owner", update, self);
    }
  update (self);
}

static void
follow_screen_reader (SgVoice *self)
{
  GDBusConnection *bus = g_application_get_dbus_connection (g_application_get_default ());

  self->asking_desktop = bus != NULL;
  if (bus != NULL)
    g_dbus_proxy_new (bus, G_DBUS_PROXY_FLAGS_DO_NOT_AUTO_START, NULL, "org.a11y.Bus",
                      "/org/a11y/bus", "org.a11y.Status", NULL, on_desktop_answered, self);
}

static void
sg_voice_class_init (SgVoiceClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("available", is_available),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_voice_init (SgVoice *self)
{
  follow_screen_reader (self);
  start_job (self, JOB_FIND);
}

SgVoice *
sg_voice_get_default (void)
{
  if (voice == NULL)
    voice = g_object_new (SG_TYPE_VOICE, NULL);
  return voice;
}

void
sg_voice_say (SgVoice *self, gconstpointer speaker, const char *language, const char *text)
{
  g_autofree char *line = text != NULL ? sg_text_tidy (text) : NULL;

  if (line == NULL || !is_available (self))
    return;
  self->language = sg_language_resolve (language);
  wish (self, speaker, g_steal_pointer (&line));
}

void
sg_voice_stop (SgVoice *self, gconstpointer speaker)
{
  if (speaker != NULL && speaker == self->speaker)
    wish (self, NULL, NULL);
}

void
sg_voice_shut_down (void)
{
  if (voice == NULL)
    return;
  voice->shut_down = TRUE;
  sg_voice_stop (voice, voice->speaker);
  if (voice->sounding && !sg_voice_is_waiting ())
    sg_dispatcher_leave ();
}

gboolean
sg_voice_is_waiting (void)
{
  return voice != NULL && voice->job.kind != JOB_NONE;
}
