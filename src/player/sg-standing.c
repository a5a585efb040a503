/* What a player's finished games add up to. */
#include "player/sg-standing.h"

#include "ai/sg-ladder.h"
#include "store/sg-schema.h"
#include "util/sg-signal.h"

typedef struct
{
  SgResults results;
  guint even_rung;
  guint beaten;
  /* Of the games that gave `latest_place` and `even_rung`. */
  gint64 latest;
  gint64 latest_even;
} Sum;

struct _SgStanding
{
  GObject parent_instance;

  SgStore *store;
  SgId player;
  gboolean is_summed;
  Sum sum;
};

G_DEFINE_FINAL_TYPE (SgStanding, sg_standing, G_TYPE_OBJECT)

static guint changed_signal;

static void
sg_standing_finalize (GObject *object)
{
  g_object_unref (SG_STANDING (object)->store);
  G_OBJECT_CLASS (sg_standing_parent_class)->finalize (object);
}

static void
sg_standing_class_init (SgStandingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_standing_finalize;
  changed_signal = sg_signal_new ("changed", SG_TYPE_STANDING, G_TYPE_NONE);
}

static void
sg_standing_init (SgStanding *self)
{
}

static void
on_store_changed (SgStanding *self, SgTopics topics)
{
  if ((topics & SG_TOPIC_RESULTS) == 0)
    return;
  self->is_summed = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

SgStanding *
sg_standing_new (SgStore *store, SgId player)
{
  SgStanding *self = g_object_new (SG_TYPE_STANDING, NULL);

  self->store = g_object_ref (store);
  self->player = player;
  sg_signal_follow (store, "changed", on_store_changed, self);
  return self;
}

static void
add_result (Sum *sum, gint64 stamp, gint64 place)
{
  sum->results.n_games++;
  sum->results.n_wins += place == 1;
  if (stamp < sum->latest)
    return;
  sum->latest = stamp;
  sum->results.latest_place = (guint) CLAMP (place, 0, 4);
}

static void
add_carried (SgStanding *self, Sum *sum)
{
  g_autoptr (SgRows) rows = sg_db_query (
      sg_store_get_db (self->store),
      "SELECT kind, value, stamp FROM carried WHERE player = ?1 AND kind >= ?2 AND bin = 0",
      SG_INT (self->player), SG_INT (SG_KIND_EVEN_RUNG));

  while (sg_rows_next (rows))
    {
      gint64 kind = sg_rows_get_int (rows, 0);
      gint64 value = sg_rows_get_int (rows, 1);

      if (kind == SG_KIND_EVEN_RUNG)
        sum->even_rung = (guint) CLAMP (value, 1, SG_N_RUNGS);
      else if (kind == SG_KIND_BEATEN_RUNG)
        sum->beaten |= 1U << CLAMP (value, 0, SG_N_RUNGS);
      else
        add_result (sum, sg_rows_get_int (rows, 2), value);
    }
}

/* Where two machines have changed one game, it counts once, as it was changed last. */
static void
add_games (SgStanding *self, Sum *sum)
{
  g_autoptr (SgRows) rows = sg_db_query (
      sg_store_get_db (self->store),
      "SELECT stamp, iif (winner = side, 1, nullif (substr (places, side + 1, 1), '1')),"
      " next_rung, beaten, max (changed) FROM seats JOIN games USING (family)"
      " WHERE player = ?1 AND counts AND seats.bin = 0 AND games.bin = 0 AND status != 0"
      " AND moves > 0 GROUP BY seats.family",
      SG_INT (self->player));

  while (sg_rows_next (rows))
    {
      gint64 stamp = sg_rows_get_int (rows, 0);
      gint64 next_rung = sg_rows_get_int (rows, 2);

      add_result (sum, stamp, sg_rows_get_int (rows, 1));
      sum->beaten |= (guint) sg_rows_get_int (rows, 3);
      if (next_rung > 0 && stamp >= sum->latest_even)
        {
          sum->latest_even = stamp;
          sum->even_rung = (guint) MIN (next_rung, SG_N_RUNGS);
        }
    }
}

static const Sum *
get_sum (SgStanding *self)
{
  if (!self->is_summed)
    {
      self->sum = (Sum){ .even_rung = 1 };
      add_carried (self, &self->sum);
      add_games (self, &self->sum);
      self->is_summed = TRUE;
    }
  return &self->sum;
}

SgResults
sg_standing_get_results (SgStanding *self)
{
  return get_sum (self)->results;
}

guint
sg_standing_get_even_rung (SgStanding *self)
{
  return get_sum (self)->even_rung;
}

guint
sg_standing_get_beaten (SgStanding *self)
{
  return get_sum (self)->beaten;
}
