/* The list of sets, of which one is open: at first the newest. Sets are named by their indices
 * here. */
#pragma once

#include "session/sg-session.h"

guint sg_exercises_find_open_set (SgSession *session);
void sg_exercises_open_set (SgSession *session, guint index);

/* Where to go on in the open set: at the last change, or else the first exercise that is not
 * solved. NULL if there is no set. */
const SgStep *sg_exercises_find_next (SgSession *session);

/* Whoever comes to the list from the puzzles is there only to solve, and so is a pupil who has
 * taken the board, until the list is next reached by a teacher's way. */
gboolean sg_exercises_offers_making (SgSession *session);

void sg_exercises_solve (SgSession *session, guint set, guint index);

/* Takes a set in place of the one with `number`, or as a new one for 0, and opens it at the
 * exercise that has changed. */
void sg_exercises_store (SgSession *session, guint number, SgLesson *set, guint changed);

/* With an offer to undo it. A set goes with its last exercise. It does nothing while the lock is
 * closed, since the indices might not last until it opens. */
void sg_exercises_delete (SgSession *session, guint set, guint first, guint n);

/* Changes an exercise's place with the one before it, for -1, or after it, for 1. It too does
 * nothing while the lock is closed. */
void sg_exercises_move (SgSession *session, guint set, guint index, int direction);

/* Which way an exercise went, if that was the set's last change; or else 0. */
int sg_exercises_get_direction (SgSession *session, guint set);

/* By its number, since the sets may change while a title is typed. It is behind the lock. */
void sg_exercises_rename (SgSession *session, guint number, const char *title);

/* Shows the outcome of sg_set_open(), which was not cancelled. A set is taken in behind the lock.
 */
void sg_exercises_finish_opening (SgSession *session, GFile *file, GAsyncResult *result);

void sg_exercises_save (SgSession *session, const SgLesson *set, GFile *file);
