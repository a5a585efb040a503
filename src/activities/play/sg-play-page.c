/* The page on which a game is played, or the practice game. */
#include "activities/play/sg-clock-view.h"
#include "activities/play/sg-game-dialogs.h"
#include "activities/play/sg-move-list-view.h"
#include "activities/play/sg-play.h"
#include "activities/play/sg-score-row.h"
#include "activities/play/sg-seat-dialog.h"
#include "ui/board/sg-table-edges.h"
#include "ui/pages/sg-board-actions.h"
#include "ui/panels/sg-animal-stars.h"
#include "ui/panels/sg-panel.h"
#include "ui/panels/sg-price.h"
#include "ui/widgets/sg-model-box.h"

struct _SgPlayPage
{
  SgPage parent_instance;

  SgTableEdges *edges;
  SgBoardView *board;
  SgPanel *panel;
  SgClockView *clock;
  GtkWidget *message;
  AdwBin *narrator;
  AdwBin *edge_narrator;
  SgAnimalView *animal;
  GtkWidget *hint;
  SgModelBox *scoreboard;
  SgMoveListView *moves;
  GtkWidget *controls;
  GtkWidget *play_other;
  GtkWidget *play_again;
  GtkWidget *to_wall;
  GtkWidget *play_on;
  GtkWidget *review;
  GtkWidget *pause;
  GtkWidget *learn_rule;
  AdwBin *stars;
  GtkButton *hint_button;
  GtkButton *take_back;
  GtkButton *show_dots;

  SgGameHistory *history;
  SgCommentary *commentary;
  SgCompanion *companion;
  SgEnding *ending;
  SgGathering *gathering;
};

SG_DEFINE_PAGE (SgPlayPage, sg_play_page, PLAY_PAGE)

static void
reveal_answer (SgPlayPage *self)
{
  g_autofree char *hint = NULL;
  g_autofree char *line = sg_companion_dup_line (self->companion);
  gboolean warning = FALSE;
  gboolean won = FALSE;

  g_object_get (self->commentary, "warning", &warning, "hint", &hint, NULL);
  g_object_get (self->ending, "won", &won, NULL);
  if (warning || won)
    sg_panel_reveal (self->panel, self->message);
  else if (hint != NULL)
    sg_panel_reveal (self->panel, self->hint);
  /* In a low panel, the bar of an earlier position would push the chosen move out of view. */
  else if (sg_widget_holds_focus (GTK_WIDGET (self->moves)))
    sg_panel_reveal (self->panel, GTK_WIDGET (self->moves));
  else if (line != NULL)
    sg_panel_reveal (self->panel, GTK_WIDGET (self->animal));
}

/* After a loss it is never the moment, which appears only once it has been found. */
static void
suggest_way_on (GtkWidget *page, GParamSpec *pspec, GObject *ending)
{
  SgPlayPage *self = SG_PLAY_PAGE (page);
  gboolean leads_to_path = FALSE;
  gboolean lost = FALSE;
  gboolean plays_on = FALSE;

  g_object_get (ending, "lost", &lost, "leads-to-path", &leads_to_path, "offers-play-on", &plays_on,
                NULL);
  sg_widget_set_css_class (self->play_other, "suggested-action", !lost && !plays_on);
  sg_widget_set_css_class (self->play_again, "suggested-action",
                           !leads_to_path && !plays_on
                               && (lost || sg_ending_get_other_rung (self->ending) == 0));
}

static void
show_stars (GtkWidget *bin, GParamSpec *pspec, GObject *ending)
{
  guint stars = 0;

  g_object_get (ending, "stars", &stars, NULL);
  adw_bin_set_child (ADW_BIN (bin), stars != 0 ? sg_animal_stars_new (stars) : NULL);
}

static void
add_stakes (SgPlayPage *self, SgStakes *stakes)
{
  static const SgAction action = SG_ACTION ("show-dots", sg_stakes_show_dots, "withholds-dots");

  sg_page_add_actions (SG_PAGE (self), stakes, stakes, &action, 1);
  g_object_bind_property (stakes, "withholds-dots", self->show_dots, "visible",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (stakes, "undo-costs", self, "undo-costs", G_BINDING_SYNC_CREATE);
  sg_price_attach (self->hint_button, stakes, "hint-costs");
  sg_price_attach (self->take_back, stakes, "undo-costs");
  sg_price_attach (self->show_dots, stakes, "dots-cost");
  sg_widget_follow_property (self->stars, show_stars, self->ending, "stars");
}

static void
name_game (GtkWidget *page, GParamSpec *pspec, GObject *commentary)
{
  gboolean timed = FALSE;

  g_object_get (commentary, pspec->name, &timed, NULL);
  sg_page_set_title (SG_PAGE (page), timed ? _("Timed Game") : NULL);
}

static void
review (SgSession *session)
{
  sg_open (session, "review", NULL);
}

static void
open_moment (SgSession *session)
{
  sg_open (session, "moment", NULL);
}

static void
comment (SgPlayPage *self)
{
  sg_show_comment (sg_page_get_window (SG_PAGE (self)), self->history);
}

static void
end_game (SgPlayPage *self)
{
  sg_show_endings (sg_page_get_window (SG_PAGE (self)), self->history);
}

static void
play_again (SgPlayPage *self)
{
  sg_ask_who_plays_again (sg_page_get_window (SG_PAGE (self)),
                          sg_page_get_activity (SG_PAGE (self)));
}

static void
delete_variation (SgPlayPage *self)
{
  sg_show_delete_variation (sg_page_get_window (SG_PAGE (self)), self->history);
}

static void
add_actions (SgPlayPage *self, SgPage *page, SgSession *session)
{
  static const SgAction of_history[] = {
    SG_ACTION ("undo", sg_game_history_undo, "can-undo"),
    SG_ACTION ("redo", sg_game_history_redo, "can-redo"),
    SG_ACTION ("return", sg_game_history_return, "away"),
    SG_ACTION ("reopen", sg_game_history_reopen, "can-reopen"),
    SG_ACTION ("play-on", sg_game_history_play_on, NULL),
    SG_ACTION ("promote", sg_game_history_promote, "can-promote"),
  };
  static const SgAction with_dialogs[] = {
    SG_ACTION ("comment", comment, "has-moves"),
    SG_ACTION ("end-game", end_game, "can-end"),
    SG_ACTION ("play-again", play_again, NULL),
    SG_ACTION ("delete-variation", delete_variation, "in-variation"),
  };
  static const SgAction of_activity[] = {
    SG_ACTION ("learn-rule", sg_play_explain_refusal, "refused"),
    SG_ACTION ("play-other", sg_play_with_other, NULL),
  };
  static const SgAction pause = SG_ACTION ("pause", sg_live_game_toggle_pause, "offers-pause");
  static const SgAction look_back = SG_ACTION ("review", review, "can-review");
  static const SgAction moment = SG_ACTION ("moment", open_moment, "has-moment");

  sg_page_add_saving (page, NULL, NULL);
  sg_page_add_actions (page, self->history, self->history, of_history, G_N_ELEMENTS (of_history));
  sg_page_add_actions (page, self, self->history, with_dialogs, G_N_ELEMENTS (with_dialogs));
  sg_page_add_actions (page, sg_page_get_activity (page), self->commentary, of_activity,
                       G_N_ELEMENTS (of_activity));
  sg_page_add_actions (page, sg_page_get_model (page), self->commentary, &pause, 1);
  sg_page_add_actions (page, session, self->history, &look_back, 1);
  sg_page_add_actions (page, session, self->ending, &moment, 1);
  /* The key lights a whole path, which in a timed game the player must find. */
  g_object_bind_property (self->commentary, "in-timed-play", sg_page_find_action (page, "trace"),
                          "enabled", G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
}

static void
name_hint (GtkWidget *button, SgController *controller)
{
  sg_button_follow_language (button, controller, N_("Hint"), N_("A hint, in three presses (H)"));
}

static void
name_learn_rule (GtkWidget *button, SgController *controller)
{
  sg_button_follow_language (button, controller, N_("Learn This Rule"), NULL);
}

/* It speaks only while it is in sight, so it goes with the turn. */
static void
move_narrator (GtkWidget *page, GParamSpec *pspec, GObject *gathering)
{
  SgPlayPage *self = SG_PLAY_PAGE (page);
  g_autoptr (GtkWidget) narrator = NULL;
  gboolean at_edge = FALSE;
  AdwBin *from;

  g_object_get (gathering, "at-edge", &at_edge, NULL);
  from = at_edge ? self->narrator : self->edge_narrator;
  if (!g_set_object (&narrator, adw_bin_get_child (from)))
    return;
  adw_bin_set_child (from, NULL);
  adw_bin_set_child (at_edge ? self->edge_narrator : self->narrator, narrator);
}

/* The card is made when it is first needed. */
static void
make_edge_card (GtkWidget *page, GParamSpec *pspec, GObject *gathering)
{
  SgPlayPage *self = SG_PLAY_PAGE (page);
  SgController *controller = sg_game_history_get_controller (self->history);
  g_autoptr (GtkBuilder) builder = NULL;
  GtkWidget *card;
  guint edges = 0;

  g_object_get (gathering, "edges", &edges, NULL);
  if (edges == 0 || self->edge_narrator != NULL)
    return;
  builder = sg_build ("activities/play/sg-edge-card.ui", self->commentary);
  card = GTK_WIDGET (gtk_builder_get_object (builder, "card"));
  g_object_set (gtk_builder_get_object (builder, "controls"), "controller", controller, NULL);
  name_hint (GTK_WIDGET (gtk_builder_get_object (builder, "hint")), controller);
  sg_widget_bind_css_class (card, "refused", self->commentary, "warning");
  name_learn_rule (GTK_WIDGET (gtk_builder_get_object (builder, "learn_rule")), controller);
  self->edge_narrator = ADW_BIN (gtk_builder_get_object (builder, "narrator"));
  sg_table_edges_set_card (self->edges, card);
  sg_widget_follow_property (self, move_narrator, gathering, "at-edge");
}

/* What depends on the people at the table: their languages, and where they sit. */
static void
add_gathering (SgPlayPage *self, SgController *controller)
{
  SgPage *page = SG_PAGE (self);

  name_hint (GTK_WIDGET (self->hint_button), controller);
  name_learn_rule (self->learn_rule, controller);
  sg_widget_bind_label (self->pause, self->commentary, "pause-label");
  sg_widget_bind_label (self->play_on, self->ending, "play-on-label");
  sg_widget_bind_label (self->play_again, self->ending, "again-label");
  sg_widget_bind_label (self->review, self->ending, "review-label");
  sg_widget_bind_css_class (self, "bilingual", self->gathering, "bilingual");

  sg_page_add_switch (page, self->gathering, "face-to-face", "can-face");
  sg_widget_follow_property (self, make_edge_card, self->gathering, "edges");
  g_object_bind_property (self->gathering, "edges", self->edges, "sides", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->gathering, "edge", self->edges, "side", G_BINDING_SYNC_CREATE);
  g_object_bind_property (sg_page_get_activity (page), "bottom", self->edges, "bottom",
                          G_BINDING_SYNC_CREATE);
}

static void
sg_play_page_bind (SgPage *page, SgSession *session)
{
  SgPlayPage *self = SG_PLAY_PAGE (page);
  SgLiveGame *live = sg_page_get_model (page);
  gboolean coached = FALSE;

  self->history = sg_live_game_get_history (live);
  sg_model_box_set_factory (self->scoreboard, sg_score_row_new, self->history);
  self->gathering = sg_live_game_get_gathering (live);
  self->commentary = sg_live_game_get_commentary (live);
  self->companion = sg_live_game_get_companion (live);
  self->ending = sg_live_game_get_ending (live);
  g_object_get (self->commentary, "coached", &coached, NULL);
  if (!sg_play_is_at_table (session))
    sg_page_set_back_icon (page, "go-home-symbolic");
  if (coached)
    sg_page_set_title (page, _("Practice Game"));
  else if (sg_play_is_at_table (session))
    sg_page_set_title (page, _("Tournament"));
  else
    sg_widget_follow_property (page, name_game, self->commentary, "timed");
  sg_page_add_board (page, self->board, TRUE);
  sg_page_add_controller (page, self->board);
  sg_page_add_narrator (page, self->narrator, self->commentary, self->animal);
  add_actions (self, page, session);
  add_gathering (self, sg_live_game_get_controller (live));
  add_stakes (self, sg_live_game_get_stakes (live));

  g_object_set (self->controls, "controller", sg_live_game_get_controller (live), NULL);
  sg_widget_bind_css_class (self->message, "refused", self->commentary, "warning");
  sg_widget_bind_css_class (self->message, "victory", self->ending, "won");
  sg_widget_bind_label (self->play_other, self->ending, "other-label");
  sg_widget_follow_property (page, suggest_way_on, self->ending, "lost");
  sg_widget_follow_property (page, suggest_way_on, self->ending, "other-rung");
  sg_widget_follow_property (page, suggest_way_on, self->ending, "leads-to-path");
  sg_widget_follow_property (page, suggest_way_on, self->ending, "offers-play-on");
  gtk_widget_set_visible (self->to_wall, sg_play_is_at_table (session));
  gtk_widget_set_visible (self->play_again, !sg_play_is_at_table (session));
  sg_animal_view_follow (self->animal, self->companion);
  sg_clock_view_follow (self->clock, sg_live_game_get_clock (live));
  sg_move_list_view_follow (self->moves, self->history);
  sg_signal_follow (sg_live_game_get_controller (live), "event", reveal_answer, self);
  reveal_answer (self);
}

static void
sg_play_page_class_init (SgPlayPageClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT_FIELD ("history", sg_game_history, SgPlayPage, history, NULL),
    SG_OBJECT_FIELD ("commentary", sg_commentary, SgPlayPage, commentary, NULL),
    SG_OBJECT_FIELD ("companion", sg_companion, SgPlayPage, companion, NULL),
    SG_OBJECT_FIELD ("ending", sg_ending, SgPlayPage, ending, NULL),
    SG_OBJECT_FIELD ("gathering", sg_gathering, SgPlayPage, gathering, NULL),
  };

  SG_PAGE_CLASS (klass)->bind = sg_play_page_bind;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  g_type_ensure (SG_TYPE_CLOCK_VIEW);
  g_type_ensure (SG_TYPE_MOVE_LIST_VIEW);
  g_type_ensure (SG_TYPE_TABLE_EDGES);
  sg_class_set_template (klass, "activities/play/sg-play-page.ui");
  SG_BIND_CHILDREN (klass, SgPlayPage, board, panel, clock, message, narrator, hint, scoreboard,
                    moves);
  SG_BIND_CHILDREN (klass, SgPlayPage, animal, controls, play_other, play_again, to_wall);
  SG_BIND_CHILDREN (klass, SgPlayPage, stars, hint_button, take_back, show_dots);
  SG_BIND_CHILDREN (klass, SgPlayPage, edges, play_on, review, pause, learn_rule);
}
