/* What the controller's two files share. */
#pragma once

#include "play/sg-coach.h"
#include "play/sg-controller.h"
#include "play/sg-hint.h"
#include "play/sg-opponent.h"

struct _SgController
{
  GObject parent_instance;

  SgLibrary *library;
  const SgGuide *guide;
  gpointer guide_data;
  gboolean coached;
  gboolean assist;
  guint64 next_seed;

  SgGame *game;
  guint64 seed;
  SgTurn *turn;
  SgHint hint;
  SgCoachNotes notes;
  SgOpponent opponent;
  gboolean paused;

  gboolean watched;
  gboolean busy;
  gboolean concluding;

  /* SgMoveItem and SgScore */
  GListStore *moves;
  GListStore *scores;
};

/* Whether there is a game, and no guide keeps the person from the turn. */
gboolean sg_controller_takes_moves (SgController *self);

void sg_controller_add_properties (SgControllerClass *klass);
