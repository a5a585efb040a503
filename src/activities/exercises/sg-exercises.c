/* The sets of exercises: solving and changing them. */
#include "activities/exercises/sg-exercises.h"

#include <string.h>

#include "activities/lessons/sg-tutoring.h"
#include "session/sg-saving.h"
#include "util/sg-i18n.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

typedef struct
{
  guint set_number;
  /* The number of the exercise that was just made or deleted there, or 0. */
  guint changed_exercise;
  /* While exercises are being moved: the set before the first move, the set after the last, and
   * which way that went. */
  const SgLesson *unmoved;
  const SgLesson *moved;
  int direction;
  /* It was reached from the puzzles. */
  gboolean only_solving;
  /* A pupil has taken the board, and the teacher has not come back to the list since. */
  gboolean is_pupils;
} List;

static List *
get_list (SgSession *session)
{
  return sg_activity_get_state (sg_get_kept (session, "exercises"));
}

static void
follow_player (SgActivity *self)
{
  SgPlayerInfo *info = sg_player_get_info (sg_session_get_player (sg_activity_get_session (self)));
  List *list = sg_activity_get_state (self);

  list->changed_exercise = 0;
  list->is_pupils = *sg_player_info_get_fields (info)->class_name != '\0';
}

static gboolean
make (SgActivity *self, gconstpointer argument)
{
  sg_signal_follow (sg_activity_get_session (self), "player-changed", follow_player, self);
  follow_player (self);
  return TRUE;
}

static void
start (SgActivity *self, SgActivity *from)
{
  SgSession *session = sg_activity_get_session (self);

  get_list (session)->moved = NULL;
  get_list (session)->only_solving =
      g_str_equal (sg_navigator_get_back (sg_session_get_navigator (session))->name, "puzzles");
  if (from != NULL
      && (g_str_equal (sg_activity_get_kind (from)->name, "teaching")
          || sg_activity_is (from, SG_ACTIVITY_LOCKED)))
    get_list (session)->is_pupils = FALSE;
}

const SgActivityInterface sg_exercises_activity = { .state_size = sizeof (List),
                                                    .make = make,
                                                    .start = start };

guint
sg_exercises_find_open_set (SgSession *session)
{
  guint n = sg_sets_get_n (sg_session_get_sets (session));

  return MIN (sg_sets_find (sg_session_get_sets (session), get_list (session)->set_number),
              MAX (n, 1) - 1);
}

void
sg_exercises_open_set (SgSession *session, guint index)
{
  get_list (session)->set_number = sg_sets_get_number (sg_session_get_sets (session), index);
  get_list (session)->changed_exercise = 0;
  g_signal_emit_by_name (sg_get_kept (session, "exercises"), "changed");
}

const SgStep *
sg_exercises_find_next (SgSession *session)
{
  const SgLesson *set;
  const SgStep *next;

  if (sg_sets_get_n (sg_session_get_sets (session)) == 0)
    return NULL;
  set = sg_sets_get_lesson (sg_session_get_sets (session), sg_exercises_find_open_set (session));
  if (get_list (session)->changed_exercise > 0)
    return sg_lesson_get_step (set,
                               MIN (get_list (session)->changed_exercise, set->steps->len) - 1);
  next = sg_progress_find_next (sg_session_get_learner (session)->exercises, set);
  return next != NULL ? next : sg_lesson_get_step (set, 0);
}

gboolean
sg_exercises_offers_making (SgSession *session)
{
  return !get_list (session)->only_solving && !get_list (session)->is_pupils;
}

/* Solving. The argument is the set's number and the exercise's index. */

static char *
dup_place (guint number, guint index)
{
  return g_strdup_printf ("%u %u", number, index);
}

static gboolean
make_exercise (SgActivity *activity, gconstpointer place)
{
  SgSession *session = sg_activity_get_session (activity);
  guint *number = sg_activity_get_state (activity);
  g_autoptr (SgCourseMap) map = NULL;
  g_autoptr (SgTutor) tutor = NULL;
  const SgLesson *set;
  char *rest = NULL;
  guint index;

  *number = place != NULL ? (guint) g_ascii_strtoull (place, &rest, 10) : 0;
  index = sg_sets_find (sg_session_get_sets (session), *number);
  if (index == sg_sets_get_n (sg_session_get_sets (session)))
    return FALSE;
  set = sg_sets_get_lesson (sg_session_get_sets (session), index);
  map = sg_course_map_new (sg_sets_get_course (sg_session_get_sets (session), index),
                           sg_session_get_learner (session)->exercises);
  tutor = sg_tutor_new (SG_STEP_SOURCE (map));
  sg_tutor_open (tutor, sg_lesson_get_step (set, (guint) MIN (g_ascii_strtoull (rest, NULL, 10),
                                                              set->steps->len - 1)));
  sg_tutoring_make (activity, tutor);
  return TRUE;
}

static char *
dup_exercise (SgActivity *activity)
{
  return dup_place (*(guint *) sg_activity_get_state (activity),
                    sg_tutor_get_step (sg_activity_get_model (activity))->index);
}

const SgActivityInterface sg_exercise_activity = { .state_size = sizeof (guint),
                                                   .make = make_exercise,
                                                   .dup_argument = dup_exercise };

void
sg_exercises_solve (SgSession *session, guint set, guint index)
{
  g_autofree char *place =
      dup_place (sg_sets_get_number (sg_session_get_sets (session), set), index);

  sg_exercises_open_set (session, set);
  sg_open (session, "exercise", place);
}

/* Changing */

/* The exercise editor names its exercise by an index, which any other change may shift. */
static void
note_change (SgSession *session, guint number)
{
  get_list (session)->set_number = number;
  if (!sg_is_within (session, "maker"))
    sg_navigator_drop (sg_session_get_navigator (session), "maker");
}

static void
store (SgSession *session, guint number, SgLesson *set)
{
  sg_sets_store (sg_session_get_sets (session), &number, set);
  note_change (session, number);
}

static void undo (gpointer session, guint unused);

static void
offer_undo (SgSession *session, const char *text)
{
  sg_notice_offer (sg_session_get_notice (session), text, _("Undo"), undo, session, 0);
}

static void
undo_change (gpointer data)
{
  SgSession *session = data;
  guint number = 0;

  sg_sets_undo (sg_session_get_sets (session), &number);
  note_change (session, number);
  if (sg_sets_count_undoable (sg_session_get_sets (session)) > 0)
    offer_undo (session, _("There is more to bring back"));
}

static void
undo (gpointer session, guint unused)
{
  sg_lock_run (sg_session_get_lock (session), undo_change, session, NULL);
}

void
sg_exercises_delete (SgSession *session, guint set, guint first, guint n)
{
  SgLesson *copy;
  gboolean is_all;

  if (!sg_lock_is_open (sg_session_get_lock (session)))
    return;
  copy = sg_set_copy (sg_sets_get_lesson (sg_session_get_sets (session), set));
  is_all = n == copy->steps->len;
  get_list (session)->changed_exercise = first + 1;
  g_ptr_array_remove_range (copy->steps, first, n);
  store (session, sg_sets_get_number (sg_session_get_sets (session), set), copy);
  offer_undo (session, is_all ? _("Set deleted") : _("Exercise deleted"));
}

void
sg_exercises_move (SgSession *session, guint set, guint index, int direction)
{
  SgSets *sets = sg_session_get_sets (session);
  List *list = get_list (session);
  const SgLesson *before = sg_sets_get_lesson (sets, set);
  guint target = index + direction;
  SgLesson *copy;

  if (!sg_lock_is_open (sg_session_get_lock (session)) || index >= before->steps->len
      || target >= before->steps->len)
    return;
  copy = sg_set_copy (before);
  g_ptr_array_insert (copy->steps, (int) target, g_ptr_array_steal_index (copy->steps, index));
  /* A set remembers few versions, so a run of moves makes only one. */
  if (before != list->moved)
    list->unmoved = before;
  g_strfreev (copy->versions);
  copy->versions = g_strdupv (list->unmoved->versions);
  sg_exercises_store (session, sg_sets_get_number (sets, set), copy, target);
  list->moved = sg_sets_get_lesson (sets, set);
  list->direction = direction;
  sg_notice_dismiss (sg_session_get_notice (session));
}

int
sg_exercises_get_direction (SgSession *session, guint set)
{
  return get_list (session)->moved == sg_sets_get_lesson (sg_session_get_sets (session), set)
             ? get_list (session)->direction
             : 0;
}

typedef struct
{
  guint number;
  char *title;
} Naming;

static void
naming_free (gpointer naming)
{
  g_free (((Naming *) naming)->title);
  g_free (naming);
}

static void
rename_set (SgSession *session, gpointer naming)
{
  guint number = ((Naming *) naming)->number;
  g_autofree char *tidy = sg_text_tidy_composed (((Naming *) naming)->title);
  guint index = sg_sets_find (sg_session_get_sets (session), number);
  g_autofree char *cause =
      g_strdup_printf (_("A title can have at most %d characters."), SG_SET_LONGEST_TITLE);
  SgLesson *copy;

  if (tidy == NULL || index == sg_sets_get_n (sg_session_get_sets (session)))
    return;
  if (g_utf8_strlen (tidy, -1) > SG_SET_LONGEST_TITLE)
    {
      sg_notice_fail (sg_session_get_notice (session), _("Could Not Change the Exercises"), cause);
      return;
    }
  copy = sg_set_copy (sg_sets_get_lesson (sg_session_get_sets (session), index));
  sg_take_string (&copy->title, g_steal_pointer (&tidy));
  store (session, number, copy);
  sg_notice_dismiss (sg_session_get_notice (session));
}

void
sg_exercises_rename (SgSession *session, guint number, const char *title)
{
  Naming naming = { number, g_strdup (title) };

  sg_session_run_locked (session, rename_set, g_memdup2 (&naming, sizeof naming), naming_free);
}

void
sg_exercises_store (SgSession *session, guint number, SgLesson *set, guint changed)
{
  get_list (session)->changed_exercise = changed + 1;
  store (session, number, set);
}

/* Files */

static void
holder_free (gpointer holder)
{
  g_clear_pointer ((SgLesson **) holder, sg_lesson_free);
  g_free (holder);
}

/* It takes the set out of its holder. */
static void
receive (SgSession *session, gpointer holder)
{
  guint number = 0;
  SgKin kin;

  sg_sets_receive (sg_session_get_sets (session), g_steal_pointer ((SgLesson **) holder), &number,
                   &kin);
  sg_exercises_open_set (session, sg_sets_find (sg_session_get_sets (session), number));
  sg_open (session, "exercises", NULL);
  note_change (session, number);
  if (kin == SG_KIN_NEWER)
    offer_undo (session, _("The set has been brought up to date"));
  else
    sg_notice_post (sg_session_get_notice (session),
                    kin == SG_KIN_SAME    ? _("This set is here already")
                    : kin == SG_KIN_OLDER ? _("A newer version is here already")
                                          : _("Set checked and added"));
}

void
sg_exercises_finish_opening (SgSession *session, GFile *file, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  SgLesson *set = sg_set_open_finish (result, &error);

  if (set != NULL)
    sg_session_run_locked (session, receive, g_memdup2 ((gpointer) &set, sizeof (SgLesson *)),
                           holder_free);
  else
    sg_fail_to_open (session, file, error);
}

void
sg_exercises_save (SgSession *session, const SgLesson *set, GFile *file)
{
  g_autofree char *xml = sg_set_write (set);
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));

  /* What follows must descend from the file. */
  get_list (session)->moved = NULL;
  sg_save_bytes (session, bytes, file, NULL, NULL);
}
