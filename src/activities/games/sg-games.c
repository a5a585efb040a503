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
                    _("A timed game can be reviewed once it has ended."));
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

static void
delete_game (SgSession *session, gpointer data)
{
  guint number = GPOINTER_TO_UINT (data);
  SgLibrary *library = sg_session_get_library (session);
  SgGame *shown = sg_open_games_get_shown (sg_session_get_games (session));

  if (number != 0 && number == sg_library_get_number (library, shown))
    sg_open (session, "games", NULL);
  if (!sg_library_delete (library, number))
    return;
  sg_open_games_drop_stale (sg_session_get_games (session));
  offer_undo (session);
}

static gboolean
is_timed (SgSession *session, guint number)
{
  g_autoptr (SgGameRecord) record = NULL;
  g_autoptr (SgGame) game =
      sg_game_record_read (sg_store_get_db (sg_session_get_store (session)), number, &record, NULL);

  return game != NULL && sg_game_get_info (game)->timed.on;
}

/* Anyone can take any pupil's place at the board, so a result is nobody's own to delete. */
static gboolean
is_on_record (SgSession *session, guint number)
{
  g_autoptr (SgKeptGame) kept = sg_library_describe (sg_session_get_library (session), number);
  const SgGameSummary *summary = kept != NULL ? sg_kept_game_get_summary (kept) : NULL;
  SgId present = sg_player_get_id (sg_session_get_player (session));

  if (summary == NULL)
    return FALSE;
  SG_FOREACH_SIDE (side)
    if (summary->players.ids[side] != 0 && summary->players.ids[side] != present)
      return TRUE;
  return summary->result.status != SG_STATUS_PLAYING || is_timed (session, number);
}

void
sg_games_delete (SgSession *session, guint number)
{
  if (sg_lock_has_pin (sg_session_get_lock (session)) && is_on_record (session, number))
    sg_session_run_locked (session, delete_game, GUINT_TO_POINTER (number), NULL);
  else
    delete_game (session, GUINT_TO_POINTER (number));
}

void
sg_games_undelete (SgSession *session)
{
  sg_library_undelete (sg_session_get_library (session));
  offer_undo (session);
}
