/* A lesson and a round, and what puzzles and exercises share with them. */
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

void
sg_tutoring_open_step (SgSession *session, const char *activity, const SgStep *step)
{
  g_autofree char *id = sg_step_dup_id (step);

  sg_open (session, activity, id);
}

void
sg_tutoring_start (SgActivity *self, SgActivity *from)
{
  const SgActivityKind *back =
      sg_navigator_get_back (sg_session_get_navigator (sg_activity_get_session (self)));
  SgOrigin origin = back->parent == NULL ? SG_FROM_PATH : SG_FROM_LIST;

  sg_tutor_set_origin (sg_activity_get_model (self),
                       (back->flags & SG_ACTIVITY_GAME) != 0 ? SG_FROM_GAME : origin);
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

  if (g_str_equal (sg_activity_get_kind (from)->name, "learn"))
    return TRUE;
  return sg_activity_is (from, SG_ACTIVITY_GAME)
         && (sg_activity_get_game (from) != practice || sg_game_can_go_on (practice));
}

const SgActivityInterface sg_lesson_activity = {
  .make = make_lesson,
  .dup_argument = sg_tutoring_dup_step_id,
  .start = sg_tutoring_start,
  .returns_to = returns_to,
};

/* A round of drills, or one of puzzles. The player's note of the activity's name holds its station.
 */

static gboolean
suits (const SgStation *station, SgStationKind kind, const char *name)
{
  if (station->kind != kind)
    return FALSE;
  for (guint skill = 0; skill < SG_N_SKILLS; skill++)
    if (g_str_equal (name, sg_skill_to_name (skill)))
      return station->skill == skill;
  return TRUE;
}

/* The station of that id; or else the first of the kind, and of that skill, that is not done. */
static const SgStation *
find_station (SgSession *session, SgStationKind kind, const char *name)
{
  const SgStation *station = sg_journey_find (sg_session_get_learner (session)->journey, name);
  g_autoptr (SgTally) tally = NULL;

  if (station != NULL && station->kind != SG_STATION_LESSON && station->kind != SG_STATION_ANIMAL)
    return station;
  tally = sg_learner_new_tally (sg_session_get_learner (session), sg_session_get_sets (session));
  for (guint i = 0; i < tally->stands->len; i++)
    if (suits (sg_tally_get (tally, i)->station, kind, name))
      {
        station = sg_tally_get (tally, i)->station;
        if (!sg_tally_get (tally, i)->is_done)
          break;
      }
  return station;
}

static gboolean
make_of_kind (SgActivity *self, SgStationKind kind, const char *name)
{
  SgSession *session = sg_activity_get_session (self);
  const char *note = sg_activity_get_kind (self)->name;
  g_autofree char *last = sg_player_recall (sg_session_get_player (session), note);
  const SgStation *station = find_station (session, kind, name != NULL ? name : last);
  g_autoptr (SgRound) round = sg_learner_new_round (sg_session_get_learner (session), station,
                                                    sg_session_get_sets (session));
  g_autoptr (SgTutor) tutor = round != NULL ? sg_tutor_new (SG_STEP_SOURCE (round)) : NULL;

  if (tutor == NULL)
    return FALSE;
  sg_player_remember (sg_session_get_player (session), note, station->id);
  sg_tutoring_make (self, tutor);
  return TRUE;
}

static gboolean
make_drills (SgActivity *self, gconstpointer name)
{
  return make_of_kind (self, SG_STATION_DRILL, name);
}

static gboolean
make_puzzles (SgActivity *self, gconstpointer name)
{
  return make_of_kind (self, SG_STATION_PUZZLES, name);
}

static char *
dup_station (SgActivity *self)
{
  return g_strdup (sg_tutor_get_step (sg_activity_get_model (self))->lesson->id);
}

const SgActivityInterface sg_drill_activity = { .make = make_drills, .dup_argument = dup_station };
const SgActivityInterface sg_round_activity = { .make = make_puzzles, .dup_argument = dup_station };
