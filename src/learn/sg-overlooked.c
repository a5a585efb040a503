/* Finding what was overlooked in a game, and setting it as a puzzle. */
#include "learn/sg-overlooked.h"

#include "ai/sg-view.h"
#include "course/sg-puzzle.h"
#include "engine/sg-notation.h"
#include "paint/sg-geometry.h"
#include "util/sg-i18n.h"

enum
{
  MOST_TURNS = 2
};

/* By the turns to win; a finish has none. */
static const struct
{
  const char *name;
  const char *text;
} tasks[MOST_TURNS + 1] = {
  { "finish", N_("Bring a blue stone to a flag in one move.") },
  { "win-in-1", N_("Bring blue’s last stone to a flag in one move.") },
  { "win-in-2", N_("Win with blue in two moves, whatever happens in between.") },
};

static SgPosition
turn_to_south (const SgPosition *position)
{
  SgSide side = position->mover;
  SgPosition turned = { .rules = position->rules, .swap_tile = position->swap_tile };

  SG_FOREACH_SIDE (each)
    SG_FOREACH_SPOT (stop, position->stones[each])
      turned.stones[(each + SG_N_SIDES - side) % SG_N_SIDES] |= sg_spots_of (sg_view (side, stop));
  for (guint place = 0; place < SG_N_PLACES; place++)
    {
      SgFace face = position->faces[place];

      turned.faces[sg_place_at (sg_vec_rotate (sg_place_centre (place), -G_PI_2 * side))] =
          face != SG_FACE_DOWN ? sg_face (
              sg_face_tile (face), (sg_face_rotation (face) + SG_N_EDGES - 2 * side) % SG_N_EDGES)
                               : SG_FACE_DOWN;
    }
  return turned;
}

static gboolean
proves (const SgPosition *position, SgMove move, guint turns)
{
  gboolean undecided = FALSE;

  return turns > 0 ? sg_puzzle_prove (position, move, turns, &undecided)
                   : sg_spots_has (sg_side_finish (position->mover), move.to);
}

/* The item, if the mover could win in `turns`, or finish for 0; otherwise NULL. */
static char *
dup_item (const SgPosition *played_in, guint turns)
{
  SgPosition position = turn_to_south (played_in);
  SgMoveList legal;

  if (turns > 0 && sg_spots_count (sg_position_runners (&position, SG_SIDE_SOUTH)) > turns)
    return NULL;
  sg_position_list_moves (&position, &legal);
  for (guint i = 0; i < legal.n; i++)
    if (proves (&position, legal.moves[i], turns))
      {
        g_autofree char *move = sg_move_to_string (legal.moves[i]);
        g_autofree char *text = sg_position_to_string (&position);

        return g_strjoin ("/", tasks[turns].name, move, text, NULL);
      }
  return NULL;
}

/* Whoever finishes a stone, or keeps a win in hand, has overlooked nothing but a win in one. */
static char *
find_item (SgGame *game, SgSide side, guint turns)
{
  char *item = NULL;

  for (guint i = sg_game_get_cursor (game); item == NULL && i-- > 0;)
    {
      const SgPosition *position = sg_game_get_position_at (game, i);
      SgMove move = sg_game_get_move (game, i);

      if (position->mover == side && !sg_game_is_change (game, i) && !proves (position, move, 0)
          && (turns == 1 || sg_spots_count (sg_position_runners (position, side)) > MOST_TURNS
              || !proves (position, move, MOST_TURNS)))
        item = dup_item (position, turns);
    }
  return item;
}

void
sg_overlooked_note (SgPlayer *player, SgGame *game, SgSide side)
{
  static const guint order[] = { 1, 2, 0 };
  g_autoptr (GArray) attempts = sg_player_list_practice (player);
  g_autofree char *item = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (order) && item == NULL; i++)
    item = find_item (game, side, order[i]);
  if (item == NULL)
    return;
  /* After Undo, a game may end a second time. */
  for (guint i = 0; i < attempts->len; i++)
    if (g_str_equal (g_array_index (attempts, SgPastAttempt, i).item, item))
      return;
  sg_player_log (player, SG_KIND_OVERLOOKED, item, &(SgAttempt){ .tries = "overlooked\n" });
}

/* An item may have come in anyone's backup. */
gboolean
sg_overlooked_read (const char *item, SgStep *step)
{
  g_auto (GStrv) fields = g_strsplit (item, "/", 3);
  SgGoal goal = { SG_GOAL_PUZZLE };
  SgPosition position;

  if (g_strv_length (fields) != 3 || !sg_move_parse (fields[1], &goal.solution, NULL)
      || !sg_position_parse (fields[2], &position, NULL) || position.mover != SG_SIDE_SOUTH
      || sg_judge_move (&position, goal.solution).reason != SG_REASON_NONE)
    return FALSE;
  while (goal.n_turns <= MOST_TURNS && !g_str_equal (fields[0], tasks[goal.n_turns].name))
    goal.n_turns++;
  if (goal.n_turns > MOST_TURNS || !proves (&position, goal.solution, goal.n_turns))
    return FALSE;
  if (step == NULL)
    return TRUE;
  step->position = position;
  step->text = g_strdup (tasks[goal.n_turns].text);
  if (goal.n_turns == 0)
    goal =
        (SgGoal){ SG_GOAL_MOVE, .to = sg_side_finish (SG_SIDE_SOUTH), .solution = goal.solution };
  g_array_append_val (step->goals, goal);
  return TRUE;
}
