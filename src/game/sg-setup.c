/* The choices made before a game. */
#include "game/sg-setup.h"

#include "game/sg-table.h"
#include "util/sg-language.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

struct _SgSetup
{
  GObject parent_instance;

  /* As they were chosen; and as they count, which borrows the names. A person's name waits while
   * an animal has the seat. */
  SgPlayers players;
  SgPlayers shown;
  gboolean together;
  guint n_players;
  SgSide empty_side;
  /* A bit for each seated side, in place of those two; or 0. */
  guint fixed_seats;
  guint last_rung;
  gboolean even_match;
  guint even_rung;
  /* 0 while the count follows the recommendation. */
  guint chosen_stones;
  /* The most that it recommends. */
  guint most_suggested;
  gboolean uneven;
  SgStartPoints points[SG_N_SIDES];
  SgSide first;
  gboolean leave_room;
  gboolean timed;
  guint minutes;

  SgPointAnswer answer;
};

G_DEFINE_FINAL_TYPE (SgSetup, sg_setup, G_TYPE_OBJECT)

static guint changed_signal;
static guint refused_signal;

static void
put_stones (SgSetup *self, SgSide side, guint n_stones)
{
  if (self->points[side].n_stones != n_stones)
    self->points[side] = sg_start_points_make (side, n_stones);
}

/* Brings the other choices in line with the one that changed, and announces it. */
static void
settle (SgSetup *self)
{
  if (self->even_match)
    {
      self->last_rung = self->even_rung;
      sg_players_set_computer_rung (&self->players, self->even_rung);
    }
  if (!self->uneven)
    SG_FOREACH_SIDE (side)
      put_stones (self, side, sg_setup_get_n_stones (self));
  SG_FOREACH_SIDE (side)
    if (self->players.ids[side] != 0
        && (self->players.rungs[side] > 0 || !sg_setup_is_seated (self, side)
            || sg_setup_count_people (self) == 1))
      sg_players_set_name (&self->players, side, NULL);
  self->shown = self->players;
  SG_FOREACH_SIDE (side)
    {
      if (self->players.rungs[side] > 0 || !sg_setup_is_seated (self, side))
        self->shown.names[side] = NULL;
      if (self->players.rungs[side] > 0 || !sg_setup_is_table (self))
        self->shown.languages[side] = NULL;
    }
  while (self->first != SG_SIDE_NONE && !sg_setup_is_seated (self, self->first))
    self->first = (self->first + 1) % SG_N_SIDES;

  self->answer = SG_POINT_CHANGED;
  sg_object_refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
sg_setup_finalize (GObject *object)
{
  sg_players_clear (&SG_SETUP (object)->players);
  G_OBJECT_CLASS (sg_setup_parent_class)->finalize (object);
}

static gboolean
has_free_points (SgSetup *self)
{
  return sg_setup_get_free_points (self) != 0;
}

static void
sg_setup_class_init (SgSetupClass *klass)
{
  static const SgProperty properties[] = {
    SG_WRITABLE ("n-players", sg_setup_get_n_players, sg_setup_set_n_players),
    SG_WRITABLE ("n-stones", sg_setup_get_n_stones, sg_setup_set_n_stones),
    SG_WRITABLE ("empty-side", sg_setup_get_empty_side, sg_setup_set_empty_side),
    SG_WRITABLE ("first", sg_setup_get_first, sg_setup_set_first),
    SG_WRITABLE ("minutes", sg_setup_get_minutes, sg_setup_set_minutes),
    SG_WRITABLE ("leave-room", sg_setup_get_leave_room, sg_setup_set_leave_room),
    SG_WRITABLE ("timed", sg_setup_get_timed, sg_setup_set_timed),
    SG_READABLE ("complete", sg_setup_is_complete),
    SG_READABLE ("has-free-points", has_free_points),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_setup_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  changed_signal = sg_signal_new ("changed", SG_TYPE_SETUP, G_TYPE_NONE);
  refused_signal = sg_signal_new ("refused", SG_TYPE_SETUP, G_TYPE_UINT);
}

static void
sg_setup_init (SgSetup *self)
{
  sg_players_init (&self->players);
  self->n_players = SG_FEWEST_PLAYERS;
  self->empty_side = SG_SIDE_EAST;
  self->even_match = TRUE;
  self->even_rung = 1;
  self->most_suggested = SG_MOST_STONES;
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
sg_setup_count_people (SgSetup *self)
{
  guint n_people = 0;

  SG_FOREACH_SIDE (side)
    n_people += sg_setup_is_seated (self, side) && self->players.rungs[side] == 0;
  return n_people;
}

static SgSide
find_first_seat (SgSetup *self)
{
  return sg_setup_is_seated (self, SG_SIDE_SOUTH) ? SG_SIDE_SOUTH : SG_SIDE_WEST;
}

static void
seat_one_person (SgSetup *self)
{
  SG_FOREACH_SIDE (side)
    if (sg_setup_is_seated (self, side) && self->players.rungs[side] == 0)
      self->players.rungs[side] = self->last_rung;
  self->players.rungs[find_first_seat (self)] = 0;
}

/* A seat that comes back keeps its name, unless that person has sat down elsewhere meanwhile. */
static void
drop_twins (SgSetup *self, const gboolean was_seated[SG_N_SIDES])
{
  SG_FOREACH_SIDE (side)
    SG_FOREACH_SIDE (other)
      if (!was_seated[side] && was_seated[other] && sg_setup_is_seated (self, other)
          && g_strcmp0 (self->players.names[side], self->players.names[other]) == 0)
        sg_players_set_name (&self->players, side, NULL);
}

static void
change_seats (SgSetup *self, guint n_players, SgSide empty_side)
{
  gboolean had_computer = sg_setup_get_with_computer (self) && !self->together;
  gboolean had_person = sg_setup_count_people (self) > 0;
  gboolean was_seated[SG_N_SIDES];

  SG_FOREACH_SIDE (side)
    was_seated[side] = sg_setup_is_seated (self, side);
  self->uneven &= n_players == self->n_players;
  self->n_players = n_players;
  self->empty_side = empty_side;
  SG_FOREACH_SIDE (side)
    if (sg_setup_is_seated (self, side) != was_seated[side])
      self->players.rungs[side] = had_computer && !was_seated[side] ? self->last_rung : 0;
  drop_twins (self, was_seated);
  if (had_computer && had_person
      && (sg_setup_count_people (self) == 0 || !sg_setup_get_with_computer (self)))
    seat_one_person (self);
  settle (self);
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

  change_seats (self, n_players, self->empty_side);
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

  change_seats (self, self->n_players, side);
}

gboolean
sg_setup_is_seated (SgSetup *self, SgSide side)
{
  if (self->fixed_seats != 0)
    return (self->fixed_seats >> side & 1) != 0;
  if (self->n_players == SG_N_SIDES)
    return TRUE;
  return side != self->empty_side
         && (self->n_players > SG_FEWEST_PLAYERS || side != sg_side_opposite (self->empty_side));
}

void
sg_setup_seat_position (SgSetup *self, const SgPosition *position)
{
  self->fixed_seats = self->n_players = 0;
  SG_FOREACH_SIDE (side)
    if (position->stones[side] != 0)
      {
        self->fixed_seats |= 1U << side;
        self->n_players++;
      }
  self->n_players = MAX (self->n_players, SG_FEWEST_PLAYERS);
  settle (self);
}

void
sg_setup_set_players (SgSetup *self, const SgPlayers *players)
{
  sg_players_clear (&self->players);
  sg_players_init_copy (&self->players, players);
  self->even_match = FALSE;
  settle (self);
}

const SgPlayers *
sg_setup_get_players (SgSetup *self)
{
  return &self->shown;
}

const SgPlayers *
sg_setup_get_chosen_players (SgSetup *self)
{
  return &self->players;
}

/* If all who are seated have the window's language, they may as well follow the window. */
static void
unpin_languages (SgSetup *self, SgPlayers *players)
{
  SG_FOREACH_SIDE (side)
    if (sg_setup_is_seated (self, side) && players->rungs[side] == 0
        && !g_str_equal (sg_language_resolve (players->languages[side]), sg_language_get ()))
      return;
  SG_FOREACH_SIDE (side)
    players->languages[side] = NULL;
}

SgPlayers
sg_setup_list_players (SgSetup *self)
{
  SgPlayers players = self->shown;

  sg_players_pin_languages (&players);
  unpin_languages (self, &players);
  SG_FOREACH_SIDE (side)
    if (players.rungs[side] > 0)
      players.languages[side] = NULL;
  return players;
}

void
sg_setup_set_language (SgSetup *self, SgSide side, const char *code)
{
  sg_players_pin_languages (&self->players);
  self->players.languages[side] = g_intern_string (code);
  unpin_languages (self, &self->players);
  settle (self);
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
sg_setup_tag_player (SgSetup *self, SgSide side, const SgNameTag *tag)
{
  self->players.tags[side] = self->players.ids[side] != 0 ? *tag : (SgNameTag){ 0 };
  settle (self);
}

void
sg_setup_seat_player (SgSetup *self, SgSide side, SgId id, const char *name)
{
  sg_players_seat (&self->players, side, id, name);
  settle (self);
}

void
sg_setup_set_rung (SgSetup *self, SgSide side, guint rung)
{
  g_return_if_fail (rung <= SG_N_RUNGS);

  self->players.rungs[side] = rung;
  if (rung > 0 && sg_setup_is_seated (self, side))
    self->last_rung = rung;
  if (rung > 0)
    self->even_match = FALSE;
  settle (self);
}

gboolean
sg_setup_is_table (SgSetup *self)
{
  return self->together || sg_setup_count_people (self) != 1;
}

void
sg_setup_keep_table (SgSetup *self)
{
  self->together = TRUE;
  settle (self);
}

gboolean
sg_setup_get_with_computer (SgSetup *self)
{
  return sg_setup_count_people (self) < self->n_players;
}

void
sg_setup_set_with_computer (SgSetup *self, gboolean with_computer)
{
  self->uneven &= !with_computer || !sg_setup_is_table (self);
  self->together = !with_computer;
  if (!with_computer)
    {
      SG_FOREACH_SIDE (side)
        self->players.rungs[side] = 0;
    }
  else if (sg_setup_count_people (self) != 1)
    seat_one_person (self);
  settle (self);
}

/* The value that the seated sides agree on, leaving out those with 0; or 0 if they do not. */
static guint
find_shared (SgSetup *self, const guint values[SG_N_SIDES])
{
  guint shared = 0;

  SG_FOREACH_SIDE (side)
    if (sg_setup_is_seated (self, side) && values[side] != 0)
      {
        if (shared != 0 && shared != values[side])
          return 0;
        shared = values[side];
      }
  return shared;
}

guint
sg_setup_get_computer_rung (SgSetup *self)
{
  return find_shared (self, self->players.rungs);
}

void
sg_setup_set_computer_rung (SgSetup *self, guint rung)
{
  g_return_if_fail (rung >= 1 && rung <= SG_N_RUNGS);

  sg_players_set_computer_rung (&self->players, rung);
  sg_setup_set_last_rung (self, rung);
}

guint
sg_setup_get_last_rung (SgSetup *self)
{
  return self->last_rung;
}

void
sg_setup_set_last_rung (SgSetup *self, guint rung)
{
  g_return_if_fail (rung >= 1 && rung <= SG_N_RUNGS);

  self->last_rung = rung;
  self->even_match = FALSE;
  settle (self);
}

gboolean
sg_setup_is_even_match (SgSetup *self)
{
  return self->even_match;
}

void
sg_setup_choose_even_match (SgSetup *self)
{
  self->even_match = TRUE;
  settle (self);
}

void
sg_setup_set_even_rung (SgSetup *self, guint rung)
{
  g_return_if_fail (rung >= 1 && rung <= SG_N_RUNGS);

  self->even_rung = rung;
  settle (self);
}

/* A game against the clock is no beginner's. */
static guint
find_recommended (SgSetup *self)
{
  return MIN (self->n_players == SG_N_SIDES ? 4 : 5,
              self->timed ? SG_MOST_STONES : self->most_suggested);
}

guint
sg_setup_get_n_stones (SgSetup *self)
{
  return self->chosen_stones != 0 ? self->chosen_stones : find_recommended (self);
}

void
sg_setup_suggest_at_most (SgSetup *self, guint n_stones)
{
  self->most_suggested = CLAMP (n_stones, SG_FEWEST_STONES, SG_MOST_STONES);
  settle (self);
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
  guint most = find_recommended (self);

  return n_stones == most || (self->n_players == SG_N_SIDES && n_stones == 3 && most > 3);
}

gboolean
sg_setup_get_uneven (SgSetup *self)
{
  return self->uneven;
}

guint
sg_setup_get_side_stones (SgSetup *self, SgSide side)
{
  return self->points[side].n_stones;
}

void
sg_setup_set_side_stones (SgSetup *self, SgSide side, guint n_stones)
{
  g_return_if_fail (n_stones >= SG_FEWEST_STONES && n_stones <= SG_MOST_STONES);

  self->uneven = TRUE;
  put_stones (self, side, n_stones);
  settle (self);
}

guint
sg_setup_get_shared_stones (SgSetup *self)
{
  guint counts[SG_N_SIDES];

  SG_FOREACH_SIDE (side)
    counts[side] = self->points[side].n_stones;
  return find_shared (self, counts);
}

SgSpotSet
sg_setup_get_free_points (SgSetup *self)
{
  SgSpotSet points = 0;

  SG_FOREACH_SIDE (side)
    if (sg_setup_is_seated (self, side))
      points |= sg_start_points_get_free (&self->points[side]);
  return points;
}

SgPointAnswer
sg_setup_get_answer (SgSetup *self)
{
  return self->answer;
}

void
sg_setup_dismiss_answer (SgSetup *self)
{
  if (self->answer != SG_POINT_CHANGED)
    settle (self);
}

SgPointAnswer
sg_setup_tap_point (SgSetup *self, SgSpot point)
{
  SgSide side = sg_spot_is_stop (point) ? sg_stop_side (point) : SG_SIDE_NONE;
  SgPointAnswer answer = side != SG_SIDE_NONE && sg_setup_is_seated (self, side)
                             ? sg_start_points_tap (&self->points[side], point)
                             : SG_POINT_NO_PLAYER;

  self->answer = answer;
  if (answer == SG_POINT_CHANGED)
    settle (self);
  else
    g_signal_emit (self, refused_signal, 0, (guint) point);
  return answer;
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

gboolean
sg_setup_get_timed (SgSetup *self)
{
  return self->timed;
}

void
sg_setup_set_timed (SgSetup *self, gboolean timed)
{
  self->timed = timed != FALSE;
  settle (self);
}

guint
sg_setup_get_minutes (SgSetup *self)
{
  return self->minutes;
}

void
sg_setup_set_minutes (SgSetup *self, guint minutes)
{
  g_return_if_fail (minutes <= SG_TIMED_MOST_MINUTES);

  self->minutes = minutes;
  settle (self);
}

void
sg_setup_restore_rules (SgSetup *self)
{
  self->timed = FALSE;
  self->leave_room = TRUE;
  settle (self);
}

guint
sg_setup_count_missing (SgSetup *self, SgSide side)
{
  return sg_setup_is_seated (self, side) ? sg_start_points_count_missing (&self->points[side]) : 0;
}

void
sg_setup_complete (SgSetup *self)
{
  SG_FOREACH_SIDE (side)
    if (sg_setup_count_missing (self, side) > 0)
      self->points[side] = sg_start_points_make (side, self->points[side].n_stones);
  settle (self);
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
  static const guint8 means[3][4] = { { 18, 28, 36, 46 }, { 26, 40, 53, 68 }, { 31, 50, 71, 98 } };
  guint fewest = SG_MOST_STONES;

  /* The game ends with the first player to finish, who is likely to be one with fewest stones. */
  SG_FOREACH_SIDE (side)
    if (sg_setup_is_seated (self, side))
      fewest = MIN (fewest, self->points[side].n_stones);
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
    position.stones[side] = sg_setup_is_seated (self, side) ? self->points[side].taken : 0;
  position.mover =
      self->first != SG_SIDE_NONE ? self->first : sg_position_next_side (&position, SG_SIDE_EAST);
  return position;
}

SgGame *
sg_setup_start (SgSetup *self, GRand *rand)
{
  SgPosition start = sg_setup_get_position (self);
  SgPlayers players = sg_setup_list_players (self);
  SgDeal deal;
  SgGame *game;

  g_return_val_if_fail (sg_setup_is_complete (self), NULL);

  start.swap_tile = g_rand_int_range (rand, 0, SG_N_TILES);
  deal = sg_deal_shuffle (&start, rand);
  if (self->first == SG_SIDE_NONE)
    for (int steps = g_rand_int_range (rand, 0, (int) self->n_players); steps > 0; steps--)
      start.mover = sg_position_next_side (&start, start.mover);
  game = sg_game_new (&start, &deal, &players);
  if (self->even_match && sg_setup_count_people (self) == 1)
    sg_game_get_info (game)->even_match = SG_EVEN_MATCH_OPEN;
  if (self->timed)
    sg_game_get_info (game)->timed = sg_timed_game_make (self->minutes);
  return game;
}
