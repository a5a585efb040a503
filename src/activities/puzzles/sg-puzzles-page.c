/* Today's puzzle, and all the others as boards with their stars, the gentlest first. */
#include "activities/exercises/sg-exercises.h"
#include "activities/puzzles/sg-puzzle-groups.h"
#include "course/sg-puzzle.h"
#include "learn/sg-step-highlights.h"
#include "ui/board/sg-board-picture.h"
#include "ui/compat/sg-compat.h"
#include "ui/pages/sg-page.h"
#include "ui/panels/sg-stars.h"

#define PUZZLE_KEY "sg-puzzle"

struct _SgPuzzlesPage
{
  SgPage parent_instance;

  GtkBox *offers;
  AdwBin *groups;
  GtkGridView *view;

  /* Each item only carries a puzzle. */
  GListStore *items;
  guint group;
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
open_puzzle (SgPuzzlesPage *self, GObject *carrier)
{
  g_autofree char *id = sg_step_dup_id (g_object_get_data (carrier, PUZZLE_KEY));

  sg_open (sg_page_get_session (SG_PAGE (self)), "puzzle", id);
}

static void
on_activate (SgPuzzlesPage *self, guint position)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->items), position);

  open_puzzle (self, item);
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

static void
on_bind (SgPuzzlesPage *self, GtkListItem *item)
{
  const SgStep *puzzle = g_object_get_data (gtk_list_item_get_item (item), PUZZLE_KEY);
  g_autofree char *label = sg_puzzle_dup_label (puzzle, get_progress (self));
  GtkWidget *card = make_puzzle_card (self, puzzle, NULL);

  /* The keyboard stops at the grid's own item. */
  g_object_set (card, "focusable", FALSE, "has-frame", FALSE, NULL);
  sg_widget_set_label (card, label);
  gtk_list_item_set_child (item, card);
  sg_list_item_set_label (item, label);
}

static void
set_group (SgPuzzlesPage *self, guint group)
{
  SgCourse *course = sg_course_map_get_course (get_learner (self)->puzzles);
  g_autoptr (GPtrArray) puzzles = g_ptr_array_new ();
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  self->group = MIN (group, sg_course_get_n_lessons (course) - 1);
  *(guint *) sg_activity_get_state (sg_page_get_activity (SG_PAGE (self))) = self->group;
  g_ptr_array_extend (puzzles, sg_course_get_lesson (course, self->group)->steps, NULL, NULL);
  g_ptr_array_sort (puzzles, sg_puzzle_compare);
  for (guint i = 0; i < puzzles->len; i++)
    {
      g_ptr_array_add (items, g_object_new (G_TYPE_OBJECT, NULL));
      g_object_set_data (items->pdata[i], PUZZLE_KEY, puzzles->pdata[i]);
    }
  g_list_store_splice (self->items, 0, g_list_model_get_n_items (G_LIST_MODEL (self->items)),
                       items->pdata, items->len);
  sg_object_refresh (self);
}

static void
scroll_to_last (GtkWidget *page)
{
  SgPuzzlesPage *self = SG_PUZZLES_PAGE (page);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->items)); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->items), i);

      if (g_object_get_data (item, PUZZLE_KEY)
          == sg_tutor_get_step (get_learner (self)->puzzle_tutor))
        gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", i);
    }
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
  sg_page_set_first_focus (SG_PAGE (self), card);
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
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) model = NULL;

  self->items = sg_object_own (self, g_list_store_new (G_TYPE_OBJECT));
  model = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->items)));
  set_group (self, *(guint *) sg_activity_get_state (sg_page_get_activity (page)));
  sg_page_add_choice (page, self, "group");
  add_offers (self, session);
  adw_bin_set_child (self->groups,
                     sg_puzzle_groups_new (sg_course_map_get_course (get_learner (self)->puzzles)));
  sg_signal_follow (factory, "bind", on_bind, self);
  sg_signal_follow (self->view, "activate", on_activate, self);
  g_object_set (self->view, "factory", factory, "model", model, NULL);
  sg_widget_after_layout (GTK_WIDGET (self), scroll_to_last);
}

static void
sg_puzzles_page_class_init (SgPuzzlesPageClass *klass)
{
  static const SgProperty properties[] = { SG_FIELD ("group", SgPuzzlesPage, group, set_group) };

  SG_PAGE_CLASS (klass)->bind = sg_puzzles_page_bind;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "activities/puzzles/sg-puzzles-page.ui");
  SG_BIND_CHILDREN (klass, SgPuzzlesPage, offers, groups, view);
}
