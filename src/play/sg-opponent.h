/* The computer in its seat: a search for its move, and a delay before it shows that move. */
#pragma once

#include <gio/gio.h>

#include "game/sg-game.h"
#include "play/sg-controller-hooks.h"

/* Set the first two fields, and zero the rest. */
typedef struct
{
  /* Called with the move, once it is found and the delay is over. */
  void (*ready) (gpointer data, SgMove move);
  gpointer data;

  /* Set from the start of a search until it is stopped. */
  GCancellable *search;
  gboolean has_answer;
  SgMove answer;
  guint timer;
  gboolean has_waited;
} SgOpponent;

/* Searches at the game's cursor, unless it has begun to. The delay runs only while the board is not
 * busy. */
void sg_opponent_think (SgOpponent *self, SgGame *game, guint64 seed, const SgPace *pace);

/* After this no move arrives, however late. */
void sg_opponent_stop (SgOpponent *self);
