/* What is done with the library's games, and what is said about it. */
#include "activities/games/sg-games.h"

#include "activities/play/sg-play.h"
#include "util/sg-i18n.h"

static gboolean
make (SgActivity *self, gconstpointer argument)
{
  sg_activity_set_model (
      self, sg_game_list_new (sg_session_get_library (sg_activity_get_session (self))), NULL);
  return TRUE;
}

static void
start (SgActivity *self, SgActivity *from)
{
  SgOpenGames *games = sg_session_get_games (sg_activity_get_session (self));

  sg_open_games_drop_stale (games);
  sg_open_games_resume (games, SG_BOARD_MAIN);
}

const SgActivityInterface sg_games_activity = { .make = make, .start = start };

void
sg_games_review (SgSession *session, guint number)
{
  g_autoptr (SgGame) game = sg_play_open_kept (session, number);

  if (game == NULL)
    return;
  sg_open (session, "games", NULL);
  sg_open_games_put (sg_session_get_games (session), SG_BOARD_MAIN, game);
  if (!sg_open (session, "review", sg_get_kept (session, "play")))
    sg_notice_post (sg_session_get_notice (session),
                    _("A tournament game can be reviewed once it has ended."));
}

void
sg_games_rename (SgSession *session, guint number, const char *title)
{
  g_autoptr (GError) error = NULL;

  if (!sg_library_set_title (sg_session_get_library (session), number, title, &error)
      && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    sg_notice_fail (sg_session_get_notice (session), _("Could Not Rename the Game"),
                    error->message);
}

static void
undo_delete (gpointer session, guint number)
{
  sg_games_undelete (session);
}

static void
offer_undo (SgSession *session)
{
  guint n = sg_library_count_deleted (sg_session_get_library (session));
  g_autofree char *text = g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", n), n);

  if (n > 0)
    sg_notice_offer (sg_session_get_notice (session), text, _("Undo"), undo_delete, session, 0);
  else
    sg_notice_dismiss (sg_session_get_notice (session));
}

void
sg_games_delete (SgSession *session, guint number)
{
  SgLibrary *library = sg_session_get_library (session);
  SgGame *shown = sg_open_games_get_shown (sg_session_get_games (session));

  if (number != 0 && number == sg_library_get_number (library, shown))
    sg_open (session, "games", NULL);
  if (!sg_library_delete (library, number))
    return;
  sg_open_games_drop_stale (sg_session_get_games (session));
  offer_undo (session);
}

void
sg_games_undelete (SgSession *session)
{
  sg_library_undelete (sg_session_get_library (session));
  offer_undo (session);
}
