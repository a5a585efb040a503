/* The start page offers the game to go on with. */
#include "session/sg-session.h"

static void
start (SgActivity *self, SgActivity *from)
{
  SgOpenGames *games = sg_session_get_games (sg_activity_get_session (self));

  sg_open_games_drop_finished (games);
  sg_open_games_drop_stale (games);
  sg_open_games_resume (games, SG_BOARD_MAIN);
}

const SgActivityInterface sg_home_activity = { .start = start };
