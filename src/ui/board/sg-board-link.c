/* Taps go from the board to the controller; events come back to two listeners. */
#include "ui/board/sg-board-link.h"

#include "game/sg-table.h"
#include "play/sg-scene-words.h"
#include "ui/compat/sg-compat.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

static void
animate (SgBoardView *board, const SgEvent *event, SgController *controller)
{
  SgBoardMotion *motion = sg_board_view_get_motion (board);
  SgScene scene;

  if (event->kind == SG_EVENT_ENDED && sg_controller_celebrates (controller))
    sg_board_motion_celebrate (motion, sg_game_find_subject (sg_controller_get_game (controller)));
  if (sg_event_is_consequence (event))
    return;
  if (sg_event_is_move (event))
    sg_board_motion_play_move (motion, event);

  sg_controller_make_scene (controller, &scene);
  sg_board_view_set_scene (board, &scene);
  if (event->kind == SG_EVENT_TILE_ROTATED)
    sg_board_motion_spin (motion, event->eighths);
  else if (event->kind == SG_EVENT_TILE_LAID
           && sg_turn_get_way_change (sg_controller_get_turn (controller)) == SG_WAY_OTHER_PLACE)
    sg_board_motion_pulse (motion, sg_spots_of (sg_scene_get_tile_spot (&scene)), SG_RGB_GOLD);
  else if (sg_controller_is_choosing (controller)
           && sg_turn_wants_tile (sg_controller_get_turn (controller)))
    sg_board_motion_stir (motion);
  else if (event->kind == SG_EVENT_REFUSED && scene.culprits == 0)
    sg_board_motion_pulse (motion, scene.offers, SG_RGB_WHITE);
  else
    sg_board_motion_pulse (motion, scene.culprits, SG_RGB_ALERT);
  sg_controller_set_busy (controller, sg_board_motion_is_moving (motion));
}

/* What is said as the program starts may be lost, since Orca has yet to find the window. */
static gboolean
is_launched (void)
{
  GtkWindow *window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));

  return window != NULL && gtk_widget_get_mapped (GTK_WIDGET (window));
}

/* Once in a run for each language, as soon as a person is choosing a move. */
static const char *
mention_keys (SgController *controller)
{
  static GSList *told;
  const char *language = sg_language_resolve (sg_controller_get_language (controller));
  SG_IN_LANGUAGE (language);

  if (!sg_controller_is_choosing (controller) || !is_launched ()
      || g_slist_find (told, language) != NULL)
    return NULL;
  told = g_slist_prepend (told, (gpointer) language);
  /* Translators: the letters are keys, and stay as they are. */
  return _(
      "Keys: N goes to the next choice, Enter takes it, R turns the tile, M plays the move, T follows a path, and D describes the board.");
}

/* The board has the event's scene by now. */
static void
announce (SgBoardView *board, const SgEvent *event, SgController *controller)
{
  g_autofree char *news = sg_controller_describe (controller, event);
  g_autofree char *pointed = NULL;
  g_autofree char *text = NULL;

  if (news == NULL)
    return;
  pointed = sg_scene_list_pointed (sg_board_view_get_own_scene (board));
  text = sg_join_sentences ((const char *[]){ news, pointed, mention_keys (controller) }, 3);
  sg_announce (GTK_WIDGET (board), text);
}

static void
on_activated (SgController *controller, guint spot)
{
  sg_controller_tap (controller, spot);
}

static void
on_settled (SgController *controller)
{
  sg_controller_set_busy (controller, FALSE);
}

void
sg_board_link_to (SgBoardView *board, SgController *controller)
{
  /* To a new board, whatever is on it has just begun. */
  const SgEvent began = { SG_EVENT_BEGAN };

  sg_gesture_reader_set_controller (sg_board_view_get_gestures (board), controller);
  sg_signal_follow (board, "activated", on_activated, controller);
  sg_signal_follow (board, "settled", on_settled, controller);
  sg_signal_follow (controller, "event", animate, board);
  sg_signal_follow (controller, "event", announce, board);
  animate (board, &began, controller);
  announce (board, &began, controller);
}
