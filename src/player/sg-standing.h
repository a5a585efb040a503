/* How a player's games have ended, and so how they stand among the twelve opponents. All of it
 * follows from the results that the games have now.
 *
 * Signal: "changed". */
#pragma once

#include "store/sg-store.h"

#define SG_TYPE_STANDING (sg_standing_get_type ())
G_DECLARE_FINAL_TYPE (SgStanding, sg_standing, SG, STANDING, GObject)

typedef struct
{
  guint n_games;
  /* A first place that is shared is a draw. */
  guint n_wins;
  /* In the latest game; 0 if that was drawn. */
  guint latest_place;
} SgResults;

SgStanding *sg_standing_new (SgStore *store, SgId player);

SgResults sg_standing_get_results (SgStanding *self);

/* One up or down from the latest even match that has ended; at first 1. */
guint sg_standing_get_even_rung (SgStanding *self);

/* The bit 1 << rung for each opponent that has been beaten. */
guint sg_standing_get_beaten (SgStanding *self);

static inline gboolean
sg_standing_has_beaten (SgStanding *self, guint rung)
{
  return (sg_standing_get_beaten (self) >> rung & 1) != 0;
}
