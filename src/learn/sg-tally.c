/* Counting a player's stars. */
#include "learn/sg-tally.h"

#include "learn/sg-repeats.h"
#include "util/sg-i18n.h"

static guint
count_starred (GHashTable *done)
{
  g_autoptr (GList) outcomes = g_hash_table_get_values (done);
  guint n = 0;

  for (GList *each = outcomes; each != NULL; each = each->next)
    n += GPOINTER_TO_INT (each->data) > SG_OUTCOME_HELPED;
  return n;
}

/* A slot shows its puzzle's star, wherever that was earned. */
static SgStarRow
count_slots (const SgStation *station, const GArray *attempts, GHashTable *puzzles)
{
  SgStarRow row = { station->size };

  for (guint i = 0; i < attempts->len; i++)
    {
      const SgPastAttempt *attempt = &g_array_index (attempts, SgPastAttempt, i);
      SgOutcome best =
          attempt->kind == SG_KIND_PUZZLE
              ? (SgOutcome) GPOINTER_TO_INT (g_hash_table_lookup (puzzles, attempt->item))
              : attempt->outcome;

      if (g_strcmp0 (attempt->station, station->id) == 0 && attempt->slot < row.n)
        sg_star_row_add (&row, attempt->slot, best);
    }
  return row;
}

SgStarRow
sg_tally_count_station (SgPlayer *player, const SgStation *station)
{
  g_autoptr (GArray) attempts = sg_player_list_practice (player);
  g_autoptr (GHashTable) puzzles = sg_player_list_done (player, SG_KIND_PUZZLE);

  return count_slots (station, attempts, puzzles);
}

static void
add_stations (SgTally *self, SgPlayer *player, SgJourney *journey, const GArray *attempts)
{
  g_autoptr (SgProgress) steps = sg_progress_new_for (player, SG_KIND_STEP);
  g_autoptr (GHashTable) puzzles = sg_player_list_done (player, SG_KIND_PUZZLE);

  for (guint i = 0; i < sg_journey_get_n_stations (journey); i++)
    {
      const SgStation *station = sg_journey_get_station (journey, i);
      SgAnimalStars won = sg_standing_get_stars (sg_player_get_standing (player), station->stage);
      SgStand stand = { station, { SG_STARS_PER_ANIMAL, won, won }, won != 0 };

      if (station->kind != SG_STATION_ANIMAL)
        {
          stand.stars = station->kind == SG_STATION_LESSON
                            ? sg_progress_get_row (steps, station->lesson)
                            : count_slots (station, attempts, puzzles);
          stand.is_done = sg_star_row_is_done (stand.stars);
        }
      /* Puzzles are counted by themselves, as they are met elsewhere too. */
      if (station->kind != SG_STATION_PUZZLES)
        self->n_stars += sg_star_row_count (stand.stars);
      if (station->kind == SG_STATION_LESSON)
        self->n_stars += sg_progress_count_cut_stars (steps, station->lesson);
      self->is_begun |= stand.stars.done != 0;
      g_array_append_val (self->stands, stand);
    }
}

static guint
count_other_stars (SgPlayer *player, SgCourse *course, SgSets *sets)
{
  g_autoptr (SgProgress) puzzles = sg_progress_new_for (player, SG_KIND_PUZZLE);
  g_autoptr (SgProgress) exercises = sg_progress_new_for (player, SG_KIND_EXERCISE);
  g_autoptr (GHashTable) overlooked = sg_player_list_done (player, SG_KIND_OVERLOOKED);
  guint n =
      sg_progress_add_up (puzzles, course, sg_progress_count_stars) + count_starred (overlooked);

  for (guint i = 0; i < sg_sets_get_n (sets); i++)
    n += sg_progress_count_stars (exercises, sg_sets_get_lesson (sets, i));
  return n;
}

/* The path leads through it once a day. After that it waits beyond the animal, so that the player
 * is never shown past it. */
static void
add_again (SgTally *self, const GArray *attempts, SgCourse *puzzles, guint animal)
{
  g_autoptr (GArray) repeats = sg_repeats_list (attempts, puzzles);
  SgStand stand = {
    &sg_again_station, { 0 }, sg_repeats_were_tried_today (attempts), repeats->len
  };

  if (stand.n_due > 0)
    g_array_insert_val (self->stands, animal + stand.is_done, stand);
}

SgTally *
sg_tally_new (SgPlayer *player, SgJourney *journey, SgCourse *puzzles, SgSets *sets)
{
  g_autoptr (GArray) attempts = sg_player_list_practice (player);
  SgTally *self = g_new0 (SgTally, 1);
  guint animal = 0;

  self->stands = g_array_new (FALSE, FALSE, sizeof (SgStand));
  add_stations (self, player, journey, attempts);
  self->n_stars += count_other_stars (player, puzzles, sets);
  self->is_begun |= self->n_stars > 0 || attempts->len > 0;
  while (animal + 1 < self->stands->len
         && (sg_tally_get (self, animal)->station->kind != SG_STATION_ANIMAL
             || sg_tally_get (self, animal)->is_done))
    animal++;
  self->rung = sg_tally_get (self, animal)->station->stage;
  add_again (self, attempts, puzzles, animal);
  while (self->next < self->stands->len && sg_tally_get (self, self->next)->is_done)
    self->next++;
  return self;
}

void
sg_tally_free (SgTally *self)
{
  g_array_unref (self->stands);
  g_free (self);
}

char *
sg_stand_dup_sentence (const SgStand *self)
{
  const char *title = sg_station_get_title (self->station);
  g_autofree char *stars = sg_star_row_dup_words (self->stars);

  if (self->station->kind == SG_STATION_AGAIN)
    return g_strdup_printf (ngettext ("%s, %u puzzle", "%s, %u puzzles", self->n_due), title,
                            self->n_due);
  /* Translators: a station's title, and its stars, such as "2 of 4 stars". */
  return g_strdup_printf (self->is_done ? _("%s, done, %s") : C_("lesson", "%s, %s"), title,
                          stars);
}
