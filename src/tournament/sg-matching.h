/* The cheapest way to put everyone in pairs. */
#pragma once

#include <glib.h>

enum
{
  SG_MATCHING_MOST = 64,
  SG_COST_N_PARTS = 10
};

/* Costs add up part by part, and no amount of a later part outweighs an earlier one. */
typedef struct
{
  int parts[SG_COST_N_PARTS];
} SgCost;

/* Asked once for each pair, with a < b. No part may be negative, or above 100,000. */
typedef SgCost (*SgCostFunc) (guint a, guint b, gconstpointer data);

/* `n` is even. The same costs always give the same `mates`. */
void sg_matching_find (guint n, SgCostFunc cost, gconstpointer data, guint *mates);
