/* Monte Carlo tree search, for three and four players. */
#pragma once

#include "ai/sg-search.h"

/* Orders the candidates until the budget, which must have been started, is spent. */
void sg_mcts_search (SgSearch *self);
