/* A pupil's wrong tries on the board. */
#include "activities/needs/sg-replay.h"
#include "ui/pages/sg-board-actions.h"
#include "ui/panels/sg-stepper.h"

struct _SgReplayPage
{
  SgPage parent_instance;

  SgBoardView *board;
};

SG_DEFINE_PAGE (SgReplayPage, sg_replay_page, REPLAY_PAGE)

static void
sg_replay_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction actions[] = {
    SG_ACTION ("previous", sg_replay_go_back, "can-go-back"),
    SG_ACTION ("next", sg_replay_go_on, "can-go-on"),
    SG_ACTION ("repeat", sg_replay_repeat, NULL),
  };
  SgReplayPage *self = SG_REPLAY_PAGE (page);
  SgReplay *replay = sg_page_get_model (page);

  g_object_bind_property (replay, "pupil", page, "title", G_BINDING_SYNC_CREATE);
  sg_page_add_board (page, self->board, FALSE);
  sg_page_add_controller (page, self->board);
  /* Nothing can be chosen on this board. */
  sg_stepper_retire (SG_STEPPER (sg_widget_find (GTK_WIDGET (page), SG_TYPE_STEPPER)));
  sg_page_add_actions (page, replay, replay, actions, G_N_ELEMENTS (actions));
}

static void
sg_replay_page_class_init (SgReplayPageClass *klass)
{
  SG_PAGE_CLASS (klass)->bind = sg_replay_page_bind;
  g_type_ensure (SG_TYPE_REPLAY);
  sg_class_set_template (klass, "activities/needs/sg-replay-page.ui");
  SG_BIND_CHILDREN (klass, SgReplayPage, board);
}
