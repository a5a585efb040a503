/* The ways into the exercise editor and out of it. */
#include "activities/exercises/sg-authoring.h"

#include "activities/editor/sg-editing.h"
#include "activities/exercises/sg-exercises.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

/* The argument is the editor, which it takes over. */
static gboolean
make (SgActivity *self, gconstpointer editor)
{
  if (editor != NULL)
    sg_activity_set_model (self, (gpointer) editor,
                           sg_exercise_editor_get_controller ((SgExerciseEditor *) editor));
  return editor != NULL;
}

static void
stop (SgActivity *self)
{
  sg_exercise_editor_stop (sg_activity_get_model (self));
}

static const SgPosition *
get_position (SgActivity *self)
{
  return sg_exercise_editor_get_position (sg_activity_get_model (self));
}

const SgActivityInterface sg_authoring_activity = { .make = make,
                                                    .stop = stop,
                                                    .get_position = get_position };

static guint
find_set_with_room (SgSession *session)
{
  guint index = sg_exercises_find_open_set (session);

  return sg_sets_get_n (sg_session_get_sets (session)) > 0
                 && sg_set_has_room (sg_sets_get_lesson (sg_session_get_sets (session), index))
             ? sg_sets_get_number (sg_session_get_sets (session), index)
             : 0;
}

/* A proof would be help with a timed game. */
static gboolean
is_secret (SgSession *session)
{
  SgGame *game = sg_activity_get_game (sg_get_shown (session));

  if (sg_is_within (session, "editor"))
    return !sg_position_editor_is_open (sg_editing_get_editor (session));
  return game != NULL && sg_game_is_in_timed_play (game);
}

void
sg_authoring_begin (SgSession *session)
{
  const SgPosition *position = sg_activity_get_position (sg_get_shown (session));
  SgActivity *waiting = sg_navigator_get_waiting (sg_session_get_navigator (session));
  gboolean goes_on =
      waiting != NULL && sg_activity_get_kind (waiting)->iface == &sg_authoring_activity;

  if (position == NULL || position->swap_tile == SG_NO_TILE || waiting == sg_get_shown (session)
      || is_secret (session))
    return;
  if (goes_on)
    sg_exercise_editor_set_position (sg_activity_get_model (waiting), position);
  sg_open (session, "maker",
           goes_on ? NULL : sg_exercise_editor_new (position, find_set_with_room (session)));
}

void
sg_authoring_edit (SgSession *session, guint set, guint index)
{
  SgSets *sets = sg_session_get_sets (session);

  sg_open (
      session, "maker",
      sg_exercise_editor_new_for_step (sg_lesson_get_step (sg_sets_get_lesson (sets, set), index),
                                       sg_sets_get_number (sets, set)));
}

static gboolean
has_title (SgSets *sets, const char *title)
{
  for (guint i = 0; i < sg_sets_get_n (sets); i++)
    if (g_str_equal (sg_sets_get_lesson (sets, i)->title, title))
      return TRUE;
  return FALSE;
}

static SgLesson *
new_set (SgSets *sets)
{
  g_autofree char *title = NULL;

  for (guint n = 1; title == NULL || has_title (sets, title); n++)
    /* Translators: the title of a new set of exercises, until it is renamed. */
    sg_take_string (&title, g_strdup_printf (_("Exercise Set %u"), n));
  return sg_set_new (title);
}

static void
keep (gpointer data)
{
  SgActivity *self = data;
  SgSession *session = sg_activity_get_session (self);
  SgExerciseEditor *editor = sg_activity_get_model (self);
  SgSets *sets = sg_session_get_sets (session);
  guint index = sg_sets_find (sets, sg_exercise_editor_get_set (editor));
  SgLesson *set;

  if (self != sg_get_shown (session) || !sg_exercise_editor_is_ready (editor))
    return;
  set = index < sg_sets_get_n (sets) ? sg_set_copy (sg_sets_get_lesson (sets, index))
                                     : new_set (sets);
  sg_exercise_editor_put (editor, set);
  sg_exercises_store (session, sg_exercise_editor_get_set (editor), set,
                      MIN (sg_exercise_editor_get_index (editor), set->steps->len - 1));
  sg_open (session, "exercises", NULL);
  sg_navigator_drop (sg_session_get_navigator (session), "maker");
}

void
sg_authoring_keep (SgActivity *self)
{
  sg_lock_run (sg_session_get_lock (sg_activity_get_session (self)), keep, g_object_ref (self),
               g_object_unref);
}
