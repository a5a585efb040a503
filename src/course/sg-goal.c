/* Whether a move does what a step asks. */
#include "course/sg-goal.h"

#include "util/sg-i18n.h"

void
sg_goal_clear (SgGoal *self)
{
  g_clear_pointer (&self->section, g_free);
  g_clear_pointer (&self->given, g_strfreev);
  g_clear_pointer (&self->accepted, g_strfreev);
}

gboolean
sg_goal_ask_path (SgGoal *self, const SgPosition *position, SgSpot from, SgSpot over)
{
  for (guint i = 0; sg_spot_is_stop (from) && i < sg_stop_exits (from)->n; i++)
    {
      SgPort exit = sg_stop_exits (from)->ports[i];

      if (sg_place_to_spot (sg_port_place (exit)) == over)
        {
          self->kind = SG_GOAL_PREDICT;
          self->route = sg_position_follow (position, from, exit);
          self->spots = sg_spots_of (sg_route_end (&self->route));
          self->n_taps = 1;
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
sg_goal_lists_move (const SgGoal *self, SgMove move)
{
  for (guint i = 0; i < self->n_moves; i++)
    if (sg_move_equal (self->moves[i], move))
      return TRUE;
  return FALSE;
}

/* For a move that is not listed. */
static const char *
name_near_miss (const SgGoal *self, SgMove move)
{
  const char *fault = N_("That is allowed, but it is not the move to find.");

  for (guint i = 0; i < self->n_moves; i++)
    if (self->moves[i].from == move.from && self->moves[i].to == move.to)
      {
        if (self->moves[i].place == move.place)
          return N_("Nearly! Turn the tile another way.");
        fault = N_("That is allowed, but lay the tile somewhere else this time.");
      }
  return fault;
}

static gboolean
misses (SgSpotSet wanted, SgSpot spot)
{
  return wanted != 0 && !sg_spots_has (wanted, spot);
}

const char *
sg_goal_find_fault (const SgGoal *self, SgGame *game)
{
  SgMove move = sg_game_get_move (game, sg_game_get_cursor (game) - 1);
  SgRoute route = { 0 };

  sg_game_find_last_route (game, &route);
  if (self->n_moves > 0 && !sg_goal_lists_move (self, move))
    return name_near_miss (self, move);
  if (misses (self->from, move.from))
    return N_("That is allowed, but move another stone this time.");
  if (misses (self->place, sg_place_to_spot (move.place)))
    return N_("That is allowed, but lay the tile somewhere else this time.");
  if (misses (self->to, move.to))
    return N_("That is allowed, but your stone ended somewhere else.");
  if (self->loop && move.from != move.to)
    return N_("That is allowed, but the stone did not come back to its square.");
  if (sg_spots_count (sg_route_places (&route)) < self->n_tiles)
    return N_("That is allowed, but there is a longer path.");
  if (self->denies_finish && sg_position_find_finish (sg_game_get_position (game), NULL))
    return N_("That is allowed, but now red can finish.");
  if (self->kind == SG_GOAL_REPLY && sg_game_get_status (game) != SG_STATUS_PLAYING)
    return N_("That is allowed, but it ends the game too soon.");
  if (self->result != SG_STATUS_PLAYING && sg_game_get_status (game) != self->result)
    return self->result == SG_STATUS_WON ? N_("That is allowed, but it does not win.")
                                         : N_("That is allowed, but the game goes on.");
  return NULL;
}

static guint
count_shared_fields (SgMove a, SgMove b)
{
  gboolean same_place = a.place == b.place;

  return 4 * same_place + 2 * (a.from == b.from) + (same_place && a.face == b.face)
         + (a.to == b.to);
}

static int
compare_likeness (gconstpointer a, gconstpointer b, gpointer solution)
{
  return (int) count_shared_fields (*(const SgMove *) b, *(const SgMove *) solution)
         - (int) count_shared_fields (*(const SgMove *) a, *(const SgMove *) solution);
}

void
sg_goal_list_answers (const SgGoal *self, SgGame *game, SgMoveList *answers)
{
  g_autoptr (SgGame) branch = sg_game_new_branch (game, sg_game_get_node (game));
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (SgMove));
  SgMove solution = self->solution;

  answers->n = 0;
  if (sg_game_get_status (game) == SG_STATUS_PLAYING)
    sg_position_list_moves (sg_game_get_position (game), answers);
  for (guint i = 0; i < answers->n; i++)
    {
      sg_game_play (branch, answers->moves[i]);
      if (sg_goal_find_fault (self, branch) == NULL)
        g_array_append_val (found, answers->moves[i]);
      sg_game_set_cursor (branch, sg_game_get_cursor (game));
    }
  g_array_sort_with_data (found, compare_likeness, &solution);
  for (answers->n = 0; answers->n < found->len; answers->n++)
    answers->moves[answers->n] = g_array_index (found, SgMove, answers->n);
}

SgMove
sg_answers_find_nearest (const SgMoveList *answers, SgMove half)
{
  SgMove nearest;

  g_return_val_if_fail (answers->n > 0, SG_PASS);

  nearest = answers->moves[0];
  for (guint i = 1; i < answers->n; i++)
    if (count_shared_fields (answers->moves[i], half) > count_shared_fields (nearest, half))
      nearest = answers->moves[i];
  return nearest;
}

SgTask
sg_goal_get_task (const SgGoal *goal)
{
  if (goal->kind == SG_GOAL_MOVE)
    return goal->n_moves > 0 ? SG_TASK_MOVES : SG_TASK_REACH;
  return goal->kind == SG_GOAL_PUZZLE ? SG_TASK_WIN : SG_TASK_PATH;
}

const char *
sg_task_to_name (SgTask task)
{
  static const char *const names[SG_N_TASKS] = { "reach", "path", "win", "moves" };

  return names[task];
}

const char *
sg_task_get_question (SgTask task, guint n_turns)
{
  static const char *const wins[] = {
    N_("Win in one move."),
    N_("Win in two moves, whatever the answer."),
    N_("Win in three moves, whatever the answers."),
  };

  if (task == SG_TASK_WIN)
    return wins[CLAMP (n_turns, 1, G_N_ELEMENTS (wins)) - 1];
  if (task == SG_TASK_PATH)
    return N_("Follow the path from the ring into the frame. Where does it end?");
  return task == SG_TASK_REACH ? N_("Take a stone to the ring in one move.")
                               : N_("Find the best move.");
}
