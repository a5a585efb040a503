/* What can be said for a move. */
#include "ai/sg-motive.h"

#include "ai/sg-evaluation.h"

static void
list_replies (SgPosition position, SgSide rival, SgTile tile, SgMoveList *list)
{
  position.mover = rival;
  position.swap_tile = tile;
  sg_position_list_moves (&position, list);
  if (list->n == 1 && sg_move_is_pass (list->moves[0]))
    list->n = 0;
}

static gboolean
can_finish (const SgPosition *position, SgSide rival, const SgTile *tiles, guint n_tiles)
{
  for (guint i = 0; i < n_tiles; i++)
    {
      SgMoveList list;

      list_replies (*position, rival, tiles[i], &list);
      for (guint j = 0; j < list.n; j++)
        if (sg_spots_has (sg_side_finish (rival), list.moves[j].to))
          return TRUE;
    }
  return FALSE;
}

static gboolean
blocks (const SgPosition *position, SgMove move, const SgPosition *next)
{
  SgTile handed[SG_N_TILES] = { 0 };
  guint n = sg_position_list_handed (position, move, handed);

  return can_finish (position, next->mover, handed, n)
         && !can_finish (next, next->mover, handed, n);
}

static gboolean
has_poor_tile (const SgPosition *position)
{
  guint with_all = 0;
  SgMoveList list;

  for (guint tile = 0; tile < SG_N_TILES; tile++)
    {
      list_replies (*position, position->mover, tile, &list);
      with_all += list.n;
    }
  list_replies (*position, position->mover, position->swap_tile, &list);
  return with_all > 0 && 2 * list.n * SG_N_TILES <= with_all;
}

SgMotive
sg_move_motive (const SgPosition *position, SgMove move)
{
  SgPosition next = sg_position_after (position, move, SG_NO_TILE);
  int rows = sg_move_rows_gained (position->mover, move);

  if (sg_move_is_pass (move))
    return SG_MOTIVE_PASS;
  if (sg_move_wins (position, move))
    return SG_MOTIVE_WINS;
  if (sg_spots_has (sg_side_finish (position->mover), move.to))
    return SG_MOTIVE_FINISHES;
  if (blocks (position, move, &next))
    return SG_MOTIVE_BLOCKS;
  if (rows >= 2)
    return SG_MOTIVE_RUNS_FAR;
  if (!sg_position_lifts_face_down (position, move) && has_poor_tile (&next))
    return SG_MOTIVE_POOR_TILE;
  return rows > 0 ? SG_MOTIVE_ADVANCES : SG_MOTIVE_PREPARES;
}
