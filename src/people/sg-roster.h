/* This machine's players and classes, and where each player's progress and games lie.
 *
 * The first player is always there, and owns the desktop's settings and the top of the data folder.
 * A change is on the disk when its call returns; one that fails changes nothing.
 *
 * Signal: "changed". Properties: "several", whether there is more than one player; "can-restore".
 */
#pragma once

#include "people/sg-profile.h"
#include "storage/sg-library.h"

#define SG_TYPE_ROSTER (sg_roster_get_type ())
G_DECLARE_FINAL_TYPE (SgRoster, sg_roster, SG, ROSTER, GObject)

SgRoster *sg_roster_new (GSettings *settings, const char *folder);

/* Why the players could not be read, or NULL. Their file is then left as it is. */
const char *sg_roster_get_failure (SgRoster *self);

gboolean sg_roster_has_several (SgRoster *self);

/* NULL if there is no such player. A profile lasts until the next change. */
SgProfile *sg_roster_find (SgRoster *self, guint id);

/* The SgProfiles of a class in order; for "", those in none; and for NULL, all. */
GPtrArray *sg_roster_list (SgRoster *self, const char *class_name);

/* A class exists while it has a pupil. */
GStrv sg_roster_list_classes (SgRoster *self);

/* The class that is at the board, which is remembered; "" if there is none. */
const char *sg_roster_get_class (SgRoster *self);
void sg_roster_set_class (SgRoster *self, const char *class_name);

/* The picture that the next new player gets. */
guint sg_roster_suggest_picture (SgRoster *self);

/* Stores SgProfiles. Those without an id are added. */
gboolean sg_roster_put (SgRoster *self, const GPtrArray *profiles, GError **error);

/* Takes SgProfiles off the roster; the first player stays. Their data waits for sg_roster_purge().
 */
gboolean sg_roster_remove (SgRoster *self, const GPtrArray *profiles, GError **error);

/* Undoes the latest removal, of those made since a player was last added. */
gboolean sg_roster_can_restore (SgRoster *self);
gboolean sg_roster_restore (SgRoster *self, GError **error);

/* Each player's own data, in sg-roster-data.c */

/* Holds the player's games. */
char *sg_roster_dup_folder (SgRoster *self, guint id);

/* The same object for as long as it is held. */
GSettings *sg_roster_open_settings (SgRoster *self, guint id);

/* Whether anything has been stored for the player. Opening the settings makes a folder. */
gboolean sg_roster_has_settings (SgRoster *self, guint id);

/* Deletes the removed players' data for good, and takes their names out of everyone else's games.
 * `open` is the one library that is in use; such games of it are closed. Whatever fails is tried
 * again the next time. */
void sg_roster_purge (SgRoster *self, SgLibrary *open);
