/* What the releases before the store kept in the data folder, read into memory. docs/store.md lists
 * the files. */
#pragma once

#include "game/sg-game.h"
#include "store/sg-db.h"
#include "util/sg-id.h"

enum
{
  /* This player's library was the top of the folder, and their progress the desktop's settings. */
  SG_OLD_FIRST_PLAYER = 1
};

typedef struct
{
  guint old_id;
  /* Where the player's folder will be moved, or NULL. */
  char *aside;
  /* SgOldGame, the earliest first. */
  GPtrArray *games;
  /* The player's keys, as GVariant text; and whether some or all have been lost. */
  GKeyFile *progress;
  gboolean is_damaged;
  /* The place that each finished game was counted with, by its fingerprint. */
  GHashTable *places;
  /* It is 0 until the player is in the store. */
  SgId id;
} SgOldPlayer;

typedef struct
{
  SgOldPlayer *owner;
  /* Its number in its library, or 0. */
  guint number;
  char *name;
  char *aside;
  gint64 modified;
  gboolean is_deleted;
  /* Whether its library noted when it was begun. Otherwise it has its file's date. */
  gboolean is_dated;
  /* Its seats have the old ids. */
  SgGame *game;
  /* It is the same in every copy. */
  char *fingerprint;
} SgOldGame;

typedef struct
{
  /* NULL if there was no folder of players. */
  GKeyFile *roster;
  /* SgOldPlayer, by their ids, and always with the first. */
  GPtrArray *players;
} SgOldHome;

#define SG_OLD_PROGRESS_GROUP "progress"

/* Whether something at the top of the data folder is to be taken in. */
gboolean sg_old_home_wants (const char *name);

/* Reads all that has not been taken in yet, and notes in `db` where each will be moved, and what
 * could not be read. `settings` is the first player's progress, or NULL. */
SgOldHome *sg_old_home_read (const char *folder, const char *settings, SgDb *db);
void sg_old_home_free (SgOldHome *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgOldHome, sg_old_home_free)

/* NULL if there is no such player. */
SgOldPlayer *sg_old_home_find_player (SgOldHome *self, gint64 old_id);

/* NULL if the player has no such key, or it has another type. */
GVariant *sg_old_player_read (const SgOldPlayer *self, const char *key, const char *type);

/* Keeps where the player was. They must be in the store. */
void sg_old_player_put_note (const SgOldPlayer *self, SgDb *db, const char *key, const char *value);

/* Whether it was the player's open game, or their practice game. */
gboolean sg_old_game_is_open (const SgOldGame *self);
gboolean sg_old_game_is_practice (const SgOldGame *self);

/* What results knew a game by: the date on which it was begun, and a digest of its deal. */
char *sg_old_fingerprint_new (const char *kept, const SgDeal *deal);

/* The date in a fingerprint, in microseconds since 1970, or 0. */
gint64 sg_old_fingerprint_to_stamp (const char *fingerprint);

/* Reads the sets of exercises straight into `db`. */
void sg_old_home_take_sets (const char *folder, SgDb *db);
