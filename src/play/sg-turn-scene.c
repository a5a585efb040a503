/* From a turn to a scene. */
#include "play/sg-turn-scene.h"

static void
add_last_route (SgScene *scene, SgGame *game)
{
  SgRoute route;

  if (sg_game_find_last_route (game, &route))
    sg_scene_add_trail (scene, SG_TRAIL_LAST,
                        sg_game_get_position_at (game, sg_game_get_cursor (game) - 1)->mover,
                        &route);
}

/* What is worth stepping to and has no highlight: unaided, whatever could be tried. */
static SgSpotSet
find_useful (SgTurn *turn)
{
  const SgPosition *position = sg_game_get_position (sg_turn_get_game (turn));

  if (sg_turn_get_phase (turn) < SG_PHASE_START || sg_turn_get_assist (turn))
    return 0;
  if (sg_turn_get_choice (turn).place == SG_NOWHERE)
    return sg_board_places ();
  return sg_position_runners (position, position->mover)
         | ((sg_board_squares () | sg_side_finish (position->mover))
            & ~sg_position_occupied (position));
}

/* A right path is never drawn as a wrong one. Either it is lit, or finding it is the task. */
static void
add_refusal (SgScene *scene, SgTurn *turn)
{
  const SgVerdict *refusal = sg_turn_get_refusal (turn);
  SgVerdict shown = { refusal->reason, refusal->culprits };
  SgMove move = sg_turn_get_placing (turn);

  for (const SgRoute *route = refusal->routes; route < refusal->routes + refusal->n_routes; route++)
    {
      move.from = route->from;
      move.to = route->to;
      if (move.to == SG_NOWHERE || move.place == SG_NOWHERE
          || sg_judge_half_move (sg_game_get_position (sg_turn_get_game (turn)), move).reason
                 != SG_REASON_NONE)
        shown.routes[shown.n_routes++] = *route;
    }
  sg_scene_add_refusal (scene, &shown);
}

void
sg_scene_init_for_turn (SgScene *scene, SgTurn *turn)
{
  SgGame *game = sg_turn_get_game (turn);
  SgMove choice = sg_turn_get_choice (turn);
  SgMoveList lit;

  sg_scene_init (scene, sg_game_get_position (game), sg_game_get_players (game)->colours);
  SG_FOREACH_SIDE (side)
    scene->resting[side] = sg_game_get_seating (game)->resting[side];
  scene->selected = sg_spots_of (choice.from) | sg_spots_of (choice.to);
  if (sg_turn_took_tile (turn) || sg_turn_wants_tile (turn))
    scene->selected |= sg_spots_of (SG_SPOT_SWAP_TILE);
  scene->ends = sg_turn_get_reach (turn);
  scene->useful = find_useful (turn);
  scene->quiet = sg_turn_get_assist (turn);
  scene->unaided = !sg_turn_get_assist (turn);
  scene->strict = sg_turn_is_strict (turn);
  scene->turnable = sg_turn_can_rotate (turn);
  /* A preview may cover part of the last route. */
  if (choice.place != SG_NOWHERE)
    sg_scene_preview (scene, choice.place, choice.face);
  else if (sg_turn_get_reach (turn) == 0)
    add_last_route (scene, game);

  sg_turn_list_lit (turn, &lit);
  for (guint i = 0; i < lit.n; i++)
    sg_scene_add_move (scene, sg_move_equal (lit.moves[i], choice) ? SG_TRAIL_CHOSEN : SG_TRAIL_LIT,
                       lit.moves[i]);
  scene->offers = sg_turn_get_offers (turn);
  if (sg_turn_get_refusal (turn) != NULL)
    add_refusal (scene, turn);
  /* Of the places that a refusal points to, some may give no move. */
  if ((scene->offers & sg_turn_get_offers (turn)) != 0)
    scene->offers &= sg_turn_get_offers (turn);
}
