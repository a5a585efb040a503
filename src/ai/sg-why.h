/* Why one move is better than another: a fact that holds after the one and not after the other,
 * checked by listing the legal moves. It knows only what the players can see. */
#pragma once

#include "engine/sg-position.h"

/* What a player can do in one move, the least first. Rows are counted from the player's seat. */
typedef enum
{
  /* Go forward by more rows. */
  SG_FEAT_RUN,
  SG_FEAT_FINISH,
  SG_FEAT_WIN,
  SG_N_FEATS
} SgFeat;

typedef enum
{
  /* No such fact was found. */
  SG_WHY_OTHER,
  /* The better move is the feat. */
  SG_WHY_MISSED,
  /* The worse move goes back, and the better does not, or not as far. */
  SG_WHY_RETREAT,
  /* The mover has the feat on a later turn of the better film, and not of the worse. */
  SG_WHY_SHUT,
  /* A rival has it on a later turn of the worse film, and not of the better. */
  SG_WHY_ALLOWED_LATER,
  /* The next player has it at once after the worse move, and not after the better. */
  SG_WHY_ALLOWED,
  /* The same, and had it before too: the better move's tile or stone is in its way. */
  SG_WHY_BLOCK,
  /* The same, and it is the tile handed over that makes the difference. */
  SG_WHY_TILE,
  SG_N_WHY_KINDS
} SgWhyKind;

enum
{
  SG_MOST_FILM_MOVES = 6
};

/* A move, and good replies up to the turn on which the fact shows. */
typedef struct
{
  guint n;
  SgMove moves[SG_MOST_FILM_MOVES];
  /* The tile that each move hands over. Where that was face down, it is one that could be. */
  SgTile handed[SG_MOST_FILM_MOVES];
} SgFilm;

typedef struct
{
  SgWhyKind kind;
  SgFeat feat;
  /* Whose feat it is. */
  SgSide side;
  /* The two moves differ in nothing but the rotation of the tile. */
  gboolean by_rotation;
  /* How plain the difference is, in rows; 0 for SG_WHY_OTHER. */
  double weight;
  /* The film with the feat ends in it. The other ends in the longest run that there is instead. */
  SgFilm worse;
  SgFilm better;
} SgWhy;

/* Both moves are legal. `handed` is the tile that the worse one was seen to hand over, or
 * SG_NO_TILE. Where a tile is not known, a feat is lacking only if it is with every tile that could
 * turn up, and there only if it is with half of them. It takes a few milliseconds. */
SgWhy sg_why_better (const SgPosition *position, SgMove better, SgMove worse, SgTile handed);

/* What a legal move does at once, or else why it is better than an ordinary one. `handed` is
 * for this move. Without `looks_on` the films end with the next player's reply, so no fact rests on
 * a guessed move. */
SgWhy sg_why_good (const SgPosition *position, SgMove move, SgTile handed, gboolean looks_on);

/* The reason's name in output, such as "finish-allowed". */
const char *sg_why_to_code (const SgWhy *self);
