/* The facts of a position that the network weighs. A tile can join two stops if a path from each
 * leads to one place, so every question about open ways is a meeting of two sets of places. */
#include "ai/sg-inputs.h"

enum
{
  N_ROWS = 4,
  SQUARES_PER_ROW = SG_N_SQUARES / N_ROWS,
  /* The grades of a gain start here, and are this far apart. */
  LEAST_GAIN = -SG_WEIGHT_UNIT / 2,
  GAIN_PER_GRADE = SG_WEIGHT_UNIT / 3,
};

static inline guint
find_amount (SgPlaceBits places)
{
  SgPlaceBits but_one = places & (places - 1);

  return (places != 0) + (but_one != 0) + ((but_one & (but_one - 1)) != 0);
}

static inline void
add (SgInputs *self, guint input)
{
  self->at[self->n++] = input;
}

/* `squares` has the places of each empty square, and none for one that is taken. */
static void
add_seat (SgInputs *self, const SgNode *node, guint seat, const SgPlaceBits squares[SG_N_SQUARES])
{
  const SgPosition *position = &node->position;
  SgSide side = self->sides[seat];
  guint first = SG_INPUTS_SEATS + seat * SG_N_SEAT_INPUTS;
  SgPlaceBits rows[N_ROWS] = { 0 };
  SgPlaceBits approach = 0;
  SgPlaceBits finish = 0;
  guint n_runners = 0;

  SG_FOREACH_SPOT (point, sg_side_finish (side) & ~sg_position_occupied (position))
    finish |= sg_wiring_find_places (&node->wiring, point);
  /* Turning the view back gives the square that the side sees as this one. */
  for (guint seen = 0; seen < SG_N_SQUARES; seen++)
    {
      SgPlaceBits places = squares[sg_view ((SG_N_SIDES - side) % SG_N_SIDES, seen)];

      rows[seen / SQUARES_PER_ROW] |= places;
      approach |= (places & finish) != 0 ? places : 0;
    }

  SG_FOREACH_SPOT (stone, sg_position_runners (position, side))
    {
      SgPlaceBits places = sg_wiring_find_places (&node->wiring, stone);
      guint grade = 0;

      for (guint row = 0; row < N_ROWS; row++)
        grade = (places & rows[row]) != 0 ? row + 1 : grade;
      grade = (places & finish) != 0 ? N_ROWS + find_amount (places & finish) : grade;
      add (self, first + SG_SEAT_REACH + sg_view (side, stone) * SG_N_GRADES + grade);
      add (self, first + SG_SEAT_APPROACH + sg_view (side, stone) * SG_N_AMOUNTS
                     + find_amount (places & approach));
      n_runners++;
    }
  SG_FOREACH_SPOT (stone, position->stones[side] & sg_side_finish (side))
    add (self, first + SG_SEAT_RESTING + stone - sg_side_point (sg_side_opposite (side), 0));
  add (self, first + SG_SEAT_COUNT + n_runners);
  self->strengths[seat] = node->strengths[side];
}

static void
add_turn (SgInputs *self, const SgPosition *position, const SgChoices *choices)
{
  int step = (choices->best_gain - LEAST_GAIN) / (GAIN_PER_GRADE / 2);
  guint n_face_down = 0;

  for (guint place = 0; place < SG_N_PLACES; place++)
    n_face_down += position->faces[place] == SG_FACE_DOWN;
  add (self, SG_INPUTS_TILE + position->swap_tile);
  add (self, SG_INPUTS_N_FACE_DOWN + n_face_down);
  add (self, SG_INPUTS_GAIN + CLAMP (step, 0, SG_N_GAIN_STEPS - 1));
  SG_FOREACH_SPOT (stone, sg_position_runners (position, position->mover))
    {
      int gain = choices->stone_gains[stone];
      int grade = (gain - LEAST_GAIN) / GAIN_PER_GRADE + 1;

      add (self, SG_INPUTS_OFFER + sg_view (position->mover, stone) * SG_N_GRADES
                     + (gain == SG_NO_GAIN ? 0 : CLAMP (grade, 1, SG_N_GRADES - 1)));
    }
}

void
sg_inputs_init (SgInputs *self, const SgNode *node, const SgChoices *choices)
{
  const SgPosition *position = &node->position;
  SgSpotSet occupied = sg_position_occupied (position);
  SgPlaceBits squares[SG_N_SQUARES];

  for (guint square = 0; square < SG_N_SQUARES; square++)
    squares[square] =
        sg_wiring_find_places (&node->wiring, square) & ((occupied >> square & 1) - 1);
  self->n = 0;
  self->n_seats = sg_count_players (position) == 2 ? 2 : SG_N_SIDES;
  add_turn (self, position, choices);
  for (guint seat = 0; seat < self->n_seats; seat++)
    {
      SgSide side = seat == 1 && self->n_seats == 2
                        ? sg_position_next_side (position, position->mover)
                        : (position->mover + seat) % SG_N_SIDES;

      self->sides[seat] = position->stones[side] != 0 ? side : SG_SIDE_NONE;
      self->strengths[seat] = 0;
      if (self->sides[seat] != SG_SIDE_NONE)
        add_seat (self, node, seat, squares);
      else
        add (self, SG_INPUTS_SEATS + seat * SG_N_SEAT_INPUTS + SG_SEAT_COUNT);
    }
  self->strengths[0] += choices->best_gain;
}
