/* What can be done with a game of the library, and what the session says when that fails. */
#include "session/sg-session-private.h"

#include "util/sg-i18n.h"

static void
report (SgSession *self, const char *heading, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    sg_session_fail (self, heading, error->message);
}

static SgGame *
open_kept (SgSession *self, guint number)
{
  g_autoptr (GError) error = NULL;
  SgGame *game = sg_library_open (sg_session_get_library (self), number, &error);

  if (game == NULL)
    report (self, _("Could Not Open the Game"), error);
  return game;
}

void
sg_session_take_up (SgSession *self, guint number)
{
  g_autoptr (SgGame) game = open_kept (self, number);

  if (game == NULL)
    return;
  /* The practice game comes back with its coach. */
  if (sg_library_get_family (sg_session_get_library (self), game)
          == sg_player_recall_number (self->player, "practice-game")
      && sg_game_can_go_on (game) && game != sg_controller_get_game (self->play))
    sg_session_show (self, SG_PAGE_PRACTICE);
  else
    sg_session_play (self, game);
}

void
sg_session_review_kept (SgSession *self, guint number)
{
  g_autoptr (SgGame) game = open_kept (self, number);

  if (game == NULL)
    return;
  sg_session_show (self, SG_PAGE_GAMES);
  sg_session_begin (self, game);
  if (sg_game_is_in_timed_play (game))
    sg_notice_post (self->notice, _("A tournament game can be reviewed once it has ended."));
  else
    sg_session_show (self, SG_PAGE_REVIEW);
}

void
sg_session_rename_kept (SgSession *self, guint number, const char *title)
{
  g_autoptr (GError) error = NULL;

  if (!sg_library_set_title (sg_session_get_library (self), number, title, &error))
    report (self, _("Could Not Rename the Game"), error);
}

static void
undo_delete (gpointer self, guint number)
{
  sg_session_undelete (self);
}

static void
offer_undo (SgSession *self)
{
  guint n = sg_library_count_deleted (sg_session_get_library (self));
  g_autofree char *text = g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", n), n);

  if (n > 0)
    sg_notice_offer (self->notice, text, _("Undo"), undo_delete, self, 0);
  else
    sg_notice_dismiss (self->notice);
}

/* Takes a game off its board if the library no longer has it. */
static void
drop_if_deleted (SgSession *self, SgController *controller)
{
  SgGame *game = sg_controller_get_game (controller);

  if (game == NULL || sg_library_get_family (sg_session_get_library (self), game) != 0)
    return;
  if (controller == sg_session_get_controller (self)
      || (self->review != NULL && sg_review_get_game (self->review) == game))
    sg_session_show (self, SG_PAGE_GAMES);
  if (controller == self->play)
    sg_way_back_forget (&self->way_back, SG_PAGE_PLAY);
  sg_controller_drop_game (controller);
}

void
sg_session_delete_kept (SgSession *self, guint number)
{
  if (!sg_library_delete (sg_session_get_library (self), number))
    return;
  drop_if_deleted (self, self->play);
  drop_if_deleted (self, self->practice);
  offer_undo (self);
}

void
sg_session_undelete (SgSession *self)
{
  sg_library_undelete (sg_session_get_library (self));
  offer_undo (self);
}
