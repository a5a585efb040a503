/* A controller's moves, with their comments and variations. Choosing a move shows the position just
 * after it. */
#pragma once

#include <adwaita.h>

#include "activities/play/sg-game-history.h"

#define SG_TYPE_MOVE_LIST_VIEW (sg_move_list_view_get_type ())
G_DECLARE_FINAL_TYPE (SgMoveListView, sg_move_list_view, SG, MOVE_LIST_VIEW, AdwBin)

/* Call it once. */
void sg_move_list_view_follow (SgMoveListView *self, SgGameHistory *history);

/* In place of that: lists the moves of a line that has no variations and will not change, without
 * a row for its start. It returns the selection, which is the caller's to follow and to set. */
GtkSingleSelection *sg_move_list_view_list_line (SgMoveListView *self, SgGame *line);
void sg_move_list_view_select (SgMoveListView *self, guint row);
