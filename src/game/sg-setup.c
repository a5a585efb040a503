/* The choices made before a game. */
#include "game/sg-setup.h"

#include "util/sg-signal.h"

struct _SgSetup
{
  GObject parent_instance;

  SgPlayers players;
  guint n_players;
  SgSide empty_side;
  /* 0 while the count follows the recommendation. */
  guint chosen_stones;
  gboolean uneven;
  guint side_stones[SG_N_SIDES];
  SgSpotSet points[SG_N_SIDES];
  SgSpotSet newest_point[SG_N_SIDES];
  SgSide first;
  gboolean leave_room;

  /* The properties' values when they were last announced. */
  guint announced[4];
};

G_DEFINE_FINAL_TYPE (SgSetup, sg_setup, G_TYPE_OBJECT)

enum
{
  PROP_N_PLAYERS = 1,
  PROP_N_STONES,
  PROP_UNEVEN,
  PROP_LEAVE_ROOM,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static guint
read_value (SgSetup *self, guint id)
{
  const guint values[N_PROPS] = {
    [PROP_N_PLAYERS] = self->n_players,
    [PROP_N_STONES] = sg_setup_get_n_stones (self),
    [PROP_UNEVEN] = self->uneven,
    [PROP_LEAVE_ROOM] = self->leave_room,
  };

  return values[id];
}

static void
put_stones (SgSetup *self, SgSide side, guint n_stones)
{
  if (self->side_stones[side] == n_stones)
    return;
  self->side_stones[side] = n_stones;
  self->points[side] = sg_side_usual_points (side, n_stones);
  self->newest_point[side] = 0;
}

/* Brings the other choices in line with the one that changed, and announces it. */
static void
settle (SgSetup *self)
{
  if (!self->uneven)
    SG_FOREACH_SIDE (side)
      put_stones (self, side, sg_setup_get_n_stones (self));
  while (self->first != SG_SIDE_NONE && !sg_setup_is_seated (self, self->first))
    self->first = (self->first + 1) % SG_N_SIDES;

  for (guint id = PROP_N_PLAYERS; id < N_PROPS; id++)
    if (self->announced[id - 1] != read_value (self, id))
      {
        self->announced[id - 1] = read_value (self, id);
        g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
      }
  g_signal_emit (self, changed_signal, 0);
}

static void
sg_setup_finalize (GObject *object)
{
  sg_players_clear (&SG_SETUP (object)->players);
  G_OBJECT_CLASS (sg_setup_parent_class)->finalize (object);
}

static void
sg_setup_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, read_value (SG_SETUP (object), id) != 0);
  else
    g_value_set_uint (value, read_value (SG_SETUP (object), id));
}

static void
sg_setup_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SgSetup *self = SG_SETUP (object);

  switch (id)
    {
    case PROP_N_PLAYERS:
      sg_setup_set_n_players (self, g_value_get_uint (value));
      break;
    case PROP_N_STONES:
      sg_setup_set_n_stones (self, g_value_get_uint (value));
      break;
    case PROP_UNEVEN:
      sg_setup_set_uneven (self, g_value_get_boolean (value));
      break;
    case PROP_LEAVE_ROOM:
      sg_setup_set_leave_room (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
sg_setup_class_init (SgSetupClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = sg_setup_finalize;
  object_class->get_property = sg_setup_get_property;
  object_class->set_property = sg_setup_set_property;

  properties[PROP_N_PLAYERS] = g_param_spec_uint ("n-players", NULL, NULL, SG_FEWEST_PLAYERS,
                                                  SG_N_SIDES, SG_FEWEST_PLAYERS, flags);
  properties[PROP_N_STONES] = g_param_spec_uint ("n-stones", NULL, NULL, SG_FEWEST_STONES,
                                                 SG_MOST_STONES, SG_MOST_STONES, flags);
  properties[PROP_UNEVEN] = g_param_spec_boolean ("uneven", NULL, NULL, FALSE, flags);
  properties[PROP_LEAVE_ROOM] = g_param_spec_boolean ("leave-room", NULL, NULL, TRUE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = sg_signal_new ("changed", SG_TYPE_SETUP, G_TYPE_NONE);
}

static void
sg_setup_init (SgSetup *self)
{
  sg_players_init (&self->players);
  self->n_players = SG_FEWEST_PLAYERS;
  self->empty_side = SG_SIDE_EAST;
  self->first = SG_SIDE_SOUTH;
  self->leave_room = TRUE;
  settle (self);
}

SgSetup *
sg_setup_new (void)
{
  return g_object_new (SG_TYPE_SETUP, NULL);
}

guint
sg_setup_get_n_players (SgSetup *self)
{
  return self->n_players;
}

void
sg_setup_set_n_players (SgSetup *self, guint n_players)
{
  g_return_if_fail (n_players >= SG_FEWEST_PLAYERS && n_players <= SG_N_SIDES);

  self->n_players = n_players;
  settle (self);
}

SgSide
sg_setup_get_empty_side (SgSetup *self)
{
  return self->empty_side;
}

void
sg_setup_set_empty_side (SgSetup *self, SgSide side)
{
  g_return_if_fail (side < SG_SIDE_NONE);

  self->empty_side = side;
  settle (self);
}

gboolean
sg_setup_is_seated (SgSetup *self, SgSide side)
{
  if (self->n_players == SG_N_SIDES)
    return TRUE;
  return side != self->empty_side
         && (self->n_players > SG_FEWEST_PLAYERS || side != sg_side_opposite (self->empty_side));
}

const SgPlayers *
sg_setup_get_players (SgSetup *self)
{
  return &self->players;
}

void
sg_setup_set_colour (SgSetup *self, SgSide side, SgColour colour)
{
  sg_players_set_colour (&self->players, side, colour);
  settle (self);
}

void
sg_setup_set_name (SgSetup *self, SgSide side, const char *name)
{
  sg_players_set_name (&self->players, side, name);
  settle (self);
}

void
sg_setup_set_level (SgSetup *self, SgSide side, guint level)
{
  g_return_if_fail (level <= SG_N_LEVELS);

  self->players.levels[side] = level;
  settle (self);
}

guint
sg_setup_get_n_stones (SgSetup *self)
{
  if (self->chosen_stones != 0)
    return self->chosen_stones;
  return self->n_players == SG_N_SIDES ? 4 : 5;
}

void
sg_setup_set_n_stones (SgSetup *self, guint n_stones)
{
  g_return_if_fail (n_stones >= SG_FEWEST_STONES && n_stones <= SG_MOST_STONES);

  self->chosen_stones = n_stones;
  self->uneven = FALSE;
  settle (self);
}

gboolean
sg_setup_get_follows_recommendation (SgSetup *self)
{
  return self->chosen_stones == 0;
}

gboolean
sg_setup_recommends (SgSetup *self, guint n_stones)
{
  return self->n_players == SG_N_SIDES ? n_stones == 3 || n_stones == 4 : n_stones == 5;
}

gboolean
sg_setup_get_uneven (SgSetup *self)
{
  return self->uneven;
}

void
sg_setup_set_uneven (SgSetup *self, gboolean uneven)
{
  self->uneven = uneven != FALSE;
  settle (self);
}

guint
sg_setup_get_side_stones (SgSetup *self, SgSide side)
{
  return self->side_stones[side];
}

void
sg_setup_set_side_stones (SgSetup *self, SgSide side, guint n_stones)
{
  g_return_if_fail (n_stones >= SG_FEWEST_STONES && n_stones <= SG_MOST_STONES);

  self->uneven = TRUE;
  put_stones (self, side, n_stones);
  settle (self);
}

static SgSpotSet
inner_points (SgSide side)
{
  return sg_side_start (side) & ~sg_side_usual_points (side, SG_FEWEST_STONES);
}

SgSpotSet
sg_setup_get_free_points (SgSetup *self)
{
  SgSpotSet points = 0;

  SG_FOREACH_SIDE (side)
    if (sg_setup_is_seated (self, side) && self->side_stones[side] > SG_FEWEST_STONES
        && self->side_stones[side] < SG_MOST_STONES)
      points |= inner_points (side);
  return points;
}

SgPointAnswer
sg_setup_tap_point (SgSetup *self, SgSpot point)
{
  SgSide side = sg_spot_is_stop (point) ? sg_stop_side (point) : SG_SIDE_NONE;

  if (side == SG_SIDE_NONE || !sg_setup_is_seated (self, side))
    return SG_POINT_NO_PLAYER;
  if (!sg_spots_has (inner_points (side), point))
    return SG_POINT_LOCKED;
  if (!sg_spots_has (sg_setup_get_free_points (self), point))
    return SG_POINT_NO_CHOICE;

  if (!sg_spots_has (self->points[side], point))
    {
      SgSpotSet inner = self->points[side] & inner_points (side);
      SgSpotSet older = inner & ~self->newest_point[side];

      if (sg_setup_count_missing (self, side) == 0)
        self->points[side] &= ~sg_spots_of (sg_spots_first (older != 0 ? older : inner));
      self->newest_point[side] = sg_spots_of (point);
    }
  self->points[side] ^= sg_spots_of (point);
  settle (self);
  return SG_POINT_CHANGED;
}

SgSide
sg_setup_get_first (SgSetup *self)
{
  return self->first;
}

void
sg_setup_set_first (SgSetup *self, SgSide first)
{
  g_return_if_fail (first <= SG_SIDE_NONE);

  self->first = first;
  settle (self);
}

gboolean
sg_setup_get_leave_room (SgSetup *self)
{
  return self->leave_room;
}

void
sg_setup_set_leave_room (SgSetup *self, gboolean leave_room)
{
  self->leave_room = leave_room != FALSE;
  settle (self);
}

guint
sg_setup_count_missing (SgSetup *self, SgSide side)
{
  return sg_setup_is_seated (self, side)
             ? self->side_stones[side] - sg_spots_count (self->points[side])
             : 0;
}

gboolean
sg_setup_is_complete (SgSetup *self)
{
  SG_FOREACH_SIDE (side)
    if (sg_setup_count_missing (self, side) > 0)
      return FALSE;
  return TRUE;
}

guint
sg_setup_estimate_moves (SgSetup *self)
{
  /* By players, then by stones. docs/performance.md says how they were measured. */
  static const guint8 means[3][4] = { { 16, 23, 29, 36 }, { 22, 32, 44, 58 }, { 28, 41, 56, 74 } };
  guint fewest = SG_MOST_STONES;

  /* The game ends with the first player to finish, who is likely to be one with fewest stones. */
  SG_FOREACH_SIDE (side)
    if (sg_setup_is_seated (self, side))
      fewest = MIN (fewest, self->side_stones[side]);
  return means[self->n_players - SG_FEWEST_PLAYERS][fewest - SG_FEWEST_STONES];
}

SgPosition
sg_setup_get_position (SgSetup *self)
{
  SgPosition position = { .rules = self->leave_room ? SG_RULES_STANDARD : SG_RULES_PRINTED,
                          .swap_tile = SG_NO_TILE };

  for (guint place = 0; place < SG_N_PLACES; place++)
    position.faces[place] = SG_FACE_DOWN;
  SG_FOREACH_SIDE (side)
    position.stones[side] = sg_setup_is_seated (self, side) ? self->points[side] : 0;
  position.mover =
      self->first != SG_SIDE_NONE ? self->first : sg_position_next_side (&position, SG_SIDE_EAST);
  return position;
}

SgGame *
sg_setup_start (SgSetup *self, GRand *rand)
{
  SgPosition start = sg_setup_get_position (self);
  SgDeal deal;

  g_return_val_if_fail (sg_setup_is_complete (self), NULL);

  start.swap_tile = g_rand_int_range (rand, 0, SG_N_TILES);
  deal = sg_deal_shuffle (&start, rand);
  if (self->first == SG_SIDE_NONE)
    for (int steps = g_rand_int_range (rand, 0, (int) self->n_players); steps > 0; steps--)
      start.mover = sg_position_next_side (&start, start.mover);
  return sg_game_new (&start, &deal, &self->players);
}
