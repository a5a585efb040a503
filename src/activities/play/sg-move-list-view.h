/* A controller's moves, with their comments and variations. Choosing a move shows the position just
 * after it. */
#pragma once

#include <adwaita.h>

#include "activities/play/sg-game-history.h"

#define SG_TYPE_MOVE_LIST_VIEW (sg_move_list_view_get_type ())
G_DECLARE_FINAL_TYPE (SgMoveListView, sg_move_list_view, SG, MOVE_LIST_VIEW, AdwBin)

/* Call it once. */
void sg_move_list_view_follow (SgMoveListView *self, SgGameHistory *history);
