/* What a player's finished games add up to. */
#include "player/sg-standing.h"

#include "ai/sg-ladder.h"
#include "store/sg-game-record.h"
#include "store/sg-schema.h"
#include "util/sg-signal.h"

/* Whether a row of `seats` and its game give the player ?1 a result. */
#define COUNTS                                                                               \
  "player = ?1 AND counts AND seats.bin = 0 AND games.bin = 0 AND status != 0 AND moves > 0" \
  " AND " SG_SQL_IS_WHOLE

typedef struct
{
  SgResults results;
  /* Of the game that gave `latest_place`. */
  gint64 latest;
} Sum;

struct _SgStanding
{
  GObject parent_instance;

  SgStore *store;
  SgId player;
  gboolean knows_beaten;
  SgTrophies beaten;
};

G_DEFINE_FINAL_TYPE (SgStanding, sg_standing, G_TYPE_OBJECT)

static guint changed_signal;

static void
sg_standing_class_init (SgStandingClass *klass)
{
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
  self->knows_beaten = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

SgStanding *
sg_standing_new (SgStore *store, SgId player)
{
  SgStanding *self = g_object_new (SG_TYPE_STANDING, NULL);

  self->store = sg_object_own (self, g_object_ref (store));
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
  g_autoptr (SgRows) rows =
      sg_db_query (sg_store_get_db (self->store),
                   "SELECT stamp, value FROM carried WHERE (player, kind, bin) = (?1, ?2, 0)",
                   SG_INT (self->player), SG_INT (SG_KIND_RESULT));

  while (sg_rows_next (rows))
    add_result (sum, sg_rows_get_int (rows, 0), sg_rows_get_int (rows, 1));
}

/* Where two machines have changed one game, it counts once, by the result that was changed last. */
static void
add_games (SgStanding *self, Sum *sum)
{
  g_autoptr (SgRows) rows = sg_db_query (
      sg_store_get_db (self->store),
      "SELECT stamp, iif (winner = side, 1, nullif (substr (places, side + 1, 1), '1')),"
      " max (changed) FROM seats JOIN games USING (family) WHERE " COUNTS " GROUP BY seats.family",
      SG_INT (self->player));

  while (sg_rows_next (rows))
    add_result (sum, sg_rows_get_int (rows, 0), sg_rows_get_int (rows, 1));
}

SgResults
sg_standing_get_results (SgStanding *self)
{
  Sum sum = { 0 };

  add_carried (self, &sum);
  add_games (self, &sum);
  return sum.results;
}

guint
sg_standing_get_even_rung (SgStanding *self)
{
  gint64 rung = sg_db_get_int (
      sg_store_get_db (self->store),
      "SELECT coalesce ((SELECT next_rung FROM games CROSS JOIN seats USING (family)"
      " WHERE next_rung > 0 AND " COUNTS " ORDER BY stamp DESC, changed DESC LIMIT 1),"
      " (SELECT value FROM carried WHERE (player, kind, bin) = (?1, ?2, 0)))",
      SG_INT (self->player), SG_INT (SG_KIND_EVEN_RUNG));

  if (rung == 0)
    rung = sg_trophies_find_best (sg_standing_get_trophies (self)) + 1;
  return (guint) CLAMP (rung, 1, SG_N_RUNGS);
}

/* A win stands in any state of a game. */
static SgTrophies
read_beaten (SgStanding *self)
{
  g_autoptr (SgRows) rows =
      sg_db_query (sg_store_get_db (self->store),
                   "SELECT beaten FROM seats JOIN games USING (family) WHERE " COUNTS
                   " UNION SELECT 1 << value FROM carried WHERE (player, kind, bin) = (?1, ?2, 0)",
                   SG_INT (self->player), SG_INT (SG_KIND_BEATEN_RUNG));
  SgTrophies beaten = 0;

  while (sg_rows_next (rows))
    beaten |= (SgTrophies) sg_rows_get_int (rows, 0);
  return beaten;
}

SgTrophies
sg_standing_get_trophies (SgStanding *self)
{
  if (!self->knows_beaten)
    self->beaten = read_beaten (self);
  self->knows_beaten = TRUE;
  return self->beaten;
}
