/* What has been deleted, to be brought back or erased. */
#include "activities/bin/sg-bin-item.h"
#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-modal.h"
#include "ui/pages/sg-entry.h"
#include "ui/widgets/sg-actions.h"

/* More rows than these take too long to make at once. */
enum
{
  ROWS_AT_A_TIME = 10
};

struct _SgBinPage
{
  SgPage parent_instance;

  GtkListBox *list;
  GArray *entries;
  guint n_rows;
  guint fill_source;
};

SG_DEFINE_PAGE (SgBinPage, sg_bin_page, BIN_PAGE)

static SgStore *
get_store (SgBinPage *self)
{
  return sg_session_get_store (sg_page_get_session (SG_PAGE (self)));
}

static gboolean
has_entries (SgBinPage *self)
{
  return self->entries != NULL && self->entries->len > 0;
}

static GtkWidget *
make_row (SgBinPage *self, const SgBinEntry *entry)
{
  static const char *const icons[SG_N_BINNED] = {
    [SG_BINNED_PLAYER] = "sg-together-symbolic", [SG_BINNED_CLASS] = "sg-class-symbolic",
    [SG_BINNED_GAME] = "sg-octagon-symbolic",    [SG_BINNED_SET] = "sg-question-symbolic",
    [SG_BINNED_PROGRESS] = "sg-review-symbolic", [SG_BINNED_TOURNAMENT] = "sg-cup-symbolic",
  };
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 12, "css-classes",
                              (const char *[]){ "choices", NULL }, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _("Bring Back"), "valign", GTK_ALIGN_CENTER, NULL);
  g_auto (SgBinItem) item = { 0 };
  g_autofree char *what = NULL;

  sg_bin_item_init (&item, entry, sg_session_get_roster (sg_page_get_session (SG_PAGE (self))));
  what = g_strjoin (". ", item.title, item.detail, NULL);
  gtk_box_append (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", icons[entry->kind],
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (row, sg_entry_texts_new (item.title, item.detail));
  gtk_box_append (row, button);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "x", entry->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "bin.bring-back");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  what, -1);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", row, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}

static gboolean
add_rows (gpointer data)
{
  SgBinPage *self = data;

  for (guint i = 0; i < ROWS_AT_A_TIME && self->n_rows < self->entries->len; i++)
    gtk_list_box_append (
        self->list, make_row (self, &g_array_index (self->entries, SgBinEntry, self->n_rows++)));
  self->fill_source = self->n_rows < self->entries->len ? g_idle_add (add_rows, self) : 0;
  return G_SOURCE_REMOVE;
}

static gboolean
fill (gpointer data)
{
  SgBinPage *self = data;

  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL;)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  g_clear_pointer (&self->entries, g_array_unref);
  self->entries = sg_bin_list (get_store (self));
  self->n_rows = 0;
  sg_object_refresh (self);
  return add_rows (self);
}

/* In an idle, so as never to destroy a button inside its own handler. */
static void
on_store_changed (SgBinPage *self, SgTopics topics)
{
  if ((topics & SG_TOPIC_BIN) == 0)
    return;
  g_clear_handle_id (&self->fill_source, g_source_remove);
  self->fill_source = g_idle_add_full (G_PRIORITY_HIGH, fill, self, NULL);
}

static void
on_bring_back (GSimpleAction *action, GVariant *entry, gpointer self)
{
  sg_bin_bring_back (get_store (self), g_variant_get_int64 (entry), SG_TOPIC_ALL);
  sg_notice_post (sg_session_get_notice (sg_page_get_session (self)), _("Brought back"));
}

static void
empty (SgSession *session, gpointer unused)
{
  sg_notice_dismiss (sg_session_get_notice (session));
  sg_bin_empty (sg_session_get_store (session));
}

/* The lock may have closed while the question was open. */
static void
on_confirmed (SgSession *session)
{
  sg_session_run_locked (session, empty, NULL, NULL);
}

static void
ask_to_empty (SgPage *page)
{
  if (!sg_window_has_dialog (sg_page_get_window (page)))
    sg_signal_follow (
        sg_ask_to_confirm (
            sg_page_get_window (page), _("Empty the Bin?"),
            _("Everything in it will be erased for good, names too. Backups that you have saved keep what they hold."),
            _("_Empty")),
        "response::confirm", on_confirmed, sg_page_get_session (page));
}

static void
sg_bin_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction action = SG_ACTION ("empty", ask_to_empty, "has-entries");
  static const GActionEntry of_rows = { "bring-back", on_bring_back, "x" };

  sg_widget_add_choices (GTK_WIDGET (page), "bin", &of_rows, 1, page);
  fill (page);
  sg_page_add_actions (page, page, page, &action, 1);
  sg_signal_follow (sg_session_get_store (session), "changed", on_store_changed, page);
}

static gboolean
sg_bin_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *first = sg_widget_find (GTK_WIDGET (SG_BIN_PAGE (widget)->list), GTK_TYPE_BUTTON);

  return first != NULL ? gtk_widget_grab_focus (first)
                       : gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (widget)),
                                                 GTK_DIR_TAB_FORWARD);
}

static void
sg_bin_page_dispose (GObject *object)
{
  g_clear_handle_id (&SG_BIN_PAGE (object)->fill_source, g_source_remove);
  g_clear_pointer (&SG_BIN_PAGE (object)->entries, g_array_unref);
  G_OBJECT_CLASS (sg_bin_page_parent_class)->dispose (object);
}

static void
sg_bin_page_class_init (SgBinPageClass *klass)
{
  static const SgProperty properties[] = { SG_READABLE ("has-entries", has_entries) };

  G_OBJECT_CLASS (klass)->dispose = sg_bin_page_dispose;
  SG_PAGE_CLASS (klass)->bind = sg_bin_page_bind;
  GTK_WIDGET_CLASS (klass)->grab_focus = sg_bin_page_grab_focus;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "activities/bin/sg-bin-page.ui");
  SG_BIND_CHILDREN (klass, SgBinPage, list);
}
