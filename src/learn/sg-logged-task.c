/* From an attempt's item to its step. */
#include "learn/sg-logged-task.h"

#include <string.h>

#include "learn/sg-mistake.h"
#include "learn/sg-overlooked.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

SgSkill
sg_past_attempt_get_skill (const SgPastAttempt *attempt)
{
  g_autofree char *name = g_strndup (attempt->item, strcspn (attempt->item, "/"));
  SgSkill skill = attempt->kind == SG_KIND_DRILL ? 0 : SG_N_SKILLS;

  while (skill < SG_N_SKILLS && !g_str_equal (name, sg_skill_to_name (skill)))
    skill++;
  return skill;
}

static gboolean
read_drill (SgLoggedTask *self, const char *item, SgStep *step)
{
  g_auto (GStrv) fields = g_strsplit (item, "/", -1);
  guint64 level;
  guint64 seed;

  if (self->skill == SG_N_SKILLS || g_strv_length (fields) != 3
      || !g_ascii_string_to_unsigned (fields[1], 10, 1, SG_DRILL_LEVELS, &level, NULL)
      || !g_ascii_string_to_unsigned (fields[2], 10, 0, G_MAXUINT64, &seed, NULL))
    return FALSE;
  self->level = (guint) level;
  sg_step_fill_drill (step, self->skill, self->level, seed);
  return TRUE;
}

/* For a task whose item holds all of it. */
static void
make (SgLoggedTask *self, const char *item)
{
  g_autoptr (SgLesson) lesson = sg_lesson_new ();
  SgStep *step = sg_lesson_add_step (lesson);
  gboolean is_drill = self->kind == SG_KIND_DRILL;
  const char *title = NULL;

  if (is_drill && read_drill (self, item, step))
    title = sg_skill_get_msgid (self->skill);
  else if (self->kind == SG_KIND_OVERLOOKED && sg_overlooked_read (item, step))
    title = N_("Try Again");
  else if (self->kind == SG_KIND_GAME_MISTAKE && sg_game_mistake_read (item, step))
    title = N_("In a Game");
  else
    return;
  step->id = g_strdup ("1");
  lesson->id = g_strdup ("logged");
  lesson->title = g_strdup (title);
  lesson->group = is_drill ? SG_GROUP_DRILLS : SG_GROUP_PUZZLES;
  self->step = step;
  self->course = sg_course_new_for_set (g_steal_pointer (&lesson));
}

static void
look_in (SgLoggedTask *self, SgCourse *course, const char *item)
{
  self->step = sg_course_find_step (course, item);
  g_set_object (&self->course, course);
}

SgLoggedTask *
sg_logged_task_find (const SgPastAttempt *attempt, SgSets *sets)
{
  g_autoptr (SgLoggedTask) self = g_new (SgLoggedTask, 1);

  *self = (SgLoggedTask){ attempt->kind, .skill = sg_past_attempt_get_skill (attempt) };
  if (self->kind == SG_KIND_STEP || self->kind == SG_KIND_PUZZLE)
    {
      g_autoptr (SgCourse) course =
          self->kind == SG_KIND_STEP ? sg_course_ref_lessons () : sg_course_ref_puzzles ();

      look_in (self, course, attempt->item);
    }
  else if (self->kind == SG_KIND_EXERCISE)
    for (guint i = 0; i < sg_sets_get_n (sets) && self->step == NULL; i++)
      look_in (self, sg_sets_get_course (sets, i), attempt->item);
  else
    make (self, attempt->item);
  return self->step != NULL ? g_steal_pointer (&self) : NULL;
}

SgLoggedTask *
sg_logged_task_new_for_step (const SgStep *step)
{
  SgLoggedTask *self = g_new (SgLoggedTask, 1);

  *self = (SgLoggedTask){ SG_KIND_STEP, sg_course_ref_lessons (), step, SG_N_SKILLS };
  return self;
}

void
sg_logged_task_free (SgLoggedTask *self)
{
  g_clear_object (&self->course);
  g_free (self);
}

char *
sg_logged_task_dup_title (const SgLoggedTask *self)
{
  g_autofree char *title = sg_isolate (sg_lesson_get_title (self->step->lesson));
  guint number = self->step->index + 1;

  if (self->kind == SG_KIND_STEP)
    /* Translators: a lesson's title, and a step's number. */
    return g_strdup_printf (_("%s, step %u"), title, number);
  if (self->kind == SG_KIND_EXERCISE)
    /* Translators: a set's title, and an exercise's number. */
    return g_strdup_printf (_("%s, exercise %u"), title, number);
  return self->kind == SG_KIND_PUZZLE ? g_strdup_printf (_("%s, puzzle %u"), title, number)
                                      : g_steal_pointer (&title);
}
