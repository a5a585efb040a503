/* The tables of the store and of a backup, which docs/store.md describes. */
#pragma once

#include "store/sg-db.h"
#include "util/sg-id.h"

/* How an attempt ended. The numbers are stored. */
typedef enum
{
  /* Given up, or still going on. */
  SG_OUTCOME_LEFT,
  /* Done with any SgHelp. */
  SG_OUTCOME_HELPED,
  /* Done unaided, but not at the first try. */
  SG_OUTCOME_RETRIED,
  SG_OUTCOME_CLEAN,
} SgOutcome;

/* What an attempt is at, or what an earlier release's progress is about. The numbers are stored. */
typedef enum
{
  SG_KIND_STEP,
  SG_KIND_PUZZLE,
  SG_KIND_EXERCISE,
  SG_KIND_DRILL,
  /* These three are only carried over. */
  SG_KIND_EVEN_RUNG,
  SG_KIND_BEATEN_RUNG,
  SG_KIND_RESULT,
  /* An attempt again: at a win or a finish that was overlooked in one of the player's games. */
  SG_KIND_OVERLOOKED,
  /* In the same table, but no attempt: a forbidden move that was tried in a game. */
  SG_KIND_GAME_MISTAKE,
} SgKind;

typedef enum
{
  SG_SCHEMA_NONE,
  SG_SCHEMA_OLDER,
  SG_SCHEMA_OURS,
  SG_SCHEMA_NEWER,
  /* Also if the database has an error. */
  SG_SCHEMA_FOREIGN,
} SgSchema;

/* From the file's header. */
SgSchema sg_schema_identify (SgDb *db);

/* Makes the tables that an empty or an older database lacks. */
void sg_schema_complete (SgDb *db);

/* An empty store in memory. */
SgDb *sg_schema_new_db (void);

/* Reads every page, and marks the database as damaged unless it is sound and has just the tables of
 * its version. */
void sg_schema_verify (SgDb *db);

/* The id of a pupil from a class list, so that two machines that load one list have the same
 * pupils. 0 if the list gave no number. */
SgId sg_schema_derive_pupil (const char *class_name, const char *number, const char *listed);

/* Makes the player ?1 if there is none, as after another instance has erased them. Whatever a
 * player earns is written after this, so that it always has an owner. */
#define SG_SQL_ENSURE_PLAYER                    \
  "INSERT OR IGNORE INTO players (id, ordinal)" \
  " SELECT ?1, 1 + coalesce ((SELECT max (ordinal) FROM players), 0);"

/* Who is at the board until someone is chosen: the earliest player, and no pupil if it can be. One
 * who comes with a backup does not displace the machine's own. */
#define SG_SQL_USUAL_PLAYER                                    \
  "SELECT id FROM players WHERE bin = 0 ORDER BY class != ''," \
  " id != (SELECT usual FROM store), ordinal, id LIMIT 1"

/* Whether a row of `players` is only the one that every new store has, and has never been used. */
#define SG_SQL_IS_BLANK                                                                            \
  "(ordinal = 1 AND changed = 0 AND NOT EXISTS (SELECT * FROM attempts WHERE player = players.id)" \
  " AND NOT EXISTS (SELECT * FROM carried WHERE player = players.id) AND NOT EXISTS"               \
  " (SELECT * FROM seats JOIN games USING (family) WHERE player = players.id AND moves > 0))"

/* Whether a row of `attempts` is one. */
#define SG_SQL_IS_ATTEMPT "kind != 8"
G_STATIC_ASSERT (SG_KIND_GAME_MISTAKE == 8);

/* Whether a row of `games` is on anyone's list. */
#define SG_SQL_IS_LISTED                                                                    \
  "games.bin = 0 AND moves > 0 AND EXISTS (SELECT * FROM seats JOIN players ON id = player" \
  " WHERE seats.family = games.family AND players.bin = 0)"

/* Whether a row of `players` has entered a row of `tournaments`. */
#define SG_SQL_HAS_ENTERED "instr (entrants, ' ' || players.id || ' ')"

/* The order of a list of games, which is the same on every machine. */
#define SG_SQL_LATEST_FIRST "stamp DESC, family, changed DESC, version"
