/* The buttons of a turn, with their keys and the wheel. */
#include "ui/board/sg-turn-controls.h"

#include "ui/board/sg-legal-moves-window.h"
#include "ui/widgets/sg-actions.h"
#include "ui/widgets/sg-widgets.h"

struct _SgTurnControls
{
  GtkBox parent_instance;

  GtkWidget *another_way;
  GtkWidget *move_row;
  GtkWidget *pass;

  GActionMap *actions;
  GtkWidget *board;
  SgTurn *turn;
  /* The window of legal moves, which must not outlive the turn as it was. */
  GtkWindow *list;
};

G_DEFINE_FINAL_TYPE (SgTurnControls, sg_turn_controls, GTK_TYPE_BOX)

static void
close_list (SgTurnControls *self)
{
  GtkWindow *list = self->list;

  g_clear_weak_pointer (&self->list);
  if (list != NULL)
    gtk_window_destroy (list);
}

static void
on_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (SgTurn) turn = g_object_ref (SG_TURN_CONTROLS (data)->turn);
  const char *name = g_action_get_name (G_ACTION (action));

  if (g_str_equal (name, "left"))
    sg_turn_rotate (turn, -1);
  else if (g_str_equal (name, "right"))
    sg_turn_rotate (turn, 1);
  else if (g_str_equal (name, "another-way"))
    sg_turn_another_way (turn);
  else if (g_str_equal (name, "cancel"))
    sg_turn_cancel (turn);
  else if (g_str_equal (name, "move"))
    sg_turn_play (turn);
  else if (g_str_equal (name, "list"))
    g_set_weak_pointer (&SG_TURN_CONTROLS (data)->list,
                        sg_show_legal_moves (GTK_WINDOW (gtk_widget_get_root (data)), turn));
  else
    sg_turn_pass (turn);
}

static const GActionEntry action_entries[] = {
  { "left", on_action },   { "right", on_action }, { "another-way", on_action },
  { "cancel", on_action }, { "move", on_action },  { "pass", on_action },
  { "list", on_action },
};

static gboolean
on_scroll (SgTurnControls *self, double dx, double dy)
{
  return dy != 0 && sg_action_try (self->actions, dy > 0 ? "right" : "left");
}

static void
sg_turn_controls_dispose (GObject *object)
{
  close_list (SG_TURN_CONTROLS (object));
  g_clear_object (&SG_TURN_CONTROLS (object)->turn);
  G_OBJECT_CLASS (sg_turn_controls_parent_class)->dispose (object);
}

static void
sg_turn_controls_class_init (SgTurnControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sg_turn_controls_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SG_UI_RESOURCE ("sg-turn-controls.ui"));
  gtk_widget_class_bind_template_child (widget_class, SgTurnControls, another_way);
  gtk_widget_class_bind_template_child (widget_class, SgTurnControls, move_row);
  gtk_widget_class_bind_template_child (widget_class, SgTurnControls, pass);
}

static void
sg_turn_controls_init (SgTurnControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = sg_widget_add_actions (GTK_WIDGET (self), "turn", action_entries,
                                         G_N_ELEMENTS (action_entries));
}

void
sg_turn_controls_attach (SgTurnControls *self, GtkWidget *page, SgBoardView *board)
{
  static const SgKey keys[] = { { "r", "right" },       { "<Shift>r", "left" },
                                { "a", "another-way" }, { "Escape", "cancel" },
                                { "m", "move" },        { "p", "pass" },
                                { "l", "list" } };
  GtkEventController *wheel = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

  self->board = GTK_WIDGET (board);
  sg_widget_add_keys (page, self->actions, keys, G_N_ELEMENTS (keys));
  sg_signal_follow (wheel, "scroll", on_scroll, self);
  gtk_widget_add_controller (self->board, wheel);
}

void
sg_turn_controls_update (SgTurnControls *self, SgTurn *turn, gboolean offer_pass)
{
  SgPhase phase = turn != NULL ? sg_turn_get_phase (turn) : SG_PHASE_OVER;
  gboolean moving = phase >= SG_PHASE_START;
  /* Between a person's turns the buttons stay, so that the panel does not jump. */
  gboolean waiting = phase == SG_PHASE_COMPUTER && sg_game_has_person (sg_turn_get_game (turn));
  gboolean passing = phase == SG_PHASE_MUST_PASS || (moving && offer_pass);

  /* After a move, the next one begins on the board. */
  if (phase <= SG_PHASE_START && sg_widget_holds_focus (GTK_WIDGET (self)))
    gtk_widget_grab_focus (self->board);
  close_list (self);

  g_set_object (&self->turn, turn);
  sg_action_set_enabled (self->actions, "left", moving && sg_turn_can_rotate (turn));
  sg_action_set_enabled (self->actions, "right", moving && sg_turn_can_rotate (turn));
  sg_action_set_enabled (self->actions, "another-way", moving && sg_turn_has_another_way (turn));
  sg_action_set_enabled (self->actions, "cancel", turn != NULL && sg_turn_can_cancel (turn));
  sg_action_set_enabled (self->actions, "move", moving && sg_turn_can_play (turn));
  sg_action_set_enabled (self->actions, "pass", passing);
  sg_action_set_enabled (self->actions, "list", moving || passing);

  sg_widget_set_shown (self->another_way, moving && sg_turn_has_another_way (turn), self->board);
  gtk_widget_set_visible (self->move_row, moving || waiting);
  gtk_widget_set_visible (self->pass, passing);
  gtk_widget_set_visible (GTK_WIDGET (self), moving || waiting || passing);
}
