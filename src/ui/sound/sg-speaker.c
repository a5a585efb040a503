/* Each sound keeps one stream, because a stream is costly to make, and GTK 4.18 never gives back
 * its GL context and threads. A stream that has reached its end does not play again reliably, so
 * every file ends in a long silence, in which it is paused and rewound. */
#include "ui/sound/sg-speaker.h"

#include "ui/sound/sg-sound-system.h"

/* As REST_SECONDS in build-aux/make-sounds. */
#define REST (5 * G_TIME_SPAN_SECOND)
/* A sound that fails this often in a row is given up. */
#define MAX_FAILURES 3

typedef struct
{
  const char *name;
  GtkMediaStream *stream;
  guint n_failures;
} Voice;

static Voice voices[SG_N_SOUNDS] = {
  [SG_SOUND_LAY] = { .name = "lay" },         [SG_SOUND_TURN] = { .name = "turn" },
  [SG_SOUND_REFUSAL] = { .name = "refusal" }, [SG_SOUND_RUN] = { .name = "run" },
  [SG_SOUND_HOME] = { .name = "home" },       [SG_SOUND_WIN] = { .name = "win" },
};

static void
on_progress (GtkMediaStream *stream, GParamSpec *pspec, Voice *voice)
{
  gint64 duration = gtk_media_stream_get_duration (stream);

  if (!gtk_media_stream_get_playing (stream) || gtk_media_stream_is_seeking (stream)
      || duration == 0 || gtk_media_stream_get_timestamp (stream) < duration - REST)
    return;
  g_debug ("Sound is over: %s", voice->name);
  voice->n_failures = 0;
  gtk_media_stream_pause (stream);
  gtk_media_stream_seek (stream, 0);
}

/* A stream is freed only here, a while after it has stopped. Freeing it waits for its thread, and
 * leaks the player if that is still posting its last messages. */
static void
on_stopped (GtkMediaStream *stream, GParamSpec *pspec, Voice *voice)
{
  const GError *error = gtk_media_stream_get_error (stream);

  if (error == NULL && !gtk_media_stream_get_ended (stream))
    return;
  g_debug ("Sound is lost: %s", error != NULL ? error->message : "it ran to its end");
  g_signal_handlers_disconnect_by_data (stream, voice);
  g_timeout_add_once (1000, g_object_unref, g_steal_pointer (&voice->stream));
  voice->n_failures++;
}

static void
open_voice (Voice *voice)
{
  g_autofree char *path = g_strdup_printf ("/sekizgen/sounds/%s.ogg", voice->name);

  voice->stream = gtk_media_file_new_for_resource (path);
  g_signal_connect (voice->stream, "notify::timestamp", G_CALLBACK (on_progress), voice);
  g_signal_connect (voice->stream, "notify::error", G_CALLBACK (on_stopped), voice);
  g_signal_connect (voice->stream, "notify::ended", G_CALLBACK (on_stopped), voice);
  on_stopped (voice->stream, NULL, voice);
}

GtkMediaStream *
sg_speaker_play (SgSound sound)
{
  Voice *voice = &voices[sound];

  if (voice->stream == NULL && sg_sound_system_is_ready () && voice->n_failures < MAX_FAILURES)
    open_voice (voice);
  if (voice->stream == NULL)
    return NULL;
  if (gtk_media_stream_get_playing (voice->stream))
    gtk_media_stream_seek (voice->stream, 0);
  else
    gtk_media_stream_play (voice->stream);
  return voice->stream;
}
