/* What was understood of a class list, to be corrected and confirmed. */
#include "activities/classes/sg-class-dialogs.h"
#include "activities/classes/sg-classes.h"
#include "activities/classes/sg-enrolment-words.h"
#include "activities/classes/sg-list-view.h"
#include "ui/pages/sg-page.h"
#include "ui/panels/sg-class-chooser.h"
#include "ui/widgets/sg-wrap-box.h"
#include "util/sg-text.h"

struct _SgClassListPage
{
  SgPage parent_instance;

  SgListView *table;
  GtkBox *classes;
  GtkEditable *name;
  GtkWidget *confirm;
  GtkDropDown *chooser;

  SgEnrolment *enrolment;
  /* The class that the entry names. */
  guint shown;
  gboolean updating;
};

SG_DEFINE_PAGE (SgClassListPage, sg_class_list_page, CLASS_LIST_PAGE)

static guint
count (SgClassListPage *self, SgFate fate)
{
  return self->enrolment != NULL ? sg_enrolment_count (self->enrolment, fate) : 0;
}

static gboolean
has_class (SgClassListPage *self)
{
  return self->enrolment != NULL && self->shown < sg_enrolment_count_classes (self->enrolment);
}

static char *
dup_summary (SgClassListPage *self)
{
  return self->enrolment != NULL ? sg_enrolment_dup_summary (self->enrolment) : NULL;
}

/* A first list has nothing to say but what its button does. */
static char *
dup_changes (SgClassListPage *self)
{
  guint n_known = 0;

  for (SgFate fate = SG_FATE_STAYS; fate < SG_N_FATES; fate++)
    n_known += count (self, fate);
  return n_known > 0 ? sg_enrolment_dup_changes (self->enrolment) : NULL;
}

static char *
dup_verb (SgClassListPage *self)
{
  return self->enrolment != NULL ? sg_enrolment_dup_verb (self->enrolment) : NULL;
}

static char *
dup_doubt (SgClassListPage *self)
{
  return self->enrolment != NULL ? sg_enrolment_dup_doubt (self->enrolment) : NULL;
}

static const char *
get_warning (SgClassListPage *self)
{
  return self->enrolment != NULL ? sg_enrolment_get_warning (self->enrolment) : NULL;
}

static guint
find_doubted_row (SgClassListPage *self)
{
  guint row = G_MAXUINT;

  if (self->enrolment != NULL)
    g_free (sg_class_list_dup_doubt (sg_enrolment_get_list (self->enrolment), &row));
  return row;
}

static gboolean
doubts_row (SgClassListPage *self)
{
  return find_doubted_row (self) != G_MAXUINT;
}

static void
take_doubted (SgClassListPage *self)
{
  guint row = find_doubted_row (self);

  sg_list_view_show_item (self->table, row);
  if (sg_enrolment_get_item (self->enrolment, row)->entry.row->doubt == SG_DOUBT_STRAY)
    sg_enrolment_keep (self->enrolment, row, TRUE);
  if (find_doubted_row (self) == row)
    sg_ask_to_edit_row (sg_page_get_window (SG_PAGE (self)), self->enrolment, row);
}

static void
drop_doubted (SgClassListPage *self)
{
  sg_enrolment_keep (self->enrolment, find_doubted_row (self), FALSE);
}

static void
edit_row (SgClassListPage *self, guint index)
{
  sg_ask_to_edit_row (sg_page_get_window (SG_PAGE (self)), self->enrolment, index);
}

/* It matters only where pupils come from other classes. */
static gboolean
may_be_club (SgClassListPage *self)
{
  return has_class (self) && count (self, SG_FATE_MOVES) + count (self, SG_FATE_JOINS) > 0;
}

static gboolean
is_club (SgClassListPage *self)
{
  return has_class (self) && sg_enrolment_get_class (self->enrolment, self->shown)->is_club;
}

static void
set_club (SgClassListPage *self, gboolean wanted)
{
  if (has_class (self) && wanted != is_club (self))
    sg_enrolment_set_club (self->enrolment, self->shown, wanted);
}

static gboolean
removes_unlisted (SgClassListPage *self)
{
  return count (self, SG_FATE_UNLISTED) == 0
         && count (self, SG_FATE_LEAVES) + count (self, SG_FATE_BINNED) > 0;
}

static gboolean
has_unlisted (SgClassListPage *self)
{
  return count (self, SG_FATE_UNLISTED) > 0 || removes_unlisted (self);
}

static void
set_removes_unlisted (SgClassListPage *self, gboolean wanted)
{
  if (wanted == removes_unlisted (self))
    return;
  sg_enrolment_keep_unlisted (self->enrolment, !wanted);
  sg_list_view_show_item (self->table, sg_enrolment_count_items (self->enrolment) - 1);
}

/* The entry is left alone while it is typed in. */
static void
update (SgClassListPage *self)
{
  guint n_classes = sg_enrolment_count_classes (self->enrolment);
  g_autofree const char **names = g_new0 (const char *, n_classes + 1);
  gboolean is_typed = self->updating;

  self->shown = self->shown < n_classes ? self->shown : 0;
  for (guint i = 0; i < n_classes; i++)
    names[i] = sg_enrolment_get_class (self->enrolment, i)->name;
  self->updating = TRUE;
  sg_class_drop_down_fill (self->chooser, names, self->shown);
  gtk_widget_set_visible (GTK_WIDGET (self->chooser), n_classes > 1);
  if (!is_typed && n_classes > 0)
    gtk_editable_set_text (self->name, names[self->shown]);
  self->updating = is_typed;
  sg_object_refresh (self);
}

static void
on_name_changed (SgClassListPage *self)
{
  if (self->updating || !has_class (self))
    return;
  self->updating = TRUE;
  sg_enrolment_rename_class (self->enrolment, self->shown, gtk_editable_get_text (self->name));
  self->updating = FALSE;
}

static void
on_class_chosen (SgClassListPage *self)
{
  const SgListedClass *listed;

  if (self->updating)
    return;
  self->shown = gtk_drop_down_get_selected (self->chooser);
  listed = sg_enrolment_get_class (self->enrolment, self->shown);
  self->updating = TRUE;
  gtk_editable_set_text (self->name, listed->name);
  self->updating = FALSE;
  sg_list_view_show_item (self->table, ((const SgEntry *) listed->entries->pdata[0])->index);
  sg_object_refresh (self);
}

static void
sg_class_list_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction confirm = SG_ACTION ("confirm", sg_classes_confirm_list, "has-class");
  static const SgAction answers[] = {
    SG_ACTION ("take", take_doubted, "doubts-row"),
    SG_ACTION ("drop", drop_doubted, "doubts-row"),
  };
  SgClassListPage *self = SG_CLASS_LIST_PAGE (page);

  self->enrolment = sg_page_get_model (page);
  self->chooser = sg_class_drop_down_new ();
  gtk_box_insert_child_after (self->classes, GTK_WIDGET (self->chooser),
                              gtk_widget_get_first_child (GTK_WIDGET (self->classes)));
  sg_list_view_follow (self->table, self->enrolment);
  sg_page_add_actions (page, sg_page_get_activity (page), self, &confirm, 1);
  sg_page_add_actions (page, self, self, answers, G_N_ELEMENTS (answers));
  sg_page_add_switch (page, self, "club", "may-be-club");
  sg_page_add_switch (page, self, "removes-unlisted", "has-unlisted");
  sg_signal_follow (self->table, "chosen", edit_row, self);
  sg_signal_follow (self->chooser, "notify::selected", on_class_chosen, self);
  sg_signal_follow (self->name, "changed", on_name_changed, self);
  sg_signal_follow (self->enrolment, "changed", update, self);
  update (self);
  sg_page_announce_property (page, self, "news");
  sg_page_set_first_focus (page, has_class (self) ? self->confirm : GTK_WIDGET (self->table));
}

static char *
dup_news (SgClassListPage *self)
{
  g_autofree char *summary = dup_summary (self);
  g_autofree char *changes = dup_changes (self);
  g_autofree char *doubt = dup_doubt (self);

  return sg_join_sentences ((const char *[]){ summary, changes, get_warning (self), doubt }, 4);
}

static void
sg_class_list_page_class_init (SgClassListPageClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("summary", dup_summary),
    SG_READABLE ("changes", dup_changes),
    SG_READABLE ("doubt", dup_doubt),
    SG_READABLE ("warning", get_warning),
    SG_READABLE ("news", dup_news),
    SG_READABLE ("doubts-row", doubts_row),
    SG_READABLE ("verb", dup_verb),
    SG_READABLE ("has-class", has_class),
    SG_READABLE ("may-be-club", may_be_club),
    SG_WRITABLE ("club", is_club, set_club),
    SG_READABLE ("has-unlisted", has_unlisted),
    SG_WRITABLE ("removes-unlisted", removes_unlisted, set_removes_unlisted),
  };

  g_type_ensure (SG_TYPE_LIST_VIEW);
  g_type_ensure (SG_TYPE_WRAP_BOX);
  SG_PAGE_CLASS (klass)->bind = sg_class_list_page_bind;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "activities/classes/sg-class-list-page.ui");
  SG_BIND_CHILDREN (klass, SgClassListPage, table, classes, name, confirm);
}
