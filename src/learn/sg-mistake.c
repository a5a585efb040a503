/* Telling a lost path, a face-down tile and a tile off the path apart, by where the tiles lie;
 * and a mistake from a slip. */
#include "learn/sg-mistake.h"

#include "engine/sg-notation.h"
#include "learn/sg-wrong-try.h"
#include "util/sg-i18n.h"

/* The stops and places that a path leads to from one. */
static SgSpotSet
list_beside (SgSpot spot)
{
  SgSpotSet beside = 0;

  for (guint i = 0; sg_spot_is_stop (spot) && i < sg_stop_exits (spot)->n; i++)
    beside |= sg_spots_of (sg_place_to_spot (sg_port_place (sg_stop_exits (spot)->ports[i])));
  for (guint edge = 0; sg_spot_is_place (spot) && edge < SG_N_EDGES; edge++)
    {
      SgLink link = sg_board_link (sg_port (sg_spot_to_place (spot), edge));

      beside |= sg_spots_of (sg_link_is_stop (link) ? sg_link_to_stop (link)
                                                    : sg_place_to_spot (sg_port_place (link)));
    }
  return beside;
}

/* All that the stones could come to over face-up tiles, if they might change paths on them. */
static SgSpotSet
list_open (const SgPosition *position, SgSpotSet stones)
{
  SgSpotSet open = 0;
  SgSpotSet seen = 0;

  SG_FOREACH_SPOT (stone, stones)
    open |= list_beside (stone);
  for (SgSpot spot; (spot = sg_spots_first (open & ~seen & sg_board_places ())) != SG_NOWHERE;
       seen |= sg_spots_of (spot))
    if (position->faces[sg_spot_to_place (spot)] != SG_FACE_DOWN)
      open |= list_beside (spot);
  return open;
}

/* Whether it lies just behind a face-down tile. */
static gboolean
is_walled_off (const SgPosition *position, SgSpotSet stones, SgSpot spot)
{
  SgSpotSet open = list_open (position, stones);

  return !sg_spots_has (open, spot) && (list_beside (spot) & open & sg_board_places ()) != 0;
}

/* Whether a stone could go somewhere with no tile laid at all. */
static gboolean
has_whole_path (const SgPosition *position, SgSpotSet stones)
{
  SgSpotSet ends =
      (sg_board_squares () | sg_side_finish (position->mover)) & ~sg_position_occupied (position);

  SG_FOREACH_SPOT (stone, stones)
    for (guint i = 0; i < sg_stop_exits (stone)->n; i++)
      if (sg_spots_has (ends,
                        sg_position_follow (position, stone, sg_stop_exits (stone)->ports[i]).to))
        return TRUE;
  return FALSE;
}

SgReason
sg_turn_find_mistake (SgTurn *turn)
{
  const SgPosition *position = sg_game_get_position (sg_turn_get_game (turn));
  SgSpotSet runners = sg_position_runners (position, position->mover);
  SgReason reason = sg_turn_get_broken_rule (turn);
  SgMove tried = sg_turn_get_refusal (turn)->tried;
  SgPosition laid;

  if ((reason == SG_REASON_OUT_OF_REACH || reason == SG_REASON_FAR_FROM_HOME)
      && !has_whole_path (position, runners)
      && is_walled_off (position, runners, sg_place_to_spot (tried.place)))
    return SG_REASON_FACE_DOWN;
  if ((reason != SG_REASON_FACE_DOWN && reason != SG_REASON_NO_PATH) || !sg_spot_is_stop (tried.to))
    return reason;
  laid = sg_position_with_face (position, tried.place, tried.face);
  if (sg_spots_has (list_open (&laid, sg_spots_of (tried.from)), tried.to))
    return SG_REASON_NO_PATH;
  return is_walled_off (&laid, sg_spots_of (tried.from), tried.to) ? SG_REASON_FACE_DOWN : reason;
}

gboolean
sg_turn_has_path_to_refusal (SgTurn *turn)
{
  const SgPosition *position = sg_game_get_position (sg_turn_get_game (turn));
  const SgVerdict *refusal = sg_turn_get_refusal (turn);
  SgMove tried = refusal->tried;
  SgRoute route;

  if (refusal->reason == SG_REASON_GAME_OVER || !sg_spot_is_stop (tried.to))
    return FALSE;
  if (refusal->n_routes > 0 && refusal->routes[0].to == tried.to)
    return TRUE;
  for (guint i = 0; tried.face != SG_FACE_DOWN && i < sg_tile_n_rotations (position->swap_tile);
       i++)
    {
      SgMove turned = { tried.place, sg_face (position->swap_tile, i), tried.from, tried.to };

      if ((turned.face == tried.face || sg_turn_get_assist (turn))
          && sg_position_find_route (position, turned, &route))
        return TRUE;
    }
  return FALSE;
}

/* In a game */

/* A stone that is let go where it stood has only been put back. */
static gboolean
is_meant (SgTurn *turn)
{
  const SgVerdict *refusal = sg_turn_get_refusal (turn);

  return refusal != NULL
         && (refusal->reason == SG_REASON_OWN_START || refusal->reason == SG_REASON_OTHER_SIDE
             || refusal->reason == SG_REASON_OCCUPIED)
         && refusal->tried.from != refusal->tried.to && sg_turn_has_path_to_refusal (turn);
}

void
sg_game_mistake_note (SgPlayer *player, SgTurn *turn)
{
  const SgPosition *position = sg_game_get_position (sg_turn_get_game (turn));
  const SgVerdict *refusal = sg_turn_get_refusal (turn);
  g_autoptr (GArray) known = NULL;
  g_autoptr (GString) line = NULL;
  g_autofree char *item = NULL;

  if (!is_meant (turn))
    return;
  item = sg_position_to_string (position);
  known = sg_player_list_game_mistakes (player);
  for (guint i = 0; i < known->len; i++)
    if (g_str_equal (g_array_index (known, SgPastAttempt, i).item, item)
        && g_str_has_prefix (g_array_index (known, SgPastAttempt, i).tries,
                             sg_reason_to_code (refusal->reason)))
      return;
  line = g_string_new (NULL);
  sg_wrong_try_write (
      &(SgWrongTry){ SG_TRY_REFUSED, refusal->reason, refusal->reason, refusal->tried, TRUE },
      line);
  sg_player_log_game_mistake (player, item, line->str);
}

/* An item may have come in anyone's backup. */
gboolean
sg_game_mistake_read (const char *item, SgStep *step)
{
  SgGoal any = { SG_GOAL_MOVE };
  SgMoveList legal;

  if (!sg_position_parse (item, &step->position, NULL))
    return FALSE;
  sg_position_list_moves (&step->position, &legal);
  if (legal.n == 0)
    return FALSE;
  any.solution = legal.moves[0];
  step->text = g_strdup (N_("This move was tried in a game, and refused."));
  g_array_append_val (step->goals, any);
  return TRUE;
}
