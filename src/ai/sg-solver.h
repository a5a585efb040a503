/* Proves forced wins by trying everything. A win counts only if it holds
 * against every defence of all the rivals, whichever face-down tiles turn up. It knows nothing of
 * repetition. */
#pragma once

#include "ai/sg-budget.h"
#include "engine/sg-moves.h"

/* The moves with which the mover forces a win within `turns` turns, this one included. */
void sg_solver_list_wins (const SgPosition *position, guint turns, SgMoveList *wins);

/* Whether a legal move is one of those. */
gboolean sg_solver_move_wins (const SgPosition *position, SgMove move, guint turns);

/* The same within a budget. What is proved holds; once the budget is spent, nothing is proved. */
gboolean sg_solver_proves (const SgPosition *position, SgMove move, guint turns, SgBudget *budget);

/* The mover's best defence against a win within `turns` of the attacker's turns: one that escapes,
 * or else one that holds out longest, as far as the budget tells. The game must not be over. */
SgMove sg_solver_defend_against (const SgPosition *position, SgSide attacker, guint turns,
                                 SgBudget *budget);
