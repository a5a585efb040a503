/* The page on which a game is played, or the practice game. */
#include "activities/play/sg-play-page.h"

#include "activities/play/sg-clock-view.h"
#include "activities/play/sg-game-dialogs.h"
#include "activities/play/sg-move-list-view.h"
#include "activities/play/sg-score-row.h"
#include "ui/pages/sg-board-actions.h"
#include "ui/panels/sg-panel.h"
#include "ui/widgets/sg-model-box.h"

struct _SgPlayPage
{
  SgPage parent_instance;

  SgBoardView *board;
  SgPanel *panel;
  SgClockView *clock;
  GtkWidget *message;
  AdwBin *narrator;
  GtkWidget *remark;
  SgModelBox *scoreboard;
  SgMoveListView *moves;
  GtkWidget *play_again;

  SgController *controller;
};

G_DEFINE_FINAL_TYPE (SgPlayPage, sg_play_page, SG_TYPE_PAGE)

static char *
name_pause (SgPlayPage *self, gboolean paused)
{
  return g_strdup (paused ? _("Play On") : _("Pause"));
}

static void
reveal_answer (SgPlayPage *self)
{
  g_autofree char *remark = NULL;
  gboolean warning = FALSE;
  guint first_win = 0;

  g_object_get (self->controller, "warning", &warning, "remark", &remark, "first-win", &first_win,
                NULL);
  if (warning || first_win > 0)
    sg_panel_reveal (self->panel, self->message);
  else if (remark != NULL
           && sg_turn_get_phase (sg_controller_get_turn (self->controller)) <= SG_PHASE_START)
    sg_panel_reveal (self->panel, self->remark);
  /* In a low panel, the bar of an earlier position would push the chosen move out of view. */
  else if (sg_widget_holds_focus (GTK_WIDGET (self->moves)))
    sg_panel_reveal (self->panel, GTK_WIDGET (self->moves));
}

static void
name_game (GtkWidget *page, GParamSpec *pspec, GObject *controller)
{
  gboolean match = FALSE;

  g_object_get (controller, pspec->name, &match, NULL);
  sg_page_set_title (SG_PAGE (page), match ? _("Tournament Game") : NULL);
}

static void
review (SgSession *session)
{
  sg_session_show (session, SG_PAGE_REVIEW);
}

static void
comment (SgPlayPage *self)
{
  sg_show_comment (sg_page_get_window (SG_PAGE (self)), self->controller);
}

static void
end_game (SgPlayPage *self)
{
  sg_show_endings (sg_page_get_window (SG_PAGE (self)), self->controller);
}

static void
delete_variation (SgPlayPage *self)
{
  sg_show_delete_variation (sg_page_get_window (SG_PAGE (self)), self->controller);
}

static void
sg_play_page_bind (SgPage *page, SgSession *session)
{
  static const SgAction of_controller[] = {
    SG_ACTION ("undo", sg_controller_undo, "can-undo"),
    SG_ACTION ("redo", sg_controller_redo, "can-redo"),
    SG_ACTION ("pause", sg_controller_toggle_pause, "offers-pause"),
    SG_ACTION ("return", sg_controller_return, "away"),
    SG_ACTION ("reopen", sg_controller_reopen, "can-reopen"),
    SG_ACTION ("promote", sg_controller_promote, "can-promote"),
  };
  static const SgAction with_dialogs[] = {
    SG_ACTION ("comment", comment, "has-moves"),
    SG_ACTION ("end-game", end_game, "can-end"),
    SG_ACTION ("delete-variation", delete_variation, "in-variation"),
  };
  static const SgAction of_session[] = {
    SG_ACTION ("learn-rule", sg_session_explain_refusal, "refused"),
    SG_ACTION ("review", review, "can-review"),
    SG_ACTION ("play-again", sg_session_play_again, NULL),
    SG_ACTION ("learn", sg_session_open_next, "over"),
  };
  SgPlayPage *self = SG_PLAY_PAGE (page);

  self->controller = sg_session_get_controller (session);
  if (sg_session_get_page (session) == SG_PAGE_PRACTICE)
    {
      sg_page_set_title (page, _("Practice Game"));
      sg_page_add_narrator (page, self->narrator, self->controller);
    }
  else
    {
      sg_page_set_back_icon (page, "go-home-symbolic");
      sg_widget_follow_property (page, name_game, self->controller, "match");
      gtk_widget_add_css_class (self->play_again, "suggested-action");
    }

  sg_page_add_board (page, self->board, TRUE);
  sg_page_add_controller (page, self->board, self->controller);
  sg_page_add_saving (page, NULL, NULL);
  sg_page_add_actions (page, self->controller, self->controller, of_controller,
                       G_N_ELEMENTS (of_controller));
  sg_page_add_actions (page, self, self->controller, with_dialogs, G_N_ELEMENTS (with_dialogs));
  sg_page_add_actions (page, session, self->controller, of_session, G_N_ELEMENTS (of_session));

  /* The key lights a whole path, which in a match the player must find. */
  g_object_bind_property (self->controller, "in-match", sg_page_find_action (page, "trace"),
                          "enabled", G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);

  sg_widget_bind_css_class (self->message, "refused", self->controller, "warning");
  sg_widget_bind_css_class (self->message, "achieved", self->controller, "won");
  sg_clock_view_follow (self->clock, sg_controller_get_clock (self->controller));
  sg_move_list_view_follow (self->moves, self->controller);
  sg_signal_follow (self->controller, "event", reveal_answer, self);
  reveal_answer (self);
}

static gboolean
sg_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SG_PLAY_PAGE (widget)->board));
}

static SgController *
get_controller (SgPlayPage *self)
{
  return self->controller;
}

static void
sg_play_page_class_init (SgPlayPageClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT ("controller", sg_controller, get_controller, NULL),
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SG_PAGE_CLASS (klass)->bind = sg_play_page_bind;
  widget_class->grab_focus = sg_play_page_grab_focus;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "activities/play/sg-play-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, panel);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, clock);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, message);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, narrator);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, remark);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, moves);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, play_again);
  gtk_widget_class_bind_template_callback (widget_class, name_pause);
}

static void
sg_play_page_init (SgPlayPage *self)
{
  g_type_ensure (SG_TYPE_CLOCK_VIEW);
  gtk_widget_init_template (GTK_WIDGET (self));
  sg_model_box_set_factory (self->scoreboard, sg_score_row_new, NULL);
}
