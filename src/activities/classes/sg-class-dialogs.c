/* Questions about a class, and about a row of a class list. */
#include "activities/classes/sg-class-dialogs.h"

#include "activities/players/sg-player-changes.h"
#include "formats/sg-names.h"
#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/dialogs/sg-text-dialog.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-text.h"

#define NAME_KEY "sg-name"
#define PARENT_KEY "sg-parent"
#define FORM_KEY "sg-form"

static void
on_merge_confirmed (SgSession *session, const char *response, GObject *dialog)
{
  sg_rename_class (session, g_object_get_data (dialog, NAME_KEY));
}

static void
on_renamed (SgSession *session, const char *response, GObject *dialog)
{
  SgRoster *roster = sg_session_get_roster (session);
  g_autofree char *name = sg_name_tidy (sg_dialog_get_text (dialog));
  char *other =
      name != NULL ? sg_roster_find_class (roster, name, sg_roster_get_class (roster)) : NULL;
  g_autofree char *from = sg_excerpt (sg_roster_get_class (roster));
  g_autofree char *into = sg_excerpt (other != NULL ? other : "");
  /* Translators: each %s is a class. */
  g_autofree char *heading = g_strdup_printf (_("Merge %1$s into %2$s?"), from, into);
  GObject *question;

  if (other == NULL)
    {
      sg_rename_class (session, name != NULL ? name : "");
      return;
    }
  question = sg_ask_to_confirm (
      g_object_get_data (dialog, PARENT_KEY), heading,
      _("There is a class of that name already. The two will be one class, and this cannot be undone."),
      _("_Merge"));
  g_object_set_data_full (question, NAME_KEY, other, g_free);
  sg_signal_follow (question, "response::confirm", on_merge_confirmed, session);
}

void
sg_ask_to_rename_class (GtkWindow *parent, SgSession *session)
{
  GObject *dialog;

  if (sg_window_has_dialog (parent))
    return;
  dialog = sg_ask_for_text (parent, _("Rename Class"), "",
                            sg_roster_get_class (sg_session_get_roster (session)), SG_LONGEST_NAME);
  g_object_set_data (dialog, PARENT_KEY, parent);
  sg_signal_follow (dialog, "response::confirm", on_renamed, session);
}

void
sg_ask_to_remove_class (GtkWindow *parent, SgSession *session)
{
  SgRoster *roster = sg_session_get_roster (session);
  g_autoptr (GArray) guests = sg_roster_list_ids (roster, sg_roster_get_class (roster), TRUE);
  g_autoptr (GArray) own = sg_roster_list_ids (roster, sg_roster_get_class (roster), FALSE);
  g_autofree char *name = sg_excerpt (sg_roster_get_class (roster));
  /* Translators: %s is a club. */
  g_autofree char *heading = g_strdup_printf (_("Remove %s?"), name);
  g_autoptr (GString) body =
      g_string_new (_("Its pupils stay in their own classes, with their stars and games."));

  if (own->len > 0)
    g_string_append_printf (g_string_append_c (body, ' '),
                            ngettext ("%u has no other class, and goes to the bin.",
                                      "%u have no other class, and go to the bin.", own->len),
                            own->len);
  if (guests->len == 0)
    sg_remove_class (session);
  else if (!sg_window_has_dialog (parent))
    sg_signal_follow (sg_ask_to_confirm (parent, heading, body->str, _("_Remove")),
                      "response::confirm", sg_remove_class, session);
}

typedef struct
{
  guint index;
  GtkEditable *name;
  GtkEditable *class_name;
  /* NULL if the roster has no namesake. */
  GtkCheckButton *same;
  gboolean was_same;
} Form;

static void
on_edited (SgEnrolment *enrolment, const char *response, GObject *dialog)
{
  const Form *form = g_object_get_data (dialog, FORM_KEY);
  gboolean is_same = form->same != NULL && gtk_check_button_get_active (form->same);

  sg_enrolment_edit (enrolment, form->index, gtk_editable_get_text (form->name),
                     gtk_editable_get_text (form->class_name),
                     is_same == form->was_same ? SG_SAME_UNSAID
                     : is_same                 ? SG_SAME_YES
                                               : SG_SAME_NO);
}

static GtkEditable *
add_entry (GtkGrid *grid, int row, const char *label, const char *text)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "max-length", SG_LONGEST_NAME, "text", text,
                                   "activates-default", TRUE, "hexpand", TRUE, NULL);

  sg_widget_set_label (entry, label);
  gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, NULL), 0, row,
                   1, 1);
  gtk_grid_attach (grid, entry, 1, row, 1, 1);
  return GTK_EDITABLE (entry);
}

static GtkCheckButton *
add_same (GtkGrid *grid, SgPlayerInfo *namesake, gboolean is_same)
{
  const SgPlayerFields *fields = sg_player_info_get_fields (namesake);
  g_autofree char *whole = g_strjoin (" ", fields->class_name, fields->number, fields->name, NULL);
  g_autofree char *tidy = sg_text_tidy (whole);
  g_autofree char *quoted = sg_excerpt (tidy != NULL ? tidy : "");
  /* Translators: %s is a pupil's class, number and name. */
  g_autofree char *text = g_strdup_printf (_("The same pupil as %s"), quoted);
  GtkWidget *same = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", is_same, "child",
                                  g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize",
                                                PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL),
                                  NULL);

  sg_widget_set_label (same, text);
  gtk_grid_attach (grid, same, 0, 2, 2, 1);
  return GTK_CHECK_BUTTON (same);
}

void
sg_ask_to_edit_row (GtkWindow *parent, SgEnrolment *enrolment, guint index)
{
  const SgEnrolmentItem *item = sg_enrolment_get_item (enrolment, index);
  Form form = { index, .was_same = item->entry.known != NULL };
  GtkGrid *grid;
  GObject *dialog;

  if (sg_window_has_dialog (parent))
    return;
  grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  form.name = add_entry (grid, 0, _("Name"), item->name);
  form.class_name = add_entry (grid, 1, _("Class"), item->class_name);
  if (item->entry.namesake != NULL)
    form.same = add_same (grid, item->entry.namesake, form.was_same);
  dialog = sg_ask_with_form (parent, _("Edit Pupil"), "", GTK_WIDGET (grid), _("_Save"));
  g_object_set_data_full (dialog, FORM_KEY, g_memdup2 (&form, sizeof form), g_free);
  sg_signal_follow (dialog, "response::confirm", on_edited, enrolment);
  gtk_widget_grab_focus (GTK_WIDGET (form.name));
}
