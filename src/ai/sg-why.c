/* Plays both moves on, turn by turn, and keeps the plainest difference in what can be done. */
#include "ai/sg-why.h"

#include "ai/sg-look-ahead.h"

enum
{
  /* The search for each reply in a film. */
  REPLY_WORK = 300,
  /* A film of two players is this long at most, unless nothing has shown by then. */
  USUAL_FILM_MOVES = 4,
};

/* What a difference in each feat is worth, and how much of that is left a turn later. */
static const double feat_weights[SG_N_FEATS] = { 1, 3, 20 };
#define FADING 0.7

/* The most that a mover can do: the rows gained, and 1 or 0 for the other feats. */
typedef struct
{
  int degrees[SG_N_FEATS];
  SgMove moves[SG_N_FEATS];
} Scope;

/* One of the two films, up to a turn whose tile may be any of several. */
typedef struct
{
  SgFilm film;
  /* Its swap tile is the first of them. */
  SgPosition position;
  guint n_tiles;
  SgTile tiles[SG_N_TILES];
  Scope scopes[SG_N_TILES];
} Line;

static Scope
find_scope_of (const SgPosition *position, const SgMove *moves, guint n)
{
  Scope scope = { { n > 0 ? G_MININT : 0 }, { SG_PASS, SG_PASS, SG_PASS } };

  for (const SgMove *move = moves; move < moves + n; move++)
    {
      int degrees[SG_N_FEATS] = { sg_move_rows_gained (position->mover, *move),
                                  sg_spots_has (sg_side_finish (position->mover), move->to),
                                  sg_move_wins (position, *move) };

      for (guint feat = 0; feat < SG_N_FEATS; feat++)
        if (degrees[feat] > scope.degrees[feat])
          {
            scope.degrees[feat] = degrees[feat];
            scope.moves[feat] = *move;
          }
    }
  return scope;
}

static Scope
find_scope (SgPosition position, SgTile tile)
{
  SgMoveList list;

  position.swap_tile = tile;
  sg_position_list_moves (&position, &list);
  return find_scope_of (&position, list.moves, list.n);
}

static void
add_move (SgFilm *film, const SgPosition *position, SgMove move)
{
  SgTile handed[SG_N_TILES] = { 0 };

  sg_position_list_handed (position, move, handed);
  film->moves[film->n] = move;
  film->handed[film->n++] = handed[0];
}

/* Makes a move, and returns whether the game goes on. `handed` may be SG_NO_TILE. */
static gboolean
extend (Line *self, SgMove move, SgTile handed)
{
  self->n_tiles = sg_position_list_handed (&self->position, move, self->tiles);
  if (handed != SG_NO_TILE)
    {
      self->n_tiles = 1;
      self->tiles[0] = handed;
    }
  add_move (&self->film, &self->position, move);
  self->film.handed[self->film.n - 1] = self->tiles[0];
  self->position = sg_position_after (&self->position, move, self->tiles[0]);
  for (guint i = 0; i < self->n_tiles; i++)
    self->scopes[i] = find_scope (self->position, self->tiles[i]);
  return sg_position_status (&self->position) == SG_STATUS_PLAYING;
}

/* The tile with the highest degree of the feat that at least `n` tiles reach. */
static guint
find_tile (const Line *self, SgFeat feat, guint n)
{
  guint found = SG_N_TILES;

  for (guint i = 0; i < self->n_tiles; i++)
    {
      guint n_as_high = 0;

      for (guint j = 0; j < self->n_tiles; j++)
        n_as_high += self->scopes[j].degrees[feat] >= self->scopes[i].degrees[feat];
      if (n_as_high >= n
          && (found == SG_N_TILES
              || self->scopes[i].degrees[feat] > self->scopes[found].degrees[feat]))
        found = i;
    }
  return found;
}

static guint
find_usual_tile (const Line *self, SgFeat feat)
{
  return find_tile (self, feat, (self->n_tiles + 1) / 2);
}

/* The film so far, ending in the feat with one of the tiles. */
static SgFilm
end_film (const Line *self, guint tile, SgFeat feat)
{
  SgPosition position = self->position;
  SgFilm film = self->film;

  position.swap_tile = film.handed[film.n - 1] = self->tiles[tile];
  if (sg_position_status (&position) == SG_STATUS_PLAYING)
    add_move (&film, &position, self->scopes[tile].moves[feat]);
  return film;
}

/* Goes on with a good move, as if a tile of no special luck had been turned up. */
static gboolean
reply (Line *self)
{
  SgQuestion question = { .position = &self->position };
  g_autoptr (SgSearch) search = NULL;

  self->position.swap_tile = self->tiles[find_usual_tile (self, SG_FEAT_RUN)];
  self->film.handed[self->film.n - 1] = self->position.swap_tile;
  search = sg_search_new (&question, sg_evaluation_get_fitted (), SG_IMPARTIAL);
  sg_search_run (search, SG_AIM_BEST_MOVE, REPLY_WORK);
  return search->n_candidates > 0 && extend (self, search->candidates[0].move, SG_NO_TILE);
}

/* Which part of the worse move gives the next player a feat above `degree`. */
static SgWhyKind
find_cause (const SgPosition *start, const Line *worse, const Line *better, SgFeat feat, int degree)
{
  SgPosition before = *start;

  if (better->n_tiles == 1 && worse->n_tiles == 1
      && find_scope (worse->position, better->tiles[0]).degrees[feat] <= degree
      && find_scope (better->position, worse->tiles[0]).degrees[feat] > degree)
    return SG_WHY_TILE;
  before.mover = better->position.mover;
  for (guint i = 0; i < better->n_tiles; i++)
    if (find_scope (before, better->tiles[i]).degrees[feat] > MAX (degree, 0))
      return SG_WHY_BLOCK;
  return SG_WHY_ALLOWED;
}

typedef struct
{
  const SgPosition *start;
  Line worse;
  Line better;
  /* What each side's earlier turns gave it more in the film that is to be the worse for it. A feat
   * that is merely put off until later is no reason. */
  int debts[SG_N_SIDES][SG_N_FEATS];
  double fading;
  SgWhy why;
} Contrast;

/* Takes the highest feat in which `side` leads, if that is the plainest difference so far. */
static gboolean
take_if_plainest (Contrast *self, SgSide side, const int leads[SG_N_FEATS])
{
  for (guint feat = SG_N_FEATS; feat-- > 0;)
    {
      int lead = leads[feat] - MAX (self->debts[side][feat], 0);
      double weight = lead * feat_weights[feat] * self->fading;

      if (lead <= 0)
        continue;
      if (weight <= self->why.weight)
        break;
      self->why.weight = weight;
      self->why.side = side;
      self->why.feat = feat;
      return TRUE;
    }
  return FALSE;
}

/* `yardstick` is what the better move is measured against. */
static void
compare_moves (Contrast *self, SgMove better, SgMove yardstick)
{
  Scope has = find_scope_of (self->start, &better, 1);
  Scope lacks = find_scope_of (self->start, &yardstick, 1);
  int leads[SG_N_FEATS];

  for (guint feat = 0; feat < SG_N_FEATS; feat++)
    leads[feat] = has.degrees[feat] - lacks.degrees[feat];
  if (take_if_plainest (self, self->start->mover, leads))
    self->why.kind = has.degrees[self->why.feat] > 0 ? SG_WHY_MISSED : SG_WHY_RETREAT;
}

static void
compare_turns (Contrast *self)
{
  SgSide side = self->worse.position.mover;
  gboolean is_own = side == self->start->mover;
  const Line *has = is_own ? &self->better : &self->worse;
  const Line *lacks = is_own ? &self->worse : &self->better;
  int leads[SG_N_FEATS];
  guint luckiest;
  SgFeat feat;

  for (feat = SG_FEAT_RUN; feat < SG_N_FEATS; feat++)
    {
      int degree = has->scopes[find_usual_tile (has, feat)].degrees[feat];

      leads[feat] =
          degree > 0 ? degree - lacks->scopes[find_tile (lacks, feat, 1)].degrees[feat] : 0;
    }
  self->fading *= FADING;
  if (!take_if_plainest (self, side, leads))
    return;

  feat = self->why.feat;
  luckiest = find_tile (lacks, feat, 1);
  self->why.kind = is_own ? SG_WHY_SHUT : SG_WHY_ALLOWED_LATER;
  if (has->film.n == 1)
    self->why.kind =
        find_cause (self->start, has, lacks, feat, lacks->scopes[luckiest].degrees[feat]);
  *(is_own ? &self->why.better : &self->why.worse) =
      end_film (has, find_usual_tile (has, feat), feat);
  *(is_own ? &self->why.worse : &self->why.better) = end_film (lacks, luckiest, SG_FEAT_RUN);
}

/* Takes note of the last moves of the two films, which `side` has made. */
static void
add_debts (Contrast *self, SgSide side)
{
  gboolean is_own = side == self->start->mover;
  const SgFilm *has = is_own ? &self->better.film : &self->worse.film;
  const SgFilm *lacks = is_own ? &self->worse.film : &self->better.film;

  self->debts[side][SG_FEAT_RUN] += sg_move_rows_gained (side, lacks->moves[lacks->n - 1])
                                    - sg_move_rows_gained (side, has->moves[has->n - 1]);
  /* A film that is said to lack a finish must not show one. */
  self->debts[side][SG_FEAT_FINISH] +=
      sg_spots_has (sg_side_finish (side), lacks->moves[lacks->n - 1].to);
}

/* `handed` is what is known to lie on the place `seen`, or SG_NO_TILE. */
static SgWhy
contrast (const SgPosition *position, SgMove better, SgMove worse, SgMove yardstick, SgPlace seen,
          SgTile handed, guint most_moves)
{
  Contrast self = { position, { .position = *position }, { .position = *position }, .fading = 1 };
  guint usual_moves = MAX (USUAL_FILM_MOVES, sg_count_players (position) + 1);
  gboolean goes_on = extend (&self.worse, worse, worse.place == seen ? handed : SG_NO_TILE);

  goes_on &= extend (&self.better, better, better.place == seen ? handed : SG_NO_TILE);
  self.why = (SgWhy){ .side = position->mover,
                      .by_rotation = better.face != worse.face && better.place == worse.place
                                     && better.from == worse.from && better.to == worse.to,
                      .worse = self.worse.film,
                      .better = self.better.film };
  compare_moves (&self, better, yardstick);
  for (SgSide side = position->mover; goes_on; side = sg_position_next_side (position, side))
    {
      guint n_moves = self.worse.film.n + 1;

      add_debts (&self, side);
      compare_turns (&self);
      goes_on =
          n_moves < (self.why.kind == SG_WHY_OTHER ? most_moves : MIN (most_moves, usual_moves))
          && reply (&self.worse) && reply (&self.better);
    }
  return self.why;
}

SgWhy
sg_why_better (const SgPosition *position, SgMove better, SgMove worse, SgTile handed)
{
  return contrast (position, better, worse, worse, worse.place, handed, SG_MOST_FILM_MOVES);
}

SgWhy
sg_why_good (const SgPosition *position, SgMove move, SgTile handed, gboolean looks_on)
{
  SgQuestion question = { .position = position };
  g_autoptr (SgSearch) search =
      sg_search_new (&question, sg_evaluation_get_fitted (), SG_IMPARTIAL);
  /* The median move first. */
  static const guint quartiles[] = { 2, 1, 3 };
  SgWhy why = { SG_WHY_OTHER };

  /* Nothing is plainer than a finish, so no other move need be compared. */
  if (sg_spots_has (sg_side_finish (position->mover), move.to))
    return contrast (position, move, move, SG_PASS, move.place, handed, 2);
  for (guint i = 0; i < G_N_ELEMENTS (quartiles) && why.kind == SG_WHY_OTHER; i++)
    why =
        contrast (position, move, search->candidates[search->n_candidates * quartiles[i] / 4].move,
                  SG_PASS, move.place, handed, looks_on ? USUAL_FILM_MOVES : 2);
  return why;
}

const char *
sg_why_to_code (const SgWhy *self)
{
  static const char *const codes[SG_N_WHY_KINDS][SG_N_FEATS] = {
    [SG_WHY_OTHER] = { "other" },
    [SG_WHY_MISSED] = { "run-missed", "finish-missed", "win-missed" },
    [SG_WHY_RETREAT] = { "retreat" },
    [SG_WHY_SHUT] = { "run-shut", "finish-shut", "win-shut" },
    [SG_WHY_ALLOWED_LATER] = { "run-opened-later", "finish-allowed-later", "win-allowed-later" },
    [SG_WHY_ALLOWED] = { "run-opened", "finish-allowed", "win-allowed" },
    [SG_WHY_BLOCK] = { "block", "block", "block" },
    [SG_WHY_TILE] = { "tile", "tile", "tile" },
  };

  return self->by_rotation && self->kind != SG_WHY_OTHER ? "rotation"
                                                         : codes[self->kind][self->feat];
}
