/* Whoever sets a task on a controller's board: the tutor of a lesson or a puzzle. */
#pragma once

#include "paint/sg-scene.h"
#include "play/sg-event.h"

/* Each function gets the `data` that was given with the guide. */
typedef struct
{
  /* Whether the person may work on a move now. If not, taps go to take_tap(). */
  gboolean (*wants_move) (gpointer data);
  void (*take_tap) (gpointer data, SgSpot spot);
  /* Whether it asks where a stone's path leads. Dropping the stone on a spot then taps that. */
  gboolean (*asks_where) (gpointer data);
  /* Whether possible moves are shown, whatever the settings say. */
  gboolean (*assists) (gpointer data);
  /* Whether Pass is offered though there is a move. */
  gboolean (*offers_pass) (gpointer data);

  /* Hears of each action before any listener does, and judges it. */
  void (*follow) (gpointer data, const SgEvent *event);
  /* Finds the scripted move that is due, if one is. */
  gboolean (*find_reply) (gpointer data, SgMove *move);

  gboolean (*can_hint) (gpointer data);
  SgMove (*find_hint) (gpointer data);

  /* Adds its marks to the scene. Without a game, it makes the whole scene. */
  void (*add_marks) (gpointer data, SgScene *scene);
  /* What a screen reader says after an action, once any move has been named. */
  char *(*describe) (gpointer data, const SgEvent *event);
} SgGuide;
