/* The move generator. What lies around a place is the same however the tile on it is turned, so the
 * paths that leave a place are followed once, and all rotations are then tried together in one
 * word. */
#include "engine/sg-wiring.h"

#include <string.h>

/* A path ends at a stop, or in one of these. */
enum
{
  END_FACE_DOWN = SG_N_STOPS,
  /* Back at the place that it left. In `ends`, the edge by which it returns is added. */
  END_RETURN
};

/* A bit for each edge of a place. */
typedef guint8 Edges;

/* A set of edges for each rotation of a tile, a byte each. */
typedef guint64 EdgeTable;

#define EVERY_ROW G_GUINT64_CONSTANT (0x0101010101010101)

/* For each tile and each set of edges by which paths enter it, the edges by which they leave. Only
 * the rotations that look different have a row. */
static EdgeTable exit_tables[SG_N_TILES][1 << SG_N_EDGES];

/* What lies around each place, for the stones whose moves are sought. */
typedef struct
{
  /* The edges that lead to one of the stones. */
  SgEdgeSets entries;
  /* Not empty where a stone has several entries, or a path can cross the tile twice. */
  SgEdgeSets tangled;
  /* The edges that lead to a stop on which a stone may end. */
  SgEdgeSets open;
  /* Those of them that lead to the same stop as a lower edge. */
  SgEdgeSets twins;
  const SgWiring *wiring;
  const EdgeTable *exits;
} Survey;

__attribute__ ((constructor)) static void
fill_exit_tables (void)
{
  for (guint tile = 0; tile < SG_N_TILES; tile++)
    {
      EdgeTable *exits = exit_tables[tile];

      for (guint rotation = 0; rotation < sg_tile_n_rotations (tile); rotation++)
        for (guint path = 0; path < SG_PATHS_PER_TILE; path++)
          {
            guint a = 0;
            guint b = 0;

            /* sg_face_exit() may not be ready: constructors run in any order. */
            sg_face_get_path (sg_face (tile, rotation), path, &a, &b);
            exits[1 << a] |= (EdgeTable) 1 << (rotation * SG_N_EDGES + b);
            exits[1 << b] |= (EdgeTable) 1 << (rotation * SG_N_EDGES + a);
          }
      for (guint entries = 1; entries < G_N_ELEMENTS (exit_tables[tile]); entries++)
        exits[entries] = exits[entries & -entries] | exits[entries & (entries - 1)];
    }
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
  Edges edge = 1 << sg_port_edge (port);
  guint8 *end = &self->ends[place][sg_port_edge (port)];
  SgLink link = sg_board_link (port);

  while (!sg_link_is_stop (link) && sg_port_place (link) != place)
    link = self->onward[link];
  self->edges_to[MIN (*end, END_RETURN)].at[place] &= ~edge;
  *end = sg_link_is_stop (link) ? sg_link_to_stop (link) : END_RETURN + sg_port_edge (link);
  self->edges_to[MIN (*end, END_RETURN)].at[place] |= edge;
}

void
sg_wiring_init (SgWiring *self, const SgPosition *position)
{
  memset (self->onward, SG_N_PORTS + END_FACE_DOWN, sizeof self->onward);
  memset (self->ends, END_FACE_DOWN, sizeof self->ends);
  memset (self->edges_to, 0, sizeof self->edges_to);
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

/* Each row's number of bits, in its place. A portable build has no instruction that counts bits, so
 * the rows of many tables are added up first. No rotation has more moves than a byte can hold. */
static inline EdgeTable
count_rows (EdgeTable table)
{
  table -= table >> 1 & EVERY_ROW * 0x55;
  table = (table & EVERY_ROW * 0x33) + (table >> 2 & EVERY_ROW * 0x33);
  return (table + (table >> 4)) & EVERY_ROW * 0x0f;
}

static inline guint
add_rows (EdgeTable counts)
{
  const EdgeTable every_pair = G_GUINT64_CONSTANT (0x0001000100010001);

  return ((counts & every_pair * 0xff) + (counts >> 8 & every_pair * 0xff)) * every_pair >> 48;
}

/* All the edges that lead to the same stop as the first of `edges`. */
static inline Edges
find_alike (const SgWiring *self, SgPlace place, Edges edges)
{
  return self->edges_to[self->ends[place][first_edge (edges)]].at[place];
}

/* For each rotation, the last edges of the paths that enter by `entries`. */
static inline EdgeTable
find_exits (const Survey *survey, SgPlace place, Edges entries)
{
  EdgeTable returning = survey->wiring->edges_to[END_RETURN].at[place] * EVERY_ROW;
  EdgeTable exits = survey->exits[entries];

  while ((exits & returning) != 0)
    {
      guint edge = first_edge (exits & returning);
      EdgeTable rotations = exits >> edge & EVERY_ROW;

      exits ^= rotations << edge;
      exits |=
          survey->exits[1 << (survey->wiring->ends[place][edge] - END_RETURN)] & rotations * 0xff;
    }
  return exits;
}

/* Two routes with the same ends are one move, so the first of the edges stands for them all. */
static inline EdgeTable
merge_alike (EdgeTable exits, Edges alike)
{
  EdgeTable all = alike * EVERY_ROW;

  return (exits & ~all) | filled_rows (exits & all) >> (SG_N_EDGES - 1 - first_edge (alike));
}

/* A bit for each move of the stone whose paths enter by `entries`: its rotation and last edge. */
static inline EdgeTable
find_arrivals (const Survey *survey, SgPlace place, Edges entries)
{
  EdgeTable exits =
      find_exits (survey, place, entries) & (survey->open.at[place] | entries) * EVERY_ROW;

  if ((entries & (entries - 1)) == 0)
    return exits;
  exits = merge_alike (exits, entries);
  for (Edges left = survey->twins.at[place]; left != 0; left &= left - 1)
    exits = merge_alike (exits, find_alike (survey->wiring, place, left));
  return exits;
}

static inline EdgeTable
count_runs (const Survey *survey, SgPlace place)
{
  Edges left = survey->entries.at[place];
  EdgeTable n = 0;

  /* Every route is then a move of its own, whichever stone it starts from. */
  if (survey->tangled.at[place] == 0)
    return count_rows (survey->exits[left] & survey->open.at[place] * EVERY_ROW);
  while (left != 0)
    {
      Edges entries = find_alike (survey->wiring, place, left);

      n += count_rows (find_arrivals (survey, place, entries));
      left &= ~entries;
    }
  return n;
}

static inline guint
list_runs (const Survey *survey, SgPlace place, SgTile tile, SgMove *moves)
{
  const guint8 *ends = survey->wiring->ends[place];
  guint n = 0;

  for (Edges left = survey->entries.at[place]; left != 0;)
    {
      Edges entries = find_alike (survey->wiring, place, left);
      SgStop from = ends[first_edge (left)];

      for (EdgeTable found = find_arrivals (survey, place, entries); found != 0; found &= found - 1)
        moves[n++] = (SgMove){ place, tile * SG_N_EDGES + first_row (found), from,
                               ends[first_edge (found)] };
      left &= ~entries;
    }
  return n;
}

/* Sets `all` to the edges that lead to any of the stops, and `again` to those of them that lead to
 * the same stop as a lower edge. */
static inline void
gather (const SgWiring *self, SgSpotSet stops, SgEdgeSets *all, SgEdgeSets *again)
{
  SgLanes any[2] = { 0 };
  SgLanes later[2] = { 0 };

  SG_FOREACH_SPOT (stop, stops)
    {
#pragma GCC unroll 2
      for (guint i = 0; i < G_N_ELEMENTS (any); i++)
        {
          SgLanes edges = self->edges_to[stop].lanes[i];

          any[i] |= edges;
          later[i] |= edges & (edges - 1);
        }
    }
  *all = (SgEdgeSets){ .lanes = { any[0], any[1] } };
  *again = (SgEdgeSets){ .lanes = { later[0], later[1] } };
}

guint
sg_wiring_find_runs (const SgWiring *self, const SgPosition *position, SgSide side,
                     SgSpotSet stones, SgMove *moves)
{
  SgSpotSet ends = sg_board_squares () | sg_side_finish (side);
  Survey survey;
  guint n = 0;

  survey.wiring = self;
  survey.exits = exit_tables[position->swap_tile];
  gather (self, ends & ~sg_position_occupied (position), &survey.open, &survey.twins);
  gather (self, stones & sg_position_runners (position, side), &survey.entries, &survey.tangled);
  for (guint i = 0; i < G_N_ELEMENTS (survey.tangled.lanes); i++)
    survey.tangled.lanes[i] |= self->edges_to[END_RETURN].lanes[i];

  if (moves == NULL)
    {
      EdgeTable counts = 0;

      for (guint place = 0; place < SG_N_PLACES; place++)
        counts += survey.entries.at[place] != 0 ? count_runs (&survey, place) : 0;
      return add_rows (counts);
    }
  for (guint place = 0; place < SG_N_PLACES; place++)
    n += list_runs (&survey, place, position->swap_tile, moves + n);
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
