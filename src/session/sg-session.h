/* One run of the program: it opens the store, holds the player, and restores the last activity.
 *
 * Signals: "language-changed"; "player-changed". */
#pragma once

#include "assess/sg-rating-store.h"
#include "learn/sg-learner.h"
#include "learn/sg-sets.h"
#include "session/sg-backups.h"
#include "session/sg-navigator.h"
#include "session/sg-open-games.h"
#include "util/sg-writer.h"

#define SG_TYPE_SESSION (sg_session_get_type ())
G_DECLARE_FINAL_TYPE (SgSession, sg_session, SG, SESSION, GObject)

/* It switches to the language in the settings, and takes into the store what lies beside it. */
SgSession *sg_session_new (GSettings *settings, SgStore *store, const SgActivityKind *activities);

/* Brings back the latest unfinished game, and the activity in which the player was. Among several
 * players, it asks who is there. It never begins behind the lock. */
void sg_session_restore (SgSession *self);

/* Waits for all writing, and says whether all that is in the store is on the disk. */
gboolean sg_session_flush (SgSession *self);

/* For quitting: writes everything, and makes an automatic copy. */
void sg_session_close (SgSession *self);

/* Switches the language. With `remember` it is kept for later runs: as the player's own, if they
 * have one or are one of a family, and otherwise as the machine's. */
void sg_session_set_language (SgSession *self, const char *code, gboolean remember);

/* Switches it only until another activity is shown. */
void sg_session_lend_language (SgSession *self, const char *code);

/* A player's language: their own, or else the machine's. Setting it switches nothing. */
const char *sg_session_find_language (SgSession *self, SgId id);
void sg_session_set_player_language (SgSession *self, SgId id, const char *code);

/* Switches to the present player's, as a change of player does. */
void sg_session_speak_to_player (SgSession *self);

/* Fixes the shuffles, the drills and the computer's play. */
void sg_session_set_seed (SgSession *self, guint64 seed);

/* These last for the whole run. The writer is for users' own files, whose disk may be slower than
 * the store's. */
GSettings *sg_session_get_settings (SgSession *self);
SgStore *sg_session_get_store (SgSession *self);
SgRoster *sg_session_get_roster (SgSession *self);
SgSets *sg_session_get_sets (SgSession *self);
SgBackups *sg_session_get_backups (SgSession *self);
SgWriter *sg_session_get_writer (SgSession *self);
SgNotice *sg_session_get_notice (SgSession *self);
SgNavigator *sg_session_get_navigator (SgSession *self);
SgLock *sg_session_get_lock (SgSession *self);
SgRatingStore *sg_session_get_ratings (SgSession *self);

/* Nothing is shown afterwards, until an activity is opened. */
void sg_session_set_player (SgSession *self, SgId id);

/* These are the present player's, and are other objects after a change of player. */
SgPlayer *sg_session_get_player (SgSession *self);
SgLibrary *sg_session_get_library (SgSession *self);
SgOpenGames *sg_session_get_games (SgSession *self);
SgLearner *sg_session_get_learner (SgSession *self);

/* As sg_lock_run(), for a function that needs the session too. */
typedef void (*SgSessionFunc) (SgSession *self, gpointer data);
void sg_session_run_locked (SgSession *self, SgSessionFunc func, gpointer data,
                            GDestroyNotify free_data);

/* Shorthands for the navigator. */
#define sg_open(session, name, argument) \
  sg_navigator_open (sg_session_get_navigator (session), name, argument)
#define sg_get_shown(session) sg_navigator_get_shown (sg_session_get_navigator (session))
#define sg_get_kept(session, name) sg_navigator_get (sg_session_get_navigator (session), name)
#define sg_is_within(session, name) \
  sg_navigator_is_within (sg_session_get_navigator (session), sg_get_shown (session), name)
