/* Ratings by a hash of the line that led to their position. */
#include "assess/sg-rating-store.h"

#include "ai/sg-dice.h"
#include "ai/sg-node.h"

enum
{
  /* Some forty games, in about 4 MiB. Past that it starts afresh. */
  MOST_POSITIONS = 2000
};

static guint64
hash_line (const SgQuestion *question)
{
  guint64 hash = question->position->rules;

  for (guint i = 0; i < question->n_earlier; i++)
    hash = sg_mix (hash) ^ sg_position_key (&question->earlier[i]);
  return sg_mix (hash) ^ sg_position_key (question->position);
}

SgRatingStore *
sg_rating_store_new (void)
{
  return g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free,
                                (GDestroyNotify) g_array_unref);
}

const GArray *
sg_rating_store_find (SgRatingStore *self, const SgQuestion *question)
{
  guint64 hash = hash_line (question);

  return g_hash_table_lookup (self, &hash);
}

void
sg_rating_store_add (SgRatingStore *self, const SgQuestion *question, const SgRating *ratings,
                     guint n_ratings)
{
  GArray *kept = g_array_sized_new (FALSE, FALSE, sizeof (SgRating), n_ratings);
  guint64 hash = hash_line (question);

  if (g_hash_table_size (self) >= MOST_POSITIONS)
    g_hash_table_remove_all (self);
  g_hash_table_insert (self, g_memdup2 (&hash, sizeof hash),
                       g_array_append_vals (kept, ratings, n_ratings));
}
