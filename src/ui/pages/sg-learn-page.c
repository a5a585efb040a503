/* The list of lessons. */
#include "ui/pages/sg-learn-page.h"

#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-modal.h"

struct _SgLearnPage
{
  SgPage parent_instance;

  GtkWidget *resume;
  GtkWidget *progress;
  GtkListBox *basics;
  GtkListBox *further;

  SgCourseMap *lessons;
};

G_DEFINE_FINAL_TYPE (SgLearnPage, sg_learn_page, SG_TYPE_PAGE)

#define ITEM_KEY "sg-item"

static GtkWidget *
make_row (gpointer lesson, gpointer data)
{
  GtkWidget *row = sg_build_row ("pages/sg-lesson-row.ui", lesson);

  sg_widget_bind_label (row, lesson, "sentence");
  sg_widget_bind_css_class (row, "achieved", lesson, "done");
  g_object_set_data (G_OBJECT (row), ITEM_KEY, lesson);
  return row;
}

static void
on_row_activated (SgSession *session, GObject *row)
{
  sg_session_open_lesson (session, sg_lesson_item_find_resume (g_object_get_data (row, ITEM_KEY)));
}

static void
fill_list (SgLearnPage *self, GtkListBox *list, guint first, guint most)
{
  g_autoptr (GtkSliceListModel) slice = gtk_slice_list_model_new (NULL, first, most);

  g_object_bind_property (self->lessons, "lessons", slice, "model", G_BINDING_SYNC_CREATE);
  gtk_list_box_bind_model (list, G_LIST_MODEL (slice), make_row, NULL, NULL);
  sg_signal_follow (list, "row-activated", on_row_activated, sg_page_get_session (SG_PAGE (self)));
}

static char *
name_resume (SgLearnPage *self, gboolean underway)
{
  return g_strdup (underway ? _("Continue Learning") : _("Start the First Lesson"));
}

static void
resume (SgPage *page)
{
  sg_session_open_lesson (sg_page_get_session (page),
                          sg_course_map_find_resume (SG_LEARN_PAGE (page)->lessons));
}

static void
ask_to_reset (SgPage *page)
{
  GObject *dialog;

  if (sg_window_has_dialog (sg_page_get_window (page)))
    return;
  dialog = sg_ask_to_confirm (
      sg_page_get_window (page), _("Reset Progress?"),
      _("Every lesson and puzzle will be marked as not done, ready for the next pupil. Games are not affected."),
      _("_Reset"));
  sg_signal_follow (dialog, "response::confirm", sg_session_reset_progress,
                    sg_page_get_session (page));
}

static void
sg_learn_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction actions[] = {
    SG_ACTION ("resume", resume, NULL),
    SG_ACTION ("reset", ask_to_reset, NULL),
  };
  SgLearnPage *self = SG_LEARN_PAGE (page);
  guint n_basic = 0;

  self->lessons = sg_session_get_lessons (session);
  sg_page_add_actions (page, page, NULL, actions, G_N_ELEMENTS (actions));

  g_object_get (self->lessons, "n-basic", &n_basic, NULL);
  fill_list (self, self->basics, 0, n_basic);
  fill_list (self, self->further, n_basic, G_MAXINT);
  sg_widget_bind_label (self->progress, self->lessons, "summary");
}

static gboolean
sg_learn_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SG_LEARN_PAGE (widget)->resume);
}

static SgCourseMap *
get_lessons (SgLearnPage *self)
{
  return self->lessons;
}

static void
sg_learn_page_class_init (SgLearnPageClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT ("lessons", sg_course_map, get_lessons, NULL),
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SG_PAGE_CLASS (klass)->bind = sg_learn_page_bind;
  widget_class->grab_focus = sg_learn_page_grab_focus;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "pages/sg-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SgLearnPage, resume);
  gtk_widget_class_bind_template_child (widget_class, SgLearnPage, progress);
  gtk_widget_class_bind_template_child (widget_class, SgLearnPage, basics);
  gtk_widget_class_bind_template_child (widget_class, SgLearnPage, further);
  gtk_widget_class_bind_template_callback (widget_class, name_resume);
}

static void
sg_learn_page_init (SgLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
