/* The list of puzzles. */
#include "ui/pages/sg-puzzles-page.h"

#include "ui/dialogs/sg-print.h"
#include "ui/widgets/sg-model-box.h"

struct _SgPuzzlesPage
{
  SgPage parent_instance;

  SgModelBox *groups;

  SgCourseMap *puzzles;
  SgPuzzlePicker *picker;
  /* The button of the puzzle that was shown last. */
  GtkWidget *current;
};

G_DEFINE_FINAL_TYPE (SgPuzzlesPage, sg_puzzles_page, SG_TYPE_PAGE)

#define ITEM_KEY "sg-item"

enum
{
  COLUMNS = 5
};

static void
on_clicked (SgPuzzlesPage *self, GObject *button)
{
  const SgStep *puzzle = sg_step_item_get_step (g_object_get_data (button, ITEM_KEY));

  if (sg_puzzle_picker_get_picking (self->picker))
    sg_puzzle_picker_toggle (self->picker, puzzle);
  else
    sg_session_open_puzzle (sg_page_get_session (SG_PAGE (self)), puzzle);
}

static GtkWidget *
make_button (SgPuzzlesPage *self, SgStepItem *puzzle)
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

static GtkWidget *
make_group (gpointer group, gpointer self)
{
  GtkWidget *row = sg_build_row ("pages/sg-puzzle-group.ui", group);
  GListModel *puzzles = sg_lesson_item_get_steps (group);

  for (int i = 0; i < (int) g_list_model_get_n_items (puzzles); i++)
    {
      g_autoptr (SgStepItem) puzzle = g_list_model_get_item (puzzles, i);

      gtk_grid_attach (GTK_GRID (gtk_widget_get_last_child (row)), make_button (self, puzzle),
                       i % COLUMNS, i / COLUMNS, 1, 1);
    }
  return row;
}

static void
print (SgPuzzlesPage *self)
{
  g_autoptr (GPtrArray) chosen = sg_puzzle_picker_list_chosen (self->picker);

  sg_print_puzzles (sg_page_get_window (SG_PAGE (self)), chosen);
}

static void
sg_puzzles_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction action = SG_ACTION ("print", print, "has-chosen");
  SgPuzzlesPage *self = SG_PUZZLES_PAGE (page);

  self->puzzles = sg_session_get_puzzles (session);
  self->picker = sg_session_get_puzzle_picker (session);
  sg_page_add_actions (page, self, self->picker, &action, 1);
  sg_page_add_choice (page, self->picker, "picking");
}

static gboolean
sg_puzzles_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SG_PUZZLES_PAGE (widget)->current);
}

static SgCourseMap *
get_puzzles (SgPuzzlesPage *self)
{
  return self->puzzles;
}

static SgPuzzlePicker *
get_picker (SgPuzzlesPage *self)
{
  return self->picker;
}

static void
sg_puzzles_page_class_init (SgPuzzlesPageClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT ("puzzles", sg_course_map, get_puzzles, NULL),
    SG_OBJECT ("picker", sg_puzzle_picker, get_picker, NULL),
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SG_PAGE_CLASS (klass)->bind = sg_puzzles_page_bind;
  widget_class->grab_focus = sg_puzzles_page_grab_focus;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "pages/sg-puzzles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SgPuzzlesPage, groups);
}

static void
sg_puzzles_page_init (SgPuzzlesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sg_model_box_set_factory (self->groups, make_group, self);
}
