/* From a pasted or opened list to pupils, and from their progress to a table. */
#include "activities/classes/sg-classes.h"

#include <string.h>

#include "session/sg-saving.h"
#include "util/sg-i18n.h"

enum
{
  /* For a pipe, in milliseconds. */
  PATIENCE = 2000
};

static void
read_list (GTask *task, gpointer file, gpointer text, GCancellable *cancellable)
{
  GError *error = NULL;
  SgClassList *list = file != NULL ? sg_class_list_load (file, PATIENCE, &error)
                                   : sg_class_list_read (text, strlen (text), &error);

  if (list == NULL)
    {
      g_task_return_error (task, error);
      return;
    }
  sg_class_list_prefer_club (list);
  g_task_return_pointer (task, list, (GDestroyNotify) sg_class_list_free);
}

static void
refuse_list (SgSession *session, const char *cause)
{
  sg_notice_fail (sg_session_get_notice (session), _("Could Not Read the Class List"), cause);
}

static void
on_list_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SgSession) session = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SgClassList) list = g_task_propagate_pointer (G_TASK (result), &error);

  /* A list that was slow to come must not take the place of a later choice. */
  if (!sg_is_within (session, "classes") || sg_is_within (session, "class-list"))
    return;
  if (list == NULL)
    refuse_list (session, error->message);
  else
    sg_open (session, "class-list",
             sg_enrolment_new (sg_session_get_roster (session), g_steal_pointer (&list)));
}

static void
start_reading (SgSession *session, GFile *file, const char *text)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, on_list_read, g_object_ref (session));

  sg_open (session, "classes", NULL);
  g_task_set_task_data (task, g_strdup (text), g_free);
  g_task_run_in_thread (task, read_list);
}

void
sg_classes_paste_list (SgSession *session, const char *text)
{
  if (text != NULL)
    start_reading (session, NULL, text);
  else
    refuse_list (
        session,
        _("Nothing has been copied. Select the names in your spreadsheet, and copy them first."));
}

void
sg_classes_open_list (SgSession *session, GFile *file)
{
  start_reading (session, file, NULL);
}

static gboolean
make_list (SgActivity *self, gconstpointer enrolment)
{
  sg_activity_set_model (self, (gpointer) enrolment, NULL);
  return enrolment != NULL;
}

const SgActivityInterface sg_class_list_activity = { .make = make_list };

static gboolean
has_classes (SgSession *session)
{
  g_auto (GStrv) classes = sg_roster_list_classes (sg_session_get_roster (session));

  return classes[0] != NULL;
}

static void
confirm_list (gpointer list)
{
  SgSession *session = sg_activity_get_session (list);
  gboolean had_classes = has_classes (session);

  if (list != sg_get_shown (session))
    return;
  sg_enrolment_confirm (sg_activity_get_model (list));
  sg_open (session, "classes", NULL);
  if (!had_classes && has_classes (session))
    sg_lock_offer (sg_session_get_lock (session));
}

void
sg_classes_confirm_list (SgActivity *list)
{
  sg_lock_run (sg_session_get_lock (sg_activity_get_session (list)), confirm_list,
               g_object_ref (list), g_object_unref);
}

const SgActivityInterface sg_classes_activity = { .state_size = sizeof (SgClassesState) };

GPtrArray *
sg_classes_list_findings (SgSession *session)
{
  SgRoster *roster = sg_session_get_roster (session);
  const char *class_name = sg_roster_get_class (roster);
  g_autoptr (GPtrArray) pupils =
      *class_name != '\0' ? sg_roster_list (roster, class_name) : g_ptr_array_new ();

  return sg_findings_list (roster, pupils, sg_session_get_sets (session));
}

SgClassTable *
sg_classes_make_table (SgSession *session)
{
  const SgLearner *learner = sg_session_get_learner (session);

  return sg_class_table_new (
      sg_session_get_roster (session), sg_course_map_get_course (learner->lessons),
      sg_course_map_get_course (learner->puzzles), sg_session_get_sets (session));
}

void
sg_classes_save_table (SgSession *session, GFile *file)
{
  g_autoptr (SgClassTable) table = sg_classes_make_table (session);
  g_autoptr (GBytes) csv = sg_class_table_to_csv (table);

  sg_save_bytes (session, csv, file, _("Table saved"), _("Could Not Save the Table"));
}
