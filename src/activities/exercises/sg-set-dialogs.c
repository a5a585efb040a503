/* Saving and renaming a set of exercises. */
#include "activities/exercises/sg-set-dialogs.h"

#include "activities/exercises/sg-exercises.h"
#include "sg-config.h"
#include "ui/dialogs/sg-file-chooser.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/dialogs/sg-text-dialog.h"
#include "ui/widgets/sg-widgets.h"

#define NUMBER_KEY "sg-number"

void
sg_filter_add_sets (GtkFileFilter *filter)
{
  gtk_file_filter_add_mime_type (filter, SG_SET_MIME_TYPE);
  gtk_file_filter_add_suffix (filter, &SG_SET_FILE_SUFFIX[1]);
}

GtkFileFilter *
sg_set_filter_new (void)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _("Sets of Exercises"));
  sg_filter_add_sets (filter);
  return filter;
}

/* Both last as long as the window, without which nothing is chosen. */
typedef struct
{
  SgSession *session;
  const SgLesson *set;
} Saving;

static void
on_save_chosen (GtkWindow *parent, GFile *file, gpointer data)
{
  const Saving *saving = data;

  sg_exercises_save (saving->session, saving->set, file);
}

void
sg_show_save_set (GtkWindow *parent, SgSession *session, const SgLesson *set)
{
  static const char *const endings[] = { SG_SET_FILE_SUFFIX, NULL };
  g_autoptr (GtkFileFilter) filter = sg_set_filter_new ();
  g_autofree char *name = sg_set_dup_file_name (set);

  sg_choose_file (parent,
                  &(SgFileQuestion){ _("Save Set as a File"), filter, name, NULL, endings },
                  on_save_chosen, g_memdup2 (&(Saving){ session, set }, sizeof (Saving)), g_free);
}

static void
on_renamed (SgSession *session, const char *response, GObject *dialog)
{
  sg_exercises_rename (session, GPOINTER_TO_UINT (g_object_get_data (dialog, NUMBER_KEY)),
                       sg_dialog_get_text (dialog));
}

void
sg_show_rename_set (GtkWindow *parent, SgSession *session, guint index)
{
  SgSets *sets = sg_session_get_sets (session);
  GObject *dialog;

  if (sg_window_has_dialog (parent))
    return;
  dialog = sg_ask_for_text (parent, _("Rename Set"), "", sg_sets_get_lesson (sets, index)->title,
                            SG_SET_LONGEST_TITLE);
  g_object_set_data (dialog, NUMBER_KEY, GUINT_TO_POINTER (sg_sets_get_number (sets, index)));
  sg_signal_follow (dialog, "response::confirm", on_renamed, session);
}
