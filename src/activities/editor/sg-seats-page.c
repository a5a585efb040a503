/* Play From Here: who sits at each side of the edited position. */
#include "activities/editor/sg-editing.h"
#include "ui/pages/sg-board-actions.h"
#include "ui/panels/sg-seat-row.h"

struct _SgSeatsPage
{
  SgPage parent_instance;

  SgBoardView *board;
  GtkBox *seats;
  GtkWidget *start;
};

SG_DEFINE_PAGE (SgSeatsPage, sg_seats_page, SEATS_PAGE)

static void
show_position (SgSeatsPage *self)
{
  SgPositionEditor *editor = sg_editing_get_editor (sg_page_get_session (SG_PAGE (self)));
  SgScene scene;

  sg_scene_init (&scene, sg_position_editor_get_position (editor),
                 sg_position_editor_get_colours (editor));
  sg_board_view_set_scene (self->board, &scene);
}

static void
sg_seats_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction start = SG_ACTION ("start", sg_editing_play_seated, NULL);
  SgSetup *seats = sg_position_editor_get_seats (sg_editing_get_editor (session));
  SgSeatsPage *self = SG_SEATS_PAGE (page);

  sg_page_add_board (page, self->board, TRUE);
  sg_page_add_actions (page, session, NULL, &start, 1);
  sg_board_view_use_as_preview (self->board);
  gtk_box_append (self->seats, sg_seat_rows_new (session, seats, FALSE));
  sg_signal_follow (seats, "changed", show_position, self);
  show_position (self);
  sg_page_set_first_focus (page, self->start);
}

static void
sg_seats_page_class_init (SgSeatsPageClass *klass)
{
  SG_PAGE_CLASS (klass)->bind = sg_seats_page_bind;
  sg_class_set_template (klass, "activities/editor/sg-seats-page.ui");
  SG_BIND_CHILDREN (klass, SgSeatsPage, board, seats, start);
}
