/* The review of a game. */
#include "ui/pages/sg-review-page.h"

#include "ui/board/sg-board-view.h"
#include "ui/board/sg-panel.h"
#include "ui/compat/sg-compat.h"
#include "ui/panels/sg-chance-graph.h"
#include "ui/shell/sg-window-games.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-widgets.h"
#include "words/sg-words.h"

struct _SgReviewPage
{
  AdwBin parent_instance;

  SgBoardView *board;
  SgPanel *panel;
  GtkDrawingArea *graph;
  GtkLabel *reason;
  GtkWidget *mistakes_heading;
  GtkBox *mistakes;
  GtkProgressBar *progress;
  GtkButton *toggle;
  GtkWidget *retry;

  GActionMap *actions;
  SgReview *review;
  gboolean listed;
};

G_DEFINE_FINAL_TYPE (SgReviewPage, sg_review_page, ADW_TYPE_BIN)

static void
update_board (SgReviewPage *self, int selected)
{
  SgGame *game = sg_review_get_game (self->review);
  SgScene scene;

  sg_scene_init (
      &scene,
      sg_game_get_position_at (game, selected >= 0 ? (guint) selected : sg_game_get_n_moves (game)),
      sg_game_get_players (game)->colours);
  if (selected >= 0)
    {
      SgMove played = sg_game_get_move (game, selected);
      SgMove shown = sg_review_is_costly (self->review, selected)
                         ? sg_review_get_judgement (self->review, selected)->best
                         : played;

      sg_scene_show_move (&scene, shown);
      scene.culprits = sg_spots_of (played.to) & ~scene.selected;
    }
  sg_board_view_set_scene (self->board, &scene);
}

static void
list_mistakes (SgReviewPage *self)
{
  guint indices[SG_REVIEW_MOST_MISTAKES];
  guint n =
      sg_review_is_running (self->review) ? 0 : sg_review_list_mistakes (self->review, indices);
  SgGame *game = sg_review_get_game (self->review);

  gtk_widget_set_visible (self->mistakes_heading, n > 0);
  sg_widget_remove_children (GTK_WIDGET (self->mistakes));
  for (guint i = 0; i < n; i++)
    {
      g_autofree char *name = sg_players_dup_label (
          sg_game_get_players (game), sg_game_get_position_at (game, indices[i])->mover);
      /* Translators: a move's number, and a player's name or colour. */
      g_autofree char *label = g_strdup_printf (_("Move %u: %s"), indices[i] + 1, name);
      g_autofree char *choice = g_strdup_printf ("%u", indices[i]);
      GtkWidget *button = sg_choice_button_new ("review.select", choice, label);

      gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                               PANGO_ELLIPSIZE_END);
      gtk_box_append (self->mistakes, button);
    }
}

static char *
dup_reason (SgReview *review, guint index)
{
  SgGame *game = sg_review_get_game (review);
  g_autofree char *number =
      g_strdup_printf (_("Move %u of %u"), index + 1, sg_game_get_n_moves (game));
  g_autofree char *played = sg_words_move (game, index);
  g_autofree char *reason = sg_review_dup_reason (review, index);

  return g_strconcat (number, "\n", played, " ", reason, NULL);
}

static void
update (SgReviewPage *self)
{
  gboolean running = sg_review_is_running (self->review);
  guint n_moves = sg_game_get_n_moves (sg_review_get_game (self->review));
  guint n_judged = sg_review_count_judged (self->review);
  int selected = sg_review_get_selected (self->review);
  g_autofree char *choice = g_strdup_printf ("%d", selected);
  g_autofree char *reason = selected >= 0 ? dup_reason (self->review, selected)
                                          : g_strdup (running ? _("Looking at each move…")
                                                              : _("No costly move was found."));

  gtk_progress_bar_set_fraction (self->progress, (double) n_judged / MAX (n_moves, 1));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), n_judged < n_moves);
  gtk_button_set_label (self->toggle, running ? _("Cancel") : _("Review the Rest"));
  sg_widget_set_shown (GTK_WIDGET (self->toggle), n_judged < n_moves, GTK_WIDGET (self->board));
  gtk_widget_set_sensitive (self->retry, selected >= 0);
  if (running || !self->listed)
    list_mistakes (self);
  self->listed = !running;
  sg_action_set_choice (self->actions, "select", choice);
  sg_action_set_enabled (self->actions, "previous", selected > 0);
  sg_action_set_enabled (self->actions, "next", selected + 1 < (int) n_judged);

  if (g_str_equal (reason, gtk_label_get_text (self->reason)))
    return;
  gtk_label_set_text (self->reason, reason);
  update_board (self, selected);
  if (selected >= 0)
    sg_panel_reveal (self->panel, GTK_WIDGET (self->reason));
  sg_announce (GTK_WIDGET (self), reason);
}

static void
on_select (GSimpleAction *action, GVariant *index, gpointer self)
{
  sg_review_select (SG_REVIEW_PAGE (self)->review,
                    (guint) g_ascii_strtoull (g_variant_get_string (index, NULL), NULL, 10));
}

static void
on_step (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SgReview *review = SG_REVIEW_PAGE (self)->review;
  int direction = g_str_equal (g_action_get_name (G_ACTION (action)), "next") ? 1 : -1;

  sg_review_select (review, sg_review_get_selected (review) + direction);
}

static void
on_toggle (SgReviewPage *self)
{
  sg_review_set_running (self->review, !sg_review_is_running (self->review));
}

static void
on_retry (SgReviewPage *self)
{
  sg_window_try_again (SG_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                       sg_review_get_game (self->review), sg_review_get_selected (self->review));
}

static gboolean
sg_review_page_grab_focus (GtkWidget *widget)
{
  SgReviewPage *self = SG_REVIEW_PAGE (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (GTK_WIDGET (self->toggle))
                                    ? GTK_WIDGET (self->toggle)
                                    : GTK_WIDGET (self->board));
}

static void
sg_review_page_finalize (GObject *object)
{
  g_object_unref (SG_REVIEW_PAGE (object)->review);
  G_OBJECT_CLASS (sg_review_page_parent_class)->finalize (object);
}

static void
sg_review_page_class_init (SgReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sg_review_page_finalize;
  widget_class->focus = sg_page_move_focus;
  widget_class->grab_focus = sg_review_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, SG_UI_RESOURCE ("sg-review-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SgReviewPage, board);
  gtk_widget_class_bind_template_child (widget_class, SgReviewPage, panel);
  gtk_widget_class_bind_template_child (widget_class, SgReviewPage, graph);
  gtk_widget_class_bind_template_child (widget_class, SgReviewPage, reason);
  gtk_widget_class_bind_template_child (widget_class, SgReviewPage, mistakes_heading);
  gtk_widget_class_bind_template_child (widget_class, SgReviewPage, mistakes);
  gtk_widget_class_bind_template_child (widget_class, SgReviewPage, progress);
  gtk_widget_class_bind_template_child (widget_class, SgReviewPage, toggle);
  gtk_widget_class_bind_template_child (widget_class, SgReviewPage, retry);
}

static void
sg_review_page_init (SgReviewPage *self)
{
  static const GActionEntry entries[] = { { "select", on_select, "s", "''" },
                                          { "previous", on_step },
                                          { "next", on_step } };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions =
      sg_widget_add_actions (GTK_WIDGET (self), "review", entries, G_N_ELEMENTS (entries));
  sg_signal_follow (self->toggle, "clicked", on_toggle, self);
  sg_signal_follow (self->retry, "clicked", on_retry, self);
}

GtkWidget *
sg_review_page_new (SgSession *session)
{
  SgReviewPage *self = g_object_new (SG_TYPE_REVIEW_PAGE, NULL);

  self->review = g_object_ref (session->review);
  sg_board_view_follow_settings (self->board, session->settings, TRUE);
  sg_chance_graph_attach (self->graph, self->review);
  sg_signal_follow (self->review, "changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
