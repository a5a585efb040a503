/* One state of a game, as a row of the store: its text, and what lists and tables need to know
 * without reading that. Any thread may make one. */
#pragma once

#include "game/sg-showing.h"
#include "store/sg-version.h"

/* The column `places` has a digit for each side. A result that is not whole counts from this letter
 * instead, and this condition on a row of `seats` leaves it out. */
#define SG_PLACE_NOT_WHOLE 'a'
#define SG_SQL_IS_WHOLE "substr (places, side + 1, 1) < 'a'"

/* What a list shows of a game. */
typedef struct
{
  /* Only in one that has been read. */
  SgId family;
  char *title;
  char *date;
  /* Those who had the seats last. One of the store's players has no name here. */
  SgPlayers players;
  gboolean taken_over[SG_N_SIDES];
  /* The last position of a finished game, and otherwise the live one. */
  SgPosition position;
  /* While the others play on after a win, it ranks them as they stand. */
  SgResult result;
  /* After the result, the players have played on, or undone moves: whose turn it is there, or else
   * SG_SIDE_NONE; and how that stands. */
  SgSide sequel_mover;
  SgResult sequel;
  /* In the main line. */
  guint n_moves;
} SgGameSummary;

void sg_game_summary_init (SgGameSummary *self, SgGame *game);
void sg_game_summary_clear (SgGameSummary *self);

/* Whether a side has a seat, or had one until it was emptied. */
static inline gboolean
sg_game_summary_has_seat (const SgGameSummary *self, SgSide side)
{
  return self->position.stones[side] != 0 || self->result.places[side] != 0;
}

/* Fails if there is no such row, or it makes no sense. `self` needs clearing either way. */
gboolean sg_game_summary_read (SgGameSummary *self, SgDb *db, guint number);

/* Who has a game on their list. */
typedef struct
{
  SgId player;
  /* SG_SIDE_NONE for someone who only had it on the board. */
  SgSide side;
  /* Whether the seat shows the player's name. The only person in a game needs none. */
  gboolean named;
  /* Whether its result is the player's. */
  gboolean counts;
} SgSeat;

typedef struct
{
  SgId family;
  char *version;
  /* The number that it would like, or 0. */
  guint number;
  /* When it was begun, and last changed. */
  gint64 stamp;
  gint64 changed;

  /* The rest is from the game. */
  char *text;
  char *kept;
  char *file;
  SgEvenMatch even_match;
  SgGameSummary summary;
  gboolean can_go_on;
  /* For the only person: the rung of the next even match, and the stars that were won; or 0. */
  guint next_rung;
  SgTrophies beaten;
} SgGameRecord;

/* The caller fills in the first part, and after that it never changes. */
SgGameRecord *sg_game_record_new (SgGame *game);
SgGameRecord *sg_game_record_ref (SgGameRecord *self);
void sg_game_record_unref (SgGameRecord *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgGameRecord, sg_game_record_unref)

/* Stores it, unless that state or a later one is there. `number` is the row that stands for it. */
SgNews sg_game_record_put (const SgGameRecord *self, SgDb *db, guint *number);

/* Adds a seat to a family, unless the player has one. */
void sg_seat_put (const SgSeat *self, SgDb *db, SgId family);

/* Reads a row, whose seats have no players yet. Its `family` and the rest go to `record`, which is
 * made as for sg_game_record_new(). Fails with G_IO_ERROR_NOT_FOUND if there is none. */
SgGame *sg_game_record_read (SgDb *db, guint number, SgGameRecord **record, GError **error);
