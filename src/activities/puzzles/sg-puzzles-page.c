/* The puzzles, which of them are solved, and choosing some for a worksheet. */
#include "activities/exercises/sg-exercises.h"
#include "activities/lessons/sg-station-button.h"
#include "activities/puzzles/sg-puzzle-grid.h"
#include "paper/sg-worksheet.h"
#include "ui/dialogs/sg-print.h"
#include "ui/pages/sg-page.h"

struct _SgPuzzlesPage
{
  SgPage parent_instance;

  GtkBox *stations;
  AdwBin *numbers;

  SgPuzzlePicker *picker;
};

SG_DEFINE_PAGE (SgPuzzlesPage, sg_puzzles_page, PUZZLES_PAGE)

static void
print (SgPuzzlesPage *self)
{
  g_autoptr (GPtrArray) chosen = sg_puzzle_picker_list_chosen (self->picker);

  sg_print_paper (sg_page_get_window (SG_PAGE (self)),
                  sg_worksheet_new (NULL, chosen, SG_WHOLE_WORKSHEET));
}

static void
open_puzzle (SgSession *session, const SgStep *puzzle)
{
  sg_station_open (&(SgStation){ SG_STATION_PUZZLE, puzzle }, session);
}

static void
sg_puzzles_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction action = SG_ACTION ("print", print, "has-chosen");
  SgPuzzlesPage *self = SG_PUZZLES_PAGE (page);
  SgStation daily = { SG_STATION_PUZZLE,
                      sg_learner_find_daily_puzzle (sg_session_get_learner (session)) };
  SgStation exercises = { SG_STATION_EXERCISES, sg_exercises_find_next (session) };

  self->picker = sg_page_get_model (page);
  sg_page_add_actions (page, self, self->picker, &action, 1);
  sg_page_add_choice (page, self->picker, "picking");
  sg_page_add_choice (page, self->picker, "group");
  gtk_box_append (self->stations, sg_station_button_new (session, &daily, FALSE));
  if (exercises.step != NULL)
    gtk_box_append (self->stations, sg_station_button_new (session, &exercises, FALSE));
  adw_bin_set_child (self->numbers, sg_puzzle_grid_new (self->picker));
  sg_signal_follow (adw_bin_get_child (self->numbers), "activated", open_puzzle, session);
  sg_page_set_first_focus (page, adw_bin_get_child (self->numbers));
}

static void
sg_puzzles_page_class_init (SgPuzzlesPageClass *klass)
{
  SG_PAGE_CLASS (klass)->bind = sg_puzzles_page_bind;
  sg_class_set_template (klass, "activities/puzzles/sg-puzzles-page.ui");
  SG_BIND_CHILDREN (klass, SgPuzzlesPage, stations, numbers);
}
