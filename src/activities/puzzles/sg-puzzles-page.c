/* The list of puzzles. */
#include "activities/puzzles/sg-puzzles-page.h"

#include "activities/lessons/sg-station-button.h"
#include "activities/puzzles/sg-puzzle-grid.h"
#include "ui/dialogs/sg-print.h"

struct _SgPuzzlesPage
{
  SgPage parent_instance;

  GtkBox *stations;
  AdwBin *numbers;

  SgPuzzlePicker *picker;
};

G_DEFINE_FINAL_TYPE (SgPuzzlesPage, sg_puzzles_page, SG_TYPE_PAGE)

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

  self->picker = sg_session_get_puzzle_picker (session);
  sg_page_add_actions (page, self, self->picker, &action, 1);
  sg_page_add_choice (page, self->picker, "picking");
  sg_page_add_choice (page, self->picker, "group");
  gtk_box_append (self->stations, sg_station_new (session, &daily, FALSE));
  if (exercises.step != NULL)
    gtk_box_append (self->stations, sg_station_new (session, &exercises, FALSE));
  adw_bin_set_child (self->numbers, sg_puzzle_grid_new (self->picker));
  sg_signal_follow (adw_bin_get_child (self->numbers), "activated", sg_session_open_puzzle,
                    session);
}

static gboolean
sg_puzzles_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (adw_bin_get_child (SG_PUZZLES_PAGE (widget)->numbers));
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
  sg_class_set_template (klass, "activities/puzzles/sg-puzzles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SgPuzzlesPage, stations);
  gtk_widget_class_bind_template_child (widget_class, SgPuzzlesPage, numbers);
}

static void
sg_puzzles_page_init (SgPuzzlesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
