/* The half-made move. It knows no rule: it picks among the legal moves, and asks the judge why
 * anything else is not among them. */
#include "play/sg-turn.h"

#include "play/sg-ways.h"

struct SgTurn
{
  SgGame *game;
  SgMoveList legal;
  /* So many at the front of the list. */
  guint n_preferred;
  gboolean assist;
  gboolean literal;
  gboolean strict;

  /* What the player chose: `from` and `to` are set only by pointing at them. */
  SgMove half;
  /* Whether the tile was laid for the player, to make a route that was chosen stone first. */
  gboolean laid_for_route;
  /* Whether a lesson has laid it. */
  gboolean staged;

  /* The outcome of the last action. */
  SgVerdict refusal;
  gboolean too_early;
  gboolean took_tile;
  gboolean took_stone;
  gboolean cannot_turn;
  int spin;
  SgWayChange way_change;
};

static const SgPosition *
get_position (SgTurn *self)
{
  return sg_game_get_position (self->game);
}

static SgMove
run_of (SgStop from, SgStop to)
{
  return (SgMove){ SG_NOWHERE, SG_FACE_DOWN, from, to };
}

void
sg_turn_dismiss (SgTurn *self)
{
  self->refusal.reason = SG_REASON_NONE;
  self->too_early = self->took_tile = self->took_stone = self->cannot_turn = FALSE;
  self->spin = 0;
  self->way_change = SG_WAY_UNCHANGED;
}

static SgSpotSet
get_runners (SgTurn *self)
{
  return sg_position_runners (get_position (self), get_position (self)->mover);
}

static gboolean
is_runner (SgTurn *self, SgStop stop)
{
  return sg_spots_has (get_runners (self), stop);
}

/* A tap on one of the mover's stones is about that stone. A tap on any other is too, unless a stone
 * that could be sent there is chosen. */
static gboolean
means_stone (SgTurn *self, SgStop stop)
{
  return is_runner (self, stop)
         || (!is_runner (self, self->half.from)
             && sg_spots_has (sg_position_occupied (get_position (self)), stop));
}

/* Whoever must pass has no move to show, and may as well be told why. */
static gboolean
is_literal (SgTurn *self)
{
  return self->literal && self->legal.n > 0 && !sg_move_is_pass (self->legal.moves[0]);
}

static gboolean
is_laid (SgTurn *self)
{
  return self->half.place != SG_NOWHERE;
}

static SgMove
laid_run_of (SgTurn *self, SgStop from, SgStop to)
{
  return (SgMove){ self->half.place, self->half.face, from, to };
}

static guint
count_moves (SgTurn *self, SgMove pattern)
{
  SgMoveList matches;

  sg_move_list_filter (&self->legal, pattern, &matches);
  return matches.n;
}

/* The first legal move that matches, preferring one that is no loop; a pass if there is none. */
static SgMove
find_move (SgTurn *self, SgMove pattern)
{
  SgMoveList matches;

  sg_move_list_filter (&self->legal, pattern, &matches);
  for (guint i = 0; i < matches.n; i++)
    if (matches.moves[i].from != matches.moves[i].to)
      return matches.moves[i];
  return matches.n > 0 ? matches.moves[0] : SG_PASS;
}

/* The easiest way to follow by eye, among the preferred ones if there are any. */
static SgMove
find_way (SgTurn *self, SgMove run)
{
  SgMove way =
      sg_ways_find_shortest (self->legal.moves, self->n_preferred, get_position (self), run);

  return sg_move_is_pass (way)
             ? sg_ways_find_shortest (self->legal.moves, self->legal.n, get_position (self), run)
             : way;
}

static void
set_half (SgTurn *self, SgMove half)
{
  self->half = half;
  self->laid_for_route = FALSE;
}

/* Keeps a verdict on `half` as the action's outcome. A strict turn leaves out all that tells where
 * a path leads instead. */
static void
keep_verdict (SgTurn *self, SgVerdict verdict, SgMove half)
{
  if (self->strict && verdict.reason == SG_REASON_FACE_DOWN)
    verdict = (SgVerdict){ half.to != SG_NOWHERE ? SG_REASON_NO_PATH : SG_REASON_NO_STOP,
                           sg_spots_of (half.to) };
  if (self->strict && verdict.reason == SG_REASON_CAN_MOVE)
    verdict.culprits = 0;
  if (self->strict)
    verdict.n_routes = 0;
  self->refusal = verdict;
}

/* Asks the judge, and keeps the answer as the action's outcome. */
static gboolean
is_allowed (SgTurn *self, SgMove half)
{
  keep_verdict (self, sg_judge_half_move (get_position (self), half), half);
  return self->refusal.reason == SG_REASON_NONE;
}

/* A stone that is refused still takes the place of the one before, so that the next tap moves no
 * other. Without dots it stays chosen, as nothing on the board would say whose end that tap is. */
static gboolean
may_pick (SgTurn *self, SgStop stone)
{
  if ((is_literal (self) && is_runner (self, stone))
      || is_allowed (self, run_of (stone, SG_NOWHERE)))
    return TRUE;
  set_half (self, self->laid_for_route
                      ? SG_ANY_MOVE
                      : laid_run_of (self, self->assist ? SG_NOWHERE : stone, SG_NOWHERE));
  return FALSE;
}

static void
lay (SgTurn *self, SgPlace place)
{
  SgMove half = { place, SG_FACE_DOWN, SG_NOWHERE, SG_NOWHERE };

  if (!is_literal (self) && !is_allowed (self, half))
    return;
  half.from = self->half.from;
  if (!self->assist)
    half.face = is_laid (self) ? self->half.face : sg_face (get_position (self)->swap_tile, 0);
  else
    {
      if (count_moves (self, half) == 0)
        half.from = SG_NOWHERE;
      half.face = find_move (self, half).face;
    }
  set_half (self, half);
}

/* How many eighths in `direction` the next offered rotation is, or 0 if there is no other. */
static int
find_spin (SgTurn *self, int direction)
{
  SgTile tile = get_position (self)->swap_tile;

  for (int steps = 1; is_laid (self) && steps < (int) sg_tile_n_rotations (tile); steps++)
    {
      SgFace face =
          sg_face (tile, sg_face_rotation (self->half.face) + SG_N_EDGES + steps * direction);

      if (!self->assist
          || count_moves (self, (SgMove){ self->half.place, face, SG_NOWHERE, SG_NOWHERE }) > 0)
        return steps * direction;
    }
  return 0;
}

static void
pick_stone (SgTurn *self, SgStop stone)
{
  SgMove half =
      self->laid_for_route ? run_of (stone, SG_NOWHERE) : laid_run_of (self, stone, SG_NOWHERE);

  if (!may_pick (self, stone))
    return;
  self->took_stone = TRUE;
  if (self->assist && half.place != SG_NOWHERE && count_moves (self, half) == 0)
    {
      /* Turn the tile for this stone, or take it back if no rotation serves it. */
      SgMove found = find_move (self, (SgMove){ half.place, SG_FACE_DOWN, stone, SG_NOWHERE });

      half.place = found.place;
      half.face = found.face;
    }
  set_half (self, half);
}

/* Stone first: finds a place for the tile that takes the chosen stone to `end`. */
static void
choose_route (SgTurn *self, SgStop end)
{
  SgMove run = run_of (self->half.from, end);

  if (run.from != SG_NOWHERE)
    is_allowed (self, run);
  /* Unaided, whether there is a way is for the player to find out. */
  if (!self->assist && self->refusal.reason == SG_REASON_NO_WAY)
    self->refusal.reason = SG_REASON_NONE;
  /* A path may lead there as the board stands, although no swap would leave it whole. */
  if (self->refusal.reason == SG_REASON_NO_WAY)
    self->refusal.n_routes = sg_ways_find_path (get_position (self), run, self->refusal.routes);
  if (self->refusal.reason != SG_REASON_NONE)
    return;
  self->too_early = run.from == SG_NOWHERE || !self->assist;
  if (self->too_early)
    return;
  self->half = find_way (self, run);
  self->laid_for_route = TRUE;
}

/* A place that was marked for the tile may be taken for the stone's goal. So a stone that is left
 * there is shown a way over it, if it has one. */
static gboolean
choose_route_over (SgTurn *self, SgSpot spot)
{
  SgMove way = SG_PASS;

  if (self->assist && sg_spot_is_place (spot) && (!is_laid (self) || self->laid_for_route))
    way = find_move (
        self, (SgMove){ sg_spot_to_place (spot), SG_FACE_DOWN, self->half.from, SG_NOWHERE });
  if (sg_move_is_pass (way))
    return FALSE;
  self->half = way;
  self->laid_for_route = TRUE;
  return TRUE;
}

static void
tap_stop_before_tile (SgTurn *self, SgStop stop)
{
  SgStop stone = self->half.from;
  SgMove run = run_of (stone, stop);
  gboolean again = stop == stone && count_moves (self, run_of (stone, SG_NOWHERE)) > 0;

  if (again && (!self->assist || count_moves (self, run) == 0))
    set_half (self, SG_ANY_MOVE);
  else if (!again && means_stone (self, stop))
    pick_stone (self, stop);
  else
    choose_route (self, stop);
}

/* The stone that a player most likely means to take to `end`: one with a path there, or else one
 * whose path crosses the laid tile. A stone at `end` that no path reaches is meant to be picked. */
static SgStop
guess_stone (SgTurn *self, SgStop end)
{
  SgPosition laid = sg_position_with_face (get_position (self), self->half.place, self->half.face);
  SgStop guess = SG_NOWHERE;
  guint best = 0;

  SG_FOREACH_SPOT (stone, get_runners (self))
    for (guint i = 0; i < sg_stop_exits (stone)->n; i++)
      {
        SgRoute route = sg_position_follow (&laid, stone, sg_stop_exits (stone)->ports[i]);
        guint fit = 2 * (route.to == end) + sg_route_crosses (&route, self->half.place);

        if (fit > best)
          {
            best = fit;
            guess = stone;
          }
      }
  return best < 2 && sg_spots_has (sg_position_occupied (&laid), end) ? end : guess;
}

/* If no stone can move with the tile turned as it is, that is the more useful thing to say. */
static void
blame_rotation_for (SgTurn *self, SgReason reason)
{
  SgVerdict turned;

  if (self->refusal.reason != reason || !is_laid (self) || is_literal (self))
    return;
  turned = sg_judge_half_move (get_position (self), laid_run_of (self, SG_NOWHERE, SG_NOWHERE));
  if (turned.reason == SG_REASON_DEAD_ROTATION)
    self->refusal = turned;
}

static void
refuse_end (SgTurn *self, SgStop end)
{
  SgStop stone = self->half.from != SG_NOWHERE ? self->half.from : guess_stone (self, end);

  /* A lesson may have laid the tile where no stone gets to, and then that is the fault. */
  if (!is_allowed (self, laid_run_of (self, stone, stone != SG_NOWHERE ? end : SG_NOWHERE)))
    blame_rotation_for (self, SG_REASON_NO_PATH);
}

static void
tap_stop_after_tile (SgTurn *self, SgStop stop)
{
  SgStop stone = self->half.from;
  gboolean reached = count_moves (self, laid_run_of (self, SG_NOWHERE, stop)) > 0;

  if (is_runner (self, stop))
    {
      if (sg_turn_get_phase (self) == SG_PHASE_WHICH_STONE
          && count_moves (self, laid_run_of (self, stop, self->half.to)) > 0)
        self->half.from = stop;
      else if (reached && (self->assist || stone == stop))
        self->half = laid_run_of (self, stop, stop);
      else if (stop != stone || !sg_turn_is_armed (self))
        pick_stone (self, stop);
    }
  else if (means_stone (self, stop))
    {
      self->half.from = self->half.to = SG_NOWHERE;
      if (guess_stone (self, stop) == stop)
        pick_stone (self, stop);
      else
        refuse_end (self, stop);
    }
  else if (count_moves (self, laid_run_of (self, stone, stop)) > 0)
    self->half.to = stop;
  else if (reached && self->assist)
    self->half = laid_run_of (self, SG_NOWHERE, stop);
  else
    refuse_end (self, stop);
}

static void
try_end (SgTurn *self, SgStop end)
{
  SgMove move = laid_run_of (self, self->half.from, end);

  self->too_early = !is_laid (self) || move.from == SG_NOWHERE;
  self->half.to = !self->too_early && is_allowed (self, move) ? end : SG_NOWHERE;
}

/* Only two taps in a row on a stone ask for a loop. */
static void
tap_stop_literally (SgTurn *self, SgStop stop, gboolean again)
{
  if (means_stone (self, stop) && !(again && is_laid (self)))
    pick_stone (self, stop);
  else
    try_end (self, stop);
}

SgTurn *
sg_turn_new (SgGame *game, gboolean assist)
{
  SgTurn *self = g_new0 (SgTurn, 1);

  self->game = g_object_ref (game);
  self->literal = self->strict = sg_game_is_in_timed_play (game);
  self->assist = assist && !self->literal;
  if (sg_game_get_status (game) == SG_STATUS_PLAYING && sg_game_get_mover_rung (game) == 0)
    sg_position_list_moves (get_position (self), &self->legal);
  sg_turn_cancel (self);
  return self;
}

void
sg_turn_free (SgTurn *self)
{
  g_object_unref (self->game);
  g_free (self);
}

SgGame *
sg_turn_get_game (SgTurn *self)
{
  return self->game;
}

gboolean
sg_turn_get_assist (SgTurn *self)
{
  return self->assist;
}

void
sg_turn_make_literal (SgTurn *self)
{
  self->literal = TRUE;
  self->assist = FALSE;
}

gboolean
sg_turn_is_strict (SgTurn *self)
{
  return self->strict;
}

gboolean
sg_turn_wants_stone (SgTurn *self)
{
  return is_literal (self) && is_laid (self) && self->half.from == SG_NOWHERE;
}

SgPhase
sg_turn_get_phase (SgTurn *self)
{
  guint n_moves;

  if (self->legal.n == 0)
    return sg_game_get_mover_rung (self->game) > 0 ? SG_PHASE_COMPUTER : SG_PHASE_OVER;
  if (sg_move_is_pass (self->legal.moves[0]))
    return SG_PHASE_MUST_PASS;
  if (!is_laid (self))
    return self->half.from == SG_NOWHERE ? SG_PHASE_START : SG_PHASE_STONE;

  n_moves = count_moves (self, self->half);
  if (self->half.to != SG_NOWHERE)
    return n_moves == 1 ? SG_PHASE_READY : SG_PHASE_WHICH_STONE;
  return self->assist && n_moves == 1 ? SG_PHASE_READY : SG_PHASE_TILE;
}

SgMove
sg_turn_get_choice (SgTurn *self)
{
  return sg_turn_get_phase (self) == SG_PHASE_READY ? find_move (self, self->half) : self->half;
}

SgMove
sg_turn_get_placing (SgTurn *self)
{
  return laid_run_of (self, SG_NOWHERE, SG_NOWHERE);
}

const SgVerdict *
sg_turn_get_refusal (SgTurn *self)
{
  return self->refusal.reason != SG_REASON_NONE ? &self->refusal : NULL;
}

SgReason
sg_turn_get_broken_rule (SgTurn *self)
{
  return self->refusal.reason == SG_REASON_NO_WAY && self->refusal.n_routes > 0
             ? SG_REASON_MISSES_TILE
             : self->refusal.reason;
}

gboolean
sg_turn_tapped_too_early (SgTurn *self)
{
  return self->too_early;
}

gboolean
sg_turn_wants_tile (SgTurn *self)
{
  return !self->assist && !is_laid (self) && sg_turn_get_refusal (self) == NULL
         && (self->too_early || self->half.from != SG_NOWHERE);
}

gboolean
sg_turn_took_tile (SgTurn *self)
{
  return self->took_tile;
}

gboolean
sg_turn_is_armed (SgTurn *self)
{
  return self->half.to != SG_NOWHERE && sg_turn_get_phase (self) == SG_PHASE_READY;
}

SgSpotSet
sg_turn_get_offers (SgTurn *self)
{
  SgPhase phase = sg_turn_get_phase (self);
  SgSpotSet offers = 0;
  SgMoveList moves;

  if (phase != SG_PHASE_WHICH_STONE && (phase != SG_PHASE_START || !self->assist))
    return 0;
  sg_move_list_filter (&self->legal, self->half, &moves);
  for (guint i = 0; i < moves.n; i++)
    offers |= sg_spots_of (moves.moves[i].from)
              | (is_laid (self) ? 0 : sg_spots_of (sg_place_to_spot (moves.moves[i].place)));
  return offers;
}

SgSpotSet
sg_turn_get_reach (SgTurn *self)
{
  if (!self->assist || (sg_turn_get_phase (self) != SG_PHASE_STONE && !self->laid_for_route))
    return 0;
  return sg_ways_find_ends (&self->legal, run_of (self->half.from, SG_NOWHERE));
}

void
sg_turn_list_lit (SgTurn *self, SgMoveList *lit)
{
  lit->n = 0;
  if (!is_laid (self))
    return;
  if (self->assist && !self->laid_for_route && sg_turn_get_phase (self) != SG_PHASE_WHICH_STONE)
    sg_move_list_filter (&self->legal, laid_run_of (self, SG_NOWHERE, SG_NOWHERE), lit);
  else if (self->half.to != SG_NOWHERE)
    sg_move_list_filter (&self->legal, self->half, lit);
}

gboolean
sg_turn_tap (SgTurn *self, SgSpot spot)
{
  gboolean again = self->took_stone && spot == self->half.from;

  g_return_val_if_fail (spot < SG_N_SPOTS, FALSE);

  if (spot == self->half.to && sg_turn_is_armed (self))
    return TRUE;

  sg_turn_dismiss (self);
  if (self->legal.n == 0)
    self->refusal = (SgVerdict){ .reason = SG_REASON_GAME_OVER };
  else if (spot == SG_SPOT_SWAP_TILE)
    {
      self->took_tile = !is_laid (self);
      set_half (self, SG_ANY_MOVE);
    }
  else if (spot == sg_place_to_spot (self->half.place))
    sg_turn_rotate (self, 1);
  else if (sg_spot_is_place (spot))
    lay (self, sg_spot_to_place (spot));
  else if (is_literal (self))
    tap_stop_literally (self, spot, again);
  else if (is_laid (self) && !self->laid_for_route)
    tap_stop_after_tile (self, spot);
  else
    tap_stop_before_tile (self, spot);
  return FALSE;
}

gboolean
sg_turn_pick (SgTurn *self, SgStop stone)
{
  sg_turn_dismiss (self);
  if (!may_pick (self, stone))
    return FALSE;
  /* A stone that has no road over the laid tile needs dots of its own. */
  if (self->laid_for_route ? stone != self->half.from
                           : self->assist && !self->staged
                                 && count_moves (self, laid_run_of (self, stone, SG_NOWHERE)) == 0)
    set_half (self, run_of (stone, SG_NOWHERE));
  else if (!self->laid_for_route)
    set_half (self, laid_run_of (self, stone, SG_NOWHERE));
  return TRUE;
}

SgMove
sg_turn_find_drop (SgTurn *self, SgSpot end)
{
  SgMove shown = laid_run_of (self, self->half.from, end);

  if (self->half.from == SG_NOWHERE || !sg_spot_is_stop (end))
    return SG_PASS;
  if (is_laid (self) && (!self->laid_for_route || end == self->half.to))
    return find_move (self, shown);
  return self->assist ? find_way (self, run_of (self->half.from, end)) : SG_PASS;
}

static void
miss_at_stop (SgTurn *self, SgStop stop)
{
  if (is_literal (self))
    try_end (self, stop);
  else if (is_laid (self) && !self->laid_for_route)
    refuse_end (self, stop);
  else
    choose_route (self, stop);
}

static void
miss_at_place (SgTurn *self, SgSpot place)
{
  if (!is_laid (self) && !self->assist)
    self->too_early = TRUE;
  else if (!choose_route_over (self, place))
    {
      keep_verdict (self, sg_judge_halt (get_position (self), self->half, place), SG_ANY_MOVE);
      blame_rotation_for (self, SG_REASON_NO_STOP);
    }
}

gboolean
sg_turn_drop (SgTurn *self, SgSpot spot)
{
  SgMove move = sg_turn_find_drop (self, spot);

  g_return_val_if_fail (self->half.from != SG_NOWHERE, FALSE);

  sg_turn_dismiss (self);
  if (!sg_move_is_pass (move))
    set_half (self, move);
  else if (sg_spot_is_stop (spot))
    miss_at_stop (self, spot);
  else
    miss_at_place (self, spot);
  return !sg_move_is_pass (move);
}

gboolean
sg_turn_could_not_turn (SgTurn *self)
{
  return self->cannot_turn;
}

gboolean
sg_turn_can_rotate (SgTurn *self)
{
  return find_spin (self, 1) != 0;
}

void
sg_turn_rotate (SgTurn *self, int direction)
{
  SgMove half = self->half;

  sg_turn_dismiss (self);
  self->spin = find_spin (self, direction);
  self->cannot_turn = self->spin == 0 && is_laid (self);
  if (self->spin == 0)
    return;
  half.face =
      sg_face (sg_face_tile (half.face), sg_face_rotation (half.face) + SG_N_EDGES + self->spin);
  half.to = SG_NOWHERE;
  if (self->assist && count_moves (self, half) == 0)
    half.from = SG_NOWHERE;
  set_half (self, half);
}

int
sg_turn_get_spin (SgTurn *self)
{
  return self->spin;
}

static SgMove
find_next_way (SgTurn *self)
{
  if (!self->assist || sg_turn_get_phase (self) != SG_PHASE_READY)
    return SG_PASS;
  return sg_ways_find_next (&self->legal, get_position (self), sg_turn_get_choice (self));
}

gboolean
sg_turn_has_another_way (SgTurn *self)
{
  return !sg_move_is_pass (find_next_way (self));
}

void
sg_turn_another_way (SgTurn *self)
{
  SgMove next = find_next_way (self);

  if (sg_move_is_pass (next))
    return;
  sg_turn_dismiss (self);
  self->way_change = sg_ways_share_route (get_position (self), sg_turn_get_choice (self), next)
                         ? SG_WAY_OTHER_PLACE
                         : SG_WAY_OTHER_ROUTE;
  self->half = next;
}

SgWayChange
sg_turn_get_way_change (SgTurn *self)
{
  return self->way_change;
}

void
sg_turn_choose (SgTurn *self, SgMove move)
{
  g_return_if_fail (count_moves (self, move) == 1);

  sg_turn_dismiss (self);
  set_half (self, move);
}

void
sg_turn_stage (SgTurn *self, SgMove half, gboolean judged)
{
  SgVerdict verdict = sg_judge_half_move (get_position (self), half);

  sg_turn_cancel (self);
  self->half = half;
  self->staged = TRUE;
  if (verdict.reason != SG_REASON_NONE)
    self->half.from = self->half.to = SG_NOWHERE;
  if (judged)
    self->refusal = verdict;
}

void
sg_turn_prefer (SgTurn *self, const SgMoveList *moves)
{
  self->n_preferred = sg_ways_prefer (&self->legal, moves);
}

gboolean
sg_turn_can_cancel (SgTurn *self)
{
  return !sg_move_equal (self->half, SG_ANY_MOVE) || sg_turn_get_refusal (self) != NULL;
}

void
sg_turn_cancel (SgTurn *self)
{
  sg_turn_dismiss (self);
  set_half (self, SG_ANY_MOVE);
}

gboolean
sg_turn_can_play (SgTurn *self)
{
  SgPhase phase = sg_turn_get_phase (self);

  return phase == SG_PHASE_READY || (phase == SG_PHASE_TILE && !self->assist);
}

gboolean
sg_turn_confirm (SgTurn *self)
{
  if (sg_turn_get_phase (self) == SG_PHASE_READY)
    return TRUE;
  sg_turn_dismiss (self);
  self->too_early =
      is_literal (self) || is_allowed (self, laid_run_of (self, SG_NOWHERE, SG_NOWHERE));
  return FALSE;
}

void
sg_turn_refuse (SgTurn *self, const SgVerdict *verdict)
{
  sg_turn_dismiss (self);
  keep_verdict (self, *verdict, verdict->tried);
}
