/* Sets of exercises, for the tests of the activities. */
#pragma once

#include "sg-test-session.h"

#define SAMPLE "four-goals.sekizgen-set"
#define TWO_MOVES "R1,U0,.,F6,.,.,.,.,E7,.,.,.,.,P1,.,T0,H3 J b3,n2/-/c4,s2/- s standard"

static inline SgExerciseEditor *
get_exercise_editor (SgSession *session)
{
  return SG_EXERCISE_EDITOR (get_model (session));
}

static inline void
keep_exercise (SgSession *session)
{
  sg_authoring_keep (sg_get_shown (session));
}

static inline SgExerciseEditor *
make_from (SgSession *session, const char *position, SgTask task)
{
  SgExerciseEditor *editor;

  play_from (session, position, 0);
  sg_authoring_begin (session);
  editor = get_exercise_editor (session);
  sg_controller_set_delay (sg_exercise_editor_get_controller (editor), 0);
  g_object_set (editor, "task", task, NULL);
  while (sg_exercise_editor_is_proving (editor))
    g_main_context_iteration (NULL, TRUE);
  return editor;
}

static inline void
play (SgSession *session, const char *move)
{
  sg_controller_play (get_board (session), sg_test_move (move));
}

static inline const SgLesson *
get_set (SgSession *session, guint index)
{
  return sg_sets_get_lesson (sg_session_get_sets (session), index);
}

static inline guint
count_sets (SgSession *session)
{
  return sg_sets_get_n (sg_session_get_sets (session));
}

static inline SgTutor *
open_exercise (SgSession *session, guint set, guint index)
{
  show (session, "exercises");
  sg_exercises_solve (session, set, index);
  sg_controller_set_delay (get_board (session), 0);
  return get_tutor (session);
}

static inline void
open_text (SgSession *session, const char *home, const char *name, const char *text)
{
  g_autoptr (GFile) file = g_file_new_build_filename (home, name, NULL);

  write_file (home, name, text);
  open_file (session, file);
}

static inline SgSession *
launch_with_sample (const char *home)
{
  g_autofree char *sample = read_sample (SAMPLE);
  SgSession *session = launch (home);

  open_text (session, home, SAMPLE, sample);
  assert_page (session, "exercises");
  return session;
}

static inline void
assert_notice (SgSession *session, const char *part)
{
  sg_test_assert_holds (sg_notice_get_text (sg_session_get_notice (session)), part);
}
