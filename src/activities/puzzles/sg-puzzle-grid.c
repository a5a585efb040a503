/* The puzzles' groups and numbers. */
#include "activities/puzzles/sg-puzzle-grid.h"

#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-template.h"
#include "ui/widgets/sg-widgets.h"

struct _SgPuzzleGrid
{
  GtkBox parent_instance;

  GtkBox *groups;
  GtkGrid *grid;

  SgCourseMap *puzzles;
  SgPuzzlePicker *picker;
  /* The button of the puzzle that was shown last, if it is in the shown group. */
  GtkWidget *current;
};

G_DEFINE_FINAL_TYPE (SgPuzzleGrid, sg_puzzle_grid, GTK_TYPE_BOX)

static guint activated_signal;

#define ITEM_KEY "sg-item"

enum
{
  COLUMNS = 5
};

static void
on_clicked (SgPuzzleGrid *self, GObject *button)
{
  const SgStep *puzzle = sg_step_item_get_step (g_object_get_data (button, ITEM_KEY));

  if (sg_puzzle_picker_get_picking (self->picker))
    sg_puzzle_picker_toggle (self->picker, puzzle);
  else
    g_signal_emit (self, activated_signal, 0, puzzle);
}

static GtkWidget *
make_button (SgPuzzleGrid *self, SgStepItem *puzzle)
{
  GtkWidget *label = gtk_label_new (NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, NULL);

  g_object_bind_property (puzzle, "text", label, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (puzzle, "chosen", button, "active", G_BINDING_SYNC_CREATE);
  sg_widget_bind_label (button, puzzle, "sentence");
  sg_widget_bind_css_class (button, "achieved", puzzle, "done");
  g_object_set_data (G_OBJECT (button), ITEM_KEY, puzzle);
  sg_signal_follow (button, "clicked", on_clicked, self);
  if (sg_step_item_get_current (puzzle))
    self->current = button;
  return button;
}

static void
show_group (SgPuzzleGrid *self)
{
  const SgLesson *group = sg_course_get_lesson (sg_course_map_get_course (self->puzzles),
                                                sg_puzzle_picker_get_group (self->picker));

  self->current = NULL;
  sg_widget_remove_children (GTK_WIDGET (self->grid));
  for (int i = 0; i < (int) group->steps->len; i++)
    gtk_grid_attach (
        self->grid,
        make_button (self, sg_step_source_get_step_item (SG_STEP_SOURCE (self->puzzles),
                                                         sg_lesson_get_step (group, i))),
        i % COLUMNS, i / COLUMNS, 1, 1);
}

static void
add_groups (SgPuzzleGrid *self)
{
  SgCourse *course = sg_course_map_get_course (self->puzzles);

  for (guint i = 0; i < sg_course_get_n_lessons (course); i++)
    {
      const SgLesson *group = sg_course_get_lesson (course, i);
      guint n = sg_step_get_goal (sg_lesson_get_step (group, 0), 0)->n_turns;
      g_autofree char *text = g_strdup_printf (ngettext ("%u Move", "%u Moves", n), n);

      gtk_box_append (self->groups, sg_picture_button_new ("page.group", g_variant_new_uint32 (i),
                                                           gtk_label_new (text), _(group->title)));
    }
  sg_signal_follow (self->picker, "notify::group", show_group, self);
  show_group (self);
}

static gboolean
sg_puzzle_grid_grab_focus (GtkWidget *widget)
{
  SgPuzzleGrid *self = SG_PUZZLE_GRID (widget);

  return gtk_widget_grab_focus (self->current != NULL ? self->current
                                                      : gtk_grid_get_child_at (self->grid, 0, 0));
}

static void
sg_puzzle_grid_class_init (SgPuzzleGridClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = sg_puzzle_grid_grab_focus;
  activated_signal = sg_signal_new ("activated", SG_TYPE_PUZZLE_GRID, G_TYPE_POINTER);
}

static void
sg_puzzle_grid_init (SgPuzzleGrid *self)
{
  self->groups = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  self->grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 6,
                             "column-spacing", 6, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->groups), "linked");
  gtk_widget_add_css_class (GTK_WIDGET (self->groups), "choices");
  gtk_widget_add_css_class (GTK_WIDGET (self->grid), "choices");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->groups));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->grid));
}

GtkWidget *
sg_puzzle_grid_new (SgPuzzlePicker *picker)
{
  SgPuzzleGrid *self = g_object_new (SG_TYPE_PUZZLE_GRID, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 12, NULL);

  self->picker = picker;
  self->puzzles = sg_puzzle_picker_get_puzzles (picker);
  add_groups (self);
  return GTK_WIDGET (self);
}
