/* One thing that a person does, such as a game, a lesson or the list of games. It owns its state,
 * and has no widgets, so its page can be built again at any time. The navigator makes it from a row
 * of the table in app/sg-activities.h.
 *
 * Property: "bottom", the side at the bottom of its board.
 * Signal: "changed", which one without a model may emit for its page. */
#pragma once

#include "play/sg-controller.h"

typedef struct _SgSession SgSession;

#define SG_TYPE_ACTIVITY (sg_activity_get_type ())
G_DECLARE_FINAL_TYPE (SgActivity, sg_activity, SG, ACTIVITY, GObject)

/* What an activity does. Any function may be NULL. */
typedef struct
{
  /* The state begins as zeros. clear() is called even if make() has refused. */
  gsize state_size;
  void (*clear) (gpointer state);

  /* Takes the argument, which may be NULL, and whose type the activity names. The activity that it
   * is opened from is still shown. Returns FALSE if there is nothing to show. */
  gboolean (*make) (SgActivity *self, gconstpointer argument);
  /* An argument, which is a string, that makes the same again for the next player. */
  char *(*dup_argument) (SgActivity *self);

  /* Each time that it comes into view, and leaves it. `from` may be NULL. */
  void (*start) (SgActivity *self, SgActivity *from);
  void (*stop) (SgActivity *self);
  /* Whether a launch goes straight to it, as a room is waiting. So it is made at the launch. */
  gboolean (*is_pressing) (SgActivity *self);
  /* Whether Back leads to the activity that it is opened from, rather than to its parent. */
  gboolean (*returns_to) (SgActivity *self, SgActivity *from);
  /* Hears of each step between any two activities, so it is made at the launch. */
  void (*watch) (SgActivity *self, SgActivity *from, SgActivity *to);

  /* What its board shows, unless that is its controller's game. */
  const SgPosition *(*get_position) (SgActivity *self);
  const SgPlayers *(*get_players) (SgActivity *self);
  /* What Save writes. */
  SgGame *(*dup_game) (SgActivity *self);

  /* For keeping the pen's annotations with a move. The first gives NULL if none is shown. */
  GNode *(*find_move) (SgActivity *self);
  void (*annotate) (SgActivity *self, GNode *move, const char *text);
  /* Whether its board may change by itself even while it is not watched. */
  gboolean is_restless;
} SgActivityInterface;

typedef enum
{
  /* It is found as it was left until the player changes, or for the whole run. Any other lasts
   * only while it is shown or on the way back. */
  SG_ACTIVITY_KEPT = 1 << 0,
  SG_ACTIVITY_KEPT_FOR_ALL = 1 << 1,
  /* It does not matter there who is playing. */
  SG_ACTIVITY_IMPERSONAL = 1 << 2,
  /* A player who is chosen from there goes on with it, rather than at home. */
  SG_ACTIVITY_HANDED_OVER = 1 << 3,
  /* It holds unsaved work, which waits while only impersonal activities are shown. */
  SG_ACTIVITY_WAITS = 1 << 4,
  /* Back leads to wherever it was opened from. */
  SG_ACTIVITY_RETURNS = 1 << 5,
  /* Back never leads to it. */
  SG_ACTIVITY_PASSING = 1 << 6,
  /* A game is played there. */
  SG_ACTIVITY_GAME = 1 << 7,
  /* A launch goes to the unfinished game instead, if there is one. */
  SG_ACTIVITY_YIELDS = 1 << 8,
  /* Showing it needs the PIN. When the lock closes, the program leaves it, and Back passes it by.
   * Showing an activity that has neither this flag nor the next closes the lock. */
  SG_ACTIVITY_LOCKED = 1 << 9,
  /* The lock stays as it is there until the idle time is up, and the activity stays after that, so
   * its actions must ask for themselves. Both flags together suit unsaved work. */
  SG_ACTIVITY_GUARDED = 1 << 10,
} SgActivityFlags;

/* A row of the table. */
typedef struct
{
  /* It is stored, and taken by the "page" action. */
  const char *name;
  const SgActivityInterface *iface;
  /* Where Back usually leads. Only the first row, home, has NULL. */
  const char *parent;
  SgActivityFlags flags;
  /* What Back is called when it leads here, still to be translated; or NULL. */
  const char *back_label;
} SgActivityKind;

/* For an activity that has no state, and whose page shows the session's. */
extern const SgActivityInterface sg_plain_activity;

/* NULL if make() refuses. It does not hold the session. */
SgActivity *sg_activity_new (const SgActivityKind *kind, SgSession *session,
                             gconstpointer argument);

const SgActivityKind *sg_activity_get_kind (SgActivity *self);
SgSession *sg_activity_get_session (SgActivity *self);
gpointer sg_activity_get_state (SgActivity *self);

/* FALSE for NULL. */
gboolean sg_activity_is (SgActivity *self, SgActivityFlags flag);

/* For make(). It takes over `model`, the object that its page binds to. `controller` is the
 * model's own, or NULL. */
void sg_activity_set_model (SgActivity *self, gpointer model, SgController *controller);
gpointer sg_activity_get_model (SgActivity *self);
SgController *sg_activity_get_controller (SgActivity *self);

/* Each is NULL if it shows none. */
SgGame *sg_activity_get_game (SgActivity *self);
const SgPosition *sg_activity_get_position (SgActivity *self);
const SgPlayers *sg_activity_get_players (SgActivity *self);

guint sg_activity_get_bottom (SgActivity *self);
void sg_activity_set_bottom (SgActivity *self, guint side);

/* Brings the next side to the bottom. */
void sg_activity_turn_board (SgActivity *self);

/* Another activity whose board it shows, or NULL. It holds that one, and turns with it. */
SgActivity *sg_activity_get_source (SgActivity *self);
void sg_activity_set_source (SgActivity *self, SgActivity *source);
