/* The PIN, and what waits for it. */
#include "session/sg-lock.h"

#include <string.h>

#include "util/sg-properties.h"
#include "util/sg-signal.h"

#define PIN_KEY "pin"

enum
{
  TICK_SECONDS = 5
};

typedef struct
{
  SgLockedFunc func;
  gpointer data;
  GDestroyNotify free_data;
} Request;

struct _SgLock
{
  GObject parent_instance;

  GSettings *settings;
  gint64 (*now) (void);
  /* Set from the right PIN until the lock closes. */
  guint tick_source;
  gint64 touched_at;
  guint n_wrong;
  gint64 wrong_at;
  /* Its function is NULL if nothing waits. */
  Request waiting;
};

G_DEFINE_FINAL_TYPE (SgLock, sg_lock, G_TYPE_OBJECT)

/* "SALT:HASH" */
static char *
dup_record (const char *salt, const char *pin)
{
  g_autofree char *hash =
      g_compute_hmac_for_string (G_CHECKSUM_SHA256, (const guchar *) salt, strlen (salt), pin, -1);

  return g_strconcat (salt, ":", hash, NULL);
}

static gboolean
is_right (SgLock *self, const char *pin)
{
  g_autofree char *stored = g_settings_get_string (self->settings, PIN_KEY);
  g_autofree char *salt = g_strndup (stored, strcspn (stored, ":"));
  g_autofree char *record = dup_record (salt, pin);

  return g_str_equal (record, stored);
}

gboolean
sg_lock_has_pin (SgLock *self)
{
  g_autofree char *stored = g_settings_get_string (self->settings, PIN_KEY);

  return *stored != '\0';
}

gboolean
sg_lock_is_open (SgLock *self)
{
  return self->tick_source != 0 || !sg_lock_has_pin (self);
}

gboolean
sg_lock_is_asking (SgLock *self)
{
  return self->waiting.func != NULL;
}

/* A clock that has been put back counts as a long time. */
static GTimeSpan
measure_since (SgLock *self, gint64 then)
{
  gint64 now = self->now ();

  return now >= then ? now - then : G_TIME_SPAN_DAY;
}

void
sg_lock_close (SgLock *self)
{
  if (self->tick_source == 0)
    return;
  g_clear_handle_id (&self->tick_source, g_source_remove);
  sg_object_refresh (self);
  if (sg_lock_has_pin (self))
    g_signal_emit_by_name (self, "closed");
}

void
sg_lock_tick (SgLock *self)
{
  if (measure_since (self, self->touched_at) >= SG_LOCK_IDLE_MINUTES * G_TIME_SPAN_MINUTE)
    sg_lock_close (self);
}

void
sg_lock_touch (SgLock *self)
{
  sg_lock_tick (self);
  self->touched_at = self->now ();
}

static gboolean
on_tick_due (gpointer self)
{
  sg_lock_tick (self);
  return G_SOURCE_CONTINUE;
}

static void
open_lock (SgLock *self)
{
  self->touched_at = self->now ();
  if (self->tick_source == 0)
    self->tick_source = g_timeout_add_seconds (TICK_SECONDS, on_tick_due, self);
}

static void
release (Request request)
{
  if (request.free_data != NULL)
    request.free_data (request.data);
}

static Request
swap_waiting (SgLock *self, Request next)
{
  Request last = self->waiting;

  self->waiting = next;
  sg_object_refresh (self);
  return last;
}

void
sg_lock_run (SgLock *self, SgLockedFunc func, gpointer data, GDestroyNotify free_data)
{
  Request request = { func, data, free_data };

  sg_lock_touch (self);
  if (sg_lock_is_open (self))
    func (data);
  else
    request = swap_waiting (self, request);
  release (request);
}

void
sg_lock_cancel (SgLock *self)
{
  if (sg_lock_is_asking (self))
    release (swap_waiting (self, (Request){ 0 }));
}

guint
sg_lock_count_wait (SgLock *self)
{
  gint64 waited = measure_since (self, self->wrong_at) / G_TIME_SPAN_SECOND;

  return self->n_wrong >= SG_LOCK_FREE_TRIES ? (guint) MAX (SG_LOCK_WAIT_SECONDS - waited, 0) : 0;
}

gboolean
sg_lock_try (SgLock *self, const char *pin)
{
  Request request;

  if (!sg_lock_is_asking (self) || sg_lock_count_wait (self) > 0)
    return FALSE;
  if (!is_right (self, pin))
    {
      self->n_wrong++;
      self->wrong_at = self->now ();
      return FALSE;
    }
  self->n_wrong = 0;
  open_lock (self);
  request = swap_waiting (self, (Request){ 0 });
  request.func (request.data);
  release (request);
  g_signal_emit_by_name (self, "served");
  return TRUE;
}

gboolean
sg_lock_forget_pin (SgLock *self)
{
  gboolean is_written = g_settings_set_string (self->settings, PIN_KEY, "");

  g_settings_sync ();
  return is_written && !sg_lock_has_pin (self);
}

typedef struct
{
  SgLock *lock;
  /* Empty for none. */
  char pin[SG_PIN_LENGTH + 1];
} NewPin;

static void
store_pin (gpointer data)
{
  const NewPin *wish = data;
  g_autofree char *salt = g_uuid_string_random ();
  g_autofree char *record = dup_record (salt, wish->pin);

  open_lock (wish->lock);
  g_settings_set_string (wish->lock->settings, PIN_KEY, *wish->pin != '\0' ? record : "");
  sg_object_refresh (wish->lock);
}

void
sg_lock_set_pin (SgLock *self, const char *pin)
{
  NewPin wish = { self };

  g_return_if_fail (
      pin == NULL || (strlen (pin) == SG_PIN_LENGTH && strspn (pin, "0123456789") == strlen (pin)));
  g_strlcpy (wish.pin, pin != NULL ? pin : "", sizeof wish.pin);
  sg_lock_run (self, store_pin, g_memdup2 (&wish, sizeof wish), g_free);
}

void
sg_lock_offer (SgLock *self)
{
  if (!sg_lock_has_pin (self))
    g_signal_emit_by_name (self, "offered");
}

void
sg_lock_set_clock (SgLock *self, gint64 (*now) (void))
{
  self->now = now;
  self->touched_at = now ();
}

/* Another process may have set it, or taken it away. */
static void
on_pin_changed (SgLock *self)
{
  self->n_wrong = 0;
  sg_object_refresh (self);
  if (!sg_lock_has_pin (self))
    sg_lock_cancel (self);
  else if (!sg_lock_is_open (self))
    g_signal_emit_by_name (self, "closed");
}

static void
sg_lock_finalize (GObject *object)
{
  SgLock *self = SG_LOCK (object);

  release (self->waiting);
  g_clear_handle_id (&self->tick_source, g_source_remove);
  G_OBJECT_CLASS (sg_lock_parent_class)->finalize (object);
}

static gboolean
is_closable (SgLock *self)
{
  return sg_lock_has_pin (self) && sg_lock_is_open (self);
}

static void
sg_lock_class_init (SgLockClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("has-pin", sg_lock_has_pin),
    SG_READABLE ("open", sg_lock_is_open),
    SG_READABLE ("closable", is_closable),
    SG_READABLE ("asking", sg_lock_is_asking),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_lock_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_signal_new ("served", SG_TYPE_LOCK, G_TYPE_NONE);
  sg_signal_new ("closed", SG_TYPE_LOCK, G_TYPE_NONE);
  sg_signal_new ("offered", SG_TYPE_LOCK, G_TYPE_NONE);
}

static void
sg_lock_init (SgLock *self)
{
  self->now = g_get_real_time;
}

SgLock *
sg_lock_new (GSettings *settings)
{
  SgLock *self = g_object_new (SG_TYPE_LOCK, NULL);

  self->settings = sg_object_own (self, g_object_ref (settings));
  sg_signal_follow (settings, "changed::" PIN_KEY, on_pin_changed, self);
  sg_object_refresh (self);
  return self;
}
