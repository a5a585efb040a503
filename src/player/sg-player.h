/* One player: who they are, their games, their attempts, and all that follows from those. It is a
 * view of the store, so there may be any number for one id. */
#pragma once

#include "player/sg-attempt.h"
#include "player/sg-library.h"
#include "player/sg-standing.h"

#define SG_TYPE_PLAYER (sg_player_get_type ())
G_DECLARE_FINAL_TYPE (SgPlayer, sg_player, SG, PLAYER, GObject)

SgPlayer *sg_player_new (SgRoster *roster, SgId id);

SgId sg_player_get_id (SgPlayer *self);
SgStore *sg_player_get_store (SgPlayer *self);

/* The name and the picture; NULL once the player has been removed. */
SgPlayerInfo *sg_player_get_info (SgPlayer *self);

SgLibrary *sg_player_get_library (SgPlayer *self);
SgStanding *sg_player_get_standing (SgPlayer *self);

/* Notes say where the player was, such as the "page". One that is not there is empty, or 0. */
char *sg_player_recall (SgPlayer *self, const char *key);
gint64 sg_player_recall_number (SgPlayer *self, const char *key);
void sg_player_remember (SgPlayer *self, const char *key, const char *value);
void sg_player_remember_number (SgPlayer *self, const char *key, gint64 value);

/* The code of the player's own language, interned; or NULL for the machine's. */
const char *sg_player_get_language (SgPlayer *self);
void sg_player_set_language (SgPlayer *self, const char *code);

/* Logs an attempt as it stands. Call it again whenever that changes. */
void sg_player_log (SgPlayer *self, SgKind kind, const char *item, SgAttempt *attempt);

/* The best SgOutcome of each item that has been done. */
GHashTable *sg_player_list_done (SgPlayer *self, SgKind kind);

/* Whether an attempt at the item has had help of its own today. */
gboolean sg_player_was_helped (SgPlayer *self, SgKind kind, const char *item);

/* SgPastAttempt, in order: those at drills, puzzles and what was overlooked. */
GArray *sg_player_list_practice (SgPlayer *self);

/* The same for every attempt in the log, of any kind, with its wrong tries. */
GArray *sg_player_list_attempts (SgPlayer *self);

/* Forbidden moves in games are no attempts, and nothing above knows of them. The latest 40 are
 * kept. The list has those since the player's tenth latest game began, as SgPastAttempt. */
void sg_player_log_game_mistake (SgPlayer *self, const char *item, const char *line);
GArray *sg_player_list_game_mistakes (SgPlayer *self);

/* Whether they have an attempt, a game with a move, or progress from an earlier release. */
gboolean sg_player_has_begun (SgPlayer *self);

/* The points that an earlier release had given in a skill's drills. */
guint sg_player_get_carried_points (SgPlayer *self, const char *skill);

/* When today began, as an attempt's time. */
gint64 sg_find_midnight (void);

enum
{
  SG_SECONDS_PER_DAY = 24 * 3600
};
