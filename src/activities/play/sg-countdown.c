/* A timed game's countdown. */
#include "activities/play/sg-countdown.h"

#include "ai/sg-view.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

/* A kill gives the players no more than this back. */
#define SAVE_INTERVAL (3 * G_TIME_SPAN_SECOND)

struct _SgCountdown
{
  GObject parent_instance;

  gint64 (*now) (void);
  SgTimedGame *timed;
  /* Set while it runs. */
  guint source;
  gint64 read_at;
  GTimeSpan unsaved;
};

G_DEFINE_FINAL_TYPE (SgCountdown, sg_countdown, G_TYPE_OBJECT)

static guint save_due_signal;
static guint ran_out_signal;

void
sg_countdown_follow (SgCountdown *self, SgTimedGame *timed, gboolean running)
{
  gint64 now = self->now ();

  if (self->source != 0)
    {
      self->timed->left -= MIN (self->timed->left, now - self->read_at);
      self->unsaved += now - self->read_at;
    }
  g_clear_handle_id (&self->source, g_source_remove);
  self->timed = timed != NULL && timed->minutes > 0 ? timed : NULL;
  self->read_at = now;
  if (running && self->timed != NULL && self->timed->left > 0)
    self->source = g_timeout_add_once (
        (guint) ((self->timed->left - 1) % G_TIME_SPAN_SECOND / G_TIME_SPAN_MILLISECOND + 1),
        (GSourceOnceFunc) sg_countdown_tick, self);
  sg_object_refresh (self);
}

void
sg_countdown_tick (SgCountdown *self)
{
  if (self->source == 0)
    return;
  sg_countdown_follow (self, self->timed, TRUE);
  if (self->source == 0)
    g_signal_emit (self, ran_out_signal, 0);
  else if (self->unsaved >= SAVE_INTERVAL)
    {
      self->unsaved = 0;
      g_signal_emit (self, save_due_signal, 0);
    }
}

void
sg_countdown_set_source (SgCountdown *self, gint64 (*now) (void))
{
  self->now = now;
  self->read_at = now ();
}

static gboolean
is_shown (SgCountdown *self)
{
  return self->timed != NULL;
}

static guint
count_seconds (SgCountdown *self)
{
  return is_shown (self) ? sg_timed_game_count_seconds (self->timed) : 0;
}

static char *
dup_digits (SgCountdown *self)
{
  return g_strdup_printf ("%02u:%02u", count_seconds (self) / 60, count_seconds (self) % 60);
}

static char *
dup_words (SgCountdown *self)
{
  guint minutes = (count_seconds (self) + 59) / 60;

  if (minutes == 0)
    return g_strdup (_("No time left"));
  return g_strdup_printf (ngettext ("%u minute left", "%u minutes left", minutes), minutes);
}

static gboolean
is_urgent (SgCountdown *self)
{
  return is_shown (self) && count_seconds (self) <= 60;
}

static void
sg_countdown_finalize (GObject *object)
{
  g_clear_handle_id (&SG_COUNTDOWN (object)->source, g_source_remove);
  G_OBJECT_CLASS (sg_countdown_parent_class)->finalize (object);
}

static void
sg_countdown_class_init (SgCountdownClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("shown", is_shown),
    SG_READABLE ("digits", dup_digits),
    SG_READABLE ("words", dup_words),
    SG_READABLE ("urgent", is_urgent),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_countdown_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  save_due_signal = sg_signal_new ("save-due", SG_TYPE_COUNTDOWN, G_TYPE_NONE);
  ran_out_signal = sg_signal_new ("ran-out", SG_TYPE_COUNTDOWN, G_TYPE_NONE);
}

static void
sg_countdown_init (SgCountdown *self)
{
  self->now = g_get_monotonic_time;
}

gboolean
sg_game_is_on_the_clock (SgGame *game)
{
  return sg_game_is_in_timed_play (game) && sg_game_get_info (game)->timed.minutes > 0;
}

gboolean
sg_game_is_out_of_time (SgGame *game)
{
  return sg_game_is_in_timed_play (game)
         && sg_timed_game_is_out_of_time (&sg_game_get_info (game)->timed);
}

guint
sg_game_count_turns_left (SgGame *game)
{
  const SgPosition *position = sg_game_get_position (game);
  SgSide first = sg_game_get_position_at (game, 0)->mover;
  SgSide side = position->mover;
  guint n_left = 0;

  /* A round begins at the seat that began the game, even once that is empty. */
  do
    {
      n_left += position->stones[side] != 0;
      side = (side + 1) % SG_N_SIDES;
    }
  while (side != first);
  return n_left % sg_count_players (position);
}
