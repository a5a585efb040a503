/* A player's setup, from one game to the next. */
#include "activities/setup/sg-new-game.h"

#include "activities/play/sg-play.h"
#include "game/sg-setup-text.h"
#include "game/sg-table.h"
#include "player/sg-namesakes.h"
#include "util/sg-signal.h"

enum
{
  WINS_PER_STONE = 3
};

/* With no roster, nobody is on it. */
static void
name_seats (SgSetup *setup, SgRoster *roster)
{
  SG_FOREACH_SIDE (side)
    {
      SgId id = sg_setup_get_players (setup)->ids[side];

      if (id != 0)
        sg_namesakes_seat (setup, side, roster != NULL ? sg_roster_find (roster, id) : NULL);
    }
}

void
sg_seats_follow_roster (SgSetup *setup, SgRoster *roster)
{
  sg_signal_follow (roster, "changed", name_seats, setup);
}

void
sg_seats_clear (SgSetup *setup)
{
  name_seats (setup, NULL);
}

static void
follow_even_match (SgSetup *setup, SgStanding *standing)
{
  sg_setup_set_even_rung (setup, sg_standing_get_even_rung (standing));
}

/* Whoever has come by way of the first game goes on with its two stones, and gets more by winning.
 */
static void
suggest_stones (SgSetup *setup, SgSession *session)
{
  SgCourseMap *lessons = sg_session_get_learner (session)->lessons;
  const SgLesson *first_game = sg_course_get_lesson (sg_course_map_get_course (lessons), 0);
  SgStanding *standing = sg_player_get_standing (sg_session_get_player (session));

  if (sg_progress_find_next (sg_course_map_get_progress (lessons), first_game) != NULL)
    sg_setup_suggest_at_most (setup, SG_MOST_STONES);
  else
    sg_setup_suggest_at_most (
        setup, SG_FEWEST_STONES + sg_standing_get_results (standing).n_wins / WINS_PER_STONE);
}

static SgSetup *
recall_setup (SgSession *session)
{
  SgPlayer *player = sg_session_get_player (session);
  g_autofree char *text = sg_player_recall (player, "setup");
  g_auto (GStrv) choices = g_strsplit (text, "\n", -1);
  SgSetup *setup = sg_setup_new ();

  suggest_stones (setup, session);
  if (choices[0] == NULL)
    sg_setup_set_with_computer (setup, TRUE);
  for (guint i = 0; choices[i] != NULL; i++)
    sg_setup_choose (setup, choices[i]);
  /* The points may have been chosen for fewer stones. */
  sg_setup_complete (setup);
  return setup;
}

static gboolean
make (SgActivity *self, gconstpointer argument)
{
  SgSession *session = sg_activity_get_session (self);
  SgStanding *standing = sg_player_get_standing (sg_session_get_player (session));
  SgSetup *setup = recall_setup (session);

  sg_activity_set_model (self, setup, NULL);
  follow_even_match (setup, standing);
  sg_seats_clear (setup);
  sg_seats_follow_roster (setup, sg_session_get_roster (session));
  sg_signal_follow (standing, "changed", follow_even_match, setup);
  sg_signal_follow (session, "language-changed", sg_setup_dismiss_answer, setup);
  return TRUE;
}

static void
start (SgActivity *self, SgActivity *from)
{
  suggest_stones (sg_activity_get_model (self), sg_activity_get_session (self));
}

static void
stop (SgActivity *self)
{
  sg_setup_dismiss_answer (sg_activity_get_model (self));
  sg_activity_set_bottom (self, SG_SIDE_SOUTH);
}

static gboolean
returns_to (SgActivity *self, SgActivity *from)
{
  return sg_activity_is (from, SG_ACTIVITY_GAME);
}

/* It has no swap tile yet. */
static const SgPosition *
get_position (SgActivity *self)
{
  SgPosition *position = sg_activity_get_state (self);

  *position = sg_setup_get_position (sg_activity_get_model (self));
  return position;
}

static const SgPlayers *
get_players (SgActivity *self)
{
  return sg_setup_get_players (sg_activity_get_model (self));
}

const SgActivityInterface sg_new_game_activity = {
  .state_size = sizeof (SgPosition),
  .make = make,
  .start = start,
  .stop = stop,
  .returns_to = returns_to,
  .get_position = get_position,
  .get_players = get_players,
};

void
sg_new_game_start (SgActivity *self)
{
  SgSession *session = sg_activity_get_session (self);
  g_autoptr (GRand) rand = sg_open_games_next_rand (sg_session_get_games (session), SG_BOARD_MAIN);
  g_autoptr (SgGame) game = sg_setup_start (sg_activity_get_model (self), rand);
  g_auto (GStrv) choices = sg_setup_list_choices (sg_activity_get_model (self));
  g_autofree char *text = g_strjoinv ("\n", choices);

  /* A saved player keeps the language that their seat was given. */
  SG_FOREACH_SIDE (side)
    if (sg_game_get_players (game)->ids[side] != 0 && sg_game_is_bilingual (game))
      sg_session_set_player_language (session, sg_game_get_players (game)->ids[side],
                                      sg_game_get_players (game)->languages[side]);
  sg_play_game (session, game);
  sg_seats_clear (sg_activity_get_model (self));
  /* A pupil who only happened to be at the board gets neither the others' game nor their setup. */
  if (sg_library_has (sg_session_get_library (session), game))
    sg_player_remember (sg_session_get_player (session), "setup", text);
}

void
sg_new_game_offer_timed (SgSession *session)
{
  SgSetup *setup = sg_activity_get_model (sg_get_kept (session, "setup"));

  sg_setup_set_with_computer (setup, FALSE);
  if (!sg_setup_get_timed (setup) && sg_setup_get_minutes (setup) == 0)
    sg_setup_set_minutes (setup, SG_TIMED_USUAL_MINUTES);
  sg_setup_set_timed (setup, TRUE);
  sg_open (session, "setup", NULL);
}
