/* From attempts to the puzzles that are due again. */
#include "learn/sg-repeats.h"

#include "course/sg-journey.h"
#include "learn/sg-overlooked.h"

enum
{
  DAYS_UNTIL_RETURN = 3
};

/* One item, as its attempts have left it. */
typedef struct
{
  const SgPastAttempt *latest;
  gboolean is_owed;
  gboolean is_solved;
  guint days_of_rest;
} Debt;

static gboolean
is_at_station (const SgPastAttempt *attempt)
{
  return g_strcmp0 (attempt->station, sg_again_station.id) == 0;
}

/* A time that a wrong clock has put after today counts as long ago. */
static gboolean
is_within_days (const SgPastAttempt *attempt, guint n_days, gint64 midnight)
{
  return n_days > 0 && attempt->time >= midnight - (gint64) (n_days - 1) * SG_SECONDS_PER_DAY
         && attempt->time < midnight + 25 * (gint64) 3600;
}

static void
add_attempt (Debt *debt, const SgPastAttempt *attempt)
{
  if (attempt->failed)
    *debt = (Debt){ attempt, TRUE, FALSE, is_at_station (attempt) };
  else if (attempt->outcome == SG_OUTCOME_LEFT || !debt->is_owed)
    return;
  else if (!debt->is_solved)
    *debt = (Debt){ attempt, TRUE, TRUE, DAYS_UNTIL_RETURN };
  else if (attempt->time - SG_SECONDS_PER_DAY >= debt->latest->time)
    debt->is_owed = FALSE;
}

static void
clear_repeat (gpointer repeat)
{
  g_free (((SgRepeat *) repeat)->item);
}

GArray *
sg_repeats_list (const GArray *attempts, SgCourse *puzzles)
{
  g_autoptr (GHashTable) debts = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  GArray *repeats = g_array_new (FALSE, FALSE, sizeof (SgRepeat));
  gint64 midnight = sg_find_midnight ();

  g_array_set_clear_func (repeats, clear_repeat);
  for (guint i = 0; i < attempts->len; i++)
    {
      const SgPastAttempt *attempt = &g_array_index (attempts, SgPastAttempt, i);

      if (!g_hash_table_contains (debts, attempt->item))
        g_hash_table_insert (debts, attempt->item, g_new0 (Debt, 1));
      if (attempt->kind != SG_KIND_DRILL)
        add_attempt (g_hash_table_lookup (debts, attempt->item), attempt);
    }
  for (guint i = 0; i < attempts->len && repeats->len < sg_again_station.size; i++)
    {
      const SgPastAttempt *attempt = &g_array_index (attempts, SgPastAttempt, i);
      const Debt *debt = g_hash_table_lookup (debts, attempt->item);
      gboolean is_puzzle = attempt->kind == SG_KIND_PUZZLE;

      if (debt->latest == attempt && debt->is_owed
          && !is_within_days (attempt, debt->days_of_rest, midnight)
          && (is_puzzle ? sg_course_find_step (puzzles, attempt->item) != NULL
                        : sg_overlooked_read (attempt->item, NULL)))
        g_array_append_vals (
            repeats, &(SgRepeat){ attempt->kind, g_strdup (attempt->item), debt->is_solved }, 1);
    }
  return repeats;
}

gboolean
sg_repeats_were_tried_today (const GArray *attempts)
{
  gint64 midnight = sg_find_midnight ();

  for (guint i = 0; i < attempts->len; i++)
    if (is_at_station (&g_array_index (attempts, SgPastAttempt, i))
        && is_within_days (&g_array_index (attempts, SgPastAttempt, i), 1, midnight))
      return TRUE;
  return FALSE;
}
