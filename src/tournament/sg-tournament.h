/* A class's tournament: its entrants and its rounds. It holds no names, and is a plain value. */
#pragma once

#include "tournament/sg-pairing.h"
#include "tournament/sg-ranking.h"

enum
{
  SG_FEWEST_ENTRANTS = 3,
  SG_MOST_ALL_PLAY_ALL = 8,
  SG_MOST_PLANNED_ROUNDS = 15,
  /* In characters. */
  SG_LONGEST_TOURNAMENT_TITLE = 100
};

/* The room's clock, which goes on while the program is not running. Times are in microseconds. */
typedef struct
{
  /* What had been used when it was last stopped. */
  GTimeSpan used;
  /* Since 1970, or 0 while it stands. */
  gint64 started_at;
} SgRoomClock;

/* All zeros is one that has yet to begin. */
typedef struct
{
  char title[4 * SG_LONGEST_TOURNAMENT_TITLE + 4];
  SgSystem system;
  guint n_planned;
  guint minutes;
  guint n_stones;

  /* The players' ids, in the order of seeding. Those who join later come last. */
  guint n_entrants;
  SgId entrants[SG_MOST_ENTRANTS];
  /* They are not expected again. */
  SgEntrants withdrawn;

  /* Only the last may have open tables. */
  guint n_rounds;
  SgPairing rounds[SG_MOST_PLANNED_ROUNDS];
  /* When that was paired, in microseconds since 1970. */
  gint64 paired_at;
  SgRoomClock clock;
} SgTournament;

/* A longer one is cut. */
void sg_tournament_set_title (SgTournament *self, const char *title);

/* The title, fit to be shown or to stand in a sentence; or else "Tournament". */
char *sg_tournament_dup_label (const SgTournament *self);

/* The entrant who is that player, or SG_NOBODY. */
guint sg_tournament_find (const SgTournament *self, SgId id);

/* What suits so many players, and the most that they can have. */
guint sg_tournament_propose_rounds (guint n_players);
guint sg_tournament_limit_rounds (guint n_players);

/* The system of the next round, if it then has so many entrants. An all-play-all goes on as a Swiss
 * once someone joins for whom its schedule has no room, or it gets more rounds than that has. */
SgSystem sg_tournament_choose_system (const SgTournament *self, guint n_entrants);

/* Pairs the next round. `here` has the ids of two or more players, in the order of seeding. Those
 * who are new join, and must fit. */
void sg_tournament_pair (SgTournament *self, const SgId *here, guint n_here);

/* Whether the last round has a game's result, or a game on the screen; and whether it has those, or
 * time off its clock. */
gboolean sg_tournament_has_games (const SgTournament *self);
gboolean sg_tournament_is_under_way (const SgTournament *self);

/* Changes who is here without moving anyone: whoever has gone forfeits an open game, and whoever
 * has come gets their table back, or else an opponent who is free and new to them. Returns how many
 * are left to wait for the next round. */
guint sg_tournament_amend (SgTournament *self, const SgId *here, guint n_here);

/* Drops the last round, and those who joined only for it. */
void sg_tournament_take_back (SgTournament *self);

/* Who has a table in a round, or the bye, and has not forfeited. */
SgEntrants sg_tournament_find_present (const SgTournament *self, guint round);

guint sg_tournament_count_open (const SgTournament *self);
guint sg_tournament_count_finished_rounds (const SgTournament *self);
gboolean sg_tournament_is_over (const SgTournament *self);

/* Of the first rounds, which must be finished. Free it with g_free(). */
SgCrosstable *sg_tournament_dup_crosstable (const SgTournament *self, guint n_rounds);

/* `now` is in microseconds since 1970. */
GTimeSpan sg_tournament_find_time_left (const SgTournament *self, gint64 now);
void sg_tournament_run_clock (SgTournament *self, gboolean running, gint64 now);
