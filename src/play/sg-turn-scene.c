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

static void
add_replaced_way (SgScene *scene, SgTurn *turn)
{
  const SgPosition *position = sg_game_get_position (sg_turn_get_game (turn));
  SgMove replaced;
  SgRoute route;

  if (sg_turn_get_way_change (turn, &replaced) == SG_WAY_OTHER_ROUTE
      && sg_position_find_route (position, replaced, &route))
    sg_scene_add_trail (scene, SG_TRAIL_LAST, position->mover, &route);
}

/* Until the tile is laid. From then on the possible moves are lit instead. */
static SgSpotSet
find_open (SgTurn *turn)
{
  const SgPosition *position = sg_game_get_position (sg_turn_get_game (turn));

  if (!sg_turn_get_assist (turn))
    return 0;
  if (sg_turn_get_phase (turn) == SG_PHASE_STONE)
    return sg_spots_of (sg_turn_get_choice (turn).from);
  return sg_turn_get_phase (turn) == SG_PHASE_START
             ? sg_position_runners (position, position->mover)
             : 0;
}

/* What is worth stepping to and has no highlight. Unaided, that is whatever could be tried. */
static SgSpotSet
find_useful (SgTurn *turn)
{
  const SgPosition *position = sg_game_get_position (sg_turn_get_game (turn));
  SgSpotSet runners = sg_position_runners (position, position->mover);
  SgMove choice = sg_turn_get_choice (turn);
  SgSpotSet movable = 0;

  if (sg_turn_get_phase (turn) < SG_PHASE_START
      || (sg_turn_get_assist (turn) && sg_turn_get_phase (turn) != SG_PHASE_START))
    return 0;
  if (!sg_turn_get_assist (turn) && choice.place == SG_NOWHERE)
    return sg_board_places ();
  if (!sg_turn_get_assist (turn))
    return runners
           | ((sg_board_squares () | sg_side_finish (position->mover))
              & ~sg_position_occupied (position));
  SG_FOREACH_SPOT (stone, runners)
    {
      choice.from = stone;
      if (sg_judge_half_move (position, choice).reason == SG_REASON_NONE)
        movable |= sg_spots_of (stone);
    }
  return movable;
}

void
sg_scene_init_for_turn (SgScene *scene, SgTurn *turn)
{
  SgGame *game = sg_turn_get_game (turn);
  const SgVerdict *refusal = sg_turn_get_refusal (turn);
  SgMove choice = sg_turn_get_choice (turn);
  SgMoveList lit;

  sg_scene_init (scene, sg_game_get_position (game), sg_game_get_players (game)->colours);
  scene->selected = sg_spots_of (choice.from) | sg_spots_of (choice.to);
  if (sg_turn_took_tile (turn))
    scene->selected |= sg_spots_of (SG_SPOT_SWAP_TILE);
  scene->ends = sg_turn_get_reach (turn);
  scene->useful = find_useful (turn);
  scene->open = find_open (turn);
  scene->quiet = sg_turn_get_assist (turn);
  scene->unaided = !sg_turn_get_assist (turn);
  scene->turnable = sg_turn_can_rotate (turn);
  add_replaced_way (scene, turn);
  /* A preview may cover part of the last route. */
  if (choice.place != SG_NOWHERE)
    sg_scene_preview (scene, choice.place, choice.face);
  else
    add_last_route (scene, game);

  sg_turn_list_lit (turn, &lit);
  for (guint i = 0; i < lit.n; i++)
    sg_scene_add_move (scene, sg_move_equal (lit.moves[i], choice) ? SG_TRAIL_CHOSEN : SG_TRAIL_LIT,
                       lit.moves[i]);
  scene->offers = sg_turn_get_offers (turn);
  if (refusal != NULL)
    sg_scene_add_refusal (scene, refusal);
  /* Of the places that a refusal points to, some may give no move. */
  if ((scene->offers & sg_turn_get_offers (turn)) != 0)
    scene->offers &= sg_turn_get_offers (turn);
}
