/* The actions that pages with a board have in common. */
#include "ui/pages/sg-board-actions.h"
#include "session/sg-shared-pen.h"

#include "gestures/sg-wheel.h"
#include "play/sg-scene-words.h"
#include "ui/board/sg-board-link.h"
#include "ui/compat/sg-compat.h"
#include "ui/dialogs/sg-file-dialogs.h"
#include "ui/dialogs/sg-legal-moves-window.h"
#include "ui/panels/sg-stepper.h"
#include "ui/sound/sg-board-sound.h"
#include "ui/speech/sg-narrator.h"
#include "util/sg-language.h"

static SgPage *
get_page (SgBoardView *board)
{
  return SG_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (board), SG_TYPE_PAGE));
}

static void
step_forward (SgBoardView *board)
{
  sg_board_view_step (board, TRUE);
}

static void
step_back (SgBoardView *board)
{
  sg_board_view_step (board, FALSE);
}

static void
describe (SgBoardView *board)
{
  const SgScene *scene = sg_board_view_get_scene (board);
  SG_IN_LANGUAGE (scene->language);
  g_autofree char *board_text = sg_scene_describe (scene);
  g_autofree char *drawn = sg_drawing_describe (
      sg_pen_get_drawing (sg_shared_pen_get (sg_page_get_session (get_page (board)))));
  g_autofree char *text = g_strjoin (" ", board_text, drawn, NULL);

  sg_announce (GTK_WIDGET (board), text);
}

static void
export_board (SgBoardView *board)
{
  SgScene scene;

  sg_board_view_make_picture (board, &scene);
  sg_show_export (sg_page_get_window (get_page (board)), sg_page_get_session (get_page (board)),
                  &scene);
}

void
sg_page_add_board (SgPage *self, SgBoardView *board, gboolean turnable)
{
  static const SgAction actions[] = {
    SG_ACTION ("next-choice", step_forward, NULL),
    SG_ACTION ("previous-choice", step_back, NULL),
    SG_ACTION ("choose", sg_board_view_choose, NULL),
    SG_ACTION ("describe", describe, NULL),
    SG_ACTION ("trace", sg_board_view_trace, NULL),
    SG_ACTION ("export", export_board, NULL),
  };
  static const SgAction turn_board = SG_ACTION ("turn-board", sg_activity_turn_board, NULL);
  GSettings *settings = sg_session_get_settings (sg_page_get_session (self));

  sg_page_set_first_focus (self, board);
  sg_page_add_actions (self, board, NULL, actions, G_N_ELEMENTS (actions));
  g_settings_bind (settings, "show-coordinates", board, "coordinates", G_SETTINGS_BIND_GET);
  if (!turnable)
    return;
  sg_page_add_actions (self, sg_page_get_activity (self), NULL, &turn_board, 1);
  g_object_bind_property (sg_page_get_activity (self), "bottom", board, "bottom",
                          G_BINDING_SYNC_CREATE);
}

static void
list_moves (SgPage *page)
{
  sg_show_legal_moves (GTK_WIDGET (page), sg_activity_get_controller (sg_page_get_activity (page)));
}

/* X11 reports a touchpad's swipe as a wheel, with so many pixels to a notch. */
#define X11_NOTCH_PIXELS 15

static gboolean
on_scroll (GtkEventController *scroll, double dx, double dy, SgWheel *wheel)
{
  GdkDevice *device = gtk_event_controller_get_current_event_device (scroll);
  int step;

  if (gtk_event_controller_scroll_get_unit (GTK_EVENT_CONTROLLER_SCROLL (scroll))
      == GDK_SCROLL_UNIT_SURFACE)
    dy /= SG_WHEEL_PIXELS;
  else if (device != NULL && gdk_device_get_source (device) == GDK_SOURCE_TOUCHPAD)
    dy *= X11_NOTCH_PIXELS / SG_WHEEL_PIXELS;
  step = sg_wheel_roll (wheel, dy);
  return step != 0
         && sg_page_try_action (get_page (SG_BOARD_VIEW (gtk_event_controller_get_widget (scroll))),
                                step > 0 ? "rotate-right" : "rotate-left");
}

static void
on_scroll_end (SgWheel *wheel)
{
  *wheel = (SgWheel){ 0 };
}

static void
add_wheel (SgBoardView *board)
{
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  SgWheel *wheel = g_new0 (SgWheel, 1);

  g_object_set_data_full (G_OBJECT (scroll), "sg-wheel", wheel, g_free);
  g_signal_connect (scroll, "scroll", G_CALLBACK (on_scroll), wheel);
  g_signal_connect_swapped (scroll, "scroll-end", G_CALLBACK (on_scroll_end), wheel);
  gtk_widget_add_controller (GTK_WIDGET (board), scroll);
}

void
sg_page_add_controller (SgPage *self, SgBoardView *board)
{
  static const SgAction actions[] = {
    SG_ACTION ("rotate-left", sg_controller_rotate_left, "can-rotate"),
    SG_ACTION ("rotate-right", sg_controller_rotate_right, "can-rotate"),
    SG_ACTION ("another-way", sg_controller_another_way, "has-another-way"),
    SG_ACTION ("cancel", sg_controller_cancel, "can-cancel"),
    SG_ACTION ("move", sg_controller_confirm, "can-confirm"),
    SG_ACTION ("pass", sg_controller_pass, "can-pass"),
    SG_ACTION ("hint", sg_controller_hint, "can-hint"),
  };
  static const SgAction list = SG_ACTION ("list-moves", list_moves, "can-list-moves");
  SgController *controller = sg_activity_get_controller (sg_page_get_activity (self));

  sg_page_add_actions (self, controller, controller, actions, G_N_ELEMENTS (actions));
  sg_page_add_actions (self, self, controller, &list, 1);
  add_wheel (board);
  sg_stepper_follow_language (SG_STEPPER (sg_widget_find (GTK_WIDGET (self), SG_TYPE_STEPPER)),
                              controller);
  sg_board_link_to (board, controller);
  sg_board_add_sound (board, controller, sg_session_get_settings (sg_page_get_session (self)));
}

static void
on_spoke (GtkWidget *narrator, const char *line, GtkWidget *animal)
{
  sg_announce (animal, line);
  g_object_set (narrator, "news", line, NULL);
}

void
sg_page_add_narrator (SgPage *self, AdwBin *bin, gpointer source, SgAnimalView *animal)
{
  static const SgAction read = SG_ACTION ("read", sg_narrator_read, NULL);
  SgNarrator *narrator = g_object_new (SG_TYPE_NARRATOR, NULL);

  adw_bin_set_child (bin, GTK_WIDGET (narrator));
  sg_narrator_set_settings (narrator, sg_session_get_settings (sg_page_get_session (self)));
  g_object_bind_property (source, "script", narrator, "text", G_BINDING_SYNC_CREATE);
  g_object_bind_property (source, "news", narrator, "news", G_BINDING_SYNC_CREATE);
  g_object_bind_property (sg_activity_get_controller (sg_page_get_activity (self)), "language",
                          narrator, "language", G_BINDING_SYNC_CREATE);
  sg_page_add_actions (self, narrator, NULL, &read, 1);
  sg_signal_follow (animal, "spoke", on_spoke, narrator);
}

static SgGame *
dup_game (SgPage *page)
{
  return sg_activity_get_kind (sg_page_get_activity (page))
      ->iface->dup_game (sg_page_get_activity (page));
}

static void
save_as (SgPage *page)
{
  g_autoptr (SgGame) game = dup_game (page);

  sg_show_save_as (sg_page_get_window (page), sg_page_get_session (page), game);
}

static void
save (SgPage *page)
{
  g_autoptr (SgGame) game = dup_game (page);

  sg_save_or_ask (sg_page_get_window (page), sg_page_get_session (page), game);
}

void
sg_page_add_saving (SgPage *self, gpointer source, const char *enabled)
{
  const SgAction actions[] = { SG_ACTION ("save", save, enabled),
                               SG_ACTION ("save-as", save_as, enabled) };

  sg_page_add_actions (self, self, source, actions, G_N_ELEMENTS (actions));
}
