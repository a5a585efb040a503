/* Meeting an animal of the path. */
#include "activities/home/sg-challenge.h"

#include "activities/play/sg-play.h"

static gboolean
make (SgActivity *self, gconstpointer id)
{
  SgSession *session = sg_activity_get_session (self);
  g_autoptr (SgTally) tally =
      sg_learner_new_tally (sg_session_get_learner (session), sg_session_get_sets (session));

  for (guint i = 0; i < tally->stands->len; i++)
    {
      const SgStation *station = sg_tally_get (tally, i)->station;

      if (station->kind == SG_STATION_ANIMAL
          && (id != NULL ? g_str_equal (id, station->id) : station->stage == tally->rung))
        {
          *(SgStation *) sg_activity_get_state (self) = *station;
          return TRUE;
        }
    }
  return FALSE;
}

const SgActivityInterface sg_challenge_activity = { .state_size = sizeof (SgStation),
                                                    .make = make };

SgGame *
sg_challenge_find_game (SgOpenGames *games, guint rung)
{
  SgGame *game = sg_open_games_get (games, SG_BOARD_MAIN);

  if (game != NULL && sg_game_can_go_on (game) && sg_game_get_info (game)->on_path
      && sg_game_find_strongest (game) == rung)
    return game;
  return rung == SG_GENTLEST_RUNG && sg_open_games_can_continue (games, SG_BOARD_PRACTICE)
             ? sg_open_games_get (games, SG_BOARD_PRACTICE)
             : NULL;
}

void
sg_challenge_resume (SgSession *session, guint rung)
{
  SgOpenGames *games = sg_session_get_games (session);
  SgGame *game = sg_challenge_find_game (games, rung);

  sg_open (session, game == sg_open_games_get (games, SG_BOARD_MAIN) ? "play" : "practice", NULL);
}

static void
begin (SgActivity *self, SgAnimalStars at_stake)
{
  const SgStation *station = sg_activity_get_state (self);
  SgSession *session = sg_activity_get_session (self);
  g_autoptr (GRand) rand = sg_open_games_next_rand (sg_session_get_games (session), SG_BOARD_MAIN);
  g_autoptr (SgSetup) setup = sg_setup_new ();
  g_autoptr (SgGame) game = NULL;

  sg_setup_set_n_stones (setup, station->size);
  sg_setup_set_rung (setup, SG_SIDE_NORTH, station->stage);
  game = sg_setup_start (setup, rand);
  sg_game_get_info (game)->on_path = TRUE;
  sg_game_get_info (game)->at_stake = at_stake;
  sg_play_game (session, game);
}

void
sg_challenge_play (SgActivity *self)
{
  guint rung = ((const SgStation *) sg_activity_get_state (self))->stage;
  SgSession *session = sg_activity_get_session (self);

  if (sg_challenge_find_game (sg_session_get_games (session), rung) != NULL)
    sg_challenge_resume (session, rung);
  else if (rung == SG_GENTLEST_RUNG)
    sg_open (session, "practice", NULL);
  else
    begin (self, 0);
}

void
sg_challenge_play_without_dots (SgActivity *self)
{
  begin (self, SG_ALL_STARS);
}
