/* Class lists on their way in, and the table of a class on its way out. */
#include "session/sg-session-private.h"

#include <string.h>

#include "util/sg-error.h"
#include "util/sg-i18n.h"

enum
{
  /* For a pipe, in milliseconds. */
  PATIENCE = 2000
};

static void
show_list (SgSession *self, GArray *pupils, const GError *error)
{
  if (pupils == NULL)
    {
      sg_session_fail (self, _("Could Not Read the Class List"), error->message);
      return;
    }
  sg_session_show (self, SG_PAGE_CLASSES);
  self->enrolment = sg_enrolment_new (self->roster, pupils);
  sg_session_show (self, SG_PAGE_CLASS_LIST);
}

void
sg_session_paste_class_list (SgSession *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) pupils = NULL;

  if (text != NULL)
    pupils = sg_class_list_read (text, strlen (text), &error);
  else
    sg_fail (
        &error, SG_ERROR_BAD_FILE,
        _("Nothing has been copied. Select the names in your spreadsheet, and copy them first."));
  show_list (self, pupils, error);
}

static void
load_list (GTask *task, gpointer self, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  GArray *pupils = sg_class_list_load (file, PATIENCE, &error);

  if (pupils != NULL)
    g_task_return_pointer (task, pupils, (GDestroyNotify) g_array_unref);
  else
    g_task_return_error (task, error);
}

static void
on_list_loaded (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) pupils = g_task_propagate_pointer (G_TASK (result), &error);

  /* A list that was slow to come must not take the place of a later choice. */
  if (SG_SESSION (self)->page == SG_PAGE_CLASSES)
    show_list (self, pupils, error);
  g_object_unref (self);
}

void
sg_session_open_class_list (SgSession *self, GFile *file)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_list_loaded, g_object_ref (self));

  sg_session_show (self, SG_PAGE_CLASSES);
  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, load_list);
}

SgEnrolment *
sg_session_get_enrolment (SgSession *self)
{
  return self->enrolment;
}

void
sg_session_confirm_class_list (SgSession *self)
{
  if (self->enrolment == NULL)
    return;
  sg_enrolment_confirm (self->enrolment);
  sg_session_show (self, SG_PAGE_CLASSES);
}

SgClassTable *
sg_session_make_class_table (SgSession *self)
{
  return sg_class_table_new (self->roster, sg_course_map_get_course (sg_session_get_lessons (self)),
                             sg_course_map_get_course (sg_session_get_puzzles (self)), self->sets);
}

static void
on_table_saved (gpointer data, const GError *error)
{
  SgSession *self = data;

  if (error == NULL)
    sg_notice_post (self->notice, _("Table saved"));
  else
    sg_session_fail (self, _("Could Not Save the Table"), error->message);
}

void
sg_session_save_class_table (SgSession *self, GFile *file)
{
  g_autoptr (SgClassTable) table = sg_session_make_class_table (self);
  g_autoptr (GBytes) csv = sg_class_table_to_csv (table);

  sg_writer_push (self->writer, file, csv, on_table_saved, self);
}
