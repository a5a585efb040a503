/* What the tests of the activities share. */
#pragma once

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "activities/classes/sg-classes.h"
#include "activities/editor/sg-editing.h"
#include "activities/exercises/sg-authoring.h"
#include "activities/exercises/sg-exercises.h"
#include "activities/games/sg-games.h"
#include "activities/home/sg-home.h"
#include "activities/play/sg-play.h"
#include "activities/players/sg-player-changes.h"
#include "activities/review/sg-reviewing.h"
#include "activities/setup/sg-new-game.h"
#include "app/sg-activities.h"
#include "app/sg-opener.h"
#include "formats/sg-game-file.h"
#include "formats/sg-settings.h"
#include "learn/sg-ability.h"
#include "session/sg-saving.h"
#include "sg-test-files.h"
#include "sg-test-taps.h"
#include "store/sg-bin.h"

/* All that it stores is in `home`. */
static inline SgSession *
new_session (const char *home)
{
  g_autofree char *keyfile = g_build_filename (home, "settings.ini", NULL);
  g_autofree char *games = g_build_filename (home, "sekizgen", NULL);
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (keyfile, "/", NULL);
  g_autoptr (GSettings) settings = sg_settings_open (backend);
  g_autoptr (SgStore) store = sg_store_new (games);

  return sg_session_new (settings, store, sg_activities);
}

/* A session as a launch finds it. */
static inline SgSession *
launch (const char *home)
{
  SgSession *session = new_session (home);

  sg_session_set_seed (session, 1);
  sg_session_restore (session);
  return session;
}

static inline void
relaunch (SgSession **session, const char *home)
{
  g_assert_finalize_object (*session);
  *session = launch (home);
}

static inline void
open_file (SgSession *session, GFile *file)
{
  sg_opener_open (sg_opener_get (session), file);
  while (sg_opener_is_busy (sg_opener_get (session)))
    g_main_context_iteration (NULL, TRUE);
}

static inline void
show (SgSession *session, const char *name)
{
  sg_open (session, name, NULL);
}

static inline void
go_back (SgSession *session)
{
  sg_navigator_go_back (sg_session_get_navigator (session));
}

static inline void
assert_page (SgSession *session, const char *name)
{
  g_assert_cmpstr (sg_activity_get_kind (sg_get_shown (session))->name, ==, name);
}

static inline void
set_covered (SgSession *session, gboolean covered)
{
  sg_navigator_set_covered (sg_session_get_navigator (session), SG_COVER_DIALOG, covered);
}

static inline gpointer
get_model (SgSession *session)
{
  return sg_activity_get_model (sg_get_shown (session));
}

static inline SgController *
get_board (SgSession *session)
{
  return sg_activity_get_controller (sg_get_shown (session));
}

static inline SgGame *
get_game (SgSession *session)
{
  return sg_activity_get_game (sg_get_shown (session));
}

static inline const SgPosition *
get_position (SgSession *session)
{
  return sg_activity_get_position (sg_get_shown (session));
}

static inline SgGameHistory *
get_history (SgSession *session)
{
  return sg_live_game_get_history (SG_LIVE_GAME (get_model (session)));
}

static inline SgCommentary *
get_commentary (SgSession *session)
{
  return sg_live_game_get_commentary (SG_LIVE_GAME (get_model (session)));
}

static inline SgCompanion *
get_companion (SgSession *session)
{
  return sg_live_game_get_companion (SG_LIVE_GAME (get_model (session)));
}

static inline SgEnding *
get_ending (SgSession *session)
{
  return sg_live_game_get_ending (SG_LIVE_GAME (get_model (session)));
}

static inline SgTutor *
get_tutor (SgSession *session)
{
  return SG_TUTOR (get_model (session));
}

static inline SgReview *
get_review (SgSession *session)
{
  return SG_IS_REVIEW (get_model (session)) ? get_model (session) : NULL;
}

static inline SgGameList *
get_game_list (SgSession *session)
{
  return SG_GAME_LIST (get_model (session));
}

static inline SgSetup *
get_setup (SgSession *session)
{
  return sg_activity_get_model (sg_get_kept (session, "setup"));
}

static inline SgStanding *
get_standing (SgSession *session)
{
  return sg_player_get_standing (sg_session_get_player (session));
}

static inline gboolean
can_continue (SgSession *session)
{
  return sg_open_games_can_continue (sg_session_get_games (session), SG_BOARD_MAIN);
}

static inline void
start_game (SgSession *session)
{
  sg_new_game_start (sg_get_kept (session, "setup"));
}

static inline void
show_lesson (SgSession *session, const SgStep *step)
{
  g_autofree char *id = sg_step_dup_id (step);

  sg_open (session, "lesson", id);
}

static inline void
show_drills (SgSession *session, SgSkill skill)
{
  sg_open (session, "drill", sg_skill_to_name (skill));
}

static inline SgHome *
go_home (SgSession *session)
{
  show (session, "welcome");
  return SG_HOME (get_model (session));
}

/* Presses home's large button. */
static inline void
go_on (SgSession *session)
{
  sg_home_go_on (go_home (session));
}

static inline guint
count_total (SgSession *session)
{
  g_autoptr (SgTally) tally =
      sg_learner_new_tally (sg_session_get_learner (session), sg_session_get_sets (session));

  return tally->n_stars;
}

static inline guint
count_course_stars (SgCourseMap *map)
{
  return sg_progress_add_up (sg_course_map_get_progress (map), sg_course_map_get_course (map),
                             sg_progress_count_stars);
}

static inline guint
get_level (SgSession *session, SgSkill skill)
{
  g_autoptr (GArray) attempts = sg_player_list_practice (sg_session_get_player (session));
  SgAbility ability =
      sg_ability_estimate (sg_session_get_player (session), attempts,
                           sg_course_map_get_course (sg_session_get_learner (session)->puzzles));

  return sg_ability_get_level (&ability, skill);
}

/* Puts every attempt so many days back. Today's go to noon, which summer time leaves in its day. */
static inline void
let_days_pass (SgSession *session, guint n)
{
  sg_store_write (sg_session_get_store (session), SG_TOPIC_PROGRESS,
                  "UPDATE attempts SET time = iif (time >= ?1, ?1 + 43200, time) - ?2 * 86400",
                  SG_INT (sg_find_midnight ()), SG_INT (n));
}

static inline void
reset_progress (SgSession *session)
{
  sg_bin_take_progress (sg_session_get_store (session),
                        sg_player_get_id (sg_session_get_player (session)));
}

static inline guint
count_kept (SgSession *session)
{
  g_autoptr (SgGameList) list = sg_game_list_new (sg_session_get_library (session));

  while (sg_game_list_is_loading (list))
    g_main_context_iteration (NULL, TRUE);
  return sg_test_count_items (list, "games");
}

static inline void
tap (SgSession *session, const char *names)
{
  sg_test_tap (get_board (session), names);
}

static inline void
play_from (SgSession *session, const char *position, guint n_moves)
{
  g_autoptr (GRand) rand = sg_rand_new (n_moves);
  SgPosition start = sg_test_position (position);

  sg_play_position (session, &start);
  for (guint i = 0; i < n_moves; i++)
    sg_controller_play (get_board (session),
                        sg_test_random_move (sg_game_get_position (get_game (session)), rand));
}
