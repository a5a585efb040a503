/* The reasons against a move or a half-move. */
#include "engine/sg-judge.h"

static const char *const codes[SG_N_REASONS] = {
  [SG_REASON_NONE] = "legal",
  [SG_REASON_GAME_OVER] = "game-over",
  [SG_REASON_CAN_MOVE] = "can-move",
  [SG_REASON_WRONG_TILE] = "wrong-tile",
  [SG_REASON_NOT_YOUR_STONE] = "not-your-stone",
  [SG_REASON_STONE_RESTING] = "stone-resting",
  [SG_REASON_OWN_START] = "own-start",
  [SG_REASON_OTHER_SIDE] = "other-side",
  [SG_REASON_OCCUPIED] = "occupied",
  [SG_REASON_LEAVE_ROOM] = "leave-room",
  [SG_REASON_MISSES_TILE] = "misses-tile",
  [SG_REASON_FACE_DOWN] = "face-down",
  [SG_REASON_NO_PATH] = "no-path",
  [SG_REASON_FAR_FROM_HOME] = "far-from-home",
  [SG_REASON_OUT_OF_REACH] = "out-of-reach",
  [SG_REASON_NO_ROTATION] = "no-rotation",
  [SG_REASON_DEAD_ROTATION] = "dead-rotation",
  [SG_REASON_STONE_STUCK] = "stone-stuck",
  [SG_REASON_NO_WAY] = "no-way",
  [SG_REASON_NO_STOP] = "no-stop",
};

const char *
sg_reason_to_code (SgReason reason)
{
  return codes[reason];
}

SgReason
sg_reason_from_code (const char *code)
{
  for (guint reason = 0; reason < SG_N_REASONS; reason++)
    if (g_str_equal (code, codes[reason]))
      return reason;
  return SG_REASON_NONE;
}

static SgVerdict
refuse (SgReason reason, SgSpotSet culprits)
{
  return (SgVerdict){ .reason = reason, .culprits = culprits };
}

static void
add_route (SgVerdict *verdict, const SgRoute *route)
{
  if (verdict->n_routes < SG_MAX_VERDICT_ROUTES)
    verdict->routes[verdict->n_routes++] = *route;
}

/* Adds the paths of `stones` that cross `place`, or all their paths for SG_NOWHERE. */
static void
add_paths (SgVerdict *verdict, const SgPosition *position, SgSpotSet stones, SgPlace place)
{
  SG_FOREACH_SPOT (stone, stones)
    {
      const SgExits *exits = sg_stop_exits (stone);

      for (guint i = 0; i < exits->n; i++)
        {
          SgRoute route = sg_position_follow (position, stone, exits->ports[i]);

          if (place == SG_NOWHERE || sg_route_crosses (&route, place))
            add_route (verdict, &route);
        }
    }
}

static SgVerdict
refuse_for_room (const SgPosition *position)
{
  SgSide mover = position->mover;

  return refuse (SG_REASON_LEAVE_ROOM, position->stones[mover] & sg_side_start (mover));
}

/* The reasons that need no path followed. Unset fields are not judged. */
static SgVerdict
judge_pieces (const SgPosition *position, SgMove move)
{
  SgSide mover = position->mover;
  SgSpotSet from = sg_spots_of (move.from);
  SgSpotSet to = sg_spots_of (move.to);

  if (move.face != SG_FACE_DOWN && sg_face_tile (move.face) != position->swap_tile)
    return refuse (SG_REASON_WRONG_TILE, sg_spots_of (SG_SPOT_SWAP_TILE));
  if (from & ~position->stones[mover])
    return refuse (SG_REASON_NOT_YOUR_STONE, from);
  if (from & sg_side_finish (mover))
    return refuse (SG_REASON_STONE_RESTING, from);
  if (to & sg_side_start (mover))
    return refuse (SG_REASON_OWN_START, to);
  if (to & ~(sg_board_squares () | sg_side_finish (mover)))
    return refuse (SG_REASON_OTHER_SIDE, to);
  if (to & ~from & sg_position_occupied (position))
    return refuse (SG_REASON_OCCUPIED, to);
  return refuse (SG_REASON_NONE, 0);
}

/* Why no path over the laid tile joins the move's stops. */
static SgVerdict
judge_lost_path (const SgPosition *position, SgMove move)
{
  SgPosition laid = sg_position_with_face (position, move.place, move.face);
  SgVerdict paths = refuse (SG_REASON_NO_PATH, 0);
  SgVerdict missed = refuse (SG_REASON_MISSES_TILE, sg_spots_of (sg_place_to_spot (move.place)));
  SgVerdict blocked = refuse (SG_REASON_FACE_DOWN, 0);
  SgVerdict astray = refuse (SG_REASON_NO_PATH, sg_spots_of (move.to));

  add_paths (&paths, &laid, sg_spots_of (move.from), SG_NOWHERE);
  for (guint i = 0; i < paths.n_routes; i++)
    {
      const SgRoute *route = &paths.routes[i];

      if (route->to == move.to)
        add_route (&missed, route);
      else if (!sg_route_crosses (route, move.place))
        continue;
      else if (route->to != SG_NOWHERE)
        add_route (&astray, route);
      else
        {
          add_route (&blocked, route);
          blocked.culprits |= sg_spots_of (sg_route_end (route));
        }
    }

  if (missed.n_routes > 0)
    return missed;
  if (blocked.n_routes > 0)
    return blocked;
  if (astray.n_routes > 0)
    return astray;
  paths.culprits = astray.culprits;
  return paths;
}

static SgVerdict
judge_move (const SgPosition *position, SgMove move)
{
  SgVerdict verdict;
  SgMoveList legal;
  SgRoute route;

  sg_position_list_moves (position, &legal);
  if (legal.n == 0)
    return refuse (SG_REASON_GAME_OVER, 0);
  if (sg_move_is_pass (move))
    return sg_move_is_pass (legal.moves[0])
               ? refuse (SG_REASON_NONE, 0)
               : refuse (SG_REASON_CAN_MOVE, sg_spots_of (legal.moves[0].from));

  verdict = judge_pieces (position, move);
  if (!sg_position_find_route (position, move, &route))
    return verdict.reason != SG_REASON_NONE ? verdict : judge_lost_path (position, move);

  if (verdict.reason == SG_REASON_NONE && sg_stop_side (move.from) != position->mover
      && sg_position_must_leave_room (position))
    return refuse_for_room (position);
  add_route (&verdict, &route);
  return verdict;
}

static SgVerdict
about (SgMove tried, SgVerdict verdict)
{
  verdict.tried = tried;
  return verdict;
}

SgVerdict
sg_judge_move (const SgPosition *position, SgMove move)
{
  return about (move, judge_move (position, move));
}

/* Why none of `stones` has a sound move over the half-move's place. */
static SgVerdict
judge_idle_place (const SgPosition *position, SgMove half, SgSpotSet stones)
{
  SgSide mover = position->mover;
  gboolean turned = half.face != SG_FACE_DOWN;
  SgFace face = turned ? half.face : sg_face (position->swap_tile, 0);
  SgPosition laid = sg_position_with_face (position, half.place, face);
  SgSpotSet place = sg_spots_of (sg_place_to_spot (half.place));
  SgVerdict verdict = refuse (SG_REASON_DEAD_ROTATION, 0);

  add_paths (&verdict, &laid, stones, half.place);
  if (verdict.n_routes == 0)
    {
      if ((position->stones[mover] & ~sg_side_start (mover)) == 0
          && (place & sg_side_home_places (mover)) == 0)
        return refuse (SG_REASON_FAR_FROM_HOME, sg_side_home_places (mover));
      return refuse (SG_REASON_OUT_OF_REACH, stones);
    }
  if (!turned)
    return refuse (SG_REASON_NO_ROTATION, place);
  for (guint i = 0; i < verdict.n_routes; i++)
    verdict.culprits |= sg_spots_of (sg_route_end (&verdict.routes[i]));
  return verdict;
}

static SgVerdict
judge_half_move (const SgPosition *position, SgMove half)
{
  SgSpotSet stones = half.from != SG_NOWHERE ? sg_spots_of (half.from)
                                             : sg_position_runners (position, position->mover);
  SgVerdict verdict;
  SgMoveList list;

  if (half.face != SG_FACE_DOWN && half.to != SG_NOWHERE)
    return sg_judge_move (position, half);

  sg_position_list_moves (position, &list);
  if (list.n == 0)
    return refuse (SG_REASON_GAME_OVER, 0);
  verdict = judge_pieces (position, half);
  sg_move_list_filter (&list, half, &list);
  if (verdict.reason != SG_REASON_NONE || list.n > 0)
    return verdict;

  /* A sound move that is not legal can only be against the leave-room rule. */
  sg_position_list_runs (position, position->mover, stones, &list);
  sg_move_list_filter (&list, half, &list);
  if (list.n > 0)
    return refuse_for_room (position);

  if (half.to != SG_NOWHERE)
    return refuse (SG_REASON_NO_WAY, sg_spots_of (half.to));
  if (half.place != SG_NOWHERE)
    return judge_idle_place (position, half, stones);
  return refuse (SG_REASON_STONE_STUCK, stones);
}

SgVerdict
sg_judge_half_move (const SgPosition *position, SgMove half)
{
  return about (half, judge_half_move (position, half));
}

SgVerdict
sg_judge_halt (const SgPosition *position, SgMove half, SgSpot spot)
{
  SgVerdict blocked = refuse (SG_REASON_FACE_DOWN, sg_spots_of (spot));
  SgVerdict paths = refuse (SG_REASON_NONE, 0);

  if (half.place != SG_NOWHERE)
    {
      SgPosition laid = sg_position_with_face (position, half.place, half.face);

      add_paths (&paths, &laid, sg_spots_of (half.from), SG_NOWHERE);
    }
  for (guint i = 0; i < paths.n_routes; i++)
    if (sg_route_end (&paths.routes[i]) == spot)
      add_route (&blocked, &paths.routes[i]);
  half.to = spot;
  return about (half, blocked.n_routes > 0 ? blocked : refuse (SG_REASON_NO_STOP, 0));
}

gboolean
sg_position_find_finish (const SgPosition *position, SgMove *move)
{
  SgMoveList legal;

  sg_position_list_moves (position, &legal);
  for (guint i = 0; i < legal.n; i++)
    if (sg_spots_has (sg_side_finish (position->mover), legal.moves[i].to))
      {
        if (move != NULL)
          *move = legal.moves[i];
        return TRUE;
      }
  return FALSE;
}
