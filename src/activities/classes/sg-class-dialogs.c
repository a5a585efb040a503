/* Questions about a class, and about a row of a class list. */
#include "activities/classes/sg-class-dialogs.h"

#include "activities/players/sg-player-changes.h"
#include "formats/sg-names.h"
#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/dialogs/sg-text-dialog.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-text.h"

#define ID_KEY "sg-id"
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
  /* Translators: %s is a class or a club. */
  g_autofree char *heading = g_strdup_printf (_("Remove %s?"), name);
  g_autoptr (GString) body = g_string_new (NULL);

  if (guests->len == 0)
    g_string_printf (body,
                     ngettext ("Its %u pupil goes to the bin, and can be brought back for 30 days.",
                               "Its %u pupils go to the bin, and can be brought back for 30 days.",
                               own->len),
                     own->len);
  else
    g_string_printf (body,
                     ngettext ("%u pupil stays in their own class, with their stars and games.",
                               "%u pupils stay in their own classes, with their stars and games.",
                               guests->len),
                     guests->len);
  if (guests->len > 0 && own->len > 0)
    g_string_append_printf (g_string_append_c (body, ' '),
                            ngettext ("%u has no other class, and goes to the bin.",
                                      "%u have no other class, and go to the bin.", own->len),
                            own->len);
  if (!sg_window_has_dialog (parent))
    sg_signal_follow (sg_ask_to_confirm (parent, heading, body->str, _("_Remove")),
                      "response::confirm", sg_remove_class, session);
}

typedef struct
{
  guint index;
  GtkEditable *name;
  GtkEditable *class_name;
  /* NULL if the roster has no namesake. */
  GtkWidget *choices;
  /* Leaving the choice as it was says nothing, unless that was a guess. */
  SgId was;
  gboolean was_guess;
} Form;

static void
on_edited (SgEnrolment *enrolment, const char *response, GObject *dialog)
{
  const Form *form = g_object_get_data (dialog, FORM_KEY);
  GtkWidget *choice = form->choices != NULL ? gtk_widget_get_first_child (form->choices) : NULL;

  sg_enrolment_edit (enrolment, form->index, gtk_editable_get_text (form->name),
                     gtk_editable_get_text (form->class_name));
  for (; choice != NULL; choice = gtk_widget_get_next_sibling (choice))
    {
      const SgId *id = g_object_get_data (G_OBJECT (choice), ID_KEY);

      if (gtk_check_button_get_active (GTK_CHECK_BUTTON (choice))
          && (form->was_guess || *id != form->was))
        sg_enrolment_identify (enrolment, form->index, *id);
    }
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

static char *
describe_namesake (SgPlayerInfo *namesake)
{
  const SgPlayerFields *fields = sg_player_info_get_fields (namesake);
  g_autofree char *whole = g_strjoin (" ", fields->class_name, fields->number, fields->name, NULL);
  g_autofree char *tidy = sg_text_tidy (whole);

  return sg_excerpt (tidy != NULL ? tidy : "");
}

/* One choice for each namesake, and the last for a new pupil. */
static GtkWidget *
add_choices (GtkGrid *grid, const SgEntry *entry)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (box, "namesakes");
  for (guint i = 0; i <= entry->namesakes->len; i++)
    {
      SgPlayerInfo *info = i < entry->namesakes->len ? entry->namesakes->pdata[i] : NULL;
      SgId id = info != NULL ? sg_player_info_get_id (info) : 0;
      g_autofree char *text =
          info != NULL ? describe_namesake (info) : g_strdup (_("A new pupil"));
      GtkWidget *choice =
          g_object_new (GTK_TYPE_CHECK_BUTTON, "group", gtk_widget_get_first_child (box), "active",
                        info == entry->known, "child",
                        g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize",
                                      PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL),
                        NULL);

      g_object_set_data_full (G_OBJECT (choice), ID_KEY, g_memdup2 (&id, sizeof id), g_free);
      sg_widget_set_label (choice, text);
      gtk_box_append (GTK_BOX (box), choice);
    }
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_LABEL, "label", _("Who is this?"), "xalign", 0.0, NULL),
                   0, 2, 2, 1);
  gtk_grid_attach (grid,
                   g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                 "max-content-height", 240, NULL),
                   0, 3, 2, 1);
  return box;
}

void
sg_ask_to_edit_row (GtkWindow *parent, SgEnrolment *enrolment, guint index)
{
  const SgEnrolmentItem *item = sg_enrolment_get_item (enrolment, index);
  Form form = { index,
                .was = item->entry.known != NULL ? sg_player_info_get_id (item->entry.known) : 0,
                .was_guess = item->entry.is_guess };
  GtkGrid *grid;
  GObject *dialog;

  if (sg_window_has_dialog (parent))
    return;
  grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  form.name = add_entry (grid, 0, _("Name"), item->name);
  form.class_name = add_entry (grid, 1, _("Class"), item->class_name);
  if (item->entry.namesakes != NULL && item->entry.namesakes->len > 0)
    form.choices = add_choices (grid, &item->entry);
  dialog = sg_ask_with_form (parent, _("Edit Pupil"), "", GTK_WIDGET (grid), _("_Save"));
  g_object_set_data_full (dialog, FORM_KEY, g_memdup2 (&form, sizeof form), g_free);
  sg_signal_follow (dialog, "response::confirm", on_edited, enrolment);
  gtk_widget_grab_focus (GTK_WIDGET (form.name));
}
