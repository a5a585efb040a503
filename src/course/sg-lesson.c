/* A lesson and its steps. */
#include "course/sg-lesson.h"

#include <string.h>

#include "game/sg-setup-text.h"
#include "util/sg-i18n.h"

static void
step_init (SgStep *step, const SgLesson *lesson, guint index)
{
  *step = (SgStep){ lesson, index, .laid = SG_ANY_MOVE };
  step->history = g_array_new (FALSE, FALSE, sizeof (SgMove));
  step->goals = g_array_new (FALSE, FALSE, sizeof (SgGoal));
  g_array_set_clear_func (step->goals, (GDestroyNotify) sg_goal_clear);
}

static void
step_clear (SgStep *step)
{
  g_free (step->id);
  g_free (step->text);
  g_free (step->then);
  g_free (step->hint);
  g_free (step->praise);
  g_strfreev (step->teaches);
  g_strfreev (step->explains);
  g_strfreev (step->replaces);
  g_array_unref (step->history);
  g_array_unref (step->goals);
}

static void
step_free (gpointer step)
{
  step_clear (step);
  g_free (step);
}

void
sg_step_reset (SgStep *self)
{
  step_clear (self);
  step_init (self, self->lesson, self->index);
}

SgLesson *
sg_lesson_new (void)
{
  SgLesson *self = g_new0 (SgLesson, 1);

  self->steps = g_ptr_array_new_with_free_func (step_free);
  self->cut = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  return self;
}

SgStep *
sg_lesson_add_step (SgLesson *self)
{
  SgStep *step = g_new0 (SgStep, 1);

  step_init (step, self, self->steps->len);
  g_ptr_array_add (self->steps, step);
  return step;
}

void
sg_lesson_free (SgLesson *self)
{
  g_free (self->id);
  g_free (self->title);
  g_strfreev (self->versions);
  g_ptr_array_unref (self->cut);
  g_ptr_array_unref (self->steps);
  g_free (self);
}

const char *
sg_lesson_get_title (const SgLesson *self)
{
  return self->group == SG_GROUP_EXERCISES ? self->title : _(self->title);
}

const char *
sg_step_get_text (const SgStep *self)
{
  const SgGoal *goal = sg_step_get_goal (self, 0);

  return self->text != NULL ? self->text
                            : sg_task_get_question (sg_goal_get_task (goal), goal->n_turns);
}

const char *
sg_step_translate (const SgStep *self, const char *text)
{
  gboolean is_own = text == self->text || text == self->hint || text == self->praise;

  return self->lesson->group == SG_GROUP_EXERCISES && is_own ? text : _(text);
}

const char *
sg_step_get_question (const SgStep *self)
{
  return sg_step_translate (self, sg_step_get_text (self));
}

const char *
sg_step_get_praise (const SgStep *self)
{
  return self->praise != NULL ? sg_step_translate (self, self->praise) : _("Solved!");
}

const char *
sg_group_to_name (SgGroup group)
{
  static const char *const names[] = { "first-game", "rules",  "more",
                                       "puzzles",    "drills", "exercises" };

  return names[group];
}

char *
sg_step_dup_id (const SgStep *self)
{
  return g_strconcat (self->lesson->id, "/", self->id, NULL);
}

gboolean
sg_step_answers_to (const SgStep *self, const char *id)
{
  gsize length = strlen (self->lesson->id);

  return (strncmp (id, self->lesson->id, length) == 0 && id[length] == '/'
          && g_str_equal (id + length + 1, self->id))
         || (self->replaces != NULL && g_strv_contains ((const char *const *) self->replaces, id));
}

SgGame *
sg_step_new_game (const SgStep *self)
{
  g_autoptr (GRand) rand = sg_rand_new (self->seed);
  SgGame *game = sg_game_new_shuffled (&self->position, NULL, rand);

  for (guint i = 0; i < self->history->len; i++)
    if (sg_game_play (game, g_array_index (self->history, SgMove, i)).reason != SG_REASON_NONE)
      break;
  return game;
}

SgSetup *
sg_step_new_setup (const SgStep *self)
{
  SgSetup *setup = sg_setup_new ();

  for (GStrv given = sg_step_get_goal (self, 0)->given; *given != NULL; given++)
    sg_setup_choose (setup, *given);
  return setup;
}
