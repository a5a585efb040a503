/* The stack of activities. The top one is shown, and Back pops it. A kind is on the stack at most
 * once, so Back never goes round in a circle.
 *
 * Signal: "changed", once another activity is shown, with the one that was left or NULL. */
#pragma once

#include "session/sg-activity.h"
#include "session/sg-lock.h"

#define SG_TYPE_NAVIGATOR (sg_navigator_get_type ())
G_DECLARE_FINAL_TYPE (SgNavigator, sg_navigator, SG, NAVIGATOR, GObject)

/* `kinds` ends with a row of zeros. Nothing is shown until an activity is opened. */
SgNavigator *sg_navigator_new (const SgActivityKind *kinds, SgSession *session);

/* Without one, the flags for the lock mean nothing. With one, a PIN that is given on any other
 * activity than a locked or guarded one is good for that one action. */
void sg_navigator_set_lock (SgNavigator *self, SgLock *lock);

/* Whether showing an activity would now ask for the PIN. */
gboolean sg_navigator_is_barred (SgNavigator *self, const SgActivityKind *kind);

/* NULL if none has the name. */
const SgActivityKind *sg_navigator_find_kind (SgNavigator *self, const char *name);

/* Shows an activity, and says whether it could. With an argument it is always made anew; without,
 * only if there is none of that name. One that needs the PIN gives FALSE, and is shown after it. */
gboolean sg_navigator_open (SgNavigator *self, const char *name, gconstpointer argument);

/* Shows an activity that is pressing, and says whether there was one. */
gboolean sg_navigator_open_pressing (SgNavigator *self);

void sg_navigator_go_back (SgNavigator *self);

SgActivity *sg_navigator_get_shown (SgNavigator *self);

/* Where Back leads; NULL at home. */
const SgActivityKind *sg_navigator_get_back (SgNavigator *self);

/* The activity whose unsaved work waits, or NULL. */
SgActivity *sg_navigator_get_waiting (SgNavigator *self);

/* Whether an activity has that name, or is below it by way of its parents. FALSE for NULL. */
gboolean sg_navigator_is_within (SgNavigator *self, SgActivity *activity, const char *name);

/* A kept activity, shown or not. It is made if need be, and NULL if it cannot be. */
SgActivity *sg_navigator_get (SgNavigator *self, const char *name);

/* Forgets an activity that has nothing to show any longer. If it is shown, it goes back first. */
void sg_navigator_drop (SgNavigator *self, const char *name);

/* Forgets those that were the last player's. Nothing is shown until one is opened. */
void sg_navigator_change_player (SgNavigator *self);

typedef enum
{
  SG_COVER_DIALOG = 1 << 0,
  SG_COVER_PEN = 1 << 1,
} SgCover;

/* While anything covers the shown board, nobody but a person moves, and no clock runs. */
void sg_navigator_set_covered (SgNavigator *self, SgCover cover, gboolean covered);
