/* The session's review: a graph of the chances, and the costliest moves on the board. */
#include "activities/play/sg-move-list-view.h"
#include "activities/review/sg-chance-graph.h"
#include "activities/review/sg-reviewing.h"
#include "ui/pages/sg-board-actions.h"
#include "ui/panels/sg-panel.h"

struct _SgReviewPage
{
  SgPage parent_instance;

  SgBoardView *board;
  SgPanel *panel;
  GtkDrawingArea *graph;
  GtkWidget *message;
  GtkWidget *played;
  GtkWidget *better;
  GtkWidget *retry;
  SgMoveListView *moves;

  SgReview *review;
};

SG_DEFINE_PAGE (SgReviewPage, sg_review_page, REVIEW_PAGE)

static void
reveal_message (GtkWidget *page, GParamSpec *pspec, GObject *review)
{
  SgReviewPage *self = SG_REVIEW_PAGE (page);

  sg_panel_reveal (self->panel, self->message);
}

static void
find_better (SgReviewPage *self)
{
  sg_review_find_better (self->review);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
select_row (SgReviewPage *self)
{
  sg_move_list_view_select (self->moves, sg_review_get_selected (self->review));
}

static void
on_row_selected (SgReview *review, GParamSpec *pspec, GtkSingleSelection *rows)
{
  if (gtk_single_selection_get_selected (rows) != sg_review_get_selected (review))
    sg_review_select (review, gtk_single_selection_get_selected (rows));
}

/* The list names its moves by coordinates, so here the board always has them. */
static void
add_moves (SgReviewPage *self)
{
  GtkSingleSelection *rows = sg_move_list_view_list_line (
      self->moves, sg_report_get_line (sg_review_get_report (self->review)));

  g_settings_unbind (self->board, "coordinates");
  g_object_set (self->board, "coordinates", TRUE, NULL);
  select_row (self);
  sg_signal_follow (rows, "notify::selected", on_row_selected, self->review);
  sg_signal_follow (self->review, "changed", select_row, self);
}

static void
sg_review_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction actions[] = {
    SG_ACTION ("show-played", sg_review_show_played, "has-selected"),
    SG_ACTION ("show-better", sg_review_show_better, "costly"),
    SG_ACTION ("previous-badge", sg_review_select_previous_badge, "has-previous-badge"),
    SG_ACTION ("next-badge", sg_review_select_next_badge, "has-next-badge"),
    SG_ACTION ("previous", sg_review_select_previous, NULL),
    SG_ACTION ("next", sg_review_select_next, NULL),
  };
  static const SgAction find = SG_ACTION ("find-better", find_better, "costly");
  static const SgAction retry = SG_ACTION ("retry", sg_reviewing_retry, "has-selected");
  SgReviewPage *self = SG_REVIEW_PAGE (page);

  self->review = sg_page_get_model (page);
  sg_page_add_board (page, self->board, TRUE);
  sg_page_add_controller (page, self->board);
  sg_board_view_use_as_preview (self->board);
  sg_page_add_actions (page, self->review, self->review, actions, G_N_ELEMENTS (actions));
  sg_page_add_actions (page, self, self->review, &find, 1);
  /* A copy of a pupil's game has no board to play on. */
  if (sg_activity_get_source (sg_page_get_activity (page)) != NULL)
    sg_page_add_actions (page, sg_page_get_activity (page), self->review, &retry, 1);
  else
    {
      gtk_widget_set_visible (self->retry, FALSE);
      gtk_box_set_homogeneous (GTK_BOX (gtk_widget_get_parent (self->retry)), TRUE);
    }

  add_moves (self);
  sg_chance_graph_attach (self->graph, self->review);
  sg_widget_bind_css_class (self->message, "achieved", self->review, "praising");
  sg_widget_bind_css_class (self->message, "refused", self->review, "warning");
  sg_widget_bind_css_class (self->played, "showing", self->review, "shows-played");
  sg_widget_bind_css_class (self->better, "showing", self->review, "shows-better");
  sg_widget_follow_property (self, reveal_message, self->review, "reason");
}

static void
sg_review_page_class_init (SgReviewPageClass *klass)
{
  SG_PAGE_CLASS (klass)->bind = sg_review_page_bind;
  g_type_ensure (SG_TYPE_MOVE_LIST_VIEW);
  sg_class_set_template (klass, "activities/review/sg-review-page.ui");
  SG_BIND_CHILDREN (klass, SgReviewPage, board, panel, graph, message, played, better, retry,
                    moves);
}
