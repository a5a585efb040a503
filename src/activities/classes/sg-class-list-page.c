/* What was understood of a class list, to be confirmed. */
#include "activities/classes/sg-classes.h"
#include "ui/pages/sg-page.h"
#include "ui/panels/sg-class-chooser.h"
#include "ui/panels/sg-name-grid.h"
#include "ui/widgets/sg-wrap-box.h"
#include "util/sg-text.h"

enum
{
  MOST_NAMED = 4
};

struct _SgClassListPage
{
  SgPage parent_instance;

  SgNameGrid *grid;
  GtkBox *classes;
  GtkEditable *name;
  GtkWidget *confirm;
  GtkDropDown *chooser;

  SgEnrolment *enrolment;
  guint shown;
};

SG_DEFINE_PAGE (SgClassListPage, sg_class_list_page, CLASS_LIST_PAGE)

static void
add_count (GString *summary, guint n)
{
  g_string_append_printf (summary, ngettext ("%u pupil", "%u pupils", n), n);
}

/* It names the classes, if they are few: only one is shown at a time. */
static char *
dup_summary (SgClassListPage *self)
{
  guint n_classes = self->enrolment != NULL ? sg_enrolment_count_classes (self->enrolment) : 0;
  GString *summary = g_string_new (NULL);

  if (n_classes > MOST_NAMED)
    {
      g_string_printf (summary, ngettext ("%u class", "%u classes", n_classes), n_classes);
      add_count (g_string_append (summary, ", "), sg_enrolment_count_pupils (self->enrolment));
    }
  for (guint i = 0; n_classes <= MOST_NAMED && i < n_classes; i++)
    {
      g_autofree char *name = sg_excerpt (sg_enrolment_get_class (self->enrolment, i));
      g_autoptr (GPtrArray) pupils = sg_enrolment_list (self->enrolment, i);

      g_string_append_printf (summary, "%s%s: ", i > 0 ? " · " : "", name);
      add_count (summary, pupils->len);
    }
  return g_string_free (summary, FALSE);
}

static char *
dup_verb (SgClassListPage *self)
{
  guint n = self->enrolment != NULL ? sg_enrolment_count_new (self->enrolment) : 0;

  return n > 0 ? g_strdup_printf (ngettext ("Add %u Pupil", "Add %u Pupils", n), n)
               : g_strdup (_("Show Class"));
}

static void
show_pupils (SgClassListPage *self)
{
  g_autoptr (GPtrArray) pupils = sg_enrolment_list (self->enrolment, self->shown);

  sg_name_grid_show_list (self->grid, pupils);
  sg_object_refresh (self);
}

static void
on_name_changed (SgClassListPage *self)
{
  sg_enrolment_rename_class (self->enrolment, self->shown, gtk_editable_get_text (self->name));
}

static void
show_class (SgClassListPage *self)
{
  self->shown = gtk_drop_down_get_selected (self->chooser);
  g_signal_handlers_block_by_func (self->name, on_name_changed, self);
  gtk_editable_set_text (self->name, sg_enrolment_get_class (self->enrolment, self->shown));
  g_signal_handlers_unblock_by_func (self->name, on_name_changed, self);
  show_pupils (self);
}

static void
sg_class_list_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction confirm = SG_ACTION ("confirm", sg_classes_confirm_list, NULL);
  SgClassListPage *self = SG_CLASS_LIST_PAGE (page);
  guint n_classes = sg_enrolment_count_classes (sg_page_get_model (page));
  g_autofree const char **names = g_new0 (const char *, n_classes + 1);

  self->enrolment = sg_page_get_model (page);
  for (guint i = 0; i < n_classes; i++)
    names[i] = sg_enrolment_get_class (self->enrolment, i);
  self->chooser = sg_class_drop_down_new ();
  sg_class_drop_down_fill (self->chooser, names, 0);
  gtk_widget_set_visible (GTK_WIDGET (self->chooser), n_classes > 1);
  gtk_box_insert_child_after (self->classes, GTK_WIDGET (self->chooser),
                              gtk_widget_get_first_child (GTK_WIDGET (self->classes)));
  sg_page_add_actions (page, sg_page_get_activity (page), NULL, &confirm, 1);
  sg_signal_follow (self->chooser, "notify::selected", show_class, self);
  sg_signal_follow (self->name, "changed", on_name_changed, self);
  sg_signal_follow (self->enrolment, "changed", show_pupils, self);
  show_class (self);
  sg_page_announce_property (page, self, "summary");
  sg_page_set_first_focus (page, self->confirm);
}

static void
sg_class_list_page_class_init (SgClassListPageClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("summary", dup_summary),
    SG_READABLE ("verb", dup_verb),
  };

  g_type_ensure (SG_TYPE_NAME_GRID);
  g_type_ensure (SG_TYPE_WRAP_BOX);
  SG_PAGE_CLASS (klass)->bind = sg_class_list_page_bind;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "activities/classes/sg-class-list-page.ui");
  SG_BIND_CHILDREN (klass, SgClassListPage, grid, classes, name, confirm);
}
