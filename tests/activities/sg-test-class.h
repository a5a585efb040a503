/* Pupils, their games and their stars, for the tests of the activities. */
#pragma once

#include "sg-test-session.h"

#define LIST "Class;No;Name\n5/A;11;Ali Bir\n5/A;12;Can İki\n5/A;13;=1+1\n5/B;21;Ece Dört\n"

/* The player who is there from the first launch has no name. */
#define FIRST ""
#define ALI "Ali Bir"
#define CAN "Can İki"
#define ECE "Ece Dört"

static inline SgEnrolment *
paste_list (SgSession *session, const char *list)
{
  guint n_failures = 0;
  gulong counter = g_signal_connect_swapped (sg_session_get_notice (session), "failed",
                                             G_CALLBACK (sg_test_count), &n_failures);

  sg_classes_paste_list (session, list);
  while (!sg_is_within (session, "class-list") && n_failures == 0)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (sg_session_get_notice (session), counter);
  assert_page (session, "class-list");
  return get_model (session);
}

/* How many were new. */
static inline guint
enrol (SgSession *session, const char *list)
{
  guint n = sg_enrolment_count (paste_list (session, list), SG_FATE_NEW);

  sg_classes_confirm_list (sg_get_shown (session));
  assert_page (session, "classes");
  return n;
}

static inline SgSession *
launch_with_class (const char *home)
{
  SgSession *session = launch (home);

  g_assert_cmpuint (enrol (session, LIST), ==, 4);
  return session;
}

/* Just one player must have the name. */
static inline SgId
find_player (SgSession *session, const char *name)
{
  g_autoptr (GPtrArray) all = sg_roster_list (sg_session_get_roster (session), NULL);
  guint n_found = 0;
  SgId id = 0;

  for (guint i = 0; i < all->len; i++)
    if (g_str_equal (sg_player_info_get_fields (all->pdata[i])->name, name))
      {
        id = sg_player_info_get_id (all->pdata[i]);
        n_found++;
      }
  g_assert_cmpuint (n_found, ==, 1);
  return id;
}

static inline void
choose (SgSession *session, const char *name)
{
  sg_choose_player (session, find_player (session, name));
}

static inline void
assert_player (SgSession *session, const char *name)
{
  g_assert_cmpint (sg_player_get_id (sg_session_get_player (session)), ==,
                   find_player (session, name));
}

static inline void
assert_class (SgSession *session, const char *class_name, const char *expected)
{
  g_autoptr (GPtrArray) pupils = sg_roster_list (sg_session_get_roster (session), class_name);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < pupils->len; i++)
    g_string_append_printf (names, "%s,", sg_player_info_get_fields (pupils->pdata[i])->name);
  g_assert_cmpstr (names->str, ==, expected);
}

static inline const SgLesson *
get_lesson (SgSession *session, guint index)
{
  return sg_course_get_lesson (sg_course_map_get_course (sg_session_get_learner (session)->lessons),
                               index);
}

static inline void
do_steps (SgSession *session, guint lesson, guint n_steps)
{
  for (guint i = 0; i < MIN (n_steps, get_lesson (session, lesson)->steps->len); i++)
    sg_progress_record (sg_course_map_get_progress (sg_session_get_learner (session)->lessons),
                        sg_lesson_get_step (get_lesson (session, lesson), i),
                        &(SgAttempt){ SG_OUTCOME_CLEAN });
}

static inline guint
count_lesson_stars (SgSession *session)
{
  return count_course_stars (sg_session_get_learner (session)->lessons);
}

/* For whoever is to move. */
static inline void
play_any (SgSession *session)
{
  g_autoptr (GRand) rand = sg_rand_new (1);

  sg_controller_enact_move (get_board (session),
                            sg_test_random_move (sg_game_get_position (get_game (session)), rand));
}

static inline void
resign (SgSession *session, SgSide side)
{
  sg_game_history_end (get_history (session), SG_STATUS_RESIGNED, side);
}

static inline void
move_and_resign (SgSession *session, SgSide side)
{
  play_any (session);
  resign (session, side);
}

static inline void
seat (SgSession *session, const char *south, const char *north)
{
  SgSetup *setup = get_setup (session);

  show (session, "setup");
  sg_setup_set_with_computer (setup, FALSE);
  sg_setup_seat_player (setup, SG_SIDE_SOUTH, find_player (session, south), south);
  sg_setup_seat_player (setup, SG_SIDE_NORTH, find_player (session, north), north);
}

/* Returns the game's number. */
static inline guint
start_together (SgSession *session, const char *south, const char *north)
{
  seat (session, south, north);
  start_game (session);
  return sg_library_get_number (sg_session_get_library (session), get_game (session));
}

static inline guint
count_games_of (SgSession *session, const char *name)
{
  g_autoptr (SgPlayer) player =
      sg_player_new (sg_session_get_roster (session), find_player (session, name));
  g_autoptr (GArray) numbers = sg_library_list (sg_player_get_library (player));

  return numbers->len;
}

/* "1 0 2" is one game, no first place, and second in the latest. */
static inline void
assert_results (SgSession *session, const char *name, const char *expected)
{
  g_autoptr (SgStanding) standing =
      sg_standing_new (sg_session_get_store (session), find_player (session, name));
  SgResults results = sg_standing_get_results (standing);
  g_autofree char *found =
      g_strdup_printf ("%u %u %u", results.n_games, results.n_wins, results.latest_place);

  g_assert_cmpstr (found, ==, expected);
}

/* A property of a game's row in the present player's list. */
static inline void
assert_row_says (SgSession *session, guint number, const char *property, const char *expected)
{
  g_autoptr (SgKeptGame) row = sg_library_describe (sg_session_get_library (session), number);

  g_assert_nonnull (row);
  sg_test_assert_says (row, property, expected);
}
