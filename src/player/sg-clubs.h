/* Who is in which club. A pupil has one class, and may be in any number of clubs besides. */
#pragma once

#include "store/sg-store.h"

/* For each club's name, the set of its members' ids. A club exists while it has a member. */
GHashTable *sg_clubs_read (SgStore *store);

/* Has the players with these ids join a club, or leave it. */
void sg_clubs_set_members (SgStore *store, const char *club, const SgId *ids, guint n_ids,
                           gboolean join);
