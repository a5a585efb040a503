/* The machine's sets of exercises, and the player's progress in them. */
#include "session/sg-session-private.h"

void
sg_session_init_sets (SgSession *self, const char *folder)
{
  g_autofree char *own = g_build_filename (folder, "exercises", NULL);

  self->sets = sg_sets_new (own);
}

void
sg_session_clear_sets (SgSession *self)
{
  g_object_unref (self->sets);
}

void
sg_session_init_exercises (SgSession *self)
{
  self->exercise_progress = sg_progress_new ();
  g_settings_bind (self->personal, "solved-exercises", self->exercise_progress, "finished-steps",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (self->personal, "helped-exercises", self->exercise_progress, "helped-steps",
                   G_SETTINGS_BIND_DEFAULT);
}

void
sg_session_clear_exercises (SgSession *self)
{
  g_settings_unbind (self->exercise_progress, "finished-steps");
  g_settings_unbind (self->exercise_progress, "helped-steps");
  g_clear_object (&self->exercise_progress);
}

SgSets *
sg_session_get_sets (SgSession *self)
{
  return self->sets;
}

SgProgress *
sg_session_get_exercise_progress (SgSession *self)
{
  return self->exercise_progress;
}
