/* What each player of a tournament did in each round that is over. A player is an index, in the
 * order of seeding. Scores count in half points, so a win is 2. */
#pragma once

#include <glib.h>

enum
{
  SG_MOST_ENTRANTS = 64,
  SG_MOST_ROUNDS = 64,
  /* In place of an opponent. */
  SG_NOBODY = SG_MOST_ENTRANTS
};

enum
{
  SG_HALVES_LOSS,
  SG_HALVES_DRAW,
  SG_HALVES_WIN
};

/* A bit for each player. */
typedef guint64 SgEntrants;

static inline SgEntrants
sg_entrant_bit (guint player)
{
  return player < SG_MOST_ENTRANTS ? (SgEntrants) 1 << player : 0;
}

static inline gboolean
sg_entrants_have (SgEntrants set, guint player)
{
  return (set & sg_entrant_bit (player)) != 0;
}

typedef enum
{
  SG_CELL_ABSENT,
  /* With a win it is the round's bye, and with a draw one that was asked for. */
  SG_CELL_BYE,
  SG_CELL_FORFEIT,
  SG_CELL_GAME
} SgCellKind;

typedef struct
{
  SgCellKind kind;
  guint8 halves;
  /* Only in a forfeit or a game. */
  guint8 opponent;
  /* Only in a game. */
  guint8 starts;
} SgCell;

/* All zeros is empty. It is large, so keep it off the stack. */
typedef struct
{
  guint n_players;
  guint n_rounds;
  SgCell cells[SG_MOST_ENTRANTS][SG_MOST_ROUNDS];
} SgCrosstable;

static inline gboolean
sg_cell_has_opponent (SgCell cell)
{
  return cell.kind == SG_CELL_FORFEIT || cell.kind == SG_CELL_GAME;
}

guint sg_crosstable_count_halves (const SgCrosstable *self, guint player);

/* Those whom a player has faced in cells of one kind. */
SgEntrants sg_crosstable_find_opponents (const SgCrosstable *self, guint player, SgCellKind kind);

/* Such as "+W9", where the opponent's number is their index and one. */
char *sg_cell_to_string (SgCell cell);

/* Takes either case, and any dash. The opponent's number, or else 0, goes to `number`. */
gboolean sg_cell_parse (const char *text, SgCell *cell, guint *number);
