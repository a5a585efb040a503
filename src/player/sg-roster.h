/* The store's players and classes. There is always at least one player.
 *
 * Signal: "changed". Properties: "several", whether there is more than one player; "can-restore".
 */
#pragma once

#include "player/sg-player-info.h"
#include "store/sg-store.h"

#define SG_TYPE_ROSTER (sg_roster_get_type ())
G_DECLARE_FINAL_TYPE (SgRoster, sg_roster, SG, ROSTER, GObject)

/* The `settings` hold the class that is at the board. */
SgRoster *sg_roster_new (SgStore *store, GSettings *settings);

SgStore *sg_roster_get_store (SgRoster *self);

gboolean sg_roster_has_several (SgRoster *self);

/* NULL if there is no such player. What it returns lasts until the next change. */
SgPlayerInfo *sg_roster_find (SgRoster *self, SgId id);

/* Who is at the board until someone is chosen: the earliest player, and no pupil if it can be. */
SgId sg_roster_get_usual (SgRoster *self);

/* A club counts as a class here. It also has guests, whose own class is another. */
gboolean sg_roster_is_club (SgRoster *self, const char *class_name);
gboolean sg_roster_is_member (SgRoster *self, SgPlayerInfo *info, const char *class_name);

/* The SgIds of a class's guests, or else of its own pupils. */
GArray *sg_roster_list_ids (SgRoster *self, const char *class_name, gboolean guests);

/* The SgPlayerInfos of a class in order; for "", those in none; and for NULL, all. */
GPtrArray *sg_roster_list (SgRoster *self, const char *class_name);

/* The same for the players who are in the bin with an entry, or for the one player who has `id`,
 * wherever they are. */
GPtrArray *sg_roster_list_binned (SgRoster *self, SgId entry, SgId id);

/* A class exists while it has a pupil. */
GStrv sg_roster_list_classes (SgRoster *self);

/* The class that `name` is a spelling of, other than `except`; or NULL. */
char *sg_roster_find_class (SgRoster *self, const char *name, const char *except);

/* The class that is at the board, which is remembered; "" if there is none. */
const char *sg_roster_get_class (SgRoster *self);
void sg_roster_set_class (SgRoster *self, const char *class_name);

/* The picture that the next new player gets. */
guint sg_roster_suggest_picture (SgRoster *self);

/* Stores SgPlayerInfos. Those without an id are added. `ids`, unless it is NULL, gets the id of
 * each. */
void sg_roster_put (SgRoster *self, const GPtrArray *infos, SgId *ids);

/* Each puts them in the bin. A club's guests only leave it. */
void sg_roster_remove (SgRoster *self, SgId id);
void sg_roster_remove_class (SgRoster *self, const char *class_name);

/* Undoes the latest removal, of those made since the launch, and since a player was last added. */
gboolean sg_roster_can_restore (SgRoster *self);
void sg_roster_restore (SgRoster *self);
