/* The list of lessons. */
#include "ui/pages/sg-learn-page.h"

#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-widgets.h"

struct _SgLearnPage
{
  AdwBin parent_instance;

  GtkButton *resume;
  GtkProgressBar *progress;
  GtkListBox *basics;
  GtkListBox *further;
  GtkWidget *reset;

  SgSession *session;
};

G_DEFINE_FINAL_TYPE (SgLearnPage, sg_learn_page, ADW_TYPE_BIN)

static void
open_lesson (SgLearnPage *self, const SgLesson *lesson)
{
  sg_tutor_open (self->session->tutor, sg_course_find_resume (self->session->course, lesson));
  sg_session_show (self->session, SG_PAGE_LESSON);
}

static void
on_row_activated (SgLearnPage *self, GObject *row)
{
  open_lesson (self, g_object_get_data (row, "lesson"));
}

static void
on_resume (SgLearnPage *self)
{
  open_lesson (self, NULL);
}

static GtkWidget *
make_row (const SgLesson *lesson, guint n_finished)
{
  guint n_steps = lesson->steps->len;
  g_autofree char *title = g_markup_escape_text (_(lesson->title), -1);
  g_autofree char *summary = g_markup_escape_text (_(lesson->summary), -1);
  g_autofree char *number = g_strdup_printf ("%u", lesson->number);
  g_autofree char *count = g_strdup_printf ("%u/%u", n_finished, n_steps);
  /* Translators: a lesson's number and title, how many steps are done, and how many there are. */
  g_autofree char *label = g_strdup_printf (
      ngettext ("Lesson %u, %s, %u of %u step done", "Lesson %u, %s, %u of %u steps done", n_steps),
      lesson->number, _(lesson->title), n_finished, n_steps);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", summary,
                                    "activatable", TRUE, NULL);
  GtkWidget *badge =
      g_object_new (GTK_TYPE_LABEL, "label", number, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (badge, "badge");
  sg_widget_set_css_class (badge, "achieved", n_finished == n_steps);
  adw_action_row_add_prefix (row, badge);
  adw_action_row_add_suffix (row, n_finished == n_steps
                                      ? gtk_image_new_from_icon_name ("object-select-symbolic")
                                      : gtk_label_new (count));
  sg_widget_set_label (GTK_WIDGET (row), label);
  g_object_set_data (G_OBJECT (row), "lesson", (gpointer) lesson);
  return GTK_WIDGET (row);
}

static void
update (SgLearnPage *self)
{
  SgCourse *course = self->session->course;
  GtkListBox *list = self->basics;
  g_autofree char *text = NULL;
  guint n_finished = 0;
  guint n_steps = 0;

  sg_list_box_clear (self->basics);
  sg_list_box_clear (self->further);
  for (guint i = 0; i < sg_course_get_n_lessons (course); i++)
    {
      const SgLesson *lesson = sg_course_get_lesson (course, i);

      gtk_list_box_append (list, make_row (lesson, sg_course_count_finished (course, lesson)));
      n_finished += sg_course_count_finished (course, lesson);
      n_steps += lesson->steps->len;
      if (lesson->offers_game)
        list = self->further;
    }

  text = g_strdup_printf (ngettext ("%u of %u step done", "%u of %u steps done", n_steps),
                          n_finished, n_steps);
  gtk_progress_bar_set_fraction (self->progress, (double) n_finished / MAX (n_steps, 1));
  gtk_progress_bar_set_text (self->progress, text);
  sg_widget_set_label (GTK_WIDGET (self->progress), text);
  gtk_button_set_label (self->resume,
                        n_finished % MAX (n_steps, 1) == 0 ? _("Start the First Lesson")
                                                           : _("Continue Learning"));
  sg_widget_set_shown (self->reset, n_finished > 0, GTK_WIDGET (self->resume));
}

static void
on_reset (SgLearnPage *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
  GObject *dialog = sg_ask_to_confirm (
      window,
      _("Reset Progress?"),
         _("Every lesson and puzzle will be marked as not done, ready for the next pupil. Games are not affected."),
            _("_Reset"));

  sg_signal_follow (dialog, "response::confirm", sg_course_reset, self->session->course);
  sg_signal_follow (dialog, "response::confirm", sg_course_reset, self->session->puzzles);
}

static gboolean
sg_learn_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SG_LEARN_PAGE (widget)->resume));
}

static void
sg_learn_page_class_init (SgLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = sg_page_move_focus;
  widget_class->grab_focus = sg_learn_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, SG_UI_RESOURCE ("sg-learn-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SgLearnPage, resume);
  gtk_widget_class_bind_template_child (widget_class, SgLearnPage, progress);
  gtk_widget_class_bind_template_child (widget_class, SgLearnPage, basics);
  gtk_widget_class_bind_template_child (widget_class, SgLearnPage, further);
  gtk_widget_class_bind_template_child (widget_class, SgLearnPage, reset);
}

static void
sg_learn_page_init (SgLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sg_signal_follow (self->resume, "clicked", on_resume, self);
  sg_signal_follow (self->reset, "clicked", on_reset, self);
  sg_signal_follow (self->basics, "row-activated", on_row_activated, self);
  sg_signal_follow (self->further, "row-activated", on_row_activated, self);
}

GtkWidget *
sg_learn_page_new (SgSession *session)
{
  SgLearnPage *self = g_object_new (SG_TYPE_LEARN_PAGE, NULL);

  self->session = session;
  sg_signal_follow (session->course, "notify::finished-steps", update, self);
  update (self);
  return GTK_WIDGET (self);
}
