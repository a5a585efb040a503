/* Which games are on the session's boards: resuming them, and starting new ones. */
#include "session/sg-session-private.h"

#include "game/sg-setup-text.h"
#include "play/sg-coach.h"
#include "storage/sg-settings.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

enum
{
  /* If the game that was open has ended, a launch looks this far back for one that has not. */
  MOST_TRIED = 8,
  USUAL_MINUTES = 10
};

static void
remember_number (SgSession *self, const char *key, SgController *controller)
{
  guint number = sg_library_get_number (self->library, sg_controller_get_game (controller));

  if (number != 0)
    sg_settings_remember_value (self->personal, key, g_variant_new_uint32 (number));
}

static void
remember_numbers (SgSession *self)
{
  remember_number (self, "game", self->play);
  remember_number (self, "practice-game", self->practice);
}

static SgController *
make_controller (SgSession *self)
{
  SgController *controller = sg_controller_new (self->library);

  g_settings_bind (self->settings, "show-possible-moves", controller, "assist",
                   G_SETTINGS_BIND_GET);
  return controller;
}

static void
follow_even_match (SgSession *self)
{
  sg_setup_set_even_rung (self->setup, sg_standing_get_even_rung (self->standing));
}

static SgSetup *
recall_setup (SgSession *self)
{
  g_auto (GStrv) choices = g_settings_get_strv (self->personal, "setup");
  SgSetup *setup = sg_setup_new ();

  if (choices[0] == NULL)
    sg_setup_set_with_computer (setup, TRUE);
  for (guint i = 0; choices[i] != NULL; i++)
    sg_setup_choose (setup, choices[i]);
  return setup;
}

void
sg_session_init_games (SgSession *self, const char *folder)
{
  self->setup = recall_setup (self);
  self->library = sg_library_new (folder);
  self->play = make_controller (self);
  self->practice = make_controller (self);
  sg_controller_set_coached (self->practice, TRUE);
  sg_signal_follow (self->library, "changed", remember_numbers, self);

  self->standing = sg_standing_new (self->personal);
  sg_controller_set_standing (self->play, self->standing);
  sg_signal_follow (self->standing, "changed", follow_even_match, self);
  follow_even_match (self);
}

void
sg_session_clear_games (SgSession *self)
{
  sg_way_back_forget (&self->way_back, SG_PAGE_PLAY);
  sg_way_back_forget (&self->way_back, SG_PAGE_PRACTICE);
  g_object_unref (self->practice);
  g_object_unref (self->play);
  g_object_unref (self->library);
  g_object_unref (self->standing);
  g_object_unref (self->setup);
}

/* The side of a game's only person, or else the south. */
static SgSide
choose_bottom (SgGame *game)
{
  SgSide person = sg_game_find_lone_person (game);

  return person != SG_SIDE_NONE ? person : SG_SIDE_SOUTH;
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
      g_settings_reset (self->personal, "practice-game");
    }
  sg_settings_remember_value (self->personal, "bottom-side",
                              g_variant_new_uint32 (choose_bottom (game)));
  sg_controller_begin (self->play, game);
  remember_numbers (self);
  sg_object_refresh (self);
}

/* NULL if the game is gone, unreadable or over. `found` says whether it could be read. */
static SgGame *
open_unfinished (SgSession *self, guint number, GPtrArray *troubles, gboolean *found)
{
  g_autoptr (GFile) file = sg_game_folder_get_file (sg_library_get_folder (self->library), number);
  g_autoptr (GError) error = NULL;
  g_autoptr (SgGame) game = number != 0 ? sg_library_open (self->library, number, &error) : NULL;

  *found = game != NULL;
  if (game != NULL && sg_game_can_go_on (game))
    return g_steal_pointer (&game);
  if (game != NULL)
    sg_library_switch (self->library, game, NULL);
  else if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_ptr_array_add (troubles, sg_kept_game_explain (file, error));
  return NULL;
}

static void
on_migrating (gpointer self, SgMigrated which, guint number)
{
  if (which != SG_MIGRATED_OTHER)
    g_settings_set_uint (SG_SESSION (self)->personal,
                         which == SG_MIGRATED_CURRENT ? "game" : "practice-game", number);
}

static void
tell_troubles (SgSession *self, const GPtrArray *troubles)
{
  g_autofree char *causes = sg_kept_game_join_troubles (troubles);

  sg_session_fail (
      self, ngettext ("Could Not Resume a Game", "Could Not Resume Some Games", troubles->len),
      causes);
}

void
sg_session_resume_game (SgSession *self)
{
  g_autoptr (GPtrArray) troubles = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) numbers = NULL;
  g_autoptr (SgGame) game = NULL;
  guint before = g_settings_get_uint (self->personal, "game");
  guint last;
  gboolean found;
  gboolean is_news;

  if (sg_controller_get_game (self->play) != NULL)
    return;
  numbers = sg_library_tidy (self->library, on_migrating, self, troubles);
  last = g_settings_get_uint (self->personal, "game");
  game = open_unfinished (self, last, troubles, &found);
  /* Once there is a game to go on from, only the list of games still tells of unreadable ones. */
  is_news = !found || last != before;
  if (game != NULL)
    sg_controller_begin (self->play, game);

  for (guint i = 0; game == NULL && i < MIN (numbers->len, MOST_TRIED); i++)
    {
      guint number = g_array_index (numbers, guint, i);

      if (number != last && number != g_settings_get_uint (self->personal, "practice-game")
          && (game = open_unfinished (self, number, troubles, &found)) != NULL)
        sg_session_begin (self, game);
    }
  if (is_news && troubles->len > 0)
    tell_troubles (self, troubles);
}

gboolean
sg_session_resume_practice (SgSession *self)
{
  g_autoptr (GPtrArray) troubles = g_ptr_array_new_with_free_func (g_free);
  guint number = g_settings_get_uint (self->personal, "practice-game");
  SgGame *open = sg_controller_get_game (self->practice);
  g_autoptr (SgGame) game = NULL;
  gboolean found;

  if (open != NULL)
    return sg_game_can_go_on (open);
  if (number != sg_library_get_number (self->library, sg_controller_get_game (self->play)))
    game = open_unfinished (self, number, troubles, &found);
  if (game != NULL)
    sg_controller_begin (self->practice, game);
  if (troubles->len > 0)
    {
      /* The file stays in the library, and is told of once. */
      g_settings_reset (self->personal, "practice-game");
      tell_troubles (self, troubles);
    }
  return game != NULL;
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
  sg_controller_begin (self->practice, game);
}

gboolean
sg_session_can_continue (SgSession *self)
{
  SgGame *game = sg_controller_get_game (self->play);

  return game != NULL && sg_game_can_go_on (game);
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
                       && self->page != SG_PAGE_GAMES
                   ? sg_library_get_number (self->library, open)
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

/* A pupil who happened to be at the board last does not get the others' game. */
static void
play_new (SgSession *self, SgGame *game)
{
  if (sg_session_is_left_out (self, game))
    sg_session_change_player (self, SG_FIRST_PROFILE, NULL);
  sg_session_play (self, game);
}

static void
start_from_setup (SgSession *self)
{
  g_autoptr (GRand) rand = sg_controller_next_rand (self->play);
  g_autoptr (SgGame) game = sg_setup_start (self->setup, rand);
  g_auto (GStrv) choices = sg_setup_list_choices (self->setup);

  /* The setup goes with the game. */
  g_settings_set_strv (sg_session_is_left_out (self, game) ? self->settings : self->personal,
                       "setup", (const char *const *) choices);
  play_new (self, game);
}

void
sg_session_start (SgSession *self)
{
  g_autoptr (SgGame) edited =
      sg_page_id_is_editing (self->page) ? sg_session_shuffle_edited (self) : NULL;

  if (edited != NULL)
    play_new (self, edited);
  else
    start_from_setup (self);
}

void
sg_session_set_up_match (SgSession *self)
{
  sg_setup_set_with_computer (self->setup, FALSE);
  if (!sg_setup_get_match (self->setup) && sg_setup_get_minutes (self->setup) == 0)
    sg_setup_set_minutes (self->setup, USUAL_MINUTES);
  sg_setup_set_match (self->setup, TRUE);
  sg_session_show (self, SG_PAGE_SETUP);
}

void
sg_session_play_again (SgSession *self)
{
  SgController *controller = self->page == SG_PAGE_PRACTICE ? self->practice : self->play;
  g_autoptr (GRand) rand = sg_controller_next_rand (controller);
  g_autoptr (SgGame) game = sg_game_new_rematch (sg_controller_get_game (controller),
                                                 sg_standing_get_even_rung (self->standing), rand);

  if (controller == self->play)
    sg_session_play (self, game);
  else
    sg_controller_begin (controller, game);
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
