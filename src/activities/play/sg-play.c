/* Which game the page of a game shows, and the ways to another. */
#include "activities/play/sg-play.h"

#include "game/sg-rematch.h"
#include "learn/sg-mistake.h"
#include "learn/sg-overlooked.h"
#include "util/sg-i18n.h"
#include "util/sg-signal.h"

typedef struct
{
  SgOpenGames *games;
  SgBoard board;
} Play;

/* Only the main board stays turned from one launch to the next. */
static guint
recall_bottom (SgActivity *self)
{
  return (guint) sg_player_recall_number (sg_session_get_player (sg_activity_get_session (self)),
                                          "bottom-side");
}

static void
remember_bottom (SgActivity *self)
{
  if (sg_activity_get_bottom (self) != recall_bottom (self))
    sg_player_remember_number (sg_session_get_player (sg_activity_get_session (self)),
                               "bottom-side", sg_activity_get_bottom (self));
}

static void
follow_board (SgActivity *self, SgBoard board)
{
  SgSession *session = sg_activity_get_session (self);
  const Play *play = sg_activity_get_state (self);
  SgGame *game = sg_open_games_get (play->games, board);

  if (board != play->board || play->games != sg_session_get_games (session))
    return;
  if (game == NULL)
    {
      g_signal_handlers_disconnect_by_data (play->games, self);
      sg_navigator_drop (sg_session_get_navigator (session), sg_activity_get_kind (self)->name);
      return;
    }
  if (self == sg_get_shown (session))
    sg_open_games_set_shown (play->games, game);
  sg_live_game_begin (sg_activity_get_model (self), game,
                      sg_open_games_get_seed (play->games, board));
  if (board == SG_BOARD_MAIN)
    sg_activity_set_bottom (self, recall_bottom (self));
}

/* NULL unless it is known who plays that side. */
static SgPlayer *
dup_seated (SgActivity *self, SgSide side)
{
  SgSession *session = sg_activity_get_session (self);
  SgGame *game = sg_activity_get_game (self);
  SgId id = sg_game_get_players (game)->ids[side];

  if (sg_roster_find (sg_session_get_roster (session), id) != NULL)
    return sg_player_new (sg_session_get_roster (session), id);
  return side == sg_game_find_lone_person (game) ? g_object_ref (sg_session_get_player (session))
                                                 : NULL;
}

static void
note_overlooked (SgActivity *self)
{
  SG_FOREACH_SIDE (side)
    {
      g_autoptr (SgPlayer) seated = dup_seated (self, side);

      if (seated != NULL)
        sg_overlooked_note (seated, sg_activity_get_game (self), side);
    }
}

static void
note_mistake (SgActivity *self)
{
  g_autoptr (SgPlayer) mover = dup_seated (self, sg_activity_get_position (self)->mover);

  if (mover != NULL)
    sg_game_mistake_note (mover, sg_controller_get_turn (sg_activity_get_controller (self)));
}

static void
make_on (SgActivity *self, SgBoard board)
{
  SgSession *session = sg_activity_get_session (self);
  SgStanding *standing = sg_player_get_standing (sg_session_get_player (session));
  SgLiveGame *live =
      sg_live_game_new (sg_session_get_library (session), standing,
                        sg_session_get_ratings (session), board == SG_BOARD_PRACTICE);
  Play *play = sg_activity_get_state (self);

  *play = (Play){ sg_object_own (self, g_object_ref (sg_session_get_games (session))), board };
  sg_activity_set_model (self, live, sg_live_game_get_controller (live));
  sg_game_history_set_lock (sg_live_game_get_history (live), sg_session_get_lock (session));
  g_settings_bind (sg_session_get_settings (session), "show-possible-moves",
                   sg_live_game_get_controller (live), "assist", G_SETTINGS_BIND_GET);
  g_settings_bind (sg_session_get_settings (session), "show-coordinates",
                   sg_live_game_get_commentary (live), "coordinates", G_SETTINGS_BIND_GET);
  g_settings_bind (sg_session_get_settings (session), "face-to-face",
                   sg_live_game_get_gathering (live), "face-to-face", G_SETTINGS_BIND_DEFAULT);
  sg_signal_follow (play->games, "save-due", sg_live_game_save_clock, live);
  sg_signal_follow (live, "ended", note_overlooked, self);
  sg_signal_follow (live, "refused", note_mistake, self);
  sg_signal_follow (play->games, "changed", follow_board, self);
  follow_board (self, board);
}

static gboolean
make_play (SgActivity *self, gconstpointer argument)
{
  if (sg_open_games_resume (sg_session_get_games (sg_activity_get_session (self)), SG_BOARD_MAIN)
      == NULL)
    return FALSE;
  make_on (self, SG_BOARD_MAIN);
  g_signal_connect (self, "notify::bottom", G_CALLBACK (remember_bottom), NULL);
  return TRUE;
}

/* The practice game is taken up, or begun anew if it has ended. */
static void
prepare_practice (SgOpenGames *games)
{
  g_autoptr (GRand) rand = NULL;
  g_autoptr (SgGame) game = NULL;

  /* An earlier release's did not know of the path. */
  if (sg_open_games_can_continue (games, SG_BOARD_PRACTICE))
    {
      sg_game_get_info (sg_open_games_get (games, SG_BOARD_PRACTICE))->on_path = TRUE;
      return;
    }
  rand = sg_open_games_next_rand (games, SG_BOARD_PRACTICE);
  game = sg_coach_new_game (rand);
  sg_game_get_info (game)->on_path = TRUE;
  sg_open_games_put (games, SG_BOARD_PRACTICE, game);
}

static gboolean
make_practice (SgActivity *self, gconstpointer argument)
{
  prepare_practice (sg_session_get_games (sg_activity_get_session (self)));
  make_on (self, SG_BOARD_PRACTICE);
  return TRUE;
}

static void
start (SgActivity *self, SgActivity *from)
{
  const Play *play = sg_activity_get_state (self);

  /* Coming back from its review, the practice game stays as it was. */
  if (play->board == SG_BOARD_PRACTICE && (from == NULL || sg_activity_get_source (from) != self))
    {
      prepare_practice (play->games);
      sg_activity_set_bottom (self, SG_SIDE_SOUTH);
    }
  sg_open_games_set_shown (play->games, sg_activity_get_game (self));
}

static void
stop (SgActivity *self)
{
  sg_live_game_adjourn (sg_activity_get_model (self));
  sg_open_games_set_shown (((Play *) sg_activity_get_state (self))->games, NULL);
}

static SgGame *
dup_game (SgActivity *self)
{
  return g_object_ref (sg_activity_get_game (self));
}

static GNode *
find_move (SgActivity *self)
{
  return sg_game_get_node (sg_activity_get_game (self));
}

static void
annotate (SgActivity *self, GNode *move, const char *text)
{
  sg_game_history_annotate (sg_live_game_get_history (sg_activity_get_model (self)), move, text);
}

static gboolean
returns_to (SgActivity *self, SgActivity *from)
{
  return g_str_equal (sg_activity_get_kind (from)->name, "wall");
}

gboolean
sg_play_is_at_table (SgSession *session)
{
  const SgActivityKind *back = sg_navigator_get_back (sg_session_get_navigator (session));

  return back != NULL && g_str_equal (back->name, "wall");
}

#define OF_A_GAME                                                                  \
  .state_size = sizeof (Play), .start = start, .stop = stop, .dup_game = dup_game, \
  .find_move = find_move, .annotate = annotate

const SgActivityInterface sg_play_activity = { OF_A_GAME, .make = make_play,
                                               .returns_to = returns_to };
const SgActivityInterface sg_practice_activity = { OF_A_GAME, .make = make_practice };

static void
return_to_game (gpointer session, guint number)
{
  sg_play_take_up (session, number);
}

/* The number of the open game, if it is worth an offer to go back to it. */
static guint
find_left (SgSession *session, SgGame *next)
{
  SgLibrary *library = sg_session_get_library (session);
  SgGame *open = sg_open_games_get (sg_session_get_games (session), SG_BOARD_MAIN);

  return open != NULL && open != next && sg_game_can_go_on (open) && sg_game_has_moves (open)
                 && sg_library_has (library, open)
             ? sg_library_get_number (library, open)
             : 0;
}

void
sg_play_game (SgSession *session, SgGame *game)
{
  /* The list of games needs no telling where the other has gone. */
  guint left = sg_is_within (session, "games") ? 0 : find_left (session, game);

  sg_open_games_put (sg_session_get_games (session), SG_BOARD_MAIN, game);
  sg_open (session, "play", NULL);
  if (left != 0)
    sg_notice_offer (sg_session_get_notice (session), _("Unfinished game kept in Games"),
                     _("Go Back"), return_to_game, session, left);
}

void
sg_play_position (SgSession *session, const SgPosition *position)
{
  g_autoptr (GRand) rand = sg_open_games_next_rand (sg_session_get_games (session), SG_BOARD_MAIN);
  g_autoptr (SgGame) game = sg_game_new_shuffled (position, NULL, rand);

  sg_play_game (session, game);
}

SgGame *
sg_play_open_kept (SgSession *session, guint number)
{
  g_autoptr (GError) error = NULL;
  SgGame *game = sg_library_open (sg_session_get_library (session), number, &error);

  if (game == NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    sg_notice_fail (sg_session_get_notice (session), _("Could Not Open the Game"), error->message);
  return game;
}

void
sg_play_take_up (SgSession *session, guint number)
{
  g_autoptr (SgGame) game = sg_play_open_kept (session, number);

  /* The practice game comes back with its coach. */
  if (game != NULL && sg_open_games_is_practice (sg_session_get_games (session), game))
    sg_open (session, "practice", NULL);
  else if (game != NULL)
    sg_play_game (session, game);
}

/* The animal on `rung` takes the seats of the strongest, unless that is 0. */
static void
play_again (SgActivity *self, guint rung, gboolean with_leavers)
{
  SgSession *session = sg_activity_get_session (self);
  SgStanding *standing = sg_player_get_standing (sg_session_get_player (session));
  const Play *play = sg_activity_get_state (self);
  g_autoptr (GRand) rand = sg_open_games_next_rand (play->games, play->board);
  g_autoptr (SgGame) game = sg_game_new_rematch (
      sg_activity_get_game (self), sg_standing_get_even_rung (standing), with_leavers, rand);
  guint *rungs = sg_game_edit_players (game)->rungs;
  guint strongest = sg_game_find_strongest (game);

  SG_FOREACH_SIDE (side)
    if (rung > 0 && rungs[side] > 0)
      rungs[side] = rungs[side] == strongest ? rung : MIN (rungs[side], rung);
  if (play->board == SG_BOARD_MAIN)
    sg_play_game (session, game);
  else
    sg_open_games_put (play->games, play->board, game);
}

void
sg_play_again (SgActivity *self)
{
  play_again (self, 0, FALSE);
}

void
sg_play_again_with_leavers (SgActivity *self)
{
  play_again (self, 0, TRUE);
}

void
sg_play_with_other (SgActivity *self)
{
  guint rung = sg_ending_get_other_rung (sg_live_game_get_ending (sg_activity_get_model (self)));

  if (rung > 0)
    play_again (self, rung, TRUE);
}

void
sg_play_explain_refusal (SgActivity *self)
{
  SgSession *session = sg_activity_get_session (self);
  SgCourse *course = sg_course_map_get_course (sg_session_get_learner (session)->lessons);
  SgTurn *turn = sg_controller_get_turn (sg_activity_get_controller (self));
  /* Whoever has no move needs to hear of passing, whatever they tried. */
  SgReason reason = sg_turn_get_phase (turn) == SG_PHASE_MUST_PASS ? SG_REASON_CAN_MOVE
                                                                   : sg_turn_get_broken_rule (turn);
  const char *language = sg_controller_get_language (sg_activity_get_controller (self));
  const SgStep *step = sg_course_explain (course, reason);

  if (step == NULL)
    return;
  sg_tutor_explain (sg_session_get_learner (session)->lesson_tutor, step, reason);
  sg_open (session, "lesson", NULL);
  sg_session_lend_language (session, language);
}
