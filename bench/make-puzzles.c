/* Tops up a table of puzzles with positions from seeded games in which south forces a win. The
 * lines that it already has keep their text and their order, since worksheets go by their numbers.
 */
#include <string.h>
#include <time.h>

#include "ai/sg-solver.h"
#include "ai/sg-why.h"
#include "course/sg-puzzle.h"
#include "engine/sg-notation.h"
#include "engine/sg-route.h"
#include "sg-match.h"

enum
{
  MOST_SOLUTIONS = 2,
  FEWEST_MOVES = 12,
  /* With fewer, the search for a win in three is too slow. */
  FEWEST_FACE_UP = 11,
  /* A proof is repeated while a player waits. In milliseconds of the processor's time. */
  LONGEST_PROOF = 12,

  GENTLE_STONES = 2,
  GENTLE_MOST_TURNS = 2,
  GENTLE_FEWEST_MOVES = 4,
  GENTLE_LONGEST_GAME = 40,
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

/* The gentle stages: plain moves in two-stone games, on a board that is
 * still largely face down. A puzzle belongs to the first that it fits. */
static const struct
{
  guint turns;
  guint most_face_up;
  guint most_crossings;
  guint quota;
} stages[] = {
  { 1, 6, 1, 20 }, { 1, 6, 2, 40 }, { 1, 6, 3, 16 }, { 1, 9, 2, 16 },
  { 1, 9, 3, 16 }, { 2, 8, 2, 4 },  { 2, 10, 3, 4 },
};

enum
{
  N_STAGES = G_N_ELEMENTS (stages)
};

/* How many of each idea follow those stages. A win in one can only be a run to the finish. */
static const guint quotas[SG_PUZZLE_MOST_TURNS][N_IDEAS] = { { 0, 0, 0, 15, 15, 14 },
                                                             { 5, 8, 10, 10, 10, 9 },
                                                             { 7, 5, 14, 13, 10, 11 } };

typedef struct
{
  SgPosition position;
  SgMove move;
  guint turns;
  Idea idea;
  /* N_STAGES if it is not gentle. */
  guint stage;
  guint difficulty;
  /* NULL until it is in the table. */
  char *line;
} Puzzle;

typedef struct
{
  GString *comments;
  /* Puzzle: those in the table, in its order, and those still to be put in. */
  GArray *listed;
  GArray *found;
  guint last_ids[SG_PUZZLE_MOST_TURNS];
  guint n_in_stage[N_STAGES];
  guint n_with_idea[SG_PUZZLE_MOST_TURNS][N_IDEAS];
} Table;

/* The fewest of its own turns in which the mover forces a win; 0 if that is more than `most`. */
static guint
count_turns (const SgPosition *position, guint most)
{
  SgMoveList legal;

  sg_position_list_moves (position, &legal);
  for (guint turns = 1; turns <= most; turns++)
    for (guint i = 0; i < legal.n; i++)
      if (sg_solver_move_wins (position, legal.moves[i], turns))
        return turns;
  return 0;
}

static SgMove
defend (const SgPosition *position, guint turns)
{
  return sg_solver_defend_against (position, sg_position_next_side (position, position->mover),
                                   turns, &(SgBudget){ .most_work = G_MAXUINT64 });
}

static Puzzle *
puzzle_at (GArray *puzzles, guint index)
{
  return &g_array_index (puzzles, Puzzle, index);
}

static guint
count_face_up (const SgPosition *position)
{
  SgTile unseen[SG_N_TILES];

  return SG_N_PLACES - sg_position_list_unseen (position, unseen);
}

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
      defence = defend (&other, turns - 1);
      if (sg_position_lifts_face_down (&other, defence))
        continue;
      answered = sg_position_after (&other, defence, SG_NO_TILE);
      n_tried++;
      n_failed += count_turns (&answered, turns - 1) == 0;
    }
  return 2 * n_failed > n_tried;
}

static Idea
find_idea (const Puzzle *puzzle, const SgRoute *route)
{
  SgWhy why = sg_why_good (&puzzle->position, puzzle->move, SG_NO_TILE, FALSE);

  if (puzzle->move.from == puzzle->move.to)
    return IDEA_LOOP;
  if (why.kind == SG_WHY_BLOCK && why.feat != SG_FEAT_RUN)
    return IDEA_BLOCK;
  if (takes_bend (route))
    return IDEA_BEND;
  if (sg_spots_count (sg_route_places (route)) >= 4)
    return IDEA_LONG_RUN;
  return puzzle->turns > 1 && depends_on_tile (&puzzle->position, puzzle->move, puzzle->turns)
             ? IDEA_TILE
             : IDEA_PLAIN;
}

static gboolean
fits_stage (const Puzzle *puzzle, const SgRoute *route, guint stage)
{
  return puzzle->turns == stages[stage].turns && puzzle->idea == IDEA_PLAIN
         && sg_spots_count (puzzle->position.stones[SG_SIDE_SOUTH]) == GENTLE_STONES
         && count_face_up (&puzzle->position) <= stages[stage].most_face_up
         && route->n_crossings <= stages[stage].most_crossings;
}

static void
grade (Puzzle *puzzle, const SgRoute *route, guint n_wins)
{
  SgMoveList legal;

  puzzle->stage = 0;
  while (puzzle->stage < N_STAGES && !fits_stage (puzzle, route, puzzle->stage))
    puzzle->stage++;
  /* A long path, many wrong moves, and a first move that does not finish are all harder to see. */
  sg_position_list_moves (&puzzle->position, &legal);
  puzzle->difficulty =
      10 * route->n_crossings + legal.n / n_wins + (puzzle->move.to < SG_N_SQUARES ? 30 : 0);
}

static gboolean
make_puzzle (const SgPosition *position, gboolean gentle, Puzzle *puzzle)
{
  SgMoveList legal;
  SgMoveList wins;
  SgRoute route;
  guint turns;

  sg_position_list_moves (position, &legal);
  if (position->mover != SG_SIDE_SOUTH || legal.n < (gentle ? GENTLE_FEWEST_MOVES : FEWEST_MOVES)
      || (!gentle && count_face_up (position) < FEWEST_FACE_UP))
    return FALSE;
  turns = count_turns (position, gentle ? GENTLE_MOST_TURNS : SG_PUZZLE_MOST_TURNS);
  sg_solver_list_wins (position, turns, &wins);
  if (wins.n == 0 || wins.n > MOST_SOLUTIONS)
    return FALSE;

  *puzzle = (Puzzle){ *position, wins.moves[0], turns };
  sg_position_find_route (position, puzzle->move, &route);
  puzzle->idea = find_idea (puzzle, &route);
  grade (puzzle, &route, wins.n);
  return gentle == (puzzle->stage < N_STAGES);
}

static gboolean
is_late (clock_t start)
{
  return clock () - start > LONGEST_PROOF * CLOCKS_PER_SEC / 1000;
}

/* Times the proof, and the defence against every first move, right or wrong. */
static gboolean
is_quick (const Puzzle *puzzle)
{
  clock_t start = clock ();
  SgMoveList moves;

  sg_solver_list_wins (&puzzle->position, puzzle->turns, &moves);
  if (is_late (start))
    return FALSE;

  sg_position_list_moves (&puzzle->position, &moves);
  for (guint i = 0; i < moves.n; i++)
    {
      SgTile handed[SG_N_TILES] = { 0 };
      guint n_handed = sg_position_list_handed (&puzzle->position, moves.moves[i], handed);

      for (guint j = 0; j < n_handed; j++)
        {
          SgPosition next = sg_position_after (&puzzle->position, moves.moves[i], handed[j]);

          start = clock ();
          if (sg_position_status (&next) == SG_STATUS_PLAYING)
            defend (&next, puzzle->turns - 1);
          if (is_late (start))
            return FALSE;
        }
    }
  return TRUE;
}

static gboolean
has_position (GArray *puzzles, const SgPosition *position)
{
  for (guint i = 0; i < puzzles->len; i++)
    if (sg_position_equal (&puzzle_at (puzzles, i)->position, position))
      return TRUE;
  return FALSE;
}

/* How many puzzles of the same kind the table has. */
static guint *
tally_of (Table *table, const Puzzle *puzzle)
{
  return puzzle->stage < N_STAGES ? &table->n_in_stage[puzzle->stage]
                                  : &table->n_with_idea[puzzle->turns - 1][puzzle->idea];
}

static gboolean
wants (Table *table, const Puzzle *puzzle)
{
  guint quota = puzzle->stage < N_STAGES ? stages[puzzle->stage].quota
                                         : quotas[puzzle->turns - 1][puzzle->idea];

  return *tally_of (table, puzzle) < quota && !has_position (table->listed, &puzzle->position)
         && !has_position (table->found, &puzzle->position) && is_quick (puzzle);
}

static gboolean
lacks_ideas (const Table *table)
{
  for (guint group = 0; group < SG_PUZZLE_MOST_TURNS; group++)
    for (Idea idea = 0; idea < N_IDEAS; idea++)
      if (table->n_with_idea[group][idea] < quotas[group][idea])
        return TRUE;
  return FALSE;
}

/* Any move that turns up no more tiles, if there is one. */
static SgMove
choose_sparing (const SgPosition *position, GRand *rand)
{
  SgMoveList legal;
  guint n = 0;

  sg_position_list_moves (position, &legal);
  for (guint i = 0; i < legal.n; i++)
    if (!sg_position_lifts_face_down (position, legal.moves[i]))
      legal.moves[n++] = legal.moves[i];
  return legal.moves[n > 0 ? g_rand_int_range (rand, 0, (int) n) : 0];
}

/* At most one puzzle comes from each game, so that none is another's continuation. The computer
 * hardly ever ends a game with few tiles face up, so a game for a gentle stage goes on sparingly
 * once it has as many as the stage allows. */
static void
search_game (Table *table, guint stage, guint64 seed)
{
  g_autoptr (GRand) rand = sg_rand_new (seed);
  gboolean gentle = stage < N_STAGES;
  g_auto (SgMatch) match;

  sg_match_init (&match, 2, gentle ? GENTLE_STONES : 2 + seed % 3, SG_RULES_STANDARD, seed);
  while (!sg_match_is_over (&match) && (!gentle || match.earlier->len < GENTLE_LONGEST_GAME))
    {
      SgQuestion question = sg_match_ask (&match, 3, seed);
      Puzzle puzzle;

      if (make_puzzle (&match.position, gentle, &puzzle) && wants (table, &puzzle))
        {
          ++*tally_of (table, &puzzle);
          g_array_append_val (table->found, puzzle);
          return;
        }
      if (gentle && count_face_up (&match.position) >= stages[stage].most_face_up)
        sg_match_play (&match, choose_sparing (&match.position, rand));
      else
        sg_match_play (&match, sg_computer_choose (&question));
    }
}

static gboolean
read_puzzle (Table *table, const char *line)
{
  g_auto (GStrv) row = g_strsplit (line, "\t", -1);
  Puzzle puzzle = { 0 };
  guint64 number = 0;
  guint64 turns = 0;
  const char *dash;
  SgMoveList wins;
  SgRoute route;

  if (g_strv_length (row) != SG_PUZZLE_N_COLUMNS
      || !g_ascii_string_to_unsigned (row[SG_PUZZLE_COLUMN_TURNS], 10, 1, SG_PUZZLE_MOST_TURNS,
                                      &turns, NULL)
      || !sg_position_parse (row[SG_PUZZLE_COLUMN_POSITION], &puzzle.position, NULL)
      || !sg_move_parse (row[SG_PUZZLE_COLUMN_MOVE], &puzzle.move, NULL)
      || !sg_position_find_route (&puzzle.position, puzzle.move, &route))
    return FALSE;
  puzzle.turns = (guint) turns;
  sg_solver_list_wins (&puzzle.position, puzzle.turns, &wins);
  if (wins.n == 0)
    return FALSE;

  while (puzzle.idea < IDEA_PLAIN
         && !g_str_equal (row[SG_PUZZLE_COLUMN_IDEA], idea_names[puzzle.idea]))
    puzzle.idea++;
  grade (&puzzle, &route, wins.n);
  puzzle.line = g_strdup (line);
  g_array_append_val (table->listed, puzzle);
  ++*tally_of (table, &puzzle);
  dash = strchr (row[SG_PUZZLE_COLUMN_ID], '-');
  if (dash != NULL && g_ascii_string_to_unsigned (dash + 1, 10, 1, G_MAXINT, &number, NULL))
    table->last_ids[turns - 1] = MAX (table->last_ids[turns - 1], (guint) number);
  return TRUE;
}

static gboolean
read_table (Table *table, const char *path, GError **error)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents (path, &text, NULL, error))
    return FALSE;
  lines = g_strsplit (text, "\n", -1);
  for (guint i = 0; lines[i] != NULL; i++)
    if (*lines[i] == '#')
      g_string_append_printf (table->comments, "%s\n", lines[i]);
    else if (*lines[i] != '\0' && !read_puzzle (table, lines[i]))
      {
        g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s: line %u is not a sound puzzle",
                     path, i + 1);
        return FALSE;
      }
  return TRUE;
}

static int
easy_first (gconstpointer first, gconstpointer second)
{
  const Puzzle *a = first;
  const Puzzle *b = second;

  if (a->turns != b->turns)
    return (int) a->turns - (int) b->turns;
  if (a->stage != b->stage)
    return (int) a->stage - (int) b->stage;
  return (int) a->difficulty - (int) b->difficulty;
}

/* Gives a new puzzle its id, and puts it at the end of its group. */
static void
list_puzzle (Table *table, Puzzle puzzle)
{
  g_autofree char *position = sg_position_to_string (&puzzle.position);
  g_autofree char *move = sg_move_to_string (puzzle.move);
  guint id = ++table->last_ids[puzzle.turns - 1];
  guint index = 0;

  puzzle.line = g_strdup_printf ("%u-%02u\t%u\t%s\t%s\t%s\t%u", puzzle.turns, id, puzzle.turns,
                                 position, move, idea_names[puzzle.idea],
                                 sg_puzzle_count_tiles (&puzzle.position, puzzle.turns));
  while (index < table->listed->len && puzzle_at (table->listed, index)->turns <= puzzle.turns)
    index++;
  g_array_insert_val (table->listed, index, puzzle);
}

static void
top_up (Table *table)
{
  /* A longer table draws on other games than those that filled it. */
  guint64 seed = (guint64) table->listed->len << 32;

  for (guint stage = 0; stage < N_STAGES; stage++)
    while (table->n_in_stage[stage] < stages[stage].quota)
      search_game (table, stage, ++seed);
  while (lacks_ideas (table))
    search_game (table, N_STAGES, ++seed);

  g_array_sort (table->found, easy_first);
  for (guint i = 0; i < table->found->len; i++)
    list_puzzle (table, *puzzle_at (table->found, i));
}

static gboolean
write_table (const Table *table, const char *path, GError **error)
{
  g_autoptr (GString) text = g_string_new (table->comments->str);

  for (guint i = 0; i < table->listed->len; i++)
    g_string_append_printf (text, "%s\n", puzzle_at (table->listed, i)->line);
  return g_file_set_contents (path, text->str, (gssize) text->len, error);
}

static void
clear_puzzle (gpointer puzzle)
{
  g_free (((Puzzle *) puzzle)->line);
}

int
main (int argc, char **argv)
{
  g_autoptr (GString) comments = g_string_new (NULL);
  g_autoptr (GArray) listed = g_array_new (FALSE, FALSE, sizeof (Puzzle));
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (Puzzle));
  g_autoptr (GError) error = NULL;
  Table table = { comments, listed, found };

  if (argc != 2)
    {
      g_printerr ("Usage: make-puzzles data/lessons/puzzles.tsv\n");
      return 2;
    }

  g_array_set_clear_func (listed, clear_puzzle);
  if (read_table (&table, argv[1], &error))
    {
      top_up (&table);
      write_table (&table, argv[1], &error);
    }
  if (error != NULL)
    {
      g_printerr ("%s\n", error->message);
      return 1;
    }
  g_print ("%u puzzles, of which %u are new\n", listed->len, found->len);
  return 0;
}
