/* What the end of a game does to the even match, and to the marks of first wins. */
#include "play/sg-standing.h"

#include "util/sg-signal.h"

#define EVEN_KEY "even-rung"
#define BEATEN_KEY "beaten-rungs"

struct _SgStanding
{
  GObject parent_instance;

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (SgStanding, sg_standing, G_TYPE_OBJECT)

static guint changed_signal;

static void
sg_standing_finalize (GObject *object)
{
  g_object_unref (SG_STANDING (object)->settings);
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
tell_change (SgStanding *self)
{
  g_signal_emit (self, changed_signal, 0);
}

SgStanding *
sg_standing_new (GSettings *settings)
{
  SgStanding *self = g_object_new (SG_TYPE_STANDING, NULL);

  self->settings = g_object_ref (settings);
  sg_signal_follow (settings, "changed::" EVEN_KEY, tell_change, self);
  sg_signal_follow (settings, "changed::" BEATEN_KEY, tell_change, self);
  return self;
}

guint
sg_standing_get_even_rung (SgStanding *self)
{
  return g_settings_get_uint (self->settings, EVEN_KEY);
}

gboolean
sg_standing_has_beaten (SgStanding *self, guint rung)
{
  g_autoptr (GVariant) stored = g_settings_get_value (self->settings, BEATEN_KEY);
  gsize n_beaten = 0;
  const guint32 *beaten = g_variant_get_fixed_array (stored, &n_beaten, sizeof *beaten);

  for (gsize i = 0; i < n_beaten; i++)
    if (beaten[i] == rung)
      return TRUE;
  return FALSE;
}

/* A first place that is shared is a draw, and a last place that is shared a loss. */
static SgShowing
judge_showing (const SgResult *result, SgSide person)
{
  if (result->winner == person)
    return SG_SHOWING_WON;
  SG_FOREACH_SIDE (side)
    if (result->places[side] > result->places[person])
      return SG_SHOWING_LEVEL;
  return result->places[person] > 1 ? SG_SHOWING_LOST : SG_SHOWING_LEVEL;
}

void
sg_standing_move_even_match (SgStanding *self, SgGame *game)
{
  SgResult result = sg_game_get_result (game);
  SgSide person = sg_game_find_lone_person (game);

  if (sg_game_get_info (game)->even_match != SG_EVEN_MATCH_OPEN || person == SG_SIDE_NONE)
    return;
  sg_game_get_info (game)->even_match = SG_EVEN_MATCH_COUNTED;
  g_settings_set_uint (
      self->settings, EVEN_KEY,
      sg_even_match_next (sg_standing_get_even_rung (self), judge_showing (&result, person)));
}

/* Every tile is face down, every stone is at its start, and nobody has more stones to bring home
 * than `person`. */
static gboolean
is_fair_opening (const SgPosition *start, SgSide person)
{
  SgTile unseen[SG_N_TILES];

  SG_FOREACH_SIDE (side)
    if ((start->stones[side] & ~sg_side_start (side)) != 0
        || sg_spots_count (start->stones[side]) > sg_spots_count (start->stones[person]))
      return FALSE;
  return sg_position_list_unseen (start, unseen) == SG_N_PLACES;
}

static gboolean
is_seated (SgGame *game, guint rung)
{
  SG_FOREACH_SIDE (side)
    if (sg_game_get_position (game)->stones[side] != 0
        && sg_game_get_players (game)->rungs[side] == rung)
      return TRUE;
  return FALSE;
}

guint
sg_standing_mark_win (SgStanding *self, SgGame *game)
{
  SgResult result = sg_game_get_result (game);
  guint32 beaten[SG_N_RUNGS];
  gsize n_beaten = 0;
  guint newest = 0;

  if (result.status != SG_STATUS_WON || result.winner != sg_game_find_lone_person (game)
      || !is_fair_opening (sg_game_get_position_at (game, 0), result.winner))
    return 0;
  for (guint rung = 1; rung <= SG_N_RUNGS; rung++)
    if (sg_standing_has_beaten (self, rung))
      beaten[n_beaten++] = rung;
    else if (is_seated (game, rung))
      beaten[n_beaten++] = newest = rung;
  if (newest != 0)
    g_settings_set_value (
        self->settings, BEATEN_KEY,
        g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, beaten, n_beaten, sizeof *beaten));
  return newest;
}

void
sg_standing_reset (SgStanding *self)
{
  g_settings_reset (self->settings, EVEN_KEY);
  g_settings_reset (self->settings, BEATEN_KEY);
}
