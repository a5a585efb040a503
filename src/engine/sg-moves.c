/* The legal moves of a single position, and perft. The generator itself is in sg-wiring.c. */
#include "engine/sg-moves.h"

#include "engine/sg-wiring.h"

void
sg_position_list_runs (const SgPosition *self, SgSide side, SgSpotSet stones, SgMoveList *list)
{
  SgWiring wiring;

  sg_wiring_init (&wiring, self);
  list->n = sg_wiring_find_runs (&wiring, self, side, stones, list->moves);
}

gboolean
sg_position_must_leave_room (const SgPosition *self)
{
  SgWiring wiring;

  sg_wiring_init (&wiring, self);
  return sg_wiring_find_room_leavers (&wiring, self, NULL) > 0;
}

void
sg_position_list_moves (const SgPosition *self, SgMoveList *list)
{
  SgWiring wiring;

  list->n = 0;
  if (sg_position_winner (self) != SG_SIDE_NONE)
    return;
  sg_wiring_init (&wiring, self);
  list->n = sg_wiring_find_moves (&wiring, self, list->moves);
}

SgStatus
sg_position_status (const SgPosition *self)
{
  SgMoveList list;

  if (sg_position_winner (self) != SG_SIDE_NONE)
    return SG_STATUS_WON;
  sg_position_list_moves (self, &list);
  return list.n > 0 ? SG_STATUS_PLAYING : SG_STATUS_DRAWN_STUCK;
}

/* The moves come place by place already, so few have far to go. */
static void
sort_by_placement (SgMoveList *list)
{
  for (guint i = 1; i < list->n; i++)
    {
      SgMove move = list->moves[i];
      guint slot = i;

      for (; slot > 0 && list->moves[slot - 1].place == move.place
             && list->moves[slot - 1].face > move.face;
           slot--)
        list->moves[slot] = list->moves[slot - 1];
      list->moves[slot] = move;
    }
}

static guint64
count_sequences (const SgPosition *position, const SgWiring *wiring, guint depth)
{
  SgTile handed[SG_N_TILES] = { 0 };
  guint64 total = 0;
  SgMoveList list;
  SgWiring rewired;

  list.n = sg_wiring_find_moves (wiring, position, list.moves);
  if (depth == 1)
    return list.n;

  sort_by_placement (&list);
  for (guint i = 0; i < list.n; i++)
    {
      SgMove move = list.moves[i];
      guint n_branches = sg_position_list_handed (position, move, handed);

      /* A tile can be laid over the last one on its place, or be left if it lies the same way. */
      if (i == 0 || move.place != list.moves[i - 1].place)
        rewired = *wiring;
      if (i == 0 || move.place != list.moves[i - 1].place || move.face != list.moves[i - 1].face)
        sg_wiring_lay (&rewired, move);
      for (guint branch = 0; branch < n_branches; branch++)
        {
          SgPosition next = sg_position_after (position, move, handed[branch]);

          if (sg_position_runners (&next, position->mover) != 0)
            total += depth == 2 ? sg_wiring_find_moves (&rewired, &next, NULL)
                                : count_sequences (&next, &rewired, depth - 1);
        }
    }
  return total;
}

guint64
sg_position_perft (const SgPosition *self, guint depth)
{
  SgWiring wiring;

  if (depth == 0)
    return 1;
  if (sg_position_winner (self) != SG_SIDE_NONE)
    return 0;
  sg_wiring_init (&wiring, self);
  return count_sequences (self, &wiring, depth);
}

gboolean
sg_move_matches (SgMove move, SgMove pattern)
{
  return (pattern.place == SG_NOWHERE || pattern.place == move.place)
         && (pattern.face == SG_FACE_DOWN || pattern.face == move.face)
         && (pattern.from == SG_NOWHERE || pattern.from == move.from)
         && (pattern.to == SG_NOWHERE || pattern.to == move.to);
}

void
sg_move_list_filter (const SgMoveList *self, SgMove pattern, SgMoveList *matches)
{
  guint n = 0;

  for (guint i = 0; i < self->n; i++)
    if (!sg_move_is_pass (self->moves[i]) && sg_move_matches (self->moves[i], pattern))
      matches->moves[n++] = self->moves[i];
  matches->n = n;
}
