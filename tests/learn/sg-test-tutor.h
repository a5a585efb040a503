/* What the tests of lessons and of puzzles share. */
#pragma once

#include "learn/sg-tutor.h"
#include "sg-test.h"

static inline SgController *
board_of (SgTutor *tutor)
{
  return sg_tutor_get_controller (tutor);
}

static inline SgGame *
get_game (SgTutor *tutor)
{
  return sg_controller_get_game (board_of (tutor));
}

static inline SgProgress *
progress_of (SgTutor *tutor)
{
  return sg_course_map_get_progress (sg_tutor_get_map (tutor));
}

/* For a new learner. Its board is watched and never busy, so scripted moves come at once. */
static inline SgTutor *
new_tutor (SgCourse *course)
{
  g_autoptr (SgProgress) progress = sg_progress_new ();
  SgTutor *tutor = sg_tutor_new (course, progress);

  sg_controller_set_watched (board_of (tutor), TRUE);
  return tutor;
}
