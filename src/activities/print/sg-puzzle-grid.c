/* The puzzles' numbers. */
#include "activities/print/sg-puzzle-grid.h"

#include "activities/puzzles/sg-puzzle-groups.h"
#include "ui/widgets/sg-widgets.h"

#define PUZZLE_KEY "sg-puzzle"

enum
{
  COLUMNS = 5
};

static void
on_clicked (SgPuzzlePicker *picker, GObject *button)
{
  sg_puzzle_picker_toggle (picker, g_object_get_data (button, PUZZLE_KEY));
}

static GtkWidget *
make_button (SgPuzzlePicker *picker, const SgStep *puzzle)
{
  g_autofree char *number = g_strdup_printf ("%u", puzzle->index + 1);
  g_autofree char *label = sg_puzzle_dup_label (puzzle, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (number),
                                    "active", sg_puzzle_picker_has (picker, puzzle), NULL);

  sg_widget_set_label (button, label);
  g_object_set_data (G_OBJECT (button), PUZZLE_KEY, (gpointer) puzzle);
  sg_signal_follow (button, "clicked", on_clicked, picker);
  return button;
}

static void
show_group (GtkGrid *grid, GParamSpec *pspec, SgPuzzlePicker *picker)
{
  const SgLesson *group = sg_puzzle_picker_get_group (picker);

  sg_widget_remove_children (GTK_WIDGET (grid));
  for (int i = 0; i < (int) group->steps->len; i++)
    gtk_grid_attach (grid, make_button (picker, sg_lesson_get_step (group, i)), i % COLUMNS,
                     i / COLUMNS, 1, 1);
}

GtkWidget *
sg_puzzle_grid_new (SgPuzzlePicker *picker)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 6,
                                "column-spacing", 6, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (grid), "choices");
  gtk_box_append (box, sg_puzzle_groups_new (sg_puzzle_picker_get_puzzles (picker)));
  gtk_box_append (box, GTK_WIDGET (grid));
  sg_signal_follow (picker, "notify::group", show_group, grid);
  show_group (grid, NULL, picker);
  return GTK_WIDGET (box);
}
