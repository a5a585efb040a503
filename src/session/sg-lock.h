/* The teacher's lock. It guards against mischief at a shared board, and keeps nothing secret.
 * Without a PIN it is always open. With one, the right PIN opens it, and it closes after some idle
 * minutes, or when the navigator says so. The settings hold only a salted hash.
 *
 * Properties: "has-pin"; "open"; "closable", if both; "asking", while something waits for the PIN.
 * Signals: "served", after what waited has run; "closed"; "offered", when a PIN is worth having. */
#pragma once

#include <gio/gio.h>

#define SG_TYPE_LOCK (sg_lock_get_type ())
G_DECLARE_FINAL_TYPE (SgLock, sg_lock, SG, LOCK, GObject)

enum
{
  SG_PIN_LENGTH = 4,
  SG_LOCK_IDLE_MINUTES = 3,
  /* After so many wrong PINs in a row, each further try must wait. */
  SG_LOCK_FREE_TRIES = 5,
  SG_LOCK_WAIT_SECONDS = 30
};

typedef void (*SgLockedFunc) (gpointer data);

SgLock *sg_lock_new (GSettings *settings);

gboolean sg_lock_has_pin (SgLock *self);
gboolean sg_lock_is_open (SgLock *self);
gboolean sg_lock_is_asking (SgLock *self);

/* Calls `func` at once if the lock is open, and otherwise after the right PIN. It is never called
 * if the question is cancelled, another activity is shown, or a later call takes its place.
 * `free_data`, which may be NULL, is called in any case. */
void sg_lock_run (SgLock *self, SgLockedFunc func, gpointer data, GDestroyNotify free_data);

/* Answers the question, and says whether that opened the lock. No PIN does during a wait. */
gboolean sg_lock_try (SgLock *self, const char *pin);
void sg_lock_cancel (SgLock *self);

/* How many seconds the next try must still wait. */
guint sg_lock_count_wait (SgLock *self);

/* Sets or changes the PIN, which is SG_PIN_LENGTH digits, or for NULL removes it. This is itself
 * behind the lock, and leaves it open. */
void sg_lock_set_pin (SgLock *self, const char *pin);

/* Emits "offered", unless there is a PIN. */
void sg_lock_offer (SgLock *self);

void sg_lock_close (SgLock *self);

/* Someone has used the program, so the idle time begins again, unless it was up already. */
void sg_lock_touch (SgLock *self);

/* Where the time comes from, in microseconds. It is g_get_real_time() until it is set, since that
 * goes on while the computer sleeps. */
void sg_lock_set_clock (SgLock *self, gint64 (*now) (void));

/* Closes it if the idle time is up. An open lock does this by itself every few seconds. */
void sg_lock_tick (SgLock *self);

/* Removes a forgotten PIN without asking, and says whether the settings took that. A lock on them
 * follows, in any process. */
gboolean sg_lock_forget_pin (SgLock *self);
