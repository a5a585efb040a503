/* The list of puzzles. */
#include "ui/pages/sg-puzzles-page.h"

#include "ui/dialogs/sg-print.h"
#include "ui/pages/sg-station.h"
#include "ui/widgets/sg-actions.h"

struct _SgPuzzlesPage
{
  SgPage parent_instance;

  GtkBox *stations;
  GtkBox *groups;
  GtkGrid *grid;

  SgCourseMap *puzzles;
  SgPuzzlePicker *picker;
  /* The button of the puzzle that was shown last, if it is in the shown group. */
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

static void
show_group (SgPuzzlesPage *self)
{
  const SgLesson *group = sg_course_get_lesson (sg_course_map_get_course (self->puzzles),
                                                sg_puzzle_picker_get_group (self->picker));

  self->current = NULL;
  sg_widget_remove_children (GTK_WIDGET (self->grid));
  for (int i = 0; i < (int) group->steps->len; i++)
    gtk_grid_attach (self->grid,
                     make_button (self, sg_track_get_step_item (SG_TRACK (self->puzzles),
                                                                sg_lesson_get_step (group, i))),
                     i % COLUMNS, i / COLUMNS, 1, 1);
}

static void
add_groups (SgPuzzlesPage *self)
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

static void
print (SgPuzzlesPage *self)
{
  g_autoptr (GPtrArray) chosen = sg_puzzle_picker_list_chosen (self->picker);

  sg_print_steps (sg_page_get_window (SG_PAGE (self)), NULL, chosen);
}

static void
sg_puzzles_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction action = SG_ACTION ("print", print, "has-chosen");
  SgPuzzlesPage *self = SG_PUZZLES_PAGE (page);
  SgActivity daily = { SG_PAGE_PUZZLE, sg_session_find_daily_puzzle (session) };
  SgActivity exercises = { SG_PAGE_EXERCISES, sg_session_find_exercise (session) };

  self->puzzles = sg_session_get_puzzles (session);
  self->picker = sg_session_get_puzzle_picker (session);
  sg_page_add_actions (page, self, self->picker, &action, 1);
  sg_page_add_choice (page, self->picker, "picking");
  sg_page_add_choice (page, self->picker, "group");
  gtk_box_append (self->stations, sg_station_new (session, &daily, FALSE));
  if (exercises.step != NULL)
    gtk_box_append (self->stations, sg_station_new (session, &exercises, FALSE));
  add_groups (self);
}

static gboolean
sg_puzzles_page_grab_focus (GtkWidget *widget)
{
  SgPuzzlesPage *self = SG_PUZZLES_PAGE (widget);

  return gtk_widget_grab_focus (self->current != NULL ? self->current
                                                      : gtk_grid_get_child_at (self->grid, 0, 0));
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
    SG_OBJECT ("picker", sg_puzzle_picker, get_picker, NULL),
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SG_PAGE_CLASS (klass)->bind = sg_puzzles_page_bind;
  widget_class->grab_focus = sg_puzzles_page_grab_focus;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "pages/sg-puzzles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SgPuzzlesPage, stations);
  gtk_widget_class_bind_template_child (widget_class, SgPuzzlesPage, groups);
  gtk_widget_class_bind_template_child (widget_class, SgPuzzlesPage, grid);
}

static void
sg_puzzles_page_init (SgPuzzlesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
