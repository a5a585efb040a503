/* Today's puzzle, and all the others as boards with their stars, the gentlest first. */
#include <math.h>

#include "activities/exercises/sg-exercises.h"
#include "activities/lessons/sg-tutoring.h"
#include "activities/puzzles/sg-puzzle-groups.h"
#include "course/sg-puzzle.h"
#include "learn/sg-step-highlights.h"
#include "ui/board/sg-board-picture.h"
#include "ui/pages/sg-page.h"
#include "ui/panels/sg-stars.h"

#define PUZZLE_KEY "sg-puzzle"

struct _SgPuzzlesPage
{
  SgPage parent_instance;

  GtkBox *offers;
  AdwBin *groups;
  GtkScrolledWindow *scroller;
  GtkFlowBox *boards;

  guint group;
  guint n_boards;
};

SG_DEFINE_PAGE (SgPuzzlesPage, sg_puzzles_page, PUZZLES_PAGE)

static SgLearner *
get_learner (SgPuzzlesPage *self)
{
  return sg_session_get_learner (sg_page_get_session (SG_PAGE (self)));
}

static SgProgress *
get_progress (SgPuzzlesPage *self)
{
  return sg_course_map_get_progress (get_learner (self)->puzzles);
}

static void
open_puzzle (SgPuzzlesPage *self, GObject *card)
{
  sg_tutoring_open_step (sg_page_get_session (SG_PAGE (self)), "puzzle",
                         g_object_get_data (card, PUZZLE_KEY));
}

/* A board, with a title beside it or else with its star below. */
static GtkWidget *
make_card (const SgStep *step, const char *title)
{
  GtkBox *box = GTK_BOX (
      gtk_box_new (title != NULL ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, 2));
  SgScene scene;

  sg_scene_init_for_step (&scene, step);
  gtk_box_append (box, sg_board_picture_new_for_scene (&scene));
  if (title != NULL)
    gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "hexpand",
                                       TRUE, "justify", GTK_JUSTIFY_CENTER, NULL));
  return g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);
}

static GtkWidget *
make_puzzle_card (SgPuzzlesPage *self, const SgStep *puzzle, const char *title)
{
  GtkWidget *card = make_card (puzzle, title);
  SgStarRow star = { 1, sg_progress_has (get_progress (self), puzzle),
                     sg_progress_has_star (get_progress (self), puzzle) };

  gtk_box_append (GTK_BOX (gtk_button_get_child (GTK_BUTTON (card))), sg_stars_new (star));
  g_object_set_data (G_OBJECT (card), PUZZLE_KEY, (gpointer) puzzle);
  sg_signal_follow (card, "clicked", open_puzzle, self);
  return card;
}

/* A board that is transparent is not painted. All rows are as high, so a board's share of the list
 * is about its share of the height. */
static void
reveal_boards (GtkWidget *widget)
{
  SgPuzzlesPage *self = SG_PUZZLES_PAGE (widget);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);
  double page = gtk_adjustment_get_page_size (scroll);
  GtkFlowBoxChild *child;

  for (int i = 0; (child = gtk_flow_box_get_child_at_index (self->boards, i)) != NULL; i++)
    if (fabs (gtk_adjustment_get_upper (scroll) * i / self->n_boards
              - gtk_adjustment_get_value (scroll) - page / 2)
        < 1.25 * page)
      gtk_widget_set_opacity (GTK_WIDGET (child), 1);
}

/* The keyboard begins at the puzzle that has just been solved. */
static void
add_board (SgPuzzlesPage *self, const SgStep *puzzle)
{
  g_autofree char *label = sg_puzzle_dup_label (puzzle, get_progress (self));
  GtkWidget *card = make_puzzle_card (self, puzzle, NULL);

  gtk_button_set_has_frame (GTK_BUTTON (card), FALSE);
  sg_widget_set_label (card, label);
  gtk_flow_box_append (self->boards, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable", FALSE,
                                                   "opacity", 0.0, "child", card, NULL));
  if (puzzle == sg_tutor_get_step (get_learner (self)->puzzle_tutor)
      && sg_progress_has (get_progress (self), puzzle))
    sg_page_set_first_focus (SG_PAGE (self), card);
}

static void
set_group (SgPuzzlesPage *self, guint group)
{
  SgCourse *course = sg_course_map_get_course (get_learner (self)->puzzles);
  g_autoptr (GPtrArray) puzzles = NULL;
  GtkWidget *old;

  self->group = MIN (group, sg_course_get_n_lessons (course) - 1);
  *(guint *) sg_activity_get_state (sg_page_get_activity (SG_PAGE (self))) = self->group;
  puzzles = sg_lesson_list_in_order (sg_course_get_lesson (course, self->group));
  sg_page_set_first_focus (SG_PAGE (self), gtk_widget_get_first_child (GTK_WIDGET (self->offers)));
  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->boards))) != NULL)
    gtk_flow_box_remove (self->boards, old);
  self->n_boards = puzzles->len;
  for (guint i = 0; i < puzzles->len; i++)
    add_board (self, puzzles->pdata[i]);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  sg_widget_after_layout (GTK_WIDGET (self), reveal_boards);
  sg_object_refresh (self);
}

static void
add_offers (SgPuzzlesPage *self, SgSession *session)
{
  const SgStep *daily = sg_learner_find_daily_puzzle (get_learner (self));
  const SgStep *exercise = sg_exercises_find_next (session);
  g_autofree char *label =
      g_strjoin (", ", _("Today’s Puzzle"),
                 sg_progress_has (get_progress (self), daily) ? _("Solved!") : NULL, NULL);
  GtkWidget *card = make_puzzle_card (self, daily, _("Today’s Puzzle"));

  sg_widget_set_label (card, label);
  gtk_box_append (self->offers, card);
  if (exercise == NULL)
    return;
  card = make_card (exercise, _("Exercises"));
  sg_widget_set_label (card, _("Exercises"));
  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (card), "win.page::exercises");
  gtk_box_append (self->offers, card);
}

static void
sg_puzzles_page_bind (SgPage *page, SgSession *session)
{
  SgPuzzlesPage *self = SG_PUZZLES_PAGE (page);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);

  add_offers (self, session);
  set_group (self, *(guint *) sg_activity_get_state (sg_page_get_activity (page)));
  sg_page_add_own_choice (page, "group");
  adw_bin_set_child (self->groups,
                     sg_puzzle_groups_new (sg_course_map_get_course (get_learner (self)->puzzles)));
  sg_signal_follow (scroll, "changed", reveal_boards, self);
  sg_signal_follow (scroll, "value-changed", reveal_boards, self);
}

static void
sg_puzzles_page_class_init (SgPuzzlesPageClass *klass)
{
  static const SgProperty properties[] = { SG_FIELD ("group", SgPuzzlesPage, group, set_group) };

  SG_PAGE_CLASS (klass)->bind = sg_puzzles_page_bind;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "activities/puzzles/sg-puzzles-page.ui");
  SG_BIND_CHILDREN (klass, SgPuzzlesPage, offers, groups, scroller, boards);
}
