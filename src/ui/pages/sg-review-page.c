/* The review of a game. */
#include "ui/pages/sg-review-page.h"

#include "analysis/sg-mistake-item.h"
#include "ui/pages/sg-board-actions.h"
#include "ui/panels/sg-chance-graph.h"
#include "ui/panels/sg-panel.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-model-box.h"

struct _SgReviewPage
{
  SgPage parent_instance;

  SgBoardView *board;
  SgPanel *panel;
  GtkDrawingArea *graph;
  GtkWidget *reason;
  SgModelBox *mistakes;
  GtkWidget *toggle;

  SgReview *review;
};

G_DEFINE_FINAL_TYPE (SgReviewPage, sg_review_page, SG_TYPE_PAGE)

static GtkWidget *
make_mistake_button (gpointer mistake, gpointer data)
{
  GtkWidget *button = sg_choice_button_new (
      "page.selected", g_variant_new_uint32 (sg_mistake_item_get_index (mistake)), "");

  g_object_bind_property (mistake, "label", button, "label", G_BINDING_SYNC_CREATE);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_END);
  return button;
}

static char *
name_toggle (SgReviewPage *self, gboolean running)
{
  return g_strdup (running ? _("Cancel") : _("Review the Rest"));
}

static void
toggle (SgReview *review)
{
  sg_review_set_running (review, !sg_review_is_running (review));
}

static void
show_selected (GtkWidget *page, GParamSpec *pspec, GObject *review)
{
  SgReviewPage *self = SG_REVIEW_PAGE (page);
  SgScene scene;

  sg_review_make_scene (self->review, &scene);
  sg_board_view_set_scene (self->board, &scene);
  if (sg_review_get_selected (self->review) != SG_REVIEW_NO_MOVE)
    sg_panel_reveal (self->panel, self->reason);
}

static void
sg_review_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction actions[] = {
    SG_ACTION ("toggle", toggle, NULL),
    SG_ACTION ("previous", sg_review_select_previous, "has-previous"),
    SG_ACTION ("next", sg_review_select_next, "has-next"),
  };
  static const SgAction retry = SG_ACTION ("retry", sg_session_retry_reviewed, "has-selected");
  SgReviewPage *self = SG_REVIEW_PAGE (page);

  /* The session drops it a moment before this page goes. */
  self->review = g_object_ref (sg_session_get_review (session));
  sg_page_add_board (page, self->board, TRUE);
  sg_page_add_actions (page, self->review, self->review, actions, G_N_ELEMENTS (actions));
  sg_page_add_actions (page, session, self->review, &retry, 1);
  sg_page_add_choice (page, self->review, "selected");

  sg_chance_graph_attach (self->graph, self->review);
  sg_widget_follow_property (self, show_selected, self->review, "selected");
  sg_page_announce_property (page, self->review, "reason");
}

static gboolean
sg_review_page_grab_focus (GtkWidget *widget)
{
  SgReviewPage *self = SG_REVIEW_PAGE (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->toggle) ? self->toggle
                                                                      : GTK_WIDGET (self->board));
}

static SgReview *
get_review (SgReviewPage *self)
{
  return self->review;
}

static void
sg_review_page_finalize (GObject *object)
{
  g_clear_object (&SG_REVIEW_PAGE (object)->review);
  G_OBJECT_CLASS (sg_review_page_parent_class)->finalize (object);
}

static void
sg_review_page_class_init (SgReviewPageClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT ("review", sg_review, get_review, NULL),
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sg_review_page_finalize;
  SG_PAGE_CLASS (klass)->bind = sg_review_page_bind;
  widget_class->grab_focus = sg_review_page_grab_focus;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "pages/sg-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SgReviewPage, board);
  gtk_widget_class_bind_template_child (widget_class, SgReviewPage, panel);
  gtk_widget_class_bind_template_child (widget_class, SgReviewPage, graph);
  gtk_widget_class_bind_template_child (widget_class, SgReviewPage, reason);
  gtk_widget_class_bind_template_child (widget_class, SgReviewPage, mistakes);
  gtk_widget_class_bind_template_child (widget_class, SgReviewPage, toggle);
  gtk_widget_class_bind_template_callback (widget_class, name_toggle);
}

static void
sg_review_page_init (SgReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sg_model_box_set_factory (self->mistakes, make_mistake_button, NULL);
}
