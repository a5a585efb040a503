/* The move generator. A path is the same up to its first meeting with the laid tile, however that
 * is turned, so each path is followed once and the tile is tried only on the places that it meets.
 */
#include "engine/sg-moves.h"

static inline SgLink
cross (SgFace face, SgPort port)
{
  return sg_board_links[sg_port_place (port)][sg_face_exit (face, sg_port_edge (port))];
}

/* Where a path that enters by `entry` ends, with `face` lying on that place. */
static inline SgStop
find_end (const SgPosition *self, SgPort entry, SgFace face)
{
  SgPlace laid = sg_port_place (entry);
  SgLink link = cross (face, entry);

  while (!sg_link_is_stop (link))
    {
      SgPlace place = sg_port_place (link);
      SgFace lying = place == laid ? face : self->faces[place];

      if (lying == SG_FACE_DOWN)
        return SG_NOWHERE;
      link = cross (lying, link);
    }
  return sg_link_to_stop (link);
}

static void
list_runs_of_stone (const SgPosition *self, SgStop from, SgSpotSet open, SgMoveList *list)
{
  const SgExits *exits = sg_stop_exits (from);
  guint n_turns = sg_tile_n_turns (self->swap_tile);
  SgFace unturned = sg_face (self->swap_tile, 0);
  SgExits entries[SG_N_PLACES];
  SgSpotSet places = 0;

  for (guint i = 0; i < exits->n; i++)
    {
      SgSpotSet met = 0;

      for (SgLink link = exits->ports[i]; !sg_link_is_stop (link);)
        {
          SgPlace place = sg_port_place (link);

          if (!sg_spots_has (places, place))
            entries[place].n = 0;
          if (!sg_spots_has (met, place))
            entries[place].ports[entries[place].n++] = link;
          met |= sg_spots_of (place);
          places |= met;
          if (self->faces[place] == SG_FACE_DOWN)
            break;
          link = cross (self->faces[place], link);
        }
    }

  SG_FOREACH_SPOT (place, places)
    for (guint turn = 0; turn < n_turns; turn++)
      {
        SgSpotSet ends = 0;

        for (guint i = 0; i < entries[place].n; i++)
          ends |= sg_spots_of (find_end (self, entries[place].ports[i], unturned + turn));
        SG_FOREACH_SPOT (to, ends & open)
          list->moves[list->n++] = (SgMove){ place, unturned + turn, from, to };
      }
}

void
sg_position_list_runs (const SgPosition *self, SgSide side, SgSpotSet stones, SgMoveList *list)
{
  SgSpotSet ends = sg_board_squares () | sg_side_finish (side);
  SgSpotSet occupied = sg_position_occupied (self);

  list->n = 0;
  SG_FOREACH_SPOT (from, stones & sg_position_runners (self, side))
    list_runs_of_stone (self, from, ends & (~occupied | sg_spots_of (from)), list);
}

/* Lists the moves that the leave-room rule demands, and says whether it demands any. */
static gboolean
list_room_leavers (const SgPosition *self, SgMoveList *list)
{
  SgSpotSet start = sg_side_start (self->mover);

  if (self->rules != SG_RULES_STANDARD || (sg_position_occupied (self) & start) != start)
    return FALSE;
  sg_position_list_runs (self, self->mover, start, list);
  return list->n > 0;
}

gboolean
sg_position_must_leave_room (const SgPosition *self)
{
  SgMoveList list;

  return list_room_leavers (self, &list);
}

void
sg_position_list_moves (const SgPosition *self, SgMoveList *list)
{
  list->n = 0;
  if (sg_position_winner (self) != SG_SIDE_NONE || list_room_leavers (self, list))
    return;

  sg_position_list_runs (self, self->mover, self->stones[self->mover], list);
  for (guint step = 1; step < SG_N_SIDES && list->n == 0; step++)
    {
      SgSide rival = (self->mover + step) % SG_N_SIDES;

      sg_position_list_runs (self, rival, self->stones[rival], list);
      if (list->n > 0)
        {
          list->n = 1;
          list->moves[0] = SG_PASS;
        }
    }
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

guint64
sg_position_perft (const SgPosition *self, guint depth)
{
  SgTile unseen[SG_N_TILES] = { 0 };
  guint64 total = 0;
  SgMoveList list;
  guint n_unseen;

  if (depth == 0)
    return 1;
  sg_position_list_moves (self, &list);
  if (depth == 1)
    return list.n;

  n_unseen = sg_position_list_unseen (self, unseen);
  for (guint i = 0; i < list.n; i++)
    {
      guint n_branches = sg_position_lifts_face_down (self, list.moves[i]) ? n_unseen : 1;

      for (guint branch = 0; branch < n_branches; branch++)
        {
          SgPosition next = sg_position_after (self, list.moves[i], unseen[branch]);

          total += sg_position_perft (&next, depth - 1);
        }
    }
  return total;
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
