/* Home: the path as the present player finds it, and the one best thing to do next.
 *
 * Signal: "changed", when there is another tally.
 * Properties: what the page shows, listed in the class. */
#pragma once

#include "session/sg-session.h"

#define SG_TYPE_HOME (sg_home_get_type ())
G_DECLARE_FINAL_TYPE (SgHome, sg_home, SG, HOME, GObject)

const SgTally *sg_home_get_tally (SgHome *self);

/* Whether nothing has happened here yet, so that there is no path to show. */
gboolean sg_home_is_new (SgHome *self);

/* Whether the unfinished game is the thing to do, as for someone who has never taken the path. */
gboolean sg_home_suggests_game (SgHome *self);

/* The index at which the player stood when this was last called, to walk on from. */
guint sg_home_take_last_place (SgHome *self);

void sg_home_open (SgHome *self, guint index);

/* Opens the next station. Once all are done, it is today's puzzle, and then one that lacks a star.
 */
void sg_home_go_on (SgHome *self);
