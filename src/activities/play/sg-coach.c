/* The remarks of the practice game. */
#include "activities/play/sg-coach.h"

#include "ai/sg-evaluation.h"
#include "ai/sg-solver.h"
#include "ai/sg-why.h"
#include "game/sg-setup.h"
#include "play/sg-ways.h"
#include "util/sg-i18n.h"

/* The rules that are named when they arise, the most pressing first. Four stones cannot fill a
 * start, so leaving room never does. */
typedef enum
{
  RULE_MUST_PASS,
  RULE_MUST_MOVE,
  RULE_CROSS,
  RULE_RIVAL_PASSED,
  RULE_RESTING,
  RULE_LOOP,
  RULE_BACKWARD,
  RULE_FACE_UP,
  RULE_RIVAL_FINISHED,
  N_RULES
} Rule;

static const char *const rule_sentences[N_RULES] = {
  [RULE_MUST_PASS] = N_("Only a player with no move may pass."),
  [RULE_MUST_MOVE] = N_("You must move, even if no path goes forward."),
  [RULE_CROSS] = N_("Your stone must cross the tile that you lay."),
  [RULE_RIVAL_PASSED] = N_("I had no move, so I passed."),
  [RULE_RESTING] = N_("That stone rests now, so bring the other one!"),
  [RULE_LOOP] = N_("A loop back to the same square is a move too."),
  [RULE_BACKWARD] = N_("Stones may go sideways and backwards too."),
  [RULE_FACE_UP] = N_("Face-up tiles may be swapped too."),
  [RULE_RIVAL_FINISHED] = N_("One of my stones has finished."),
};

SgGame *
sg_coach_new_game (GRand *rand)
{
  g_autoptr (SgSetup) setup = sg_setup_new ();

  sg_setup_set_n_stones (setup, SG_FEWEST_STONES);
  sg_setup_set_rung (setup, SG_SIDE_NORTH, SG_GENTLEST_RUNG);
  return sg_setup_start (setup, rand);
}

SgGame *
sg_coach_adopt_game (SgGame *staged)
{
  g_auto (SgPlayers) players;
  SgGame *game;

  sg_players_init (&players);
  players.rungs[SG_SIDE_NORTH] = SG_GENTLEST_RUNG;
  game = sg_game_new (sg_game_get_position_at (staged, 0), sg_game_get_deal (staged), &players);
  sg_game_get_info (game)->on_path = TRUE;
  sg_game_get_info (game)->at_stake = SG_STAR_WIN | SG_STAR_UNHINTED;
  for (guint i = 0; i < sg_game_get_cursor (staged); i++)
    sg_game_play (game, sg_game_get_move (staged, i));
  return game;
}

static gboolean
is_persons (SgGame *game, guint index)
{
  return sg_game_get_players (game)->rungs[sg_game_get_position_at (game, index)->mover] == 0;
}

static gboolean
find_win (const SgPosition *position, SgMove *win)
{
  SgMoveList wins;

  sg_solver_list_wins (position, 1, &wins);
  if (wins.n > 0 && win != NULL)
    *win = wins.moves[0];
  return wins.n > 0;
}

/* With how many of the tiles that `move` could hand over the rival wins at once, as a share. `win`
 * may be NULL. */
static double
measure_risk (const SgPosition *position, SgMove move, SgMove *win)
{
  SgTile handed[SG_N_TILES] = { 0 };
  guint n_tiles = sg_position_list_handed (position, move, handed);
  guint n_lost = 0;

  for (guint i = 0; i < n_tiles; i++)
    {
      SgPosition next = sg_position_after (position, move, handed[i]);

      n_lost += find_win (&next, win);
    }
  return (double) n_lost / n_tiles;
}

/* A move is to blame if it would have lost more often than not, and another never could. */
static gboolean
is_reckless (const SgPosition *position, SgMove move)
{
  SgMoveList legal;

  if (measure_risk (position, move, NULL) <= 0.5)
    return FALSE;
  sg_position_list_moves (position, &legal);
  for (guint i = 0; i < legal.n; i++)
    if (measure_risk (position, legal.moves[i], NULL) == 0)
      return TRUE;
  return FALSE;
}

static void
find_halt (SgGame *game, SgCoachNotes *notes)
{
  guint index = sg_game_get_cursor (game) - 1;
  const SgPosition *before = sg_game_get_position_at (game, index);

  if (find_win (before, &notes->proof))
    {
      notes->halt = N_("Look: this move would have won!");
      notes->proof_at = index;
    }
  else if (find_win (sg_game_get_position (game), &notes->proof)
           && is_reckless (before, sg_game_get_move (game, index)))
    {
      notes->halt = N_("Look, now I can win like this!");
      notes->proof_at = index + 1;
    }
}

static const char *
find_praise (SgGame *game, guint index)
{
  const SgPosition *position = sg_game_get_position_at (game, index);
  SgMove move = sg_game_get_move (game, index);
  SgWhy why = sg_why_good (position, move, position[1].swap_tile, FALSE);
  int rows = sg_move_rows_gained (position->mover, move);

  if (why.kind == SG_WHY_BLOCK)
    return why.feat == SG_FEAT_RUN ? N_("Clever! You closed my long path.")
                                   : N_("Clever! You closed my way to the finish.");
  /* Nobody chooses a tile that lies face down. */
  if (why.kind == SG_WHY_TILE && !sg_position_lifts_face_down (position, move))
    return N_("Clever! You gave me an awkward tile.");
  if (why.kind == SG_WHY_MISSED && why.feat != SG_FEAT_RUN)
    return N_("Hooray! Your stone has reached the finish.");
  if (rows > 1)
    return N_("What a long run!");
  return rows > 0 ? N_("Good, one row nearer!") : NULL;
}

/* The rules that a move shows, as bits. */
static guint
list_shown_rules (SgGame *game, guint index)
{
  const SgPosition *position = sg_game_get_position_at (game, index);
  SgMove move = sg_game_get_move (game, index);
  gboolean persons = is_persons (game, index);

  if (sg_move_is_pass (move))
    return persons ? 0 : 1U << RULE_RIVAL_PASSED;
  if (sg_spots_has (sg_side_finish (position->mover), move.to))
    return 1U << (persons ? RULE_RESTING : RULE_RIVAL_FINISHED);
  if (move.from == move.to)
    return 1U << RULE_LOOP;
  return (guint) (sg_move_rows_gained (position->mover, move) <= 0) << RULE_BACKWARD
         | (guint) !sg_position_lifts_face_down (position, move) << RULE_FACE_UP;
}

static void
list_forward_moves (const SgPosition *position, SgMoveList *moves)
{
  guint n = 0;

  sg_position_list_moves (position, moves);
  for (guint i = 0; i < moves->n; i++)
    if (!sg_move_is_pass (moves->moves[i])
        && sg_move_rows_gained (position->mover, moves->moves[i]) > 0)
      moves->moves[n++] = moves->moves[i];
  moves->n = n;
}

void
sg_coach_prepare_turn (SgTurn *turn)
{
  SgMoveList forward;

  list_forward_moves (sg_game_get_position (sg_turn_get_game (turn)), &forward);
  sg_turn_prefer (turn, &forward);
}

/* Whether an open path leads a stone forward, and yet no move does. */
static gboolean
has_false_promise (const SgPosition *position, const SgMoveList *legal)
{
  SgSpotSet ends =
      (sg_board_squares () | sg_side_finish (position->mover)) & ~sg_position_occupied (position);
  SgRoute path;

  SG_FOREACH_SPOT (stone, sg_position_runners (position, position->mover))
    {
      SgMove run = { SG_NOWHERE, SG_FACE_DOWN, stone, SG_NOWHERE };

      SG_FOREACH_SPOT (end, ends & ~sg_ways_find_ends (legal, run))
        {
          SgMove blocked = { 0, SG_FACE_DOWN, stone, end };

          if (sg_move_rows_gained (position->mover, blocked) > 0
              && sg_ways_find_path (position, blocked, &path))
            return TRUE;
        }
    }
  return FALSE;
}

/* The rules that bind the mover, as bits. */
static guint
list_binding_rules (const SgPosition *position)
{
  SgMoveList legal;
  guint rules;

  sg_position_list_moves (position, &legal);
  if (sg_move_is_pass (legal.moves[0]))
    return 1U << RULE_MUST_PASS;
  rules = (guint) has_false_promise (position, &legal) << RULE_CROSS;
  list_forward_moves (position, &legal);
  return rules | (guint) (legal.n == 0) << RULE_MUST_MOVE;
}

/* The one rule to name on the person's turn at the cursor, or N_RULES. It goes through the game
 * from its start, so that nothing need be remembered: a rule that gave way to another is named when
 * it next arises. */
static Rule
find_new_rule (SgGame *game)
{
  guint named = 0;
  guint arisen = 0;
  int rule = -1;

  for (guint i = 0; i <= sg_game_get_cursor (game); i++)
    {
      if (i > 0)
        arisen |= list_shown_rules (game, i - 1);
      if (!is_persons (game, i))
        continue;
      arisen |= list_binding_rules (sg_game_get_position_at (game, i));
      /* A win comes before any lesson. */
      rule = find_win (sg_game_get_position_at (game, i), NULL)
                 ? -1
                 : g_bit_nth_lsf (arisen & ~named, -1);
      if (rule >= 0)
        named |= 1U << rule;
      arisen = 0;
    }
  return rule >= 0 ? (Rule) rule : N_RULES;
}

/* Finds a way for the rival to win after one of the mover's moves, with a tile it could get. */
static gboolean
find_threat (const SgPosition *position, SgMove *threat)
{
  SgMoveList legal;

  sg_position_list_moves (position, &legal);
  for (guint i = 0; i < legal.n; i++)
    if (measure_risk (position, legal.moves[i], threat) > 0)
      return TRUE;
  return FALSE;
}

static void
find_tip (SgGame *game, SgCoachNotes *notes)
{
  const SgPosition *position = sg_game_get_position (game);
  Rule rule = find_new_rule (game);
  SgMove move = SG_PASS;

  if (rule != N_RULES)
    notes->tip = rule_sentences[rule];
  else if (sg_position_find_finish (position, &move))
    notes->tip = N_("Your ringed stone can reach a flag!");
  else if (find_threat (position, &move))
    notes->tip = N_("Careful! My ringed stone is close to winning.");
  notes->rings = sg_spots_of (move.from);
}

SgCoachNotes
sg_coach_study (SgGame *game, gboolean begins)
{
  guint cursor = sg_game_get_cursor (game);
  SgCoachNotes notes = { 0 };
  /* How many moves ago the person last moved. */
  guint ago = is_persons (game, cursor) ? 2 : 1;

  if (sg_game_get_status (game) != SG_STATUS_PLAYING)
    return notes;
  if (ago == 2)
    find_tip (game, &notes);
  if (ago == 2 && notes.tip == NULL && (begins || cursor == 0))
    notes.tip = N_("Now bring both stones to the flags!");
  if ((ago == 2 && begins) || cursor < ago || !is_persons (game, cursor - ago))
    return notes;
  if (ago == 1)
    find_halt (game, &notes);
  if (notes.halt == NULL)
    notes.praise = find_praise (game, cursor - ago);
  return notes;
}

void
sg_scene_init_for_halt (SgScene *scene, const SgCoachNotes *notes, SgGame *game)
{
  const SgPosition *position = sg_game_get_position_at (game, notes->proof_at);

  sg_scene_init (scene, position, sg_game_get_players (game)->colours);
  sg_scene_demonstrate (scene, notes->proof);
  scene->gesture = (SgGesture){ SG_GESTURE_RUN, notes->proof.from, notes->proof.to };
  sg_position_find_route (position, notes->proof, &scene->gesture.route);
}
