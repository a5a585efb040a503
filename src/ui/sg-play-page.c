/* The page on which the game on the table is played. */
#include "ui/sg-play-page.h"

#include "model/sg-words.h"
#include "ui/sg-move-list-view.h"
#include "ui/sg-scoreboard.h"
#include "ui/sg-stone-icon.h"
#include "ui/sg-turn-controls.h"
#include "ui/sg-turn-scene.h"
#include "ui/sg-widgets.h"

struct _SgPlayPage
{
  AdwBin parent_instance;

  SgBoardView *board;
  GtkWidget *message;
  SgStoneIcon *stone;
  GtkLabel *headline;
  GtkLabel *advice;
  GtkWidget *learn_rule;
  SgScoreboard *scoreboard;
  SgMoveListView *moves;
  SgTurnControls *controls;
  GtkWidget *result;

  SgSession *session;
  SgTable *table;
};

G_DEFINE_FINAL_TYPE (SgPlayPage, sg_play_page, ADW_TYPE_BIN)

static void
update (SgPlayPage *self)
{
  SgTurn *turn = sg_table_get_turn (self->table);
  SgGame *game = sg_turn_get_game (turn);
  SgStatus status = sg_game_get_status (game);
  const SgVerdict *refusal = sg_turn_get_refusal (turn);
  g_autofree char *headline = sg_words_headline (game);
  SgScene scene;

  sg_scene_init_for_turn (&scene, turn);
  sg_board_view_show_turn (self->board, &scene, turn);

  sg_stone_icon_set_colour (self->stone, scene.colours[scene.active]);
  gtk_widget_set_visible (GTK_WIDGET (self->stone),
                          status == SG_STATUS_PLAYING || status == SG_STATUS_WON);
  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->advice, sg_words_advice (turn));
  sg_widget_set_css_class (self->message, "refused",
                           refusal != NULL && status == SG_STATUS_PLAYING);
  sg_widget_set_css_class (self->message, "achieved", status == SG_STATUS_WON);
  sg_widget_set_shown (self->learn_rule,
                       refusal != NULL
                           && sg_course_explain (self->session->course, refusal->reason) != NULL,
                       GTK_WIDGET (self->board));

  sg_scoreboard_update (self->scoreboard, game);
  sg_turn_controls_update (self->controls, turn, FALSE);
  sg_widget_set_shown (self->result, status != SG_STATUS_PLAYING, GTK_WIDGET (self->board));
}

static void
on_replaced (SgPlayPage *self)
{
  sg_move_list_view_set_game (self->moves, sg_table_get_game (self->table));
}

static void
on_moved (SgPlayPage *self)
{
  sg_board_view_play_last_move (self->board, sg_table_get_game (self->table));
}

static void
on_activated (SgPlayPage *self, guint spot)
{
  sg_turn_tap (sg_table_get_turn (self->table), spot);
}

static void
on_dropped (SgPlayPage *self, guint place)
{
  sg_turn_lay (sg_table_get_turn (self->table), place);
}

static void
on_learn_rule (SgPlayPage *self)
{
  sg_session_explain (self->session, sg_turn_get_refusal (sg_table_get_turn (self->table))->reason);
}

static gboolean
sg_play_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SG_PLAY_PAGE (widget)->board));
}

static void
sg_play_page_class_init (SgPlayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = sg_play_page_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, SG_UI_RESOURCE ("sg-play-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, board);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, message);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, stone);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, headline);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, advice);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, learn_rule);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, moves);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, controls);
  gtk_widget_class_bind_template_child (widget_class, SgPlayPage, result);
}

static void
sg_play_page_init (SgPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sg_turn_controls_attach (self->controls, GTK_WIDGET (self), self->board);
  sg_signal_follow (self->board, "activated", on_activated, self);
  sg_signal_follow (self->board, "dropped", on_dropped, self);
  sg_signal_follow (self->learn_rule, "clicked", on_learn_rule, self);
}

GtkWidget *
sg_play_page_new (SgSession *session)
{
  SgPlayPage *self = g_object_new (SG_TYPE_PLAY_PAGE, NULL);

  self->session = session;
  self->table = session->table;
  g_settings_bind (session->settings, "show-coordinates", self->board, "coordinates",
                   G_SETTINGS_BIND_GET);
  sg_signal_follow (self->table, "replaced", on_replaced, self);
  sg_signal_follow (self->table, "moved", on_moved, self);
  sg_signal_follow (self->table, "changed", update, self);
  on_replaced (self);
  update (self);
  return GTK_WIDGET (self);
}
