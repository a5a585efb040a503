/* How the session starts, opens, keeps and saves games, and what it says when that fails. */
#include "session/sg-session-private.h"

#include "game/sg-setup-text.h"
#include "play/sg-coach.h"
#include "util/sg-i18n.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

static void
fail (SgSession *self, const char *heading, const char *body)
{
  g_signal_emit_by_name (self, "failed", heading, body);
}

static void
on_save_failed (SgSession *self, const char *cause)
{
  /* Translators: %s is the cause. */
  g_autofree char *body = g_strdup_printf (
      _("You can play on, but the latest moves would be lost on closing. Save As can keep the game somewhere else.\n\n%s"),
      cause);

  fail (self, _("The Game Is Not Being Saved"), body);
}

static void
on_damaged (SgSession *self, const char *message)
{
  fail (self, _("Could Not Resume a Game"), message);
}

static SgController *
make_controller (SgSession *self, SgLibrary *library)
{
  SgController *controller = sg_controller_new (library);

  sg_signal_follow (library, "save-failed", on_save_failed, self);
  sg_signal_follow (library, "damaged", on_damaged, self);
  g_settings_bind (self->settings, "show-possible-moves", controller, "assist",
                   G_SETTINGS_BIND_GET);
  return controller;
}

void
sg_session_init_games (SgSession *self, const char *folder)
{
  g_autofree char *practice_folder = g_build_filename (folder, "practice", NULL);

  self->library = sg_library_new (folder);
  self->play = make_controller (self, self->library);
  self->practice_library = sg_library_new (practice_folder);
  self->practice = make_controller (self, self->practice_library);
  sg_controller_set_coached (self->practice, TRUE);
}

static void
resume (SgController *controller, SgLibrary *library)
{
  g_autoptr (SgGame) game =
      sg_controller_get_game (controller) == NULL ? sg_library_load_latest (library) : NULL;

  if (game != NULL)
    sg_controller_begin (controller, game);
}

void
sg_session_resume_game (SgSession *self)
{
  resume (self->play, self->library);
}

void
sg_session_prepare_practice (SgSession *self)
{
  resume (self->practice, self->practice_library);
  if (!sg_controller_is_playing (self->practice))
    {
      g_autoptr (GRand) rand = sg_controller_next_rand (self->practice);
      g_autoptr (SgGame) game = sg_coach_new_game (rand);

      sg_controller_begin (self->practice, game);
    }
}

gboolean
sg_session_can_continue (SgSession *self)
{
  return sg_controller_is_playing (self->play);
}

static void
begin (SgSession *self, SgGame *game)
{
  sg_controller_begin (self->play, game);
  sg_session_show (self, SG_PAGE_PLAY);
}

static void
return_to_game (gpointer self, SgGame *game)
{
  sg_session_play (self, game);
}

static void
ask_to_discard (SgSession *self, SgGame *game, const GError *cause)
{
  /* Translators: %s is the cause. */
  g_autofree char *body = g_strdup_printf (
      _("It could not be put aside, so it would be lost. To keep it, cancel and use Save As.\n\n%s"),
      cause->message);

  g_set_object (&self->waiting, game);
  g_signal_emit_by_name (self, "discard-asked", body);
}

/* `notice` is posted if an unfinished game is kept. One without a move is not worth keeping. */
static void
replace_game (SgSession *self, SgGame *game, const char *notice)
{
  SgGame *open = sg_controller_get_game (self->play);
  g_autoptr (SgGame) unfinished =
      sg_controller_is_playing (self->play) && sg_game_get_n_moves (open) > 0 ? g_object_ref (open)
                                                                              : NULL;
  g_autoptr (GError) error = NULL;

  if (unfinished != NULL && !sg_library_keep (self->library, unfinished, &error))
    {
      ask_to_discard (self, game, error);
      return;
    }
  g_clear_object (&self->waiting);
  begin (self, game);
  if (unfinished != NULL)
    sg_notice_offer (self->notice, notice, _("Go Back"), return_to_game, self, unfinished);
}

void
sg_session_play (SgSession *self, SgGame *game)
{
  g_return_if_fail (SG_IS_GAME (game));

  replace_game (self, game, _("Unfinished game kept on the start page"));
}

void
sg_session_confirm_discard (SgSession *self)
{
  g_autoptr (SgGame) game = g_steal_pointer (&self->waiting);

  if (game != NULL)
    begin (self, game);
}

static SgGame *
shuffle (SgSession *self, const SgPosition *position)
{
  g_autoptr (GRand) rand = sg_controller_next_rand (self->play);

  return sg_game_new_shuffled (position, NULL, rand);
}

void
sg_session_play_position (SgSession *self, const SgPosition *position)
{
  g_autoptr (SgGame) game = shuffle (self, position);

  sg_session_play (self, game);
}

static char *
dup_file_name (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");

  return sg_excerpt (name);
}

void
sg_session_open_file (SgSession *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SgGame) game = sg_game_file_load (file, &error);
  g_autofree char *name = dup_file_name (file);
  /* Translators: %s is a file's name. */
  g_autofree char *heading = g_strdup_printf (_("Could Not Open “%s”"), name);

  if (game != NULL)
    sg_session_play (self, game);
  else
    fail (self, heading, error->message);
}

static void
start_from_setup (SgSession *self)
{
  g_autoptr (GRand) rand = sg_controller_next_rand (self->play);
  g_autoptr (SgGame) game = sg_setup_start (self->setup, rand);
  g_auto (GStrv) choices = sg_setup_list_choices (self->setup);

  g_settings_set_strv (self->settings, "setup", (const char *const *) choices);
  sg_session_play (self, game);
}

void
sg_session_start (SgSession *self)
{
  if (self->page == SG_PAGE_EDITOR)
    sg_session_play_position (self, sg_position_editor_get_position (self->editor));
  else
    start_from_setup (self);
}

void
sg_session_play_again (SgSession *self)
{
  SgController *controller = self->page == SG_PAGE_PRACTICE ? self->practice : self->play;
  g_autoptr (GRand) rand = sg_controller_next_rand (controller);
  g_autoptr (SgGame) game = sg_game_new_rematch (sg_controller_get_game (controller), rand);

  if (controller == self->play)
    sg_session_play (self, game);
  else
    sg_controller_begin (controller, game);
}

void
sg_session_retry_reviewed (SgSession *self)
{
  guint index = self->review != NULL ? sg_review_get_selected (self->review) : SG_REVIEW_NO_MOVE;
  g_autoptr (SgGame) branch = NULL;

  if (index == SG_REVIEW_NO_MOVE)
    return;
  if (self->previous_page == SG_PAGE_PRACTICE)
    {
      sg_controller_jump (self->practice, index);
      sg_session_show (self, SG_PAGE_PRACTICE);
      return;
    }
  sg_controller_jump (self->play, index);
  branch = sg_game_new_branch (sg_controller_get_game (self->play));
  replace_game (self, branch, _("Reviewed game kept on the start page"));
}

SgGame *
sg_session_dup_game_to_save (SgSession *self)
{
  if (sg_page_id_is_game (self->page))
    return g_object_ref (sg_controller_get_game (sg_session_get_controller (self)));
  return shuffle (self, sg_position_editor_get_position (self->editor));
}

void
sg_session_save_as (SgSession *self, SgGame *game, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = dup_file_name (file);
  g_autofree char *text = NULL;

  if (sg_game_file_save (game, file, &error))
    {
      /* Translators: %s is a file's name. */
      text = g_strdup_printf (_("Saved as “%s”"), name);
      sg_notice_post (self->notice, text);
    }
  else
    {
      /* Translators: %s is a file's name. */
      text = g_strdup_printf (_("Could Not Save “%s”"), name);
      fail (self, text, error->message);
    }
}

GListModel *
sg_session_list_kept (SgSession *self)
{
  return sg_library_list_kept (self->library);
}

void
sg_session_take_up (SgSession *self, guint number)
{
  g_autoptr (SgGame) game = sg_library_load (self->library, number);

  if (game != NULL)
    sg_session_play (self, game);
}

static void
undo_delete (gpointer self, SgGame *game)
{
  g_autoptr (GError) error = NULL;

  if (!sg_library_keep (SG_SESSION (self)->library, game, &error))
    fail (self, _("Could Not Bring the Game Back"), error->message);
}

void
sg_session_delete_kept (SgSession *self, guint number)
{
  g_autoptr (SgGame) game = sg_library_load (self->library, number);

  if (game == NULL)
    return;
  sg_library_remove (self->library, number);
  sg_notice_offer (self->notice, _("Game deleted"), _("Undo"), undo_delete, self, game);
}
