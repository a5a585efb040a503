/* Which games are on the session's boards: resuming them, and starting new ones. */
#include "session/sg-session-private.h"

#include "activities/play/sg-coach.h"
#include "game/sg-setup-text.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

enum
{
  USUAL_MINUTES = 10
};

static SgController *
make_controller (SgSession *self)
{
  SgController *controller = sg_controller_new (sg_session_get_library (self));

  g_settings_bind (self->settings, "show-possible-moves", controller, "assist",
                   G_SETTINGS_BIND_GET);
  return controller;
}

static void
follow_even_match (SgSession *self)
{
  sg_setup_set_even_rung (self->setup, sg_standing_get_even_rung (sg_session_get_standing (self)));
}

static SgSetup *
recall_setup (SgSession *self)
{
  g_autofree char *text = sg_player_recall (self->player, "setup");
  g_auto (GStrv) choices = g_strsplit (text, "\n", -1);
  SgSetup *setup = sg_setup_new ();

  if (choices[0] == NULL)
    sg_setup_set_with_computer (setup, TRUE);
  for (guint i = 0; choices[i] != NULL; i++)
    sg_setup_choose (setup, choices[i]);
  return setup;
}

void
sg_session_init_games (SgSession *self)
{
  self->setup = recall_setup (self);
  self->play = make_controller (self);
  self->practice = make_controller (self);
  sg_controller_set_coached (self->practice, TRUE);
  sg_controller_set_standing (self->play, sg_session_get_standing (self));
  sg_signal_follow (sg_session_get_standing (self), "changed", follow_even_match, self);
  follow_even_match (self);
}

void
sg_session_clear_games (SgSession *self)
{
  sg_way_back_forget (&self->way_back, SG_PAGE_PLAY);
  sg_way_back_forget (&self->way_back, SG_PAGE_PRACTICE);
  g_object_unref (self->practice);
  g_object_unref (self->play);
  g_object_unref (self->setup);
}

/* The side of a game's only person, or else the south. */
static SgSide
choose_bottom (SgGame *game)
{
  SgSide person = sg_game_find_lone_person (game);

  return person != SG_SIDE_NONE ? person : SG_SIDE_SOUTH;
}

static void
remember_game (SgPlayer *player, SgId family, SgGame *game)
{
  if (sg_library_find_family (sg_player_get_library (player), family) == 0)
    return;
  sg_player_remember_number (player, "game", family);
  sg_player_remember_number (player, "bottom-side", choose_bottom (game));
}

/* It is the game to go on with for everyone who sits in it. */
static void
remember_for_all (SgSession *self, SgGame *game)
{
  SgId family = sg_library_get_family (sg_session_get_library (self), game);

  remember_game (self->player, family, game);
  SG_FOREACH_SIDE (side)
    if (sg_game_get_players (game)->ids[side] != 0 && sg_game_can_go_on (game))
      {
        g_autoptr (SgPlayer) seated =
            sg_player_new (self->roster, sg_game_get_players (game)->ids[side]);

        remember_game (seated, family, game);
      }
}

void
sg_session_begin (SgSession *self, SgGame *game)
{
  if (game == sg_controller_get_game (self->play))
    return;
  if (game == sg_controller_get_game (self->practice))
    {
      /* No page may be left showing a board without a game. */
      if (self->page == SG_PAGE_PRACTICE)
        sg_session_go_back (self);
      sg_controller_drop_game (self->practice);
      sg_player_remember_number (self->player, "practice-game", 0);
    }
  sg_controller_begin (self->play, game);
  remember_for_all (self, game);
  sg_object_refresh (self);
}

/* The game that a note names; NULL if it is gone, unreadable or over. */
static SgGame *
open_noted (SgSession *self, const char *key)
{
  SgLibrary *library = sg_session_get_library (self);
  guint number = sg_library_find_family (library, sg_player_recall_number (self->player, key));
  g_autoptr (GError) error = NULL;
  g_autoptr (SgGame) game = NULL;

  if (number == 0 || number == sg_library_get_number (library, sg_controller_get_game (self->play)))
    return NULL;
  game = sg_library_open (library, number, &error);
  if (game != NULL && sg_game_can_go_on (game))
    return g_steal_pointer (&game);
  if (game != NULL)
    sg_library_switch (library, game, NULL, FALSE);
  else
    {
      /* It stays in the library, and is told of once. */
      sg_player_remember_number (self->player, key, 0);
      sg_session_fail (self, _("Could Not Resume a Game"), error->message);
    }
  return NULL;
}

static guint
find_unfinished (SgSession *self)
{
  return sg_library_find_unfinished (sg_session_get_library (self),
                                     sg_player_recall_number (self->player, "practice-game"));
}

void
sg_session_resume_game (SgSession *self)
{
  SgLibrary *library = sg_session_get_library (self);
  g_autoptr (SgGame) game = NULL;

  if (sg_controller_get_game (self->play) != NULL)
    return;
  game = open_noted (self, "game");
  if (game != NULL)
    {
      sg_controller_begin (self->play, game);
      return;
    }
  game = sg_library_open (library, find_unfinished (self), NULL);
  if (game == NULL)
    return;
  sg_controller_begin (self->play, game);
  remember_game (self->player, sg_library_get_family (library, game), game);
}

static void
drop_game (SgSession *self, SgController *controller, SgPageId page)
{
  sg_way_back_forget (&self->way_back, page);
  sg_library_switch (sg_session_get_library (self), sg_controller_get_game (controller), NULL,
                     FALSE);
  sg_controller_drop_game (controller);
}

static gboolean
drop_if_stale (SgSession *self, SgController *controller, SgPageId page)
{
  if (self->page == page || self->page == SG_PAGE_REVIEW
      || !sg_library_is_stale (sg_session_get_library (self), sg_controller_get_game (controller)))
    return FALSE;
  drop_game (self, controller, page);
  return TRUE;
}

void
sg_session_put_away_finished (SgSession *self)
{
  SgGame *open = sg_controller_get_game (self->play);

  if (open != NULL && !sg_game_can_go_on (open) && find_unfinished (self) != 0)
    drop_game (self, self->play, SG_PAGE_PLAY);
}

void
sg_session_renew_games (SgSession *self)
{
  drop_if_stale (self, self->practice, SG_PAGE_PRACTICE);
  /* A backup may have brought a game to go on with. */
  if (drop_if_stale (self, self->play, SG_PAGE_PLAY) || self->page != SG_PAGE_GAMES)
    sg_session_resume_game (self);
}

void
sg_session_begin_practice (SgSession *self, SgGame *game)
{
  sg_controller_begin (self->practice, game);
  sg_player_remember_number (self->player, "practice-game",
                             sg_library_get_family (sg_session_get_library (self), game));
}

gboolean
sg_session_resume_practice (SgSession *self)
{
  SgGame *open = sg_controller_get_game (self->practice);
  g_autoptr (SgGame) game = open == NULL ? open_noted (self, "practice-game") : NULL;

  if (game != NULL)
    sg_controller_begin (self->practice, game);
  return open != NULL ? sg_game_can_go_on (open) : game != NULL;
}

void
sg_session_prepare_practice (SgSession *self)
{
  g_autoptr (GRand) rand = NULL;
  g_autoptr (SgGame) game = NULL;

  if (sg_session_resume_practice (self))
    return;
  rand = sg_controller_next_rand (self->practice);
  game = sg_coach_new_game (rand);
  sg_session_begin_practice (self, game);
}

gboolean
sg_session_can_continue (SgSession *self)
{
  SgGame *game = sg_controller_get_game (self->play);

  return game != NULL && sg_game_can_go_on (game);
}

/* Whether an open game is on the player's list. */
static gboolean
is_own (SgSession *self, SgGame *game)
{
  SgLibrary *library = sg_session_get_library (self);

  return sg_library_find_family (library, sg_library_get_family (library, game)) != 0;
}

static void
return_to_game (gpointer self, guint number)
{
  sg_session_take_up (self, number);
}

void
sg_session_play (SgSession *self, SgGame *game)
{
  SgGame *open = sg_controller_get_game (self->play);
  /* The list of games needs no telling where the other has gone. */
  guint left = open != game && sg_session_can_continue (self) && sg_game_has_moves (open)
                       && is_own (self, open) && self->page != SG_PAGE_GAMES
                   ? sg_library_get_number (sg_session_get_library (self), open)
                   : 0;

  g_return_if_fail (SG_IS_GAME (game));

  sg_session_begin (self, game);
  sg_session_show (self, SG_PAGE_PLAY);
  if (left != 0)
    sg_notice_offer (self->notice, _("Unfinished game kept in Games"), _("Go Back"),
                     return_to_game, self, left);
  /* A file that is slow to come must not take the place of a later choice. */
  sg_session_stop_opening (self);
}

void
sg_session_play_position (SgSession *self, const SgPosition *position)
{
  g_autoptr (GRand) rand = sg_controller_next_rand (self->play);
  g_autoptr (SgGame) game = sg_game_new_shuffled (position, NULL, rand);

  sg_session_play (self, game);
}

static void
start_from_setup (SgSession *self)
{
  g_autoptr (GRand) rand = sg_controller_next_rand (self->play);
  g_autoptr (SgGame) game = sg_setup_start (self->setup, rand);
  g_auto (GStrv) choices = sg_setup_list_choices (self->setup);
  g_autofree char *text = g_strjoinv ("\n", choices);

  sg_session_play (self, game);
  /* A pupil who only happened to be at the board gets neither the others' game nor their setup. */
  if (is_own (self, game))
    sg_player_remember (self->player, "setup", text);
}

void
sg_session_start (SgSession *self)
{
  g_autoptr (SgGame) edited =
      sg_page_id_is_editing (self->page) ? sg_session_shuffle_edited (self) : NULL;

  if (edited != NULL)
    sg_session_play (self, edited);
  else
    start_from_setup (self);
  sg_session_clear_seats (self);
}

void
sg_session_set_up_match (SgSession *self)
{
  sg_setup_set_with_computer (self->setup, FALSE);
  if (!sg_setup_get_timed (self->setup) && sg_setup_get_minutes (self->setup) == 0)
    sg_setup_set_minutes (self->setup, USUAL_MINUTES);
  sg_setup_set_timed (self->setup, TRUE);
  sg_session_show (self, SG_PAGE_SETUP);
}

void
sg_session_play_again (SgSession *self)
{
  SgController *controller = self->page == SG_PAGE_PRACTICE ? self->practice : self->play;
  g_autoptr (GRand) rand = sg_controller_next_rand (controller);
  g_autoptr (SgGame) game =
      sg_game_new_rematch (sg_controller_get_game (controller),
                           sg_standing_get_even_rung (sg_session_get_standing (self)), rand);

  if (controller == self->play)
    sg_session_play (self, game);
  else
    sg_session_begin_practice (self, game);
}

void
sg_session_retry_reviewed (SgSession *self)
{
  guint index = self->review != NULL ? sg_review_get_selected (self->review) : SG_REVIEW_NO_MOVE;
  gboolean practice = self->way_back.previous == SG_PAGE_PRACTICE;

  if (index == SG_REVIEW_NO_MOVE)
    return;
  sg_controller_return (practice ? self->practice : self->play);
  sg_controller_jump (practice ? self->practice : self->play, index);
  sg_session_show (self, practice ? SG_PAGE_PRACTICE : SG_PAGE_PLAY);
}
