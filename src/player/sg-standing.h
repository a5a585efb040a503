/* How a player's games have ended, and so how they stand among the twelve opponents. All of it
 * follows from the results that the games have now.
 *
 * Signal: "changed". */
#pragma once

#include "game/sg-showing.h"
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

/* One up or down from the latest even match that has ended. Before the first, the rung after
 * the best that has been beaten. */
guint sg_standing_get_even_rung (SgStanding *self);

SgTrophies sg_standing_get_trophies (SgStanding *self);

static inline SgAnimalStars
sg_standing_get_stars (SgStanding *self, guint rung)
{
  return sg_trophies_get_stars (sg_standing_get_trophies (self), rung);
}

static inline gboolean
sg_standing_has_beaten (SgStanding *self, guint rung)
{
  return sg_standing_get_stars (self, rung) != 0;
}
