/* Taps go from the board to the controller; events come back to two listeners. */
#include "ui/board/sg-board-link.h"

#include "ui/compat/sg-compat.h"
#include "util/sg-signal.h"

static void
animate (SgBoardView *board, const SgEvent *event, SgController *controller)
{
  SgBoardMotion *motion = sg_board_view_get_motion (board);
  SgScene scene;

  if (event->kind == SG_EVENT_ENDED && sg_controller_celebrates (controller))
    sg_board_motion_celebrate (motion,
                               sg_game_get_result (sg_controller_get_game (controller)).winner);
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

static void
announce (GtkWidget *board, const SgEvent *event, SgController *controller)
{
  g_autofree char *text = sg_controller_describe (controller, event);

  if (text != NULL)
    sg_announce (board, text);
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
  announce (GTK_WIDGET (board), &began, controller);
  animate (board, &began, controller);
}
