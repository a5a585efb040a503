/* The sets of exercises: solving, making and changing them. */
#include "session/sg-session-private.h"

#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-text.h"

void
sg_session_clear_sets (SgSession *self)
{
  g_clear_object (&self->print_order);
  g_clear_object (&self->exercise_editor);
  g_object_unref (self->sets);
}

static void
make_tutor (SgSession *self)
{
  g_autoptr (SgCourseMap) map = sg_course_map_new (self->solved_set, self->exercise_progress);

  g_clear_object (&self->exercise_tutor);
  self->exercise_tutor = sg_session_make_tutor (self, map);
  sg_tutor_open (
      self->exercise_tutor,
      sg_lesson_get_step (sg_course_get_lesson (self->solved_set, 0), self->solved_index));
}

void
sg_session_init_exercises (SgSession *self)
{
  self->changed_exercise = 0;
  self->exercise_progress = sg_progress_new_for (self->player, SG_KIND_EXERCISE);
  if (self->solved_set != NULL)
    make_tutor (self);
}

void
sg_session_clear_exercises (SgSession *self)
{
  if (self->exercise_tutor != NULL)
    self->solved_index = sg_tutor_get_step (self->exercise_tutor)->index;
  g_clear_object (&self->exercise_tutor);
  g_clear_object (&self->exercise_progress);
}

SgPrintOrder *
sg_session_get_print_order (SgSession *self)
{
  if (self->print_order == NULL)
    self->print_order =
        sg_print_order_new (sg_course_map_get_course (sg_session_get_puzzles (self)), self->sets);
  /* The window's language may have changed since. */
  sg_object_refresh (self->print_order);
  return self->print_order;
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

/* The list */

guint
sg_session_find_open_set (SgSession *self)
{
  guint n = sg_sets_get_n (self->sets);

  return MIN (sg_sets_find (self->sets, self->set_number), MAX (n, 1) - 1);
}

void
sg_session_open_set (SgSession *self, guint index)
{
  self->set_number = sg_sets_get_number (self->sets, index);
  self->changed_exercise = 0;
  g_signal_emit_by_name (self, "set-opened");
}

const SgStep *
sg_session_find_exercise (SgSession *self)
{
  const SgLesson *set;
  const SgStep *next;

  if (sg_sets_get_n (self->sets) == 0)
    return NULL;
  set = sg_sets_get_lesson (self->sets, sg_session_find_open_set (self));
  if (self->changed_exercise > 0)
    return sg_lesson_get_step (set, MIN (self->changed_exercise, set->steps->len) - 1);
  next = sg_progress_find_next (self->exercise_progress, set);
  return next != NULL ? next : sg_lesson_get_step (set, 0);
}

gboolean
sg_session_offers_making (SgSession *self)
{
  return self->way_back.origins[SG_PAGE_EXERCISES] != SG_PAGE_PUZZLES;
}

SgPageId
sg_session_redirect_exercises (SgSession *self, SgPageId page)
{
  return (page == SG_PAGE_EXERCISE && self->exercise_tutor == NULL)
                 || (page == SG_PAGE_MAKER && self->exercise_editor == NULL)
             ? SG_PAGE_EXERCISES
             : page;
}

void
sg_session_prepare_exercises (SgSession *self, SgPageId page)
{
  self->maker_waits =
      !sg_page_id_is_personal (page) && (self->page == SG_PAGE_MAKER || self->maker_waits);
  if (self->page == SG_PAGE_MAKER)
    sg_exercise_editor_stop (self->exercise_editor);
}

/* Solving */

void
sg_session_open_exercise (SgSession *self, guint set, guint index)
{
  g_return_if_fail (self->page != SG_PAGE_EXERCISE);

  sg_session_open_set (self, set);
  self->solved_set = sg_sets_get_course (self->sets, set);
  self->solved_index = index;
  make_tutor (self);
  sg_session_show (self, SG_PAGE_EXERCISE);
}

/* Changing */

/* A maker names its exercise by an index, which any other change may shift. */
static void
note_change (SgSession *self, guint number)
{
  self->set_number = number;
  if (self->page != SG_PAGE_MAKER)
    g_clear_object (&self->exercise_editor);
}

static void
store (SgSession *self, guint number, SgLesson *set)
{
  sg_sets_store (self->sets, &number, set);
  note_change (self, number);
}

static void undo (gpointer data, guint unused);

static void
offer_undo (SgSession *self, const char *text)
{
  sg_notice_offer (self->notice, text, _("Undo"), undo, self, 0);
}

static void
undo (gpointer data, guint unused)
{
  SgSession *self = data;
  guint number = 0;

  sg_sets_undo (self->sets, &number);
  note_change (self, number);
  if (sg_sets_count_undoable (self->sets) > 0)
    offer_undo (self, _("There is more to bring back"));
}

void
sg_session_delete_exercises (SgSession *self, guint set, guint first, guint n)
{
  SgLesson *copy = sg_set_copy (sg_sets_get_lesson (self->sets, set));
  gboolean is_all = n == copy->steps->len;

  self->changed_exercise = first + 1;
  g_ptr_array_remove_range (copy->steps, first, n);
  store (self, sg_sets_get_number (self->sets, set), copy);
  offer_undo (self, is_all ? _("Set deleted") : _("Exercise deleted"));
}

void
sg_session_rename_set (SgSession *self, guint number, const char *title)
{
  g_autofree char *tidy = sg_text_tidy_composed (title);
  guint index = sg_sets_find (self->sets, number);
  g_autofree char *cause =
      g_strdup_printf (_("A title can have at most %d characters."), SG_SET_LONGEST_TITLE);
  SgLesson *copy;

  if (tidy == NULL || index == sg_sets_get_n (self->sets))
    return;
  if (g_utf8_strlen (tidy, -1) > SG_SET_LONGEST_TITLE)
    {
      sg_session_fail (self, _("Could Not Change the Exercises"), cause);
      return;
    }
  copy = sg_set_copy (sg_sets_get_lesson (self->sets, index));
  sg_take_string (&copy->title, g_steal_pointer (&tidy));
  store (self, number, copy);
  sg_notice_dismiss (self->notice);
}

/* Making */

SgExerciseEditor *
sg_session_get_maker (SgSession *self)
{
  return self->page == SG_PAGE_MAKER ? self->exercise_editor : NULL;
}

static void
show_maker (SgSession *self, SgExerciseEditor *editor)
{
  g_clear_object (&self->exercise_editor);
  self->exercise_editor = editor;
  sg_session_show (self, SG_PAGE_MAKER);
}

static guint
find_set_with_room (SgSession *self)
{
  guint index = sg_session_find_open_set (self);

  return sg_sets_get_n (self->sets) > 0 && sg_set_has_room (sg_sets_get_lesson (self->sets, index))
             ? sg_sets_get_number (self->sets, index)
             : 0;
}

void
sg_session_make_exercise (SgSession *self)
{
  const SgPosition *position = sg_session_get_position (self);

  if (position == NULL || self->page == SG_PAGE_MAKER
      || (self->page == SG_PAGE_PLAY && sg_controller_is_in_match (self->play))
      || (sg_page_id_is_editing (self->page) && !sg_position_editor_is_open (self->editor)))
    return;
  if (self->maker_waits && self->exercise_editor != NULL)
    {
      sg_exercise_editor_set_position (self->exercise_editor, position);
      sg_session_show (self, SG_PAGE_MAKER);
    }
  else
    show_maker (self, sg_exercise_editor_new (position, find_set_with_room (self)));
}

void
sg_session_edit_exercise (SgSession *self, guint set, guint index)
{
  g_return_if_fail (self->page != SG_PAGE_MAKER);

  show_maker (self, sg_exercise_editor_new_for_step (
                        sg_lesson_get_step (sg_sets_get_lesson (self->sets, set), index),
                        sg_sets_get_number (self->sets, set)));
}

static gboolean
has_title (SgSession *self, const char *title)
{
  for (guint i = 0; i < sg_sets_get_n (self->sets); i++)
    if (g_str_equal (sg_sets_get_lesson (self->sets, i)->title, title))
      return TRUE;
  return FALSE;
}

static SgLesson *
new_set (SgSession *self)
{
  g_autofree char *title = NULL;

  for (guint n = 1; title == NULL || has_title (self, title); n++)
    /* Translators: the title of a new set of exercises, until it is renamed. */
    sg_take_string (&title, g_strdup_printf (_("Exercise Set %u"), n));
  return sg_set_new (title);
}

void
sg_session_keep_exercise (SgSession *self)
{
  SgExerciseEditor *editor = sg_session_get_maker (self);
  guint index;
  SgLesson *set;

  if (editor == NULL || !sg_exercise_editor_is_ready (editor))
    return;
  index = sg_sets_find (self->sets, sg_exercise_editor_get_set (editor));
  set = index < sg_sets_get_n (self->sets) ? sg_set_copy (sg_sets_get_lesson (self->sets, index))
                                           : new_set (self);
  sg_exercise_editor_put (editor, set);
  self->changed_exercise = MIN (sg_exercise_editor_get_index (editor), set->steps->len - 1) + 1;
  store (self, sg_exercise_editor_get_set (editor), set);
  sg_session_show (self, SG_PAGE_EXERCISES);
  g_clear_object (&self->exercise_editor);
}

/* Opening a file */

void
sg_session_receive_set (SgSession *self, SgLesson *set)
{
  guint number = 0;
  SgKin kin;

  sg_sets_receive (self->sets, set, &number, &kin);
  sg_session_open_set (self, sg_sets_find (self->sets, number));
  sg_session_show (self, SG_PAGE_EXERCISES);
  note_change (self, number);
  if (kin == SG_KIN_NEWER)
    offer_undo (self, _("The set has been brought up to date"));
  else
    sg_notice_post (self->notice, kin == SG_KIN_SAME    ? _("This set is here already")
                                  : kin == SG_KIN_OLDER ? _("A newer version is here already")
                                                        : _("Set checked and added"));
}
