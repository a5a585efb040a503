/* The ways into the position editor and out of it. */
#include "activities/editor/sg-editing.h"

#include "activities/editor/sg-move-checker.h"
#include "activities/play/sg-play.h"
#include "activities/setup/sg-new-game.h"
#include "engine/sg-notation.h"
#include "formats/sg-settings.h"
#include "util/sg-signal.h"

/* The board that was left last, until the editor has opened on it or teaching is left. */
typedef struct
{
  gboolean has_board;
  SgPosition position;
  SgPlayers players;
} LeftBoard;

SgPositionEditor *
sg_editing_get_editor (SgSession *session)
{
  return sg_activity_get_model (sg_get_kept (session, "editor"));
}

static SgGame *
shuffle (SgSession *session, gboolean seated)
{
  g_autoptr (GRand) rand = sg_open_games_next_rand (sg_session_get_games (session), SG_BOARD_MAIN);

  return sg_position_editor_new_game (sg_editing_get_editor (session), seated, rand);
}

static void
play (SgSession *session, gboolean seated)
{
  g_autoptr (SgGame) game = shuffle (session, seated);

  sg_play_game (session, game);
  sg_seats_clear (sg_position_editor_get_seats (sg_editing_get_editor (session)));
  sg_seats_clear (sg_activity_get_model (sg_get_kept (session, "setup")));
}

void
sg_editing_play (SgSession *session)
{
  play (session, FALSE);
}

void
sg_editing_play_seated (SgSession *session)
{
  play (session, TRUE);
}

static const SgPosition *
get_position (SgActivity *self)
{
  return sg_position_editor_get_position (sg_editing_get_editor (sg_activity_get_session (self)));
}

/* The editor */

static void
clear (gpointer left)
{
  sg_players_clear (&((LeftBoard *) left)->players);
}

static void
remember_position (GSettings *settings, SgPositionEditor *editor)
{
  g_autofree char *text = sg_position_to_string (sg_position_editor_get_position (editor));

  if (sg_position_editor_is_valid (editor))
    sg_settings_remember (settings, "draft", text);
}

static gboolean
make (SgActivity *self, gconstpointer argument)
{
  SgSession *session = sg_activity_get_session (self);
  g_autofree char *draft = g_settings_get_string (sg_session_get_settings (session), "draft");
  SgPositionEditor *editor = sg_position_editor_new (draft);

  sg_activity_set_model (self, editor, NULL);
  sg_seats_follow_roster (sg_position_editor_get_seats (editor), sg_session_get_roster (session));
  sg_signal_follow (session, "player-changed", sg_seats_clear,
                    sg_position_editor_get_seats (editor));
  sg_signal_follow (session, "language-changed", sg_position_editor_dismiss_remark, editor);
  sg_signal_follow (editor, "changed", remember_position, sg_session_get_settings (session));
  return TRUE;
}

static gboolean
find_position (SgActivity *activity, SgPosition *position)
{
  SgTile unseen[SG_N_TILES];
  SgScene scene;

  if (sg_activity_get_position (activity) != NULL)
    scene.position = *sg_activity_get_position (activity);
  else if (sg_activity_get_controller (activity) != NULL)
    sg_controller_make_scene (sg_activity_get_controller (activity), &scene);
  else
    return FALSE;
  *position = scene.position;
  if (position->swap_tile == SG_NO_TILE)
    {
      /* A setup has drawn none yet, so any that is not on the board will do. */
      position->swap_tile = SG_N_TILES;
      sg_position_list_unseen (position, unseen);
      position->swap_tile = unseen[0];
    }
  return TRUE;
}

static void
note_board (SgActivity *self, SgActivity *from)
{
  LeftBoard *left = sg_activity_get_state (self);

  if (!find_position (from, &left->position))
    return;
  left->has_board = TRUE;
  sg_activity_set_bottom (self, sg_activity_get_bottom (from));
  sg_players_clear (&left->players);
  if (sg_activity_get_players (from) != NULL)
    sg_players_init_copy (&left->players, sg_activity_get_players (from));
  else
    sg_players_init (&left->players);
  /* They were chosen for that game alone. */
  SG_FOREACH_SIDE (side)
    if (sg_activity_get_game (from) != NULL && left->players.ids[side] != 0)
      sg_players_set_name (&left->players, side, NULL);
}

static void
open_on_left_board (SgActivity *self)
{
  SgPositionEditor *editor = sg_activity_get_model (self);
  LeftBoard *left = sg_activity_get_state (self);
  SgGame *game =
      sg_open_games_resume (sg_session_get_games (sg_activity_get_session (self)), SG_BOARD_MAIN);

  if (left->has_board)
    sg_position_editor_bring (editor, &left->position, &left->players);
  left->has_board = FALSE;
  sg_position_editor_seal (
      editor, game != NULL && sg_game_is_in_timed_play (game) ? sg_game_get_position (game) : NULL);
}

/* It opens on the board that is left for it, or for the pages for teaching. */
static void
watch (SgActivity *self, SgActivity *from, SgActivity *to)
{
  SgNavigator *navigator = sg_session_get_navigator (sg_activity_get_session (self));
  /* What leads back to the editor has come from it, and brings nothing new. */
  gboolean is_own =
      from == self || sg_navigator_get_back (navigator) == sg_activity_get_kind (self);

  if (from != NULL && !is_own)
    note_board (self, from);
  if (!sg_navigator_is_within (navigator, to, "teaching"))
    {
      ((LeftBoard *) sg_activity_get_state (self))->has_board = FALSE;
      sg_activity_set_bottom (self, SG_SIDE_SOUTH);
    }
  if (sg_activity_is (to, SG_ACTIVITY_GAME) && sg_navigator_is_within (navigator, from, "setup"))
    sg_seats_clear (sg_position_editor_get_seats (sg_activity_get_model (self)));
  if (to == self && !is_own)
    open_on_left_board (self);
}

static void
stop (SgActivity *self)
{
  sg_position_editor_dismiss_remark (sg_activity_get_model (self));
}

static SgGame *
dup_game (SgActivity *self)
{
  return shuffle (sg_activity_get_session (self), FALSE);
}

const SgActivityInterface sg_editor_activity = {
  .state_size = sizeof (LeftBoard),
  .clear = clear,
  .make = make,
  .stop = stop,
  .watch = watch,
  .get_position = get_position,
  .dup_game = dup_game,
};

/* The move checker and the seats, which are reached from the editor alone */

static gboolean
make_checker (SgActivity *self, gconstpointer argument)
{
  SgSession *session = sg_activity_get_session (self);
  g_autoptr (GRand) rand = sg_rand_new (0);
  g_autoptr (SgGame) game = NULL;
  SgMoveChecker *checker;

  if (!sg_is_within (session, "editor")
      || !sg_position_editor_is_open (sg_editing_get_editor (session)))
    return FALSE;
  game = sg_position_editor_new_game (sg_editing_get_editor (session), FALSE, rand);
  checker = sg_move_checker_new (game);
  sg_activity_set_model (self, checker, sg_move_checker_get_controller (checker));
  sg_activity_set_source (self, sg_get_kept (session, "editor"));
  return TRUE;
}

static gboolean
make_seats (SgActivity *self, gconstpointer argument)
{
  SgSession *session = sg_activity_get_session (self);
  SgPositionEditor *editor = sg_editing_get_editor (session);

  if (!sg_is_within (session, "editor") || !sg_position_editor_is_open (editor))
    return FALSE;
  sg_setup_seat_position (sg_position_editor_get_seats (editor), get_position (self));
  sg_activity_set_source (self, sg_get_kept (session, "editor"));
  return TRUE;
}

const SgActivityInterface sg_move_checker_activity = { .make = make_checker,
                                                       .get_position = get_position };
const SgActivityInterface sg_seats_activity = { .make = make_seats, .get_position = get_position };
