/* The move generator. What lies around a place is the same however the tile on it is turned, so the
 * paths that leave a place are followed once, and all turns are then tried together in one word. */
#include "engine/sg-wiring.h"

#include <string.h>

/* A path ends at a stop, or in one of these. */
enum
{
  END_FACE_DOWN = SG_N_STOPS,
  /* Back at the place that it left, plus the edge by which it returns. */
  END_RETURN,
  N_ENDS = END_RETURN + SG_N_EDGES
};

/* A bit for each edge of a place. */
typedef guint8 Edges;

/* Eight sets of edges, a byte each: either one for each turn of a tile, or one for each role. */
typedef guint64 EdgeTable;

#define EVERY_ROW G_GUINT64_CONSTANT (0x0101010101010101)

/* What the end of a path is to the mover. Rows 0-4 stand for one stone each. */
enum
{
  ROLE_OPEN = SG_POINTS_PER_SIDE,
  ROLE_RETURN
};

#define ROLE(row) ((EdgeTable) 1 << (row) *SG_N_EDGES)
#define STONE_ROLES (ROLE (ROLE_OPEN) - 1)

/* A count for each square, in four bits. A point needs none, as it has only one path. */
typedef guint64 Tally;

#define TALLY_BITS 4
#define ONE_OF_EACH G_GUINT64_CONSTANT (0x1111111111111111)

/* What lies around a place. */
typedef struct
{
  /* Where the path that leaves by each edge ends. */
  const guint8 *ends;
  /* The edges that lead to each role. */
  EdgeTable roles;
  /* The open squares to which several edges lead. */
  Tally shared;
} Junction;

/* What a tile does with the paths that enter by each set of edges. */
typedef struct
{
  /* The edges by which they leave, for each distinct turn. */
  EdgeTable exits[1 << SG_N_EDGES];
  /* How many turns join two of them. */
  guint8 n_loops[1 << SG_N_EDGES];
} Switch;

static Switch switches[SG_N_TILES];
/* The role of each end for each side, on a board without stones. */
static EdgeTable bare_roles[SG_N_SIDES][N_ENDS];

static void
fill_switch (Switch *self, SgTile tile)
{
  for (guint entries = 0; entries < G_N_ELEMENTS (self->exits); entries++)
    for (guint turn = 0; turn < sg_tile_n_turns (tile); turn++)
      {
        EdgeTable exits = 0;

        for (guint path = 0; path < SG_PATHS_PER_TILE; path++)
          {
            guint a = 0;
            guint b = 0;

            /* sg_face_exit() may not be ready: constructors run in any order. */
            sg_face_get_path (sg_face (tile, turn), path, &a, &b);
            exits |= (entries >> a & 1) << b | (entries >> b & 1) << a;
          }
        self->exits[entries] |= exits << turn * SG_N_EDGES;
        self->n_loops[entries] += (exits & entries) != 0;
      }
}

__attribute__ ((constructor)) static void
fill_tables (void)
{
  for (guint tile = 0; tile < SG_N_TILES; tile++)
    fill_switch (&switches[tile], tile);
  SG_FOREACH_SIDE (side)
    {
      SG_FOREACH_SPOT (stop, sg_board_squares () | sg_side_finish (side))
        bare_roles[side][stop] = ROLE (ROLE_OPEN);
      for (guint end = END_RETURN; end < N_ENDS; end++)
        bare_roles[side][end] = ROLE (ROLE_RETURN);
    }
}

static inline Tally
tally_of (guint end)
{
  return (Tally) (end < SG_N_SQUARES) << end % SG_N_SQUARES * TALLY_BITS;
}

static inline void
connect_face (SgWiring *self, SgPlace place, SgFace face)
{
#pragma GCC unroll 8
  for (guint edge = 0; edge < SG_N_EDGES; edge++)
    self->onward[sg_port (place, edge)] = sg_board_links[place][sg_face_exit (face, edge)];
}

/* Follows the path that leaves by `port`, and notes its end. */
static inline void
trace (SgWiring *self, SgPort port)
{
  SgPlace place = sg_port_place (port);
  guint8 *end = &self->ends[place][sg_port_edge (port)];
  SgLink link = sg_board_link (port);

  while (!sg_link_is_stop (link) && sg_port_place (link) != place)
    link = self->onward[link];
  self->tallies[place] -= tally_of (*end);
  *end = sg_link_is_stop (link) ? sg_link_to_stop (link) : END_RETURN + sg_port_edge (link);
  self->tallies[place] += tally_of (*end);
}

void
sg_wiring_init (SgWiring *self, const SgPosition *position)
{
  memset (self->onward, SG_N_PORTS + END_FACE_DOWN, sizeof self->onward);
  memset (self->ends, END_FACE_DOWN, sizeof self->ends);
  memset (self->tallies, 0, sizeof self->tallies);
  for (guint place = 0; place < SG_N_PLACES; place++)
    if (position->faces[place] != SG_FACE_DOWN)
      connect_face (self, place, position->faces[place]);
  for (guint port = 0; port < SG_N_PORTS; port++)
    trace (self, port);
}

void
sg_wiring_lay (SgWiring *self, SgMove move)
{
  if (sg_move_is_pass (move))
    return;
  connect_face (self, move.place, move.face);
  /* Only the paths that lead to the place can end elsewhere now. */
#pragma GCC unroll 8
  for (guint edge = 0; edge < SG_N_EDGES; edge++)
    for (SgLink link = sg_board_links[move.place][edge];
         !sg_link_is_stop (link) && sg_port_place (link) != move.place; link = self->onward[link])
      trace (self, link);
}

static inline Edges
row (EdgeTable table, guint index)
{
  return table >> index * SG_N_EDGES;
}

static inline guint
first_row (EdgeTable table)
{
  return (guint) __builtin_ctzll (table) / SG_N_EDGES;
}

static inline guint
first_edge (EdgeTable table)
{
  return (guint) __builtin_ctzll (table) % SG_N_EDGES;
}

/* The top bit of each row that is not empty. */
static inline EdgeTable
filled_rows (EdgeTable table)
{
  const EdgeTable low = EVERY_ROW * 0x7f;

  return (((table & low) + low) | table) & ~low;
}

/* A portable build has no instruction for this, and the compiler would call a function. */
static inline guint
count_bits (EdgeTable table)
{
  table -= table >> 1 & EVERY_ROW * 0x55;
  table = (table & EVERY_ROW * 0x33) + (table >> 2 & EVERY_ROW * 0x33);
  return ((table + (table >> 4)) & EVERY_ROW * 0x0f) * EVERY_ROW >> 56;
}

/* For each turn, the edges by which the paths that enter by `entries` leave for the last time. */
static inline EdgeTable
find_exits (const Junction *junction, const Switch *tile, Edges entries)
{
  EdgeTable returning = row (junction->roles, ROLE_RETURN) * EVERY_ROW;
  EdgeTable exits = tile->exits[entries];

  while ((exits & returning) != 0)
    {
      guint edge = first_edge (exits & returning);
      EdgeTable turns = exits >> edge & EVERY_ROW;

      exits ^= turns << edge;
      exits |= tile->exits[1 << (junction->ends[edge] - END_RETURN)] & turns * 0xff;
    }
  return exits;
}

static inline Edges
find_edges_to (const Junction *junction, SgStop stop)
{
  EdgeTable ends;

  memcpy (&ends, junction->ends, sizeof ends);
  ends = GUINT64_FROM_LE (ends) ^ stop * EVERY_ROW;
  /* The product gathers the top bit of each row in the last row. */
  return ~(filled_rows (ends) * G_GUINT64_CONSTANT (0x0002040810204081) >> 56);
}

/* Two routes with the same ends are one move, so only the first of `twins` is kept. */
static inline EdgeTable
merge_twins (EdgeTable exits, Edges twins)
{
  EdgeTable all = twins * EVERY_ROW;

  return (exits & ~all) | filled_rows (exits & all) >> (7 - __builtin_ctz (twins));
}

/* A bit for each move of the stone whose paths enter by `entries`: its turn, and its last edge. */
static inline EdgeTable
find_arrivals (const Junction *junction, const Switch *tile, Edges entries)
{
  Edges open = row (junction->roles, ROLE_OPEN);
  EdgeTable exits = find_exits (junction, tile, entries) & (open | entries) * EVERY_ROW;

  if ((entries & (entries - 1)) == 0)
    return exits;
  exits = merge_twins (exits, entries);
  for (Tally left = junction->shared; left != 0; left &= left - 1)
    exits = merge_twins (exits, find_edges_to (junction, __builtin_ctzll (left) / TALLY_BITS));
  return exits;
}

static inline guint
count_runs (const Junction *junction, const Switch *tile)
{
  EdgeTable stones = junction->roles & STONE_ROLES;
  guint n = 0;

  if (junction->shared == 0 && row (junction->roles, ROLE_RETURN) == 0)
    {
      /* No two routes can share their ends, but for loops, so the stones are counted together. */
      Edges entries = row (stones * EVERY_ROW, SG_N_EDGES - 1);

#pragma GCC unroll 5
      for (guint stone = 0; stone < ROLE_OPEN; stone++)
        n += tile->n_loops[row (stones, stone)];
      return n + count_bits (tile->exits[entries] & row (junction->roles, ROLE_OPEN) * EVERY_ROW);
    }
  for (EdgeTable left = filled_rows (stones); left != 0; left &= left - 1)
    n += count_bits (find_arrivals (junction, tile, row (stones, first_row (left))));
  return n;
}

static inline guint
list_runs (const Junction *junction, SgPlace place, SgTile tile, SgMove *moves)
{
  EdgeTable stones = junction->roles & STONE_ROLES;
  guint n = 0;

  for (EdgeTable left = filled_rows (stones); left != 0; left &= left - 1)
    {
      Edges entries = row (stones, first_row (left));
      SgStop from = junction->ends[__builtin_ctz (entries)];

      for (EdgeTable arrivals = find_arrivals (junction, &switches[tile], entries); arrivals != 0;
           arrivals &= arrivals - 1)
        moves[n++] = (SgMove){ place, tile * SG_N_EDGES + first_row (arrivals), from,
                               junction->ends[first_edge (arrivals)] };
    }
  return n;
}

guint
sg_wiring_find_runs (const SgWiring *self, const SgPosition *position, SgSide side,
                     SgSpotSet stones, SgMove *moves)
{
  SgSpotSet occupied = sg_position_occupied (position);
  Tally open_squares = ~ONE_OF_EACH;
  EdgeTable roles[N_ENDS];
  guint n_stones = 0;
  guint n = 0;

  memcpy (roles, bare_roles[side], sizeof roles);
  SG_FOREACH_SPOT (stop, occupied)
    {
      roles[stop] = 0;
      open_squares &= ~(tally_of (stop) * 0xf);
    }
  SG_FOREACH_SPOT (stop, stones & sg_position_runners (position, side))
    roles[stop] = ROLE (n_stones++);

  for (guint place = 0; place < SG_N_PLACES; place++)
    {
      Junction junction = { self->ends[place], 0, self->tallies[place] & open_squares };

#pragma GCC unroll 8
      for (guint edge = 0; edge < SG_N_EDGES; edge++)
        junction.roles += roles[junction.ends[edge]] << edge;
      n += moves == NULL ? count_runs (&junction, &switches[position->swap_tile])
                         : list_runs (&junction, place, position->swap_tile, moves + n);
    }
  return n;
}

guint
sg_wiring_find_room_leavers (const SgWiring *self, const SgPosition *position, SgMove *moves)
{
  SgSpotSet start = sg_side_start (position->mover);

  if (position->rules != SG_RULES_STANDARD || (sg_position_occupied (position) & start) != start)
    return 0;
  return sg_wiring_find_runs (self, position, position->mover, start, moves);
}

guint
sg_wiring_find_moves (const SgWiring *self, const SgPosition *position, SgMove *moves)
{
  SgSide mover = position->mover;
  guint n = sg_wiring_find_room_leavers (self, position, moves);

  if (n == 0)
    n = sg_wiring_find_runs (self, position, mover, position->stones[mover], moves);
  if (n > 0)
    return n;

  SG_FOREACH_SIDE (rival)
    if (rival != mover && position->stones[rival] != 0
        && sg_wiring_find_runs (self, position, rival, position->stones[rival], NULL) > 0)
      {
        if (moves != NULL)
          moves[0] = SG_PASS;
        return 1;
      }
  return 0;
}
