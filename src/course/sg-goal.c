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
  if (misses (self->from, move.from))
    return N_("That move is allowed, but this step is about another stone.");
  if (misses (self->place, sg_place_to_spot (move.place)))
    return N_("That move is allowed, but the tile should go on another octagon this time.");
  if (misses (self->to, move.to))
    return N_("That move is allowed, but the stone should end somewhere else this time.");
  if (self->loop && move.from != move.to)
    return N_("That move is allowed, but the stone did not come back to its own square.");
  if (sg_spots_count (sg_route_places (&route)) < self->n_tiles)
    return N_("That move is allowed, but there is a path over more tiles.");
  if (self->denies_finish && sg_position_find_finish (sg_game_get_position (game), NULL))
    return N_("That move is allowed, but now your rival can reach the finish.");
  if (self->kind == SG_GOAL_REPLY && sg_game_get_status (game) != SG_STATUS_PLAYING)
    return N_("That move is allowed, but it ends the game too soon.");
  if (self->result != SG_STATUS_PLAYING && sg_game_get_status (game) != self->result)
    return self->result == SG_STATUS_WON ? N_("That move is allowed, but it does not win.")
                                         : N_("That move is allowed, but the game goes on.");
  return NULL;
}

static guint
count_shared_fields (SgMove a, SgMove b)
{
  gboolean same_place = a.place == b.place;

  return 4 * same_place + 2 * (a.from == b.from) + (same_place && a.face == b.face)
         + (a.to == b.to);
}

gboolean
sg_goal_solve (const SgGoal *self, SgGame *game, SgMove half, SgMove *solution)
{
  g_autoptr (SgGame) trial = sg_game_new_branch (game);
  SgMoveList legal = { 0 };
  guint best = 0;

  if (sg_game_get_status (game) == SG_STATUS_PLAYING)
    sg_position_list_moves (sg_game_get_position (game), &legal);
  for (guint i = 0; i < legal.n; i++)
    {
      guint fit = 1 + 16 * count_shared_fields (legal.moves[i], half)
                  + count_shared_fields (legal.moves[i], self->solution);

      if (fit <= best)
        continue;
      sg_game_play (trial, legal.moves[i]);
      if (sg_goal_find_fault (self, trial) == NULL)
        {
          best = fit;
          *solution = legal.moves[i];
        }
      sg_game_set_cursor (trial, sg_game_get_cursor (game));
    }
  return best > 0;
}
