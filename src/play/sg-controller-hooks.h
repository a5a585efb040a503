/* Whoever sets a task on a controller's board: the tutor of a lesson, a drill or a puzzle. */
#pragma once

#include "paint/sg-scene.h"
#include "play/sg-event.h"

/* Each function gets the `data` that was given with the guide. */
typedef struct
{
  /* Whether the person may work on a move now. If not, taps go to take_tap(). */
  gboolean (*wants_move) (gpointer data);
  void (*take_tap) (gpointer data, SgSpot spot);
  /* Whether it asks where a stone goes. Dropping that stone on a spot then taps the spot. It may
   * be NULL. */
  gboolean (*asks_where) (gpointer data, SgStop stone);
  /* Whether possible moves are shown, whatever the settings say. */
  gboolean (*assists) (gpointer data);

  /* Hears of each action before any listener does, and judges it. */
  void (*follow) (gpointer data, const SgEvent *event);
  /* After how many of the computer's delays it has something to do, or 0 if it has nothing. They
   * run only while the board is watched and still, and then act() is called. */
  guint (*count_beats) (gpointer data);
  void (*act) (gpointer data);

  /* Both may be NULL. */
  gboolean (*can_hint) (gpointer data);
  SgMove (*give_hint) (gpointer data);

  /* Adds its marks to the scene. Without a game, it makes the whole scene. */
  void (*add_highlights) (gpointer data, SgScene *scene);
  /* What a screen reader says after an action, once any move has been named. */
  char *(*describe) (gpointer data, const SgEvent *event);
} SgControllerHooks;
