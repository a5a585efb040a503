/* Each sound has a new stream, which takes under a millisecond to make. So a repeated sound does
 * not cut itself off, nothing is held open between sounds, and a sound server may come and go. */
#include "ui/sound/sg-speaker.h"

#include "ui/sound/sg-sound-system.h"

/* This bounds the noise of a spun wheel, and the threads that a stuck sound server can hold. */
#define MAX_STREAMS 8

static const char *const names[SG_N_SOUNDS] = {
  [SG_SOUND_LAY] = "lay", [SG_SOUND_TURN] = "turn", [SG_SOUND_REFUSAL] = "refusal",
  [SG_SOUND_RUN] = "run", [SG_SOUND_HOME] = "home", [SG_SOUND_WIN] = "win",
};

static guint n_streams;

static void
release (gpointer stream)
{
  const GError *error = gtk_media_stream_get_error (stream);

  g_debug ("Sound is over: %s", error != NULL ? error->message : "it was played");
  g_object_unref (stream);
  n_streams--;
}

/* Freeing a stream waits for its thread, so one that is still at work is never freed, even on
 * quitting. Nor can it be freed inside its own signal, and an animation can starve an idle. */
static void
on_over (GtkMediaStream *stream)
{
  if (!gtk_media_stream_get_ended (stream) && gtk_media_stream_get_error (stream) == NULL)
    return;
  g_signal_handlers_disconnect_by_func (stream, on_over, NULL);
  g_timeout_add_once (0, release, stream);
}

GtkMediaStream *
sg_speaker_play (SgSound sound)
{
  g_autofree char *path = g_strdup_printf ("/sekizgen/sounds/%s.ogg", names[sound]);
  GtkMediaStream *stream;

  if (!sg_sound_system_is_ready () || n_streams == MAX_STREAMS)
    return NULL;
  stream = gtk_media_file_new_for_resource (path);
  if (gtk_media_stream_get_error (stream) != NULL)
    {
      g_object_unref (stream);
      return NULL;
    }
  n_streams++;
  g_signal_connect (stream, "notify", G_CALLBACK (on_over), NULL);
  gtk_media_stream_play (stream);
  return stream;
}
