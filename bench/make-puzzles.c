/* Prints data/lessons/puzzles.tsv: positions from seeded games in which south forces a win. */
#include "ai/sg-motive.h"
#include "ai/sg-solver.h"
#include "engine/sg-notation.h"
#include "engine/sg-route.h"
#include "sg-match.h"

enum
{
  MOST_TURNS = 3,
  GROUP_SIZE = 20,
  MOST_SOLUTIONS = 2,
  /* With more, a proof is too slow to repeat while a player waits. */
  MOST_FACE_DOWN = 6,
  FEWEST_MOVES = 12,
};

typedef enum
{
  IDEA_LOOP,
  IDEA_BLOCK,
  IDEA_TILE,
  IDEA_BEND,
  IDEA_LONG_RUN,
  IDEA_PLAIN,
  N_IDEAS
} Idea;

static const char *const idea_names[N_IDEAS] = { "loop", "block",    "tile",
                                                 "bend", "long-run", "plain" };

/* How many of each idea a group gets. A win in one can only be a run to the finish. */
static const guint quotas[MOST_TURNS][N_IDEAS] = { { 0, 0, 0, 7, 7, 6 },
                                                   { 2, 3, 4, 4, 4, 3 },
                                                   { 3, 3, 4, 4, 3, 3 } };

typedef struct
{
  SgPosition position;
  SgMove move;
  Idea idea;
  guint difficulty;
} Puzzle;

static gboolean
takes_bend (const SgRoute *route)
{
  for (guint i = 1; i < route->n_crossings; i++)
    if ((sg_port_edge (route->crossings[i - 1].out) + SG_N_EDGES / 2) % SG_N_EDGES
        != sg_port_edge (route->crossings[i].in))
      return TRUE;
  return FALSE;
}

/* Whether the same move would fail if it handed over most of the other tiles. */
static gboolean
depends_on_tile (const SgPosition *position, SgMove move, guint turns)
{
  guint n_tried = 0;
  guint n_failed = 0;

  for (guint place = 0; position->faces[move.place] != SG_FACE_DOWN && place < SG_N_PLACES; place++)
    {
      SgPosition other = sg_position_after (position, move, SG_NO_TILE);
      SgPosition answered;
      SgMove defence;

      if (place == move.place || other.faces[place] == SG_FACE_DOWN)
        continue;
      other.swap_tile = sg_face_tile (other.faces[place]);
      if (sg_position_status (&other) != SG_STATUS_PLAYING)
        continue;
      defence = sg_solver_defend (&other, turns - 1);
      if (sg_position_lifts_face_down (&other, defence))
        continue;
      answered = sg_position_after (&other, defence, SG_NO_TILE);
      n_tried++;
      n_failed += sg_solver_count_turns (&answered, turns - 1) == 0;
    }
  return 2 * n_failed > n_tried;
}

static Idea
find_idea (const Puzzle *puzzle, const SgRoute *route, guint turns)
{
  if (puzzle->move.from == puzzle->move.to)
    return IDEA_LOOP;
  if (sg_move_motive (&puzzle->position, puzzle->move) == SG_MOTIVE_BLOCKS)
    return IDEA_BLOCK;
  if (takes_bend (route))
    return IDEA_BEND;
  if (sg_spots_count (sg_route_places (route)) >= 4)
    return IDEA_LONG_RUN;
  return turns > 1 && depends_on_tile (&puzzle->position, puzzle->move, turns) ? IDEA_TILE
                                                                               : IDEA_PLAIN;
}

/* Returns in how many turns the position is won, if it makes a puzzle, or else 0. */
static guint
make_puzzle (const SgPosition *position, Puzzle *puzzle)
{
  SgTile unseen[SG_N_TILES];
  SgMoveList legal;
  SgMoveList wins;
  SgRoute route;
  guint turns;

  sg_position_list_moves (position, &legal);
  if (position->mover != SG_SIDE_SOUTH || legal.n < FEWEST_MOVES
      || sg_position_list_unseen (position, unseen) > MOST_FACE_DOWN)
    return 0;
  turns = sg_solver_count_turns (position, MOST_TURNS);
  sg_solver_list_wins (position, turns, &wins);
  if (wins.n == 0 || wins.n > MOST_SOLUTIONS)
    return 0;

  *puzzle = (Puzzle){ *position, wins.moves[0] };
  sg_position_find_route (position, puzzle->move, &route);
  puzzle->idea = find_idea (puzzle, &route, turns);
  /* A long path, many wrong moves, and a first move that does not finish are all harder to see. */
  puzzle->difficulty =
      10 * route.n_crossings + legal.n / wins.n + (puzzle->move.to < SG_N_SQUARES ? 30 : 0);
  return turns;
}

static int
easy_first (gconstpointer a, gconstpointer b)
{
  return (int) ((const Puzzle *) a)->difficulty - (int) ((const Puzzle *) b)->difficulty;
}

static void
print_group (GArray *group, guint turns)
{
  g_array_sort (group, easy_first);
  for (guint i = 0; i < group->len; i++)
    {
      const Puzzle *puzzle = &g_array_index (group, Puzzle, i);
      g_autofree char *position = sg_position_to_string (&puzzle->position);
      g_autofree char *move = sg_move_to_string (puzzle->move);

      g_print ("%u-%02u\t%u\t%s\t%s\t%s\n", turns, i + 1, turns, position, move,
               idea_names[puzzle->idea]);
    }
}

int
main (void)
{
  guint found[MOST_TURNS][N_IDEAS] = { { 0 } };
  GArray *groups[MOST_TURNS];
  guint n_found = 0;

  for (guint i = 0; i < MOST_TURNS; i++)
    groups[i] = g_array_new (FALSE, FALSE, sizeof (Puzzle));

  /* At most one puzzle comes from each game, so that none is another's continuation. */
  for (guint64 seed = 1; n_found < MOST_TURNS * GROUP_SIZE; seed++)
    {
      g_auto (SgMatch) match;

      sg_match_init (&match, 2, 3 + seed % 2, SG_RULES_STANDARD, seed);
      while (!sg_match_is_over (&match))
        {
          SgQuestion question = sg_match_ask (&match, 2, seed);
          Puzzle puzzle;
          guint turns = make_puzzle (&match.position, &puzzle);

          if (turns > 0 && found[turns - 1][puzzle.idea] < quotas[turns - 1][puzzle.idea])
            {
              found[turns - 1][puzzle.idea]++;
              n_found++;
              g_array_append_val (groups[turns - 1], puzzle);
              break;
            }
          sg_match_play (&match, sg_computer_choose (&question));
        }
    }

  g_print ("# id\tturns to win\tposition\tfirst move\tidea\n");
  for (guint i = 0; i < MOST_TURNS; i++)
    {
      print_group (groups[i], i + 1);
      g_array_unref (groups[i]);
    }
  return 0;
}
