/* A lesson and its steps. */
#include "course/sg-lesson.h"

#include "game/sg-setup-text.h"

static void
step_free (gpointer data)
{
  SgStep *step = data;

  g_free (step->id);
  g_free (step->text);
  g_free (step->hint);
  g_free (step->praise);
  g_strfreev (step->teaches);
  g_strfreev (step->explains);
  g_array_unref (step->history);
  g_array_unref (step->goals);
  g_free (step);
}

SgLesson *
sg_lesson_new (void)
{
  SgLesson *self = g_new0 (SgLesson, 1);

  self->steps = g_ptr_array_new_with_free_func (step_free);
  return self;
}

SgStep *
sg_lesson_add_step (SgLesson *self)
{
  SgStep *step = g_new0 (SgStep, 1);

  step->lesson = self;
  step->index = self->steps->len;
  step->history = g_array_new (FALSE, FALSE, sizeof (SgMove));
  step->goals = g_array_new (FALSE, FALSE, sizeof (SgGoal));
  g_array_set_clear_func (step->goals, (GDestroyNotify) sg_goal_clear);
  g_ptr_array_add (self->steps, step);
  return step;
}

void
sg_lesson_free (SgLesson *self)
{
  g_free (self->id);
  g_free (self->title);
  g_free (self->summary);
  g_ptr_array_unref (self->steps);
  g_free (self);
}

char *
sg_step_dup_id (const SgStep *self)
{
  return g_strconcat (self->lesson->id, "/", self->id, NULL);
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
