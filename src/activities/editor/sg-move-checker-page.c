/* Is This Move Allowed?, for the edited position. */
#include "activities/editor/sg-editing.h"
#include "activities/editor/sg-move-checker.h"
#include "ui/board/sg-stone-icon.h"
#include "ui/pages/sg-board-actions.h"

struct _SgMoveCheckerPage
{
  SgPage parent_instance;

  SgBoardView *board;
  GtkWidget *message;
  SgStoneIcon *mover;
};

SG_DEFINE_PAGE (SgMoveCheckerPage, sg_move_checker_page, MOVE_CHECKER_PAGE)

static void
sg_move_checker_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction restart = SG_ACTION ("restart", sg_move_checker_restart, NULL);
  SgPositionEditor *editor = sg_editing_get_editor (session);
  SgMoveCheckerPage *self = SG_MOVE_CHECKER_PAGE (page);

  sg_page_add_board (page, self->board, TRUE);
  sg_page_add_controller (page, self->board);
  sg_page_add_actions (page, sg_page_get_model (page), NULL, &restart, 1);
  sg_stone_icon_set_colour (
      self->mover,
      sg_position_editor_get_colours (editor)[sg_position_editor_get_position (editor)->mover]);
  sg_widget_bind_css_class (self->message, "refused", sg_page_get_model (page), "refused");
  sg_widget_bind_css_class (self->message, "achieved", sg_page_get_model (page), "allowed");
}

static void
sg_move_checker_page_class_init (SgMoveCheckerPageClass *klass)
{
  SG_PAGE_CLASS (klass)->bind = sg_move_checker_page_bind;
  sg_class_set_template (klass, "activities/editor/sg-move-checker-page.ui");
  SG_BIND_CHILDREN (klass, SgMoveCheckerPage, board, message, mover);
}
