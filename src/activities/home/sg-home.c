/* The start page offers the game to go on with. */
#include "session/sg-session.h"
#include "util/sg-signal.h"

/* A backup may have brought one. */
static void
on_store_changed (SgActivity *self, SgTopics topics)
{
  SgSession *session = sg_activity_get_session (self);

  if ((topics & SG_TOPIC_GAMES) != 0 && self == sg_get_shown (session))
    sg_open_games_resume (sg_session_get_games (session), SG_BOARD_MAIN);
}

static gboolean
make (SgActivity *self, gconstpointer argument)
{
  sg_signal_follow (sg_session_get_store (sg_activity_get_session (self)), "changed",
                    on_store_changed, self);
  return TRUE;
}

static void
start (SgActivity *self, SgActivity *from)
{
  SgOpenGames *games = sg_session_get_games (sg_activity_get_session (self));

  sg_open_games_drop_finished (games);
  sg_open_games_drop_stale (games);
  sg_open_games_resume (games, SG_BOARD_MAIN);
}

const SgActivityInterface sg_home_activity = { .make = make, .start = start };
