/* One move to try again after a loss. The review, with its figures, is a tap away. */
#include "activities/review/sg-moment.h"
#include "activities/review/sg-reviewing.h"
#include "ui/pages/sg-board-actions.h"
#include "ui/panels/sg-panel.h"

struct _SgMomentPage
{
  SgPage parent_instance;

  SgBoardView *board;
  SgPanel *panel;
  SgAnimalView *animal;
  GtkWidget *advice;
  AdwBin *narrator;
  GtkWidget *controls;
  GtkWidget *try_it;
  GtkWidget *done;
};

SG_DEFINE_PAGE (SgMomentPage, sg_moment_page, MOMENT_PAGE)

static void
review (SgSession *session)
{
  sg_open (session, "review", NULL);
}

static void
reveal_news (SgMomentPage *self)
{
  sg_panel_reveal (self->panel, gtk_widget_get_visible (self->advice) ? self->advice
                                                                      : GTK_WIDGET (self->animal));
}

static void
on_event (SgMomentPage *self, const SgEvent *event)
{
  if (sg_event_is_move (event) && gtk_widget_get_visible (self->done))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
sg_moment_page_grab_focus (GtkWidget *widget)
{
  SgMomentPage *self = SG_MOMENT_PAGE (widget);

  if (gtk_widget_get_visible (self->done))
    return gtk_widget_child_focus (self->done, GTK_DIR_TAB_FORWARD);
  return gtk_widget_grab_focus (gtk_widget_get_visible (self->try_it) ? self->try_it
                                                                      : GTK_WIDGET (self->board));
}

static void
sg_moment_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction actions[] = {
    SG_ACTION ("try", sg_moment_try, "watching"),
    SG_ACTION ("show-me", sg_moment_show_me, "trying"),
  };
  static const SgAction look_back = SG_ACTION ("review", review, NULL);
  static const SgAction play_on = SG_ACTION ("play-on", sg_reviewing_play_on, "can-play-on");
  SgMomentPage *self = SG_MOMENT_PAGE (page);
  SgMoment *moment = sg_page_get_model (page);

  sg_page_add_board (page, self->board, TRUE);
  sg_page_add_controller (page, self->board);
  sg_page_add_narrator (page, self->narrator, moment, self->animal);
  sg_page_add_actions (page, moment, moment, actions, G_N_ELEMENTS (actions));
  sg_page_add_actions (page, sg_page_get_activity (page), moment, &play_on, 1);
  sg_page_add_actions (page, session, NULL, &look_back, 1);
  g_object_set (self->controls, "controller", sg_moment_get_controller (moment), NULL);
  sg_animal_view_follow (self->animal, moment);
  sg_signal_follow (moment, "notify::news", reveal_news, self);
  sg_signal_follow (sg_moment_get_controller (moment), "event", on_event, self);
}

static void
sg_moment_page_class_init (SgMomentPageClass *klass)
{
  SG_PAGE_CLASS (klass)->bind = sg_moment_page_bind;
  GTK_WIDGET_CLASS (klass)->grab_focus = sg_moment_page_grab_focus;
  sg_class_set_template (klass, "activities/review/sg-moment-page.ui");
  SG_BIND_CHILDREN (klass, SgMomentPage, board, panel, animal, advice, narrator, controls, try_it,
                    done);
}
