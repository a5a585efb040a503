/* The board on which the judge answers for one move. */
#include "ui/editor/sg-trial-page.h"

#include "ui/board/sg-stone-icon.h"
#include "ui/pages/sg-board-actions.h"

struct _SgTrialPage
{
  SgPage parent_instance;

  SgBoardView *board;
  GtkWidget *message;
  SgStoneIcon *mover;

  SgTrial *trial;
};

G_DEFINE_FINAL_TYPE (SgTrialPage, sg_trial_page, SG_TYPE_PAGE)

static void
sg_trial_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction restart = SG_ACTION ("restart", sg_trial_restart, NULL);
  SgPositionEditor *editor = sg_session_get_editor (session);
  SgTrialPage *self = SG_TRIAL_PAGE (page);

  self->trial = sg_session_get_trial (session);
  sg_page_add_board (page, self->board, TRUE);
  sg_page_add_controller (page, self->board, sg_trial_get_controller (self->trial));
  sg_page_add_actions (page, self->trial, NULL, &restart, 1);
  sg_stone_icon_set_colour (
      self->mover,
      sg_position_editor_get_colours (editor)[sg_position_editor_get_position (editor)->mover]);
  sg_widget_bind_css_class (self->message, "refused", self->trial, "refused");
  sg_widget_bind_css_class (self->message, "achieved", self->trial, "allowed");
}

static gboolean
sg_trial_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SG_TRIAL_PAGE (widget)->board));
}

static SgTrial *
get_trial (SgTrialPage *self)
{
  return self->trial;
}

static void
sg_trial_page_class_init (SgTrialPageClass *klass)
{
  static const SgProperty properties[] = { SG_OBJECT ("trial", sg_trial, get_trial, NULL) };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SG_PAGE_CLASS (klass)->bind = sg_trial_page_bind;
  widget_class->grab_focus = sg_trial_page_grab_focus;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "editor/sg-trial-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SgTrialPage, board);
  gtk_widget_class_bind_template_child (widget_class, SgTrialPage, message);
  gtk_widget_class_bind_template_child (widget_class, SgTrialPage, mover);
}

static void
sg_trial_page_init (SgTrialPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
