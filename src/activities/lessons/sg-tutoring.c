/* A lesson and drills, and what puzzles and exercises share with them. */
#include "activities/lessons/sg-tutoring.h"

#include "activities/play/sg-coach.h"
#include "util/sg-signal.h"

/* A tutor outlasts its activity, which lingers for a moment with its page. */
static gboolean
is_shown (SgActivity *self)
{
  return self == sg_get_shown (sg_activity_get_session (self));
}

static void
on_left (SgActivity *self)
{
  if (is_shown (self))
    sg_navigator_go_back (sg_session_get_navigator (sg_activity_get_session (self)));
}

void
sg_tutoring_make (SgActivity *self, SgTutor *tutor)
{
  sg_activity_set_model (self, g_object_ref (tutor), sg_tutor_get_controller (tutor));
  g_settings_bind (sg_session_get_settings (sg_activity_get_session (self)), "both-languages",
                   tutor, "bilingual", G_SETTINGS_BIND_GET);
  sg_signal_follow (tutor, "left", on_left, self);
}

void
sg_tutoring_make_in_course (SgActivity *self, SgTutor *tutor, const char *id)
{
  SgCourse *course = sg_course_map_get_course (SG_COURSE_MAP (sg_tutor_get_source (tutor)));
  const SgStep *step = id != NULL ? sg_course_find_step (course, id) : NULL;

  if (step != NULL)
    sg_tutor_open (tutor, step);
  sg_tutoring_make (self, tutor);
}

char *
sg_tutoring_dup_step_id (SgActivity *self)
{
  return sg_step_dup_id (sg_tutor_get_step (sg_activity_get_model (self)));
}

/* A lesson */

/* The first game's staged moves become the start of a practice game, on the same board. */
static void
play_on (SgActivity *self, SgTutor *tutor)
{
  SgSession *session = sg_activity_get_session (self);
  g_autoptr (SgGame) game =
      is_shown (self) ? sg_coach_adopt_game (sg_activity_get_game (self)) : NULL;

  if (game == NULL)
    return;
  sg_open_games_put (sg_session_get_games (session), SG_BOARD_PRACTICE, game);
  sg_open (session, "practice", NULL);
  /* Left as it is, the lesson's page would start another game. */
  sg_tutor_open (tutor,
                 sg_step_source_advance (sg_tutor_get_source (tutor), sg_tutor_get_step (tutor)));
}

static gboolean
make_lesson (SgActivity *self, gconstpointer id)
{
  sg_tutoring_make_in_course (
      self, sg_session_get_learner (sg_activity_get_session (self))->lesson_tutor, id);
  sg_signal_follow (sg_activity_get_model (self), "played-on", play_on, self);
  return TRUE;
}

/* After a practice game the lessons go on, and do not lead back to it. */
static gboolean
returns_to (SgActivity *self, SgActivity *from)
{
  SgGame *practice =
      sg_open_games_get (sg_session_get_games (sg_activity_get_session (self)), SG_BOARD_PRACTICE);

  return sg_activity_is (from, SG_ACTIVITY_GAME)
         && (sg_activity_get_game (from) != practice || sg_game_can_go_on (practice));
}

static void
start_lesson (SgActivity *self, SgActivity *from)
{
  const SgActivityKind *back =
      sg_navigator_get_back (sg_session_get_navigator (sg_activity_get_session (self)));

  sg_tutor_set_from_game (sg_activity_get_model (self), (back->flags & SG_ACTIVITY_GAME) != 0);
}

const SgActivityInterface sg_lesson_activity = {
  .make = make_lesson,
  .dup_argument = sg_tutoring_dup_step_id,
  .start = start_lesson,
  .returns_to = returns_to,
};

/* Drills, whose state is their skill */

static gboolean
make_drills (SgActivity *self, gconstpointer name)
{
  SgSession *session = sg_activity_get_session (self);
  SgLearner *learner = sg_session_get_learner (session);
  g_autofree char *last = sg_player_recall (sg_session_get_player (session), "drill");
  SgSkill *skill = sg_activity_get_state (self);

  for (guint each = 0; each < SG_N_SKILLS; each++)
    if (g_str_equal (name != NULL ? name : last, sg_skill_to_name (each)))
      *skill = each;
  if (learner->drill_tutors[*skill] == NULL)
    learner->drill_tutors[*skill] = sg_tutor_new (SG_STEP_SOURCE (learner->drills[*skill]));
  sg_player_remember (sg_session_get_player (session), "drill", sg_skill_to_name (*skill));
  sg_tutoring_make (self, learner->drill_tutors[*skill]);
  return TRUE;
}

static char *
dup_skill (SgActivity *self)
{
  return g_strdup (sg_skill_to_name (*(SgSkill *) sg_activity_get_state (self)));
}

const SgActivityInterface sg_drill_activity = { .state_size = sizeof (SgSkill),
                                                .make = make_drills,
                                                .dup_argument = dup_skill };
