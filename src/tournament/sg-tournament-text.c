/* The text is a GVariant, with the fields in the order of the struct. */
#include "tournament/sg-tournament-text.h"

#include <string.h>

#include "game/sg-setup.h"

#define TYPE "(suuuuaxtaa(uuux)xxx)"

enum
{
  LONGEST_TEXT = 64 * 1024
};

char *
sg_tournament_to_text (const SgTournament *self)
{
  g_autoptr (GVariant) whole = NULL;
  GVariantBuilder rounds;

  g_variant_builder_init (&rounds, G_VARIANT_TYPE ("aa(uuux)"));
  for (const SgPairing *pairing = self->rounds; pairing < self->rounds + self->n_rounds; pairing++)
    {
      g_variant_builder_open (&rounds, G_VARIANT_TYPE ("a(uuux)"));
      for (const SgPair *pair = pairing->pairs; pair < pairing->pairs + pairing->n_pairs; pair++)
        g_variant_builder_add (&rounds, "(uuux)", pair->first, pair->second, pair->result,
                               pair->game);
      g_variant_builder_close (&rounds);
    }
  whole = g_variant_ref_sink (g_variant_new (
      "(suuuu@axtaa(uuux)xxx)", self->title, self->system, self->n_planned, self->minutes,
      self->n_stones,
      g_variant_new_fixed_array (G_VARIANT_TYPE_INT64, self->entrants, self->n_entrants,
                                 sizeof (SgId)),
      self->withdrawn, &rounds, self->paired_at, self->clock.used, self->clock.started_at));
  return g_variant_print (whole, FALSE);
}

static gboolean
read_entrants (SgTournament *self, GVariantIter *ids)
{
  SgId id;

  while (g_variant_iter_next (ids, "x", &id))
    {
      if (id <= 0 || self->n_entrants == SG_MOST_ENTRANTS
          || sg_tournament_find (self, id) != SG_NOBODY)
        return FALSE;
      self->entrants[self->n_entrants++] = id;
    }
  return self->n_entrants >= SG_FEWEST_ENTRANTS;
}

/* Nobody sits twice, and so the pairs fit. */
static gboolean
read_round (SgTournament *self, GVariant *pairs)
{
  SgPairing *pairing = &self->rounds[self->n_rounds++];
  SgEntrants seated = 0;

  for (gsize i = 0; i < g_variant_n_children (pairs); i++)
    {
      SgPair pair;

      g_variant_get_child (pairs, i, "(uuux)", &pair.first, &pair.second, &pair.result, &pair.game);
      if (pair.first >= self->n_entrants || pair.first == pair.second
          || sg_entrants_have (seated, pair.first) || sg_entrants_have (seated, pair.second)
          || pair.result >= SG_N_PAIR_RESULTS)
        return FALSE;
      if (sg_pair_is_bye (&pair)
              ? pair.result != SG_PAIR_FIRST_WON || i + 1 < g_variant_n_children (pairs)
              : pair.second >= self->n_entrants)
        return FALSE;
      seated |= sg_entrant_bit (pair.first) | sg_entrant_bit (pair.second);
      pairing->pairs[pairing->n_pairs++] = pair;
    }
  return pairing->n_pairs > 0;
}

static gboolean
is_time (gint64 microseconds)
{
  return microseconds >= 0 && microseconds < 1000 * 365 * G_TIME_SPAN_DAY;
}

gboolean
sg_tournament_parse (SgTournament *self, const char *text)
{
  g_autoptr (GVariant) whole = strlen (text) <= LONGEST_TEXT && g_utf8_validate (text, -1, NULL)
                                   ? g_variant_parse (G_VARIANT_TYPE (TYPE), text, NULL, NULL, NULL)
                                   : NULL;
  g_autoptr (GVariantIter) ids = NULL;
  g_autoptr (GVariantIter) rounds = NULL;
  g_autofree char *title = NULL;

  memset (self, 0, sizeof *self);
  if (whole == NULL)
    return FALSE;
  g_variant_get (whole, TYPE, &title, &self->system, &self->n_planned, &self->minutes,
                 &self->n_stones, &ids, &self->withdrawn, &rounds, &self->paired_at,
                 &self->clock.used, &self->clock.started_at);
  sg_tournament_set_title (self, title);
  if (!read_entrants (self, ids) || self->system >= SG_N_SYSTEMS
      || self->n_planned > SG_MOST_PLANNED_ROUNDS
      || g_variant_iter_n_children (rounds) > self->n_planned || self->minutes == 0
      || self->minutes > SG_TIMED_MOST_MINUTES || self->n_stones < SG_FEWEST_STONES
      || self->n_stones > SG_MOST_STONES || !is_time (self->paired_at)
      || !is_time (self->clock.used) || !is_time (self->clock.started_at))
    return FALSE;
  for (gsize i = g_variant_iter_n_children (rounds); i > 0; i--)
    {
      g_autoptr (GVariant) pairs = g_variant_iter_next_value (rounds);

      if (sg_tournament_count_open (self) > 0 || !read_round (self, pairs))
        return FALSE;
    }
  return self->n_rounds > 0;
}
