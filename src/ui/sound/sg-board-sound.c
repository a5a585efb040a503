/* A tap sounds at once. A move's sounds wait in a queue, each for its moment in the animation and
 * for the end of the one before it. */
#include "ui/sound/sg-board-sound.h"

#include "ui/sound/sg-sound-system.h"
#include "ui/sound/sg-speaker.h"
#include "util/sg-signal.h"

typedef struct
{
  SgSound sound;
  /* On the monotonic clock. */
  gint64 due;
} Cue;

#define SG_TYPE_BOARD_SOUND (sg_board_sound_get_type ())
G_DECLARE_FINAL_TYPE (SgBoardSound, sg_board_sound, SG, BOARD_SOUND, GObject)

struct _SgBoardSound
{
  GObject parent_instance;

  /* The board holds this object. */
  SgBoardView *board;
  GSettings *settings;
  GArray *cues;
  /* The stream of the last cue, unless the speaker has freed it. */
  GtkMediaStream *sounding;
  guint cue_source;
};

G_DEFINE_FINAL_TYPE (SgBoardSound, sg_board_sound, G_TYPE_OBJECT)

static void advance (SgBoardSound *self);

/* A page that has been replaced may live on, but is not mapped. */
static gboolean
is_audible (SgBoardSound *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self->board))
         && g_settings_get_boolean (self->settings, "sound");
}

static void
on_cue_due (gpointer self)
{
  SG_BOARD_SOUND (self)->cue_source = 0;
  advance (self);
}

static gboolean
is_sounding (SgBoardSound *self)
{
  return self->sounding != NULL && gtk_media_stream_get_playing (self->sounding);
}

static void
follow_stream (SgBoardSound *self, GtkMediaStream *stream)
{
  if (self->sounding != NULL)
    g_signal_handlers_disconnect_by_func (self->sounding, advance, self);
  g_set_weak_pointer (&self->sounding, stream);
  if (stream != NULL)
    sg_signal_follow (stream, "notify::playing", advance, self);
}

static void
advance (SgBoardSound *self)
{
  g_clear_handle_id (&self->cue_source, g_source_remove);
  while (self->cues->len > 0 && !is_sounding (self))
    {
      Cue cue = g_array_index (self->cues, Cue, 0);
      gint64 milliseconds = (cue.due - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND;

      if (milliseconds > 0)
        {
          self->cue_source = g_timeout_add_once (milliseconds, on_cue_due, self);
          return;
        }
      g_array_remove_index (self->cues, 0);
      follow_stream (self, sg_speaker_play (cue.sound));
    }
}

static void
add_cue (SgBoardSound *self, SgSound sound, double seconds)
{
  Cue cue = { sound, g_get_monotonic_time () + (gint64) (seconds * G_TIME_SPAN_SECOND) };

  g_array_append_val (self->cues, cue);
  advance (self);
}

static void
drop_cues (SgBoardSound *self)
{
  g_array_set_size (self->cues, 0);
  g_clear_handle_id (&self->cue_source, g_source_remove);
  follow_stream (self, NULL);
}

/* What the last move still owes sounds now, so that quick play builds up no backlog. */
static void
flush_cues (SgBoardSound *self)
{
  for (guint i = 0; i < self->cues->len; i++)
    sg_speaker_play (g_array_index (self->cues, Cue, i).sound);
  drop_cues (self);
}

/* Input has cut the animation short, and the stone is there already. */
static void
hasten_cues (SgBoardSound *self)
{
  for (guint i = 0; i < self->cues->len; i++)
    g_array_index (self->cues, Cue, i).due = 0;
  advance (self);
}

static void
on_event (SgBoardSound *self, const SgEvent *event, SgController *controller)
{
  SgBoardMotion *motion = sg_board_view_get_motion (self->board);
  double arrival = sg_board_motion_get_arrival (motion);

  if (!is_audible (self))
    return;
  switch (event->kind)
    {
    case SG_EVENT_BEGAN:
    case SG_EVENT_JUMPED:
      drop_cues (self);
      break;
    case SG_EVENT_TILE_LAID:
      sg_speaker_play (SG_SOUND_LAY);
      break;
    case SG_EVENT_TILE_ROTATED:
      sg_speaker_play (SG_SOUND_TURN);
      break;
    case SG_EVENT_REFUSED:
      sg_speaker_play (SG_SOUND_REFUSAL);
      break;
    case SG_EVENT_STONE_RAN:
      flush_cues (self);
      add_cue (self, SG_SOUND_RUN, sg_board_motion_get_departure (motion));
      break;
    case SG_EVENT_STONE_HOME:
      add_cue (self, SG_SOUND_HOME, arrival);
      break;
    case SG_EVENT_ENDED:
      if (sg_controller_celebrates (controller))
        add_cue (self, SG_SOUND_WIN, arrival);
      break;
    default:
      break;
    }
  if (arrival == 0)
    hasten_cues (self);
}

static void
start_system (gpointer data)
{
  sg_sound_system_start ();
}

/* The timeout runs once this frame has been painted, so a launch waits for nothing. */
static gboolean
on_frame (GtkWidget *board, GdkFrameClock *clock, gpointer data)
{
  g_timeout_add_once (0, start_system, NULL);
  return G_SOURCE_REMOVE;
}

static void
on_audible_changed (SgBoardSound *self)
{
  if (!is_audible (self))
    drop_cues (self);
  else if (!sg_sound_system_is_ready ())
    gtk_widget_add_tick_callback (GTK_WIDGET (self->board), on_frame, NULL, NULL);
}

static void
sg_board_sound_finalize (GObject *object)
{
  SgBoardSound *self = SG_BOARD_SOUND (object);

  drop_cues (self);
  g_array_unref (self->cues);
  G_OBJECT_CLASS (sg_board_sound_parent_class)->finalize (object);
}

static void
sg_board_sound_class_init (SgBoardSoundClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_board_sound_finalize;
}

static void
sg_board_sound_init (SgBoardSound *self)
{
  self->cues = g_array_new (FALSE, FALSE, sizeof (Cue));
}

void
sg_board_add_sound (SgBoardView *board, SgController *controller, GSettings *settings)
{
  SgBoardSound *self = sg_object_own (board, g_object_new (SG_TYPE_BOARD_SOUND, NULL));

  self->board = board;
  self->settings = sg_object_own (self, g_object_ref (settings));
  sg_signal_follow (controller, "event", on_event, self);
  sg_signal_follow (settings, "changed::sound", on_audible_changed, self);
  sg_signal_follow (board, "map", on_audible_changed, self);
  sg_signal_follow (board, "unmap", on_audible_changed, self);
}
