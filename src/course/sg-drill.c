/* Making a drill: draw a route, find tiles that carry it, and keep it if the engine agrees. */
#include "course/sg-drill.h"

#include <string.h>

#include "engine/sg-deal.h"
#include "engine/sg-moves.h"
#include "engine/sg-route.h"

enum
{
  SQUARES_PER_ROW = 4,
  MOST_TRIES = 20000,
  /* Stands in for a seed that runs out of tries. The tests show that this one does not. */
  SPARE_SEED = 0,
  /* Of the legal moves, at most one in this many answers a PLACE drill. */
  MOVES_PER_ANSWER = 5,
};

static const struct
{
  guint n_tiles;
  /* Face-up tiles off the route. */
  guint n_decoys;
  /* How many routes in four take a bend. */
  guint bends;
  /* How many PLACE drills in four swap a face-up tile. */
  guint swaps;
} levels[SG_DRILL_LEVELS] = {
  { 2, 0, 0, 0 }, { 2, 1, 0, 0 }, { 3, 1, 0, 0 }, { 3, 2, 2, 0 }, { 4, 3, 2, 0 },
  { 5, 4, 2, 1 }, { 6, 5, 3, 2 }, { 7, 6, 3, 2 }, { 8, 5, 3, 2 }, { 9, 4, 3, 2 },
};

/* What is settled before the first try, so that the kinds that are easy to find do not prevail. */
typedef struct
{
  SgSkill skill;
  guint n_tiles;
  guint n_decoys;
  SgSpotSet starts;
  gboolean bends;
  gboolean swaps_face_up;
  gboolean may_go_sideways;
} Plan;

static guint
roll (GRand *rand, guint n)
{
  return (guint) g_rand_int_range (rand, 0, (int) n);
}

/* SG_NOWHERE if the set is empty. */
static SgSpot
pick_spot (GRand *rand, SgSpotSet spots)
{
  for (guint skip = spots != 0 ? roll (rand, sg_spots_count (spots)) : 0; skip > 0; skip--)
    spots &= spots - 1;
  return sg_spots_first (spots);
}

static SgSpotSet
place_of (SgPort port)
{
  return sg_spots_of (sg_place_to_spot (sg_port_place (port)));
}

static SgSpotSet
places_beside (SgStop stop)
{
  const SgExits *exits = sg_stop_exits (stop);
  SgSpotSet places = 0;

  for (guint i = 0; i < exits->n; i++)
    places |= place_of (exits->ports[i]);
  return places;
}

/* The squares' rows are 1 to 4, and south's start is 0. */
static guint
row_of (SgStop stop)
{
  return stop < SG_N_SQUARES ? stop / SQUARES_PER_ROW + 1 : 0;
}

static gboolean
is_bend (SgPort out, SgPort in)
{
  return (sg_port_edge (out) + SG_N_EDGES / 2) % SG_N_EDGES != sg_port_edge (in);
}

/* The places that must stay face down, so that the stone has only one path to follow. */
static SgSpotSet
closed_places (const Plan *plan, SgStop from)
{
  return plan->skill == SG_SKILL_FOLLOW ? places_beside (from) : 0;
}

/* Whether the stone could not be guessed to end there for being near, and does not go back. */
static gboolean
suits_ring (const Plan *plan, SgStop from, SgStop ring)
{
  return ring < SG_N_SQUARES && (places_beside (from) & places_beside (ring)) == 0
         && row_of (ring) + (plan->may_go_sideways ? 1 : 0) > row_of (from);
}

/* A random walk over the empty board, which crosses no place twice. */
static gboolean
draw_route (const Plan *plan, GRand *rand, SgRoute *route)
{
  SgStop from = pick_spot (rand, plan->starts);
  const SgExits *exits = sg_stop_exits (from);
  SgLink link = exits->ports[roll (rand, exits->n)];
  SgSpotSet barred = closed_places (plan, from);
  gboolean bent = FALSE;

  *route = (SgRoute){ .from = from, .blocked_at = SG_NOWHERE };
  while (!sg_link_is_stop (link))
    {
      gboolean is_last = route->n_crossings + 1U == plan->n_tiles;
      SgPort ways[SG_N_EDGES];
      guint n_ways = 0;
      SgPort out;

      barred |= place_of (link);
      for (guint edge = 0; edge < SG_N_EDGES; edge++)
        {
          SgPort way = sg_port (sg_port_place (link), edge);
          SgLink next = sg_board_link (way);

          if (sg_link_is_stop (next) ? is_last && suits_ring (plan, from, sg_link_to_stop (next))
                                     : !is_last && (place_of (next) & barred) == 0)
            ways[n_ways++] = way;
        }
      if (n_ways == 0)
        return FALSE;
      out = ways[roll (rand, n_ways)];
      route->crossings[route->n_crossings++] = (SgCrossing){ link, out };
      link = sg_board_link (out);
      bent |= !is_last && is_bend (out, link);
    }
  route->to = sg_link_to_stop (link);
  return bent == plan->bends;
}

/* Lays a tile that is not yet `used`, so that it carries `crossing` unless that is NULL. */
static gboolean
lay_tile (SgPosition *position, SgPlace place, const SgCrossing *crossing, guint *used, GRand *rand)
{
  SgFace faces[SG_N_TILES * SG_N_EDGES];
  guint n_faces = 0;

  for (guint tile = 0; tile < SG_N_TILES; tile++)
    for (guint rotation = 0; (*used & 1U << tile) == 0 && rotation < SG_N_EDGES; rotation++)
      {
        SgFace face = sg_face (tile, rotation);

        if (crossing == NULL
            || sg_face_exit (face, sg_port_edge (crossing->in)) == sg_port_edge (crossing->out))
          faces[n_faces++] = face;
      }
  if (n_faces == 0)
    return FALSE;
  position->faces[place] = faces[roll (rand, n_faces)];
  *used |= 1U << sg_face_tile (position->faces[place]);
  return TRUE;
}

/* Lays the route and the decoys, and takes one of the route's tiles in hand. */
static gboolean
lay_tiles (const Plan *plan, const SgRoute *route, GRand *rand, SgDrill *drill)
{
  SgPosition *position = &drill->position;
  SgSpotSet spare =
      sg_board_places () & ~sg_route_places (route) & ~closed_places (plan, route->from);
  SgPlace gap = sg_port_place (route->crossings[roll (rand, route->n_crossings)].in);
  guint used = 0;

  *position = (SgPosition){ .mover = SG_SIDE_SOUTH, .rules = SG_RULES_STANDARD };
  position->stones[SG_SIDE_SOUTH] = sg_spots_of (route->from);
  memset (position->faces, SG_FACE_DOWN, sizeof position->faces);
  for (guint i = 0; i < route->n_crossings; i++)
    if (!lay_tile (position, sg_port_place (route->crossings[i].in), &route->crossings[i], &used,
                   rand))
      return FALSE;
  for (guint i = 0; i < plan->n_decoys; i++)
    {
      SgSpot spot = pick_spot (rand, spare);

      spare &= ~sg_spots_of (spot);
      if (spot == SG_NOWHERE || !lay_tile (position, sg_spot_to_place (spot), NULL, &used, rand))
        return FALSE;
    }

  drill->solution = (SgMove){ gap, position->faces[gap], route->from, route->to };
  position->swap_tile = sg_face_tile (position->faces[gap]);
  position->faces[gap] = SG_FACE_DOWN;
  return !plan->swaps_face_up || lay_tile (position, gap, NULL, &used, rand);
}

/* Whether a path already joins the stone and the ring, which would look like an answer. */
static gboolean
is_joined (const SgDrill *drill)
{
  const SgExits *exits = sg_stop_exits (drill->solution.from);

  for (guint i = 0; i < exits->n; i++)
    if (sg_position_follow (&drill->position, drill->solution.from, exits->ports[i]).to
        == drill->solution.to)
      return TRUE;
  return FALSE;
}

/* Whether none of the learner's choices wins the game, or reaches the ring by a short cut or from
 * another place. */
static gboolean
has_sound_choices (const Plan *plan, const SgDrill *drill, const SgMoveList *choices)
{
  guint n_answers = 0;

  for (guint i = 0; i < choices->n; i++)
    {
      SgMove move = choices->moves[i];
      SgRoute route;

      if (move.to >= SG_N_SQUARES)
        return FALSE;
      if (move.to != drill->solution.to)
        continue;
      if (!sg_position_find_route (&drill->position, move, &route)
          || sg_spots_count (sg_route_places (&route)) < plan->n_tiles
          || move.place != drill->solution.place)
        return FALSE;
      n_answers++;
    }
  return plan->skill != SG_SKILL_PLACE || n_answers * MOVES_PER_ANSWER <= choices->n;
}

/* Picks a rotation that misses the ring. At least half of them must. */
static gboolean
turn_away (SgDrill *drill, const SgMoveList *choices, GRand *rand)
{
  guint n_rotations = sg_tile_n_rotations (drill->position.swap_tile);
  SgFace misses[SG_N_EDGES];
  guint n_misses = 0;

  for (guint rotation = 0; rotation < n_rotations; rotation++)
    {
      SgMove turned = drill->solution;
      SgMoveList answers;

      turned.face = sg_face (drill->position.swap_tile, rotation);
      sg_move_list_filter (choices, turned, &answers);
      if (answers.n == 0)
        misses[n_misses++] = turned.face;
    }
  if (n_misses == 0 || 2 * n_misses < n_rotations)
    return FALSE;
  drill->laid = misses[roll (rand, n_misses)];
  return TRUE;
}

/* Stands north's stones clear of the route, and of every stop that south can reach. */
static gboolean
seat_rival (SgDrill *drill, const SgRoute *route, const SgMoveList *legal, GRand *rand)
{
  SgSpotSet busy = sg_route_places (route);
  SgSpotSet clear = 0;

  SG_FOREACH_SPOT (stop, sg_board_squares () | sg_side_start (SG_SIDE_NORTH))
    if ((places_beside (stop) & busy) == 0)
      clear |= sg_spots_of (stop);
  for (guint i = 0; i < legal->n; i++)
    clear &= ~sg_spots_of (legal->moves[i].to);
  for (guint n = 1 + roll (rand, 2); n > 0; n--)
    {
      SgSpotSet stone = sg_spots_of (pick_spot (rand, clear));

      drill->position.stones[SG_SIDE_NORTH] |= stone;
      clear &= ~stone;
    }
  return drill->position.stones[SG_SIDE_NORTH] != 0;
}

static gboolean
plays_on (const SgPosition *position, SgMove move)
{
  SgTile handed[SG_N_TILES] = { 0 };
  guint n_handed = sg_position_list_handed (position, move, handed);

  for (guint i = 0; i < n_handed; i++)
    {
      SgPosition next = sg_position_after (position, move, handed[i]);

      if (sg_position_status (&next) != SG_STATUS_PLAYING)
        return FALSE;
    }
  return TRUE;
}

static gboolean
try_plan (const Plan *plan, GRand *rand, SgDrill *drill)
{
  SgMove given = SG_ANY_MOVE;
  SgMoveList choices;
  SgMoveList legal;
  SgRoute route;

  if (!draw_route (plan, rand, &route) || !lay_tiles (plan, &route, rand, drill)
      || is_joined (drill))
    return FALSE;

  if (plan->skill != SG_SKILL_PLACE)
    given.place = drill->solution.place;
  if (plan->skill == SG_SKILL_FOLLOW)
    given.face = drill->solution.face;
  drill->laid = given.face;
  sg_position_list_runs (&drill->position, SG_SIDE_SOUTH, sg_spots_of (route.from), &legal);
  sg_move_list_filter (&legal, given, &choices);
  return has_sound_choices (plan, drill, &choices)
         && (plan->skill != SG_SKILL_TURN || turn_away (drill, &choices, rand))
         && seat_rival (drill, &route, &legal, rand)
         && plays_on (&drill->position, drill->solution);
}

static gboolean
find_drill (SgSkill skill, guint level, guint64 seed, SgDrill *drill)
{
  /* One seed gives unrelated drills for each level. Printed worksheets depend on this number. */
  g_autoptr (GRand) rand = sg_rand_new (seed ^ (guint64) (skill * 8 + level) << 56);
  Plan plan = { skill, levels[level - 1].n_tiles, levels[level - 1].n_decoys };

  plan.starts = roll (rand, 6) == 0 ? sg_side_start (SG_SIDE_SOUTH) : sg_board_squares ();
  plan.bends = roll (rand, 4) < levels[level - 1].bends;
  plan.swaps_face_up = skill == SG_SKILL_PLACE && roll (rand, 4) < levels[level - 1].swaps;
  plan.may_go_sideways = roll (rand, 4) == 0;
  for (guint i = 0; i < MOST_TRIES; i++)
    if (try_plan (&plan, rand, drill))
      return TRUE;
  return FALSE;
}

SgDrill
sg_drill_generate (SgSkill skill, guint level, guint64 seed)
{
  SgDrill drill = { 0 };

  g_return_val_if_fail (skill < SG_N_SKILLS, drill);
  g_return_val_if_fail (level >= 1 && level <= SG_DRILL_LEVELS, drill);

  if (!find_drill (skill, level, seed, &drill) && !find_drill (skill, level, SPARE_SEED, &drill))
    g_assert_not_reached ();
  return drill;
}

double
sg_drill_measure_temptation (const SgDrill *self)
{
  const SgExits *exits = sg_stop_exits (self->solution.from);
  SgTile tile = self->position.swap_tile;
  guint n_back = 0;
  guint n_all = 0;

  for (guint place = 0; place < SG_N_PLACES; place++)
    for (guint rotation = 0; (self->laid == SG_FACE_DOWN || place == self->solution.place)
                             && rotation < sg_tile_n_rotations (tile);
         rotation++)
      {
        SgPosition laid = sg_position_with_face (&self->position, place, sg_face (tile, rotation));

        for (guint i = 0; i < exits->n; i++)
          {
            SgRoute route = sg_position_follow (&laid, self->solution.from, exits->ports[i]);

            if (route.to == SG_NOWHERE || !sg_route_crosses (&route, place))
              continue;
            n_all++;
            n_back += sg_spots_has (sg_side_start (SG_SIDE_SOUTH), route.to);
          }
      }
  return (double) n_back / MAX (n_all, 1);
}

/* Of two levels with as many tiles, the second has more to distract. */
double
sg_drill_get_difficulty (guint level)
{
  guint n_tiles = levels[level - 1].n_tiles;

  return n_tiles + (level > 1 && levels[level - 2].n_tiles == n_tiles ? 0.5 : 0);
}
