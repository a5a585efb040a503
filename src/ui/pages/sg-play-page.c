/* The page on which a table's game is played, with the coach's remarks in the practice game. */
#include "ui/pages/sg-play-page.h"

#include "play/sg-coach.h"
#include "ui/board/sg-panel.h"
#include "ui/board/sg-stone-icon.h"
#include "ui/board/sg-turn-controls.h"
#include "ui/board/sg-turn-scene.h"
#include "ui/compat/sg-compat.h"
#include "ui/panels/sg-move-list-view.h"
#include "ui/panels/sg-scoreboard.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-widgets.h"
#include "words/sg-words.h"

struct _SgPlayPage
{
  AdwBin parent_instance;

  SgBoardView *board;
  SgPanel *panel;
  GtkWidget *message;
  SgStoneIcon *stone;
  GtkLabel *headline;
  GtkWidget *hint;
  GtkLabel *advice;
  GtkWidget *learn_rule;
  GtkLabel *remark;
  SgScoreboard *scoreboard;
  SgMoveListView *moves;
  SgTurnControls *controls;
  GtkWidget *take_back;
  GtkButton *pause;
  GtkWidget *result;

  GActionMap *actions;
  SgSession *session;
  SgController *table;
  gboolean coached;
  /* Whether the last move is still to be announced, and what was announced last. */
  gboolean just_moved;
  char *announced;
};

G_DEFINE_FINAL_TYPE (SgPlayPage, sg_play_page, ADW_TYPE_BIN)

static SgOpponent *
get_opponent (SgPlayPage *self)
{
  return sg_controller_get_opponent (self->table);
}

/* The hint's words, or else the coach's. `rings` gets what they point at. */
static char *
dup_remark (SgPlayPage *self, SgSpotSet *rings)
{
  SgHint *hint = sg_controller_get_hint (self->table);
  char *text = sg_hint_dup_text (hint);

  *rings = sg_hint_get_rings (hint);
  return text == NULL && self->coached
             ? sg_coach_dup_remark (sg_controller_get_game (self->table), rings)
             : text;
}

static void
announce (SgPlayPage *self, const char *headline, const char *advice, const char *remark)
{
  SgTurn *turn = sg_controller_get_turn (self->table);
  SgGame *game = sg_turn_get_game (turn);
  g_autofree char *move =
      self->just_moved ? sg_words_move (game, sg_game_get_cursor (game) - 1) : NULL;
  g_autofree char *choice = sg_words_choice (turn);
  gboolean fresh = !sg_turn_can_cancel (turn);
  const char *parts[] = { move, fresh ? headline : NULL, choice,
                          fresh || !self->coached ? remark : NULL, advice };
  g_autofree char *text = sg_join_sentences (parts + 1, G_N_ELEMENTS (parts) - 1);
  g_autofree char *whole = sg_join_sentences (parts, G_N_ELEMENTS (parts));

  /* A refusal is repeated as often as the mistake is. */
  if (move != NULL || sg_turn_get_refusal (turn) != NULL || g_strcmp0 (text, self->announced) != 0)
    sg_announce (GTK_WIDGET (self), whole);
  g_free (self->announced);
  self->announced = g_steal_pointer (&text);
  self->just_moved = FALSE;
}

static void
update_buttons (SgPlayPage *self, gboolean has_mistake)
{
  SgTurn *turn = sg_controller_get_turn (self->table);
  SgGame *game = sg_turn_get_game (turn);
  const SgVerdict *refusal = sg_turn_get_refusal (turn);
  GtkWidget *board = GTK_WIDGET (self->board);
  gboolean paused = sg_opponent_get_paused (get_opponent (self));
  gboolean playing = sg_game_get_status (game) == SG_STATUS_PLAYING;

  sg_turn_controls_update (self->controls, turn, FALSE);
  sg_action_set_enabled (self->actions, "hint",
                         sg_hint_can_ask (sg_controller_get_hint (self->table)));
  sg_widget_set_shown (self->hint, playing && sg_game_has_person (game), board);
  sg_widget_set_shown (self->learn_rule,
                       playing && refusal != NULL
                           && sg_course_explain (self->session->course, refusal->reason) != NULL,
                       board);
  sg_widget_set_shown (self->take_back, has_mistake, board);
  gtk_button_set_label (self->pause, paused ? _("Play On") : _("Pause"));
  sg_widget_set_shown (GTK_WIDGET (self->pause), playing && (paused || !sg_game_has_person (game)),
                       board);
  sg_widget_set_shown (self->result, !playing, board);
}

static void
update (SgPlayPage *self)
{
  SgTurn *turn = sg_controller_get_turn (self->table);
  SgGame *game = sg_turn_get_game (turn);
  SgStatus status = sg_game_get_status (game);
  gboolean paused = sg_opponent_get_paused (get_opponent (self));
  const char *mistake = self->coached && paused ? sg_coach_find_mistake (game) : NULL;
  const char *advice = mistake != NULL ? mistake
                                       : paused
                           ? _("The computer waits until you press Play On.")
                           : sg_words_advice (turn);
  g_autofree char *headline = sg_words_headline (game);
  g_autofree char *remark = NULL;
  SgScene scene;

  sg_scene_init_for_turn (&scene, turn);
  remark = dup_remark (self, &scene.ringed);
  scene.ringed &= ~scene.selected;
  scene.offers &= ~scene.ringed;
  sg_board_view_show_turn (self->board, &scene, turn);
  sg_opponent_set_board_busy (get_opponent (self), sg_board_view_is_moving (self->board));

  sg_stone_icon_set_colour (self->stone, scene.colours[scene.active]);
  gtk_widget_set_visible (GTK_WIDGET (self->stone),
                          status == SG_STATUS_PLAYING || status == SG_STATUS_WON);
  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->advice, advice);
  sg_label_show_text (self->remark, remark);
  sg_widget_set_css_class (
      self->message, "refused",
      mistake != NULL || (sg_turn_get_refusal (turn) != NULL && status == SG_STATUS_PLAYING));
  sg_widget_set_css_class (self->message, "achieved", status == SG_STATUS_WON);
  sg_scoreboard_update (self->scoreboard, game);
  update_buttons (self, mistake != NULL);
  if (mistake != NULL || sg_turn_get_refusal (turn) != NULL)
    sg_panel_reveal (self->panel, self->message);
  else if (remark != NULL && sg_turn_get_phase (turn) <= SG_PHASE_START)
    sg_panel_reveal (self->panel, GTK_WIDGET (self->remark));
  announce (self, headline, advice, remark);
}

static void
on_replaced (SgPlayPage *self)
{
  sg_move_list_view_set_game (self->moves, sg_controller_get_game (self->table));
  sg_opponent_set_watched (get_opponent (self), gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
on_moved (SgPlayPage *self)
{
  SgGame *game = sg_controller_get_game (self->table);

  self->just_moved = TRUE;
  sg_board_view_play_last_move (self->board, game);
  if (self->coached && sg_coach_find_mistake (game) != NULL)
    sg_opponent_set_paused (get_opponent (self), TRUE);
}

static void
on_settled (SgPlayPage *self)
{
  sg_opponent_set_board_busy (get_opponent (self), FALSE);
}

static void
on_activated (SgPlayPage *self, guint spot)
{
  sg_turn_tap (sg_controller_get_turn (self->table), spot);
}

static void
on_dropped (SgPlayPage *self, guint place)
{
  sg_turn_lay (sg_controller_get_turn (self->table), place);
}

static void
on_learn_rule (SgPlayPage *self)
{
  const SgVerdict *refusal = sg_turn_get_refusal (sg_controller_get_turn (self->table));

  if (refusal != NULL)
    sg_session_explain (self->session, refusal->reason);
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sg_hint_ask (sg_controller_get_hint (SG_PLAY_PAGE (self)->table));
}

static void
on_pause (SgPlayPage *self)
{
  sg_opponent_set_paused (get_opponent (self), !sg_opponent_get_paused (get_opponent (self)));
}

static void
sg_play_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sg_play_page_parent_class)->map (widget);
  sg_opponent_set_watched (get_opponent (SG_PLAY_PAGE (widget)), TRUE);
}

static void
sg_play_page_unmap (GtkWidget *widget)
{
  sg_opponent_set_watched (get_opponent (SG_PLAY_PAGE (widget)), FALSE);
  GTK_WIDGET_CLASS (sg_play_page_parent_class)->unmap (widget);
}

static gboolean
sg_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SG_PLAY_PAGE (widget)->board));
}

static void
sg_play_page_finalize (GObject *object)
{
  g_free (SG_PLAY_PAGE (object)->announced);
  G_OBJECT_CLASS (sg_play_page_parent_class)->finalize (object);
}

static void
sg_play_page_class_init (SgPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sg_play_page_finalize;
  widget_class->map = sg_play_page_map;
  widget_class->unmap = sg_play_page_unmap;
  widget_class->focus = sg_page_move_focus;
  widget_class->grab_focus = sg_play_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, SG_UI_RESOURCE ("sg-play-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, panel);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, message);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, stone);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, headline);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, hint);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, advice);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, learn_rule);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, remark);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, moves);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, controls);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, take_back);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, pause);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, result);
}

static void
sg_play_page_init (SgPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions =
      sg_widget_add_actions (GTK_WIDGET (self), "play", &(GActionEntry){ "hint", on_hint }, 1);
  sg_widget_add_keys (GTK_WIDGET (self), self->actions, &(SgKey){ "h", "hint" }, 1);
  sg_turn_controls_attach (self->controls, GTK_WIDGET (self), self->board);
  sg_signal_follow (self->board, "activated", on_activated, self);
  sg_signal_follow (self->board, "dropped", on_dropped, self);
  sg_signal_follow (self->board, "settled", on_settled, self);
  sg_signal_follow (self->learn_rule, "clicked", on_learn_rule, self);
  sg_signal_follow (self->pause, "clicked", on_pause, self);
}

GtkWidget *
sg_play_page_new (SgSession *session)
{
  SgPlayPage *self = g_object_new (SG_TYPE_PLAY_PAGE, NULL);

  self->session = session;
  self->table = sg_session_get_shown_table (session);
  self->coached = self->table == session->practice;
  sg_board_view_follow_settings (self->board, session->settings, TRUE);
  sg_signal_follow (self->table, "replaced", on_replaced, self);
  sg_signal_follow (self->table, "moved", on_moved, self);
  sg_signal_follow (self->table, "changed", update, self);
  on_replaced (self);
  update (self);
  return GTK_WIDGET (self);
}
