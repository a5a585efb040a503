/* Who needs help in the class at the board, its table, and the ways to add a class. */
#include "activities/classes/sg-class-dialogs.h"
#include "activities/classes/sg-class-table-view.h"
#include "activities/classes/sg-classes.h"
#include "activities/needs/sg-findings-view.h"
#include "activities/needs/sg-pupil-record.h"
#include "activities/players/sg-player-changes.h"
#include "activities/players/sg-player-dialogs.h"
#include "activities/tournament/sg-wall.h"
#include "ui/dialogs/sg-file-chooser.h"
#include "ui/dialogs/sg-print.h"
#include "ui/pages/sg-page.h"
#include "ui/panels/sg-class-chooser.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-wrap-box.h"
#include "util/sg-text.h"

struct _SgClassesPage
{
  SgPage parent_instance;

  GtkWidget *views;
  GtkBox *findings;
  SgClassTableView *table;
  GtkBox *manage;
  GtkWidget *paste;
  GActionMap *choices;
};

SG_DEFINE_PAGE (SgClassesPage, sg_classes_page, CLASSES_PAGE)

static SgRoster *
get_roster (SgClassesPage *self)
{
  SgSession *session = sg_page_get_session (SG_PAGE (self));

  return session != NULL ? sg_session_get_roster (session) : NULL;
}

static gboolean
has_class (SgClassesPage *self)
{
  return get_roster (self) != NULL && *sg_roster_get_class (get_roster (self)) != '\0';
}

static gboolean
has_table (SgClassesPage *self)
{
  return get_roster (self) != NULL && sg_roster_has_several (get_roster (self));
}

static gboolean
has_findings (SgClassesPage *self)
{
  return self->findings != NULL && gtk_widget_get_first_child (GTK_WIDGET (self->findings)) != NULL;
}

static SgClassesState *
get_state (SgClassesPage *self)
{
  return sg_activity_get_state (sg_page_get_activity (SG_PAGE (self)));
}

static gboolean
shows_findings (SgClassesPage *self)
{
  return has_findings (self) && !get_state (self)->prefers_table;
}

static gboolean
shows_table (SgClassesPage *self)
{
  return has_table (self) && !shows_findings (self);
}

/* The table takes a while to work out, so that waits until it is shown. */
static void
show_view (SgClassesPage *self)
{
  if (shows_table (self))
    sg_class_table_view_show (self->table,
                              sg_classes_make_table (sg_page_get_session (SG_PAGE (self))));
  sg_action_set_choice (self->choices, "table", shows_table (self));
  sg_object_refresh (self);
}

static void
on_view_chosen (GSimpleAction *action, GVariant *is_table, gpointer self)
{
  get_state (self)->prefers_table = g_variant_get_uint32 (is_table) != 0;
  show_view (self);
}

static void
update (SgClassesPage *self)
{
  g_autoptr (GPtrArray) findings = sg_classes_list_findings (sg_page_get_session (SG_PAGE (self)));
  g_autofree char *class_name = sg_excerpt (sg_roster_get_class (get_roster (self)));

  sg_page_set_title (SG_PAGE (self), has_class (self) ? class_name : _("Classes"));
  sg_widget_remove_children (GTK_WIDGET (self->findings));
  sg_findings_view_fill (self->findings, findings, TRUE);
  sg_widget_set_css_class (self->paste, "suggested-action", !has_class (self));
  show_view (self);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SgSession) session = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (sg_is_within (session, "classes"))
    sg_classes_paste_list (session, text);
}

static void
paste (SgPage *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_pasted,
                                 g_object_ref (sg_page_get_session (self)));
}

static void
on_list_chosen (GtkWindow *parent, GFile *file, gpointer session)
{
  sg_classes_open_list (session, file);
}

static void
open_list (SgPage *self)
{
  static const char *const endings[] = { "csv", "tsv", "txt", "xls", "xlsx", "ods" };
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _("Class Lists"));
  gtk_file_filter_add_mime_type (filter, "text/plain");
  for (guint i = 0; i < G_N_ELEMENTS (endings); i++)
    gtk_file_filter_add_suffix (filter, endings[i]);
  sg_choose_file (sg_page_get_window (self), &(SgFileQuestion){ _("Open a Class List"), filter },
                  on_list_chosen, g_object_ref (sg_page_get_session (self)), g_object_unref);
}

static void
print (SgPage *self)
{
  sg_print_paper (sg_page_get_window (self),
                  sg_class_table_to_paper (sg_classes_make_table (sg_page_get_session (self))));
}

static void
on_csv_chosen (GtkWindow *parent, GFile *file, gpointer session)
{
  sg_classes_save_table (session, file);
}

static void
save_table (SgPage *self)
{
  static const char *const endings[] = { ".csv", NULL };
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_autofree char *base =
      sg_title_to_basename (sg_class_table_find_title (get_roster (SG_CLASSES_PAGE (self))));
  g_autofree char *name = g_strconcat (base, endings[0], NULL);

  gtk_file_filter_set_name (filter, "CSV");
  gtk_file_filter_add_suffix (filter, endings[0] + 1);
  sg_choose_file (sg_page_get_window (self),
                  &(SgFileQuestion){ _("Save the Table"), filter, name, NULL, endings },
                  on_csv_chosen, g_object_ref (sg_page_get_session (self)), g_object_unref);
}

static void
open_tournament (SgPage *self)
{
  sg_wall_open_for_class (sg_page_get_session (self));
}

static void
rename_class (SgPage *self)
{
  sg_ask_to_rename_class (sg_page_get_window (self), sg_page_get_session (self));
}

static void
remove_class (SgPage *self)
{
  sg_ask_to_remove_class (sg_page_get_window (self), sg_page_get_session (self));
}

static void
add_pupil (SgPage *self)
{
  sg_show_add_player (sg_page_get_window (self), sg_page_get_session (self),
                      sg_roster_get_class (get_roster (SG_CLASSES_PAGE (self))));
}

static void
open_pupil (SgPage *self, SgId id)
{
  sg_pupil_record_open (sg_page_get_session (self), id);
}

static void
sg_classes_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction actions[] = {
    SG_ACTION ("paste", paste, NULL),
    SG_ACTION ("open", open_list, NULL),
    SG_ACTION ("print", print, "has-table"),
    SG_ACTION ("save-table", save_table, "has-table"),
    SG_ACTION ("tournament", open_tournament, "has-class"),
    SG_ACTION ("rename", rename_class, "has-class"),
    SG_ACTION ("add", add_pupil, "has-class"),
    SG_ACTION ("remove", remove_class, "has-class"),
  };
  static const SgAction undo = SG_ACTION ("undo", sg_restore_players, "can-restore");
  static const GActionEntry view = SG_CHOICE ("table", on_view_chosen);
  SgClassesPage *self = SG_CLASSES_PAGE (page);
  SgRoster *roster = sg_session_get_roster (session);

  sg_page_add_actions (page, self, self, actions, G_N_ELEMENTS (actions));
  sg_page_add_actions (page, session, roster, &undo, 1);
  self->choices = sg_widget_add_choices (GTK_WIDGET (self), "view", &view, 1, self);
  gtk_box_prepend (self->manage, sg_class_chooser_new (roster));
  sg_signal_follow (self->table, "chosen", open_pupil, self);
  sg_signal_follow (roster, "changed", update, self);
  update (self);
  sg_page_set_first_focus (page, has_findings (self) ? gtk_widget_get_first_child (self->views)
                                                     : self->paste);
}

static void
sg_classes_page_class_init (SgClassesPageClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("has-class", has_class),       SG_READABLE ("has-table", has_table),
    SG_READABLE ("has-findings", has_findings), SG_READABLE ("shows-findings", shows_findings),
    SG_READABLE ("shows-table", shows_table),
  };

  g_type_ensure (SG_TYPE_CLASS_TABLE_VIEW);
  g_type_ensure (SG_TYPE_WRAP_BOX);
  SG_PAGE_CLASS (klass)->bind = sg_classes_page_bind;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "activities/classes/sg-classes-page.ui");
  SG_BIND_CHILDREN (klass, SgClassesPage, views, findings, table, manage, paste);
}
