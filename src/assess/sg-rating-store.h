/* The ratings that reviews have worked out, so that none is worked out twice. */
#pragma once

#include "ai/sg-computer.h"

/* Free it with g_hash_table_unref(). */
typedef GHashTable SgRatingStore;

SgRatingStore *sg_rating_store_new (void);

/* The ratings for the same position after the same earlier ones, or NULL. Good until the next add.
 */
const GArray *sg_rating_store_find (SgRatingStore *self, const SgQuestion *question);

void sg_rating_store_add (SgRatingStore *self, const SgQuestion *question, const SgRating *ratings,
                          guint n_ratings);
