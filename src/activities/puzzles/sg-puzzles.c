/* The list of puzzles, whose state is the index of the shown group; and one puzzle. */
#include "activities/lessons/sg-tutoring.h"

static SgTutor *
get_tutor (SgActivity *self)
{
  return sg_session_get_learner (sg_activity_get_session (self))->puzzle_tutor;
}

static void
start_list (SgActivity *self, SgActivity *from)
{
  *(guint *) sg_activity_get_state (self) =
      sg_tutor_get_step (get_tutor (self))->lesson->number - 1;
}

const SgActivityInterface sg_puzzles_activity = { .state_size = sizeof (guint),
                                                  .start = start_list };

static gboolean
make_puzzle (SgActivity *self, gconstpointer id)
{
  sg_tutoring_make_in_course (self, get_tutor (self), id);
  return TRUE;
}

/* Today's puzzle is offered at home, once the path is done. */
static gboolean
returns_to (SgActivity *self, SgActivity *from)
{
  return sg_activity_get_kind (from)->parent == NULL
         && sg_tutor_get_step (get_tutor (self))
                == sg_learner_find_daily_puzzle (
                    sg_session_get_learner (sg_activity_get_session (self)));
}

const SgActivityInterface sg_puzzle_activity = { .make = make_puzzle,
                                                 .dup_argument = sg_tutoring_dup_step_id,
                                                 .start = sg_tutoring_start,
                                                 .returns_to = returns_to };
