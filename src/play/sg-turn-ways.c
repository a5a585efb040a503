/* Laying the tile for the player: in another way that looks different, or as a lesson wants it. */
#include "play/sg-turn-private.h"

static gboolean
take_same_route (SgTurn *self, SgMove a, SgMove b)
{
  SgRoute first;
  SgRoute second;

  return sg_position_find_route (get_position (self), a, &first)
         && sg_position_find_route (get_position (self), b, &second)
         && sg_route_equal (&first, &second);
}

static gboolean
look_alike (SgTurn *self, SgMove a, SgMove b)
{
  return a.place == b.place && take_same_route (self, a, b);
}

static guint
find_first_alike (SgTurn *self, const SgMoveList *ways, SgMove way)
{
  guint i = 0;

  while (i + 1 < ways->n && !look_alike (self, ways->moves[i], way))
    i++;
  return i;
}

/* The first of the next kind after the chosen one's; a pass if there is no other kind. */
static SgMove
find_next_way (SgTurn *self)
{
  SgMove choice = sg_turn_get_choice (self);
  SgMoveList ways;
  guint chosen;

  if (!self->assist || sg_turn_get_phase (self) != SG_PHASE_READY)
    return SG_PASS;
  sg_move_list_filter (&self->legal, run_of (choice.from, choice.to), &ways);
  chosen = find_first_alike (self, &ways, choice);
  for (guint step = 1; step < ways.n; step++)
    {
      guint i = (chosen + step) % ways.n;

      if (find_first_alike (self, &ways, ways.moves[i]) == i)
        return ways.moves[i];
    }
  return SG_PASS;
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
  begin_action (self);
  self->replaced = sg_turn_get_choice (self);
  self->half = next;
}

SgWayChange
sg_turn_get_way_change (SgTurn *self, SgMove *replaced)
{
  if (replaced != NULL)
    *replaced = self->replaced;
  if (sg_move_is_pass (self->replaced))
    return SG_WAY_UNCHANGED;
  return take_same_route (self, self->replaced, self->half) ? SG_WAY_OTHER_PLACE
                                                            : SG_WAY_OTHER_ROUTE;
}

void
sg_turn_stage (SgTurn *self, SgMove half, gboolean judged)
{
  SgVerdict verdict = sg_judge_half_move (get_position (self), half);

  sg_turn_cancel (self);
  self->half = half;
  if (verdict.reason != SG_REASON_NONE)
    self->half.from = self->half.to = SG_NOWHERE;
  if (judged)
    self->refusal = verdict;
}

void
sg_turn_prefer (SgTurn *self, const SgMoveList *moves)
{
  for (guint i = moves->n; i-- > 0;)
    for (guint at = self->legal.n; at-- > 1;)
      if (sg_move_equal (self->legal.moves[at], moves->moves[i]))
        {
          self->legal.moves[at] = self->legal.moves[at - 1];
          self->legal.moves[at - 1] = moves->moves[i];
        }
}
