/* How whoever runs a board takes part in it: a game, the tutor, a review or an editor. */
#pragma once

#include "paint/sg-scene.h"
#include "play/sg-event.h"
#include "play/sg-turn.h"

/* Whether anyone but a person may move on a board, and how soon. */
typedef struct
{
  gboolean watched;
  /* It is showing a move. */
  gboolean busy;
  /* In milliseconds: how long a position is shown before it changes by itself. */
  guint delay;
} SgPace;

/* Any may be NULL. Each gets the `data` that was given with them. */
typedef struct
{
  /* Whether the person may work on a move now. If not, taps go to take_tap(). */
  gboolean (*wants_move) (gpointer data);
  void (*take_tap) (gpointer data, SgSpot spot);
  /* Whether it asks where a stone goes. Dropping that stone on a spot then taps the spot. */
  gboolean (*asks_where) (gpointer data, SgStop stone);
  /* Whether possible moves are shown, whatever the settings say. */
  gboolean (*assists) (gpointer data);
  /* Gets each new turn before anything is chosen on it. */
  void (*prepare_turn) (gpointer data, SgTurn *turn);
  /* Whether the turn's buttons keep their room although no person is choosing a move. */
  gboolean (*keeps_buttons) (gpointer data);
  /* Whether a side plays against whoever is looking, so that its win is not celebrated. */
  gboolean (*is_rival) (gpointer data, SgSide side);
  /* The language of the turn, if that need not be the window's. */
  const char *(*get_language) (gpointer data);

  /* Just before and after a move is made on the game. The first may refuse it, and must then
   * conclude the action itself. The second may end the game. */
  gboolean (*allows) (gpointer data, SgMove move);
  void (*moved) (gpointer data);

  /* Hears of each action before any listener does. */
  void (*follow) (gpointer data, const SgEvent *event);
  /* Hears the pace after each action, and whenever it changes. */
  void (*settle) (gpointer data, const SgPace *pace);
  /* After how many delays it has something to do, or 0 if it has nothing. They run only while the
   * board is watched and still, and then act() is called. */
  guint (*count_beats) (gpointer data);
  void (*act) (gpointer data);

  /* There are hints only with the first. Without the second, the computer looks for the move. */
  gboolean (*can_hint) (gpointer data);
  SgMove (*give_hint) (gpointer data);
  /* Hears of each press of Hint, before it is answered. */
  void (*hinted) (gpointer data);

  /* Adds to the scene. Without a game, it makes the whole scene. */
  void (*add_highlights) (gpointer data, SgScene *scene);
  /* What a screen reader says after an action, once any move has been named. */
  char *(*describe) (gpointer data, const SgEvent *event);
} SgControllerHooks;
