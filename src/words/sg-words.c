/* Sentences about the game and the turn. */
#include "words/sg-words.h"

#include "engine/sg-notation.h"
#include "util/sg-i18n.h"
#include "words/sg-words-table.h"

char *
sg_words_state (const SgPlayers *players, SgSide mover, const SgResult *result)
{
  gboolean is_won = result->status != SG_STATUS_PLAYING && result->winner != SG_SIDE_NONE;
  g_autofree char *name = sg_players_dup_label (players, is_won ? result->winner : mover);

  if (is_won)
    /* Translators: %s is a player's name or colour. Attach no suffix to it. */
    return g_strdup_printf (_("%s wins!"), name);
  if (result->status != SG_STATUS_PLAYING)
    return g_strdup (_("It’s a draw"));
  /* Translators: %s is a player's name or colour. Attach no suffix to it. */
  return g_strdup_printf (_("%s’s turn"), name);
}

char *
sg_words_headline (SgGame *game)
{
  SgResult result = sg_game_get_result (game);
  SgSide person = sg_game_find_lone_person (game);

  if (result.status != SG_STATUS_PLAYING && person != SG_SIDE_NONE && person == result.winner)
    return g_strdup (_("You win!"));
  if (result.status == SG_STATUS_PLAYING && person == sg_game_get_position (game)->mover)
    return g_strdup (_("Your turn!"));
  return sg_words_state (sg_game_get_players (game), sg_game_get_position (game)->mover, &result);
}

char *
sg_words_places (const SgPlayers *players, const SgResult *result)
{
  GString *text = g_string_new (NULL);

  for (guint place = 1; place <= SG_N_SIDES; place++)
    SG_FOREACH_SIDE (side)
      if (result->places[side] == place)
        {
          g_autofree char *name = sg_players_dup_label (players, side);

          g_string_append_printf (text, "%s%u.\u00a0%s", text->len > 0 ? ", " : "", place, name);
        }
  return g_string_free (text, !sg_result_shows_places (result));
}

const char *
sg_words_refusal (SgReason reason)
{
  static const char *const sentences[SG_N_REASONS] = {
    [SG_REASON_GAME_OVER] = N_("The game is over."),
    [SG_REASON_CAN_MOVE] = N_("You have a move, so you may not pass."),
    [SG_REASON_WRONG_TILE] = N_("Only the swap tile can be laid."),
    [SG_REASON_NOT_YOUR_STONE] = N_("That stone is not yours: you can only move your own."),
    [SG_REASON_STONE_RESTING] = N_("That stone has finished, and rests there for good."),
    [SG_REASON_OWN_START] = N_("A stone never goes back to your own start points."),
    [SG_REASON_OTHER_SIDE] =
        N_("That point is not yours: your finish is straight across the board."),
    [SG_REASON_OCCUPIED] = N_("Another stone is already standing there."),
    [SG_REASON_LEAVE_ROOM] =
        N_("All five of your start points are taken, so one of your stones must leave them now."),
    [SG_REASON_MISSES_TILE] = N_("The path must cross the tile that you have just laid."),
    [SG_REASON_FACE_DOWN] =
        N_("That path runs into a face-down tile, and no stone can cross one."),
    [SG_REASON_NO_PATH] = N_("That stone’s path does not lead there."),
    [SG_REASON_FAR_FROM_HOME] = N_("Start with one of the two octagons beside your own stones."),
    [SG_REASON_OUT_OF_REACH] =
        N_("None of your stones has a path to that octagon, so try one nearer to them."),
    [SG_REASON_NO_ROTATION] =
        N_("However you turn the tile there, no path leads to a free square or to your finish."),
    [SG_REASON_DEAD_ROTATION] = N_(
        "Turned this way, the tile leads no stone to a free square or to your finish, so turn it again."),
    [SG_REASON_STONE_STUCK] = N_("That stone has no move with this tile, so try another stone."),
    [SG_REASON_NO_WAY] = N_("That stone cannot get there now. Take it to a dot."),
    [SG_REASON_NO_STOP] = N_("A stone stops only on a square or at a flag."),
  };

  g_return_val_if_fail (reason != SG_REASON_NONE, "");

  return _(sentences[reason]);
}

const char *
sg_words_rule (SgReason reason)
{
  switch (reason)
    {
    case SG_REASON_CAN_MOVE:
      return _("Only a player with no move may pass.");
    case SG_REASON_NOT_YOUR_STONE:
      return _("In each turn, you move one of your own stones.");
    case SG_REASON_STONE_RESTING:
      return _("A stone that has finished never moves again.");
    case SG_REASON_OWN_START:
      return _("No stone goes back to its start.");
    case SG_REASON_OTHER_SIDE:
      return _("You finish only at your own flags.");
    case SG_REASON_OCCUPIED:
      return _("A stone stops only where no other stands.");
    case SG_REASON_LEAVE_ROOM:
      return _("When your start is full, a stone must leave it.");
    case SG_REASON_WRONG_TILE:
    case SG_REASON_MISSES_TILE:
    case SG_REASON_OUT_OF_REACH:
      return _("Your stone must cross the tile that you lay.");
    case SG_REASON_FACE_DOWN:
      return _("No stone crosses a face-down tile.");
    case SG_REASON_NO_PATH:
    case SG_REASON_NO_WAY:
      return _("A stone goes only where its path leads.");
    case SG_REASON_FAR_FROM_HOME:
      return _("The first tile goes beside your own stones.");
    case SG_REASON_NO_ROTATION:
    case SG_REASON_DEAD_ROTATION:
    case SG_REASON_STONE_STUCK:
      return _("The path must lead to an empty square or to a flag.");
    case SG_REASON_NO_STOP:
      return _("A stone never stops on a tile.");
    case SG_REASON_GAME_OVER:
      return _("The first to bring all stones to the flags wins.");
    default:
      return NULL;
    }
}

char *
sg_words_refusal_in_notation (const SgVerdict *verdict, const SgPosition *position, SgMove move)
{
  const char *from;
  const char *to;

  if (verdict->reason == SG_REASON_GAME_OVER)
    return g_strdup (_("The game is over."));
  if (verdict->reason == SG_REASON_CAN_MOVE)
    return g_strdup_printf (_("The stone on %s has a move, so passing is not allowed."),
                            sg_spot_name (sg_spots_first (verdict->culprits)));

  from = sg_spot_name (move.from);
  to = sg_spot_name (move.to);
  switch (verdict->reason)
    {
    case SG_REASON_WRONG_TILE:
      return g_strdup_printf (_("The swap tile is %c, not %c."),
                              sg_tile_letter (position->swap_tile),
                              sg_tile_letter (sg_face_tile (move.face)));
    case SG_REASON_NOT_YOUR_STONE:
      return g_strdup_printf (_("The player to move has no stone on %s."), from);
    case SG_REASON_STONE_RESTING:
      return g_strdup_printf (_("The stone on %s has finished, and rests there for good."), from);
    case SG_REASON_OWN_START:
      return g_strdup_printf (_("Point %s is one of the player’s own start points."), to);
    case SG_REASON_OTHER_SIDE:
      return g_strdup_printf (_("Point %s belongs to a side to the player’s left or right."), to);
    case SG_REASON_OCCUPIED:
      return g_strdup_printf (_("Another stone is already on %s."), to);
    case SG_REASON_LEAVE_ROOM:
      return g_strdup_printf (
          _("All five start points are taken, so a stone must leave them before the one on %s may move."),
          from);
    case SG_REASON_MISSES_TILE:
      return g_strdup_printf (
          _("The path from %s to %s does not cross the tile laid on place %d."), from, to,
          move.place + 1);
    case SG_REASON_FACE_DOWN:
      return g_strdup_printf (_("The path from %s runs into the face-down tile on place %s."),
                              from, sg_spot_name (sg_spots_first (verdict->culprits)));
    default:
      return g_strdup_printf (_("No path leads from %s to %s."), from, to);
    }
}

char *
sg_words_move (SgGame *game, guint index)
{
  SgPlayers players = sg_game_get_players_at (game, index);
  g_autofree char *name =
      sg_players_dup_label (&players, sg_game_get_position_at (game, index)->mover);
  SgMove move = sg_game_get_move (game, index);

  if (sg_game_is_change (game, index))
    return sg_words_change (game, sg_game_get_node_at (game, index + 1));
  if (sg_move_is_pass (move))
    /* Translators: %s is a player's name or colour. Attach no suffix to it. */
    return g_strdup_printf (_("%s passed."), name);
  if (move.from == move.to)
    /* Translators: a player's name or colour, an octagon's number, a square such as b2. Attach no
     * suffix to them. */
    return g_strdup_printf (_("%s laid the tile on octagon %d and made a loop from %s."), name,
                            move.place + 1, sg_spot_name (move.from));
  /* Translators: a player's name or colour, an octagon's number, two stops such as b2. Attach no
   * suffix to them. */
  return g_strdup_printf (_("%s laid the tile on octagon %d and moved from %s to %s."), name,
                          move.place + 1, sg_spot_name (move.from), sg_spot_name (move.to));
}

char *
sg_words_option (const SgPosition *position, SgMove move)
{
  int place = move.place + 1;
  guint turn = sg_face_rotation (move.face);

  if (sg_move_is_pass (move))
    return g_strdup (_("Pass"));
  if (move.from == move.to)
    /* Translators: a square such as b2, an octagon's number, and a turn from 0 to 7. Attach no
     * suffix to them. */
    return g_strdup_printf (_("A loop from %s, with the tile on octagon %d, rotation %u."),
                            sg_spot_name (move.from), place, turn);
  if (sg_spots_has (sg_side_finish (position->mover), move.to))
    /* Translators: two stops such as b2, an octagon's number, and a turn from 0 to 7. Attach no
     * suffix to them. */
    return g_strdup_printf (
        _("From %s to the finish at %s, with the tile on octagon %d, rotation %u."),
        sg_spot_name (move.from), sg_spot_name (move.to), place, turn);
  /* Translators: two stops such as b2, an octagon's number, and a turn from 0 to 7. Attach no
   * suffix to them. */
  return g_strdup_printf (_("From %s to %s, with the tile on octagon %d, rotation %u."),
                          sg_spot_name (move.from), sg_spot_name (move.to), place, turn);
}
