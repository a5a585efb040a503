/* The session's lessons, drills and puzzles: where each was left, and what comes next. */
#include "session/sg-session-private.h"

#include "activities/play/sg-coach.h"
#include "store/sg-bin.h"
#include "util/sg-i18n.h"
#include "util/sg-signal.h"

static void
remember_step (SgSession *self, GParamSpec *pspec, SgTutor *tutor)
{
  g_autofree char *id = sg_step_dup_id (sg_tutor_get_step (tutor));

  sg_player_remember (self->player, tutor == self->puzzle_tutor ? "puzzle" : "step", id);
}

static void
show_puzzles_group (SgSession *self)
{
  sg_puzzle_picker_set_group (self->picker,
                              sg_tutor_get_step (self->puzzle_tutor)->lesson->number - 1);
}

SgTutor *
sg_session_make_tutor (SgSession *self, gpointer source)
{
  SgTutor *tutor = sg_tutor_new (source);

  g_settings_bind (self->settings, "both-languages", tutor, "bilingual", G_SETTINGS_BIND_GET);
  sg_signal_follow (tutor, "left", sg_session_go_back, self);
  return tutor;
}

/* The note `step_key` holds the step at which it was left. */
static SgTutor *
open_course (SgSession *self, SgCourse *course, const char *step_key, SgKind kind)
{
  g_autofree char *id = sg_player_recall (self->player, step_key);
  const SgStep *step = sg_course_find_step (course, id);
  g_autoptr (SgProgress) progress = sg_progress_new_for (self->player, kind);
  g_autoptr (SgCourseMap) map = NULL;
  SgTutor *tutor;

  map = sg_course_map_new (course, progress);
  tutor = sg_session_make_tutor (self, map);
  if (step != NULL)
    sg_tutor_open (tutor, step);
  sg_signal_follow (tutor, "notify::step-id", remember_step, self);
  return tutor;
}

/* The staged moves become the start of a practice game, on the same board. */
static void
play_on (SgSession *self)
{
  SgTutor *tutor = self->lesson_tutor;
  g_autoptr (SgGame) game =
      sg_coach_adopt_game (sg_controller_get_game (sg_tutor_get_controller (tutor)));

  sg_session_begin_practice (self, game);
  sg_session_show (self, SG_PAGE_PRACTICE);
  /* Left as it is, the lesson's page would start another game. */
  sg_tutor_open (tutor,
                 sg_step_source_advance (sg_tutor_get_source (tutor), sg_tutor_get_step (tutor)));
}

void
sg_session_init_learning (SgSession *self)
{
  g_autoptr (SgCourse) lessons = sg_course_new_lessons ();
  g_autoptr (SgCourse) puzzles = sg_course_new_puzzles ();
  g_autofree char *last = sg_player_recall (self->player, "drill");

  self->lesson_tutor = open_course (self, lessons, "step", SG_KIND_STEP);
  self->puzzle_tutor = open_course (self, puzzles, "puzzle", SG_KIND_PUZZLE);
  self->picker = sg_puzzle_picker_new (sg_session_get_puzzles (self));
  show_puzzles_group (self);
  sg_session_init_exercises (self);
  sg_signal_follow (self->puzzle_tutor, "notify::step-id", show_puzzles_group, self);
  sg_signal_follow (self->lesson_tutor, "played-on", play_on, self);
  for (guint skill = 0; skill < SG_N_SKILLS; skill++)
    {
      self->drills[skill] = sg_drills_new (skill, self->player);
      if (g_str_equal (last, sg_skill_to_name (skill)))
        self->skill = skill;
    }
}

void
sg_session_clear_learning (SgSession *self)
{
  for (guint skill = 0; skill < SG_N_SKILLS; skill++)
    {
      g_clear_object (&self->drill_tutors[skill]);
      g_object_unref (self->drills[skill]);
    }
  sg_session_clear_exercises (self);
  g_object_unref (self->picker);
  g_object_unref (self->puzzle_tutor);
  g_object_unref (self->lesson_tutor);
}

SgCourseMap *
sg_session_get_lessons (SgSession *self)
{
  return SG_COURSE_MAP (sg_tutor_get_source (self->lesson_tutor));
}

SgCourseMap *
sg_session_get_puzzles (SgSession *self)
{
  return SG_COURSE_MAP (sg_tutor_get_source (self->puzzle_tutor));
}

SgPuzzlePicker *
sg_session_get_puzzle_picker (SgSession *self)
{
  return self->picker;
}

SgDrills *
sg_session_get_drills (SgSession *self, SgSkill skill)
{
  return self->drills[skill];
}

const SgStep *
sg_session_find_daily_puzzle (SgSession *self)
{
  g_autoptr (GDateTime) today = g_date_time_new_now_local ();

  return sg_course_find_daily (sg_course_map_get_course (sg_session_get_puzzles (self)), today);
}

void
sg_session_prepare_drill (SgSession *self)
{
  if (self->drill_tutors[self->skill] == NULL)
    self->drill_tutors[self->skill] = sg_session_make_tutor (self, self->drills[self->skill]);
  sg_player_remember (self->player, "drill", sg_skill_to_name (self->skill));
}

void
sg_session_open_drills (SgSession *self, SgSkill skill)
{
  g_return_if_fail (self->page != SG_PAGE_DRILL);

  self->skill = skill;
  sg_session_show (self, SG_PAGE_DRILL);
}

void
sg_session_open_lesson (SgSession *self, const SgStep *step)
{
  sg_tutor_open (self->lesson_tutor, step);
  sg_session_show (self, SG_PAGE_LESSON);
}

void
sg_session_open_puzzle (SgSession *self, const SgStep *puzzle)
{
  sg_tutor_open (self->puzzle_tutor, puzzle);
  sg_session_show (self, SG_PAGE_PUZZLE);
}

void
sg_session_explain_refusal (SgSession *self)
{
  SgCourse *course = sg_course_map_get_course (sg_session_get_lessons (self));
  const SgVerdict *refusal =
      sg_page_id_is_game (self->page)
          ? sg_turn_get_refusal (sg_controller_get_turn (sg_session_get_controller (self)))
          : NULL;
  const SgStep *step = refusal != NULL ? sg_course_explain (course, refusal->reason) : NULL;

  if (step != NULL)
    sg_session_open_lesson (self, step);
}

static SgSkill
find_weakest_skill (SgSession *self)
{
  SgSkill weakest = SG_SKILL_FOLLOW;

  for (guint skill = 0; skill < SG_N_SKILLS; skill++)
    if (sg_drills_get_level (self->drills[skill]) < sg_drills_get_level (self->drills[weakest]))
      weakest = skill;
  return weakest;
}

SgActivity
sg_session_find_next (SgSession *self)
{
  const SgStep *step = sg_course_map_find_next (sg_session_get_lessons (self));
  const SgStep *daily = sg_session_find_daily_puzzle (self);

  /* Whoever has begun the lesson after the first game has left that game behind. */
  if (step != NULL && step->lesson->number == 2 && step->index == 0
      && sg_session_resume_practice (self))
    return (SgActivity){ SG_PAGE_PRACTICE };
  if (step != NULL)
    return (SgActivity){ SG_PAGE_LESSON, step };
  if (!sg_progress_has (sg_course_map_get_progress (sg_session_get_puzzles (self)), daily))
    return (SgActivity){ SG_PAGE_PUZZLE, daily };
  return (SgActivity){ SG_PAGE_DRILL, NULL, find_weakest_skill (self) };
}

void
sg_session_open_activity (SgSession *self, const SgActivity *activity)
{
  if (activity->page == SG_PAGE_LESSON)
    sg_session_open_lesson (self, activity->step);
  else if (activity->page == SG_PAGE_PUZZLE)
    sg_session_open_puzzle (self, activity->step);
  else if (activity->page == SG_PAGE_DRILL)
    sg_session_open_drills (self, activity->skill);
  else
    sg_session_show (self, activity->page);
}

void
sg_session_open_next (SgSession *self)
{
  SgActivity next = sg_session_find_next (self);

  sg_session_open_activity (self, &next);
}

const char *
sg_activity_get_title (const SgActivity *self)
{
  if (self->page == SG_PAGE_LESSON)
    return _(self->step->lesson->title);
  if (self->page == SG_PAGE_DRILL)
    return sg_skill_get_title (self->skill);
  if (self->page == SG_PAGE_EXERCISES)
    return _("Exercises");
  return self->page == SG_PAGE_PUZZLE ? _("Today’s Puzzle") : _("Practice Game");
}

void
sg_session_reset_progress (SgSession *self)
{
  sg_bin_take_progress (self->store, sg_player_get_id (self->player));
}
