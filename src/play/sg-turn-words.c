/* Sentences about the half-made move. */
#include "play/sg-turn-words.h"

#include "engine/sg-notation.h"
#include "play/sg-ways.h"
#include "util/sg-i18n.h"
#include "words/sg-words.h"

static const char *
explain_end (SgStatus status)
{
  if (status == SG_STATUS_WON)
    return _("The winner has brought all their stones to the flags.");
  if (status == SG_STATUS_ONE_LEFT)
    return _("Only one player is left in the game.");
  if (status == SG_STATUS_RESIGNED)
    return _("The other player has resigned.");
  if (status == SG_STATUS_DRAWN_AGREED)
    return _("The players have agreed on a draw.");
  if (status == SG_STATUS_TIME_CALLED)
    return _("Time is up. Finished stones count first, and then how far the others have come.");
  if (status == SG_STATUS_DRAWN_STUCK)
    return _("Nobody can make a move with this swap tile, so the game ends without a winner.");
  return _("The same position has come up for the third time, so the game ends without a winner.");
}

static const char *
explain_refusal (SgTurn *turn)
{
  SgReason reason = sg_turn_get_refusal (turn)->reason;

  return sg_turn_get_broken_rule (turn) != reason
             ? _("Your tile does not fit this path. Take the stone to a dot.")
             : sg_words_refusal (reason);
}

static const char *
advise_start (SgTurn *turn)
{
  const SgPosition *position = sg_game_get_position (sg_turn_get_game (turn));

  if (sg_turn_took_tile (turn))
    return _("Now tap the octagon where your tile should go.");
  if (sg_turn_tapped_too_early (turn))
    return _("First lay your tile, or tap one of your stones.");
  /* While every runner is still at home, as in the opening, the rule forbids nothing. */
  if (sg_position_must_leave_room (position)
      && (sg_position_runners (position, position->mover) & sg_board_squares ()) != 0)
    return _(
        "All five of your start points are taken. Leave room: move one of your stones off them.");
  if (sg_turn_get_assist (turn))
    return _("Drag one of your stones, or lay your tile.");
  return _("Lay your tile on an octagon.");
}

static const char *
advise_laid (SgTurn *turn)
{
  return sg_turn_can_rotate (turn) ? _("Drag your stone to a dot, or turn the tile.")
                                   : _("Drag your stone to a dot.");
}

static const char *
advise_ready (SgTurn *turn)
{
  SgMove choice = sg_turn_get_choice (turn);

  if (sg_turn_get_way_change (turn) == SG_WAY_OTHER_ROUTE)
    return _("Here is another path to the same end.");
  if (sg_turn_get_way_change (turn) == SG_WAY_OTHER_PLACE)
    return _("The path is the same, but you swap another octagon.");
  if (choice.from == choice.to)
    return _("This loop brings the stone back to its own square. Press Move to play it.");
  if (sg_turn_is_armed (turn))
    return _("Press Move, or tap the end of the path.");
  return advise_laid (turn);
}

const char *
sg_words_advice (SgTurn *turn)
{
  SgPhase phase = sg_turn_get_phase (turn);
  gboolean assist = sg_turn_get_assist (turn);

  if (phase == SG_PHASE_OVER)
    return explain_end (sg_game_get_status (sg_turn_get_game (turn)));
  if (phase == SG_PHASE_COMPUTER)
    return _("The computer is thinking…");
  if (phase == SG_PHASE_MUST_PASS)
    return _("This tile gives you no move. Press Pass to hand it on.");
  if (sg_turn_get_refusal (turn) != NULL)
    return explain_refusal (turn);
  if (sg_turn_wants_tile (turn))
    return _("First lay your tile. Then move your stone.");
  if (sg_turn_could_not_turn (turn))
    return _("Turning this tile gives no other move.");

  switch (phase)
    {
    case SG_PHASE_START:
      return advise_start (turn);
    case SG_PHASE_STONE:
      return _("Drag this stone to one of the dots.");
    case SG_PHASE_TILE:
      if (sg_turn_tapped_too_early (turn) && sg_turn_wants_stone (turn))
        return _("First tap the stone that should go.");
      if (sg_turn_tapped_too_early (turn))
        return _("Follow your stone’s path, and tap its end first.");
      return assist ? advise_laid (turn)
                    : _("Turn the tile if need be, and drag your stone along its path.");
    case SG_PHASE_WHICH_STONE:
      return _("More than one stone can get there. Tap the one that should go.");
    default:
      return advise_ready (turn);
    }
}

char *
sg_words_choice (SgTurn *turn)
{
  SgMove choice = sg_turn_get_choice (turn);
  SgSpotSet ends = sg_turn_get_reach (turn);
  g_autofree char *names = NULL;
  g_autofree char *joins = NULL;
  SgMoveList lit;

  if (sg_turn_get_phase (turn) == SG_PHASE_READY)
    return sg_words_option (sg_game_get_position (sg_turn_get_game (turn)), choice);
  sg_turn_list_lit (turn, &lit);
  ends |= sg_ways_find_ends (&lit, SG_ANY_MOVE);
  names = sg_spots_to_string (ends, ", ");
  if (ends != 0)
    /* Translators: %s is a list of stops, such as b2, c3. */
    return g_strdup_printf (_("Paths lead to: %s."), names);
  if (choice.place == SG_NOWHERE)
    return NULL;
  joins = sg_words_joins (choice.place, choice.face);
  /* Translators: an octagon's number, and what the tile's paths join. Attach no suffix to them. */
  return g_strdup_printf (_("The tile lies on octagon %d, and %s."), choice.place + 1, joins);
}
