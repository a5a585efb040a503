/* The bin. What is deleted stays in its table, marked with an entry here, until it is brought back
 * or erased. */
#pragma once

#include "store/sg-store.h"

enum
{
  SG_BIN_DAYS = 30
};

/* The numbers are stored. */
typedef enum
{
  SG_BINNED_PLAYER,
  SG_BINNED_CLASS,
  SG_BINNED_GAME,
  SG_BINNED_SET,
  /* All that a player had earned. Their games stay, and no longer count. */
  SG_BINNED_PROGRESS,
  SG_BINNED_TOURNAMENT,
  SG_N_BINNED
} SgBinned;

typedef struct
{
  SgId id;
  gint64 stamp;
  SgBinned kind;
  /* Whose progress it is, or who deleted the game; otherwise 0. */
  SgId player;
  /* When its days began, by the clock, in microseconds since 1970. */
  gint64 time;
} SgBinEntry;

/* Stores an entry, for a change that then marks its rows. */
void sg_bin_entry_put (const SgBinEntry *self, SgDb *db);

/* Counting the day that has begun. */
guint sg_bin_entry_count_days_left (const SgBinEntry *self);

void sg_bin_take_players (SgStore *store, SgBinned kind, const SgId *ids, guint n_ids);

/* Each returns the entry's id. What another instance has changed meanwhile stays. */
SgId sg_bin_take_game (SgStore *store, SgId player, SgId family, const char *version);
SgId sg_bin_take_set (SgStore *store, SgId family, const char *version);
SgId sg_bin_take_tournament (SgStore *store, SgId family, const char *version);
SgId sg_bin_take_progress (SgStore *store, SgId player);

/* SgBinEntry, the latest first. */
GArray *sg_bin_list (SgStore *store);

/* `topics` are those that the entry may touch. */
void sg_bin_bring_back (SgStore *store, SgId entry, SgTopics topics);

/* Erases all that is in it for good, also from the automatic copies and from the files that were
 * taken in. A game of an erased player stays, without their name, if it is someone else's too. */
void sg_bin_empty (SgStore *store);

/* The same for what has been there for SG_BIN_DAYS at `now`, in microseconds since 1970. */
void sg_bin_expire (SgStore *store, gint64 now);

/* For a change that has taken rows out of the bin. */
void sg_bin_drop_empty_entries (SgDb *db);
