/* A store's file that was found damaged has been set aside, and a new one begun. Until someone has
 * dealt with that, every launch offers the latest automatic copy. */
#pragma once

#include "store/sg-store.h"

gboolean sg_damage_is_open (SgStore *store);

/* The latest automatic copy that can be restored, or NULL. */
GFile *sg_damage_find_copy (SgStore *store);

/* What to say if there is none. */
char *sg_damage_dup_loss (SgStore *store);

/* Call it with a file that has been restored, or with NULL if there is no copy. The offer stays
 * after any other backup, which may hold less. */
void sg_damage_close (SgStore *store, GFile *restored);
