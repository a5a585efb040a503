/* The list of puzzles. */
#include "ui/pages/sg-puzzles-page.h"

#include "ui/dialogs/sg-print.h"
#include "ui/widgets/sg-widgets.h"

enum
{
  COLUMNS = 5
};

struct _SgPuzzlesPage
{
  AdwBin parent_instance;

  GtkBox *groups;
  GtkToggleButton *choosing;
  GtkWidget *print;

  SgSession *session;
  /* Each has its puzzle as "step". */
  GPtrArray *buttons;
  /* The button of the puzzle that was shown last. */
  GtkWidget *current;
};

G_DEFINE_FINAL_TYPE (SgPuzzlesPage, sg_puzzles_page, ADW_TYPE_BIN)

static GPtrArray *
list_chosen (SgPuzzlesPage *self)
{
  GPtrArray *chosen = g_ptr_array_new ();

  for (guint i = 0; i < self->buttons->len; i++)
    if (gtk_toggle_button_get_active (self->buttons->pdata[i]))
      g_ptr_array_add (chosen, g_object_get_data (self->buttons->pdata[i], "step"));
  return chosen;
}

static void
on_toggled (SgPuzzlesPage *self, GObject *button)
{
  g_autoptr (GPtrArray) chosen = list_chosen (self);

  gtk_widget_set_sensitive (self->print, chosen->len > 0);
  if (!gtk_toggle_button_get_active (self->choosing)
      && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)))
    {
      sg_tutor_open (self->session->puzzle_tutor, g_object_get_data (button, "step"));
      sg_session_show (self->session, SG_PAGE_PUZZLE);
    }
}

static void
on_choosing (SgPuzzlesPage *self)
{
  gtk_widget_set_visible (self->print, gtk_toggle_button_get_active (self->choosing));
  for (guint i = 0; i < self->buttons->len; i++)
    gtk_toggle_button_set_active (self->buttons->pdata[i], FALSE);
}

static void
on_print (SgPuzzlesPage *self)
{
  g_autoptr (GPtrArray) chosen = list_chosen (self);

  sg_print_puzzles (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), chosen);
}

static GtkWidget *
make_button (SgPuzzlesPage *self, const SgStep *step)
{
  gboolean solved = sg_course_is_finished (self->session->puzzles, step);
  g_autofree char *text = g_strdup_printf ("%u%s", step->index + 1, solved ? " ✓" : "");
  /* Translators: a group such as "Win in Two", and a puzzle's number. */
  g_autofree char *label =
      g_strdup_printf (solved ? _("%s, puzzle %u, solved")
                              : _("%s, puzzle %u"), _(step->lesson->title), step->index + 1);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (text), NULL);

  sg_widget_set_label (button, label);
  sg_widget_set_css_class (button, "achieved", solved);
  g_object_set_data (G_OBJECT (button), "step", (gpointer) step);
  sg_signal_follow (button, "toggled", on_toggled, self);
  g_ptr_array_add (self->buttons, button);
  if (step == sg_tutor_get_step (self->session->puzzle_tutor))
    self->current = button;
  return button;
}

static void
add_group (SgPuzzlesPage *self, const SgLesson *group)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 6,
                                "column-spacing", 6, NULL);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label",
                                   _(group->title), "xalign", 0.0, "margin-top", 12, NULL);

  gtk_widget_add_css_class (title, "heading");
  gtk_widget_add_css_class (GTK_WIDGET (grid), "choices");
  for (int i = 0; i < (int) group->steps->len; i++)
    gtk_grid_attach (grid, make_button (self, sg_lesson_get_step (group, i)), i % COLUMNS,
                     i / COLUMNS, 1, 1);
  gtk_box_append (self->groups, title);
  gtk_box_append (self->groups, GTK_WIDGET (grid));
}

static gboolean
sg_puzzles_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SG_PUZZLES_PAGE (widget)->current);
}

static void
sg_puzzles_page_finalize (GObject *object)
{
  g_ptr_array_unref (SG_PUZZLES_PAGE (object)->buttons);
  G_OBJECT_CLASS (sg_puzzles_page_parent_class)->finalize (object);
}

static void
sg_puzzles_page_class_init (SgPuzzlesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sg_puzzles_page_finalize;
  widget_class->focus = sg_page_move_focus;
  widget_class->grab_focus = sg_puzzles_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, SG_UI_RESOURCE ("sg-puzzles-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SgPuzzlesPage, groups);
  gtk_widget_class_bind_template_child (widget_class, SgPuzzlesPage, choosing);
  gtk_widget_class_bind_template_child (widget_class, SgPuzzlesPage, print);
}

static void
sg_puzzles_page_init (SgPuzzlesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->buttons = g_ptr_array_new ();
  sg_signal_follow (self->choosing, "toggled", on_choosing, self);
  sg_signal_follow (self->print, "clicked", on_print, self);
}

GtkWidget *
sg_puzzles_page_new (SgSession *session)
{
  SgPuzzlesPage *self = g_object_new (SG_TYPE_PUZZLES_PAGE, NULL);

  self->session = session;
  for (guint i = 0; i < sg_course_get_n_lessons (session->puzzles); i++)
    add_group (self, sg_course_get_lesson (session->puzzles, i));
  return GTK_WIDGET (self);
}
