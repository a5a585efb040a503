/* What the game's two files share. */
#pragma once

#include "game/sg-game.h"

struct _SgGame
{
  GObject parent_instance;

  SgPlayers players;
  SgDeal deal;
  SgGameInfo info;
  GNode *root;
  GNode *live;
  /* The players have ended the game since it was opened, and Undo may take that back. */
  gboolean just_ended;

  /* The shown line, from the root: its nodes, and their positions. */
  GPtrArray *line;
  GArray *positions;
  /* How often each of `positions` occurs among them. */
  GHashTable *repeats;
  guint cursor;
};

/* Shortens the shown line to `length` nodes, or adds a child of its last. */
void sg_game_cut_line (SgGame *self, guint length);
void sg_game_extend_line (SgGame *self, GNode *node);

/* Whether `move` may follow the cursor's node, even as a variation after an ending. */
SgVerdict sg_game_judge (SgGame *self, SgMove move);
