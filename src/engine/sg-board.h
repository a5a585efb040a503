/* The board: its sides, places and stops, and how they are linked. */
#pragma once

#include <glib.h>

/* In turn order, which is clockwise. */
typedef enum
{
  SG_SIDE_SOUTH,
  SG_SIDE_WEST,
  SG_SIDE_NORTH,
  SG_SIDE_EAST,
  SG_SIDE_NONE
} SgSide;

typedef enum
{
  SG_COLOUR_BLUE,
  SG_COLOUR_YELLOW,
  SG_COLOUR_RED,
  SG_COLOUR_GREEN
} SgColour;

/* A space for a tile, counted from 0. Notation counts from 1. */
typedef guint8 SgPlace;
/* A square (a1, b1 … d4) or a point (s1 … s5, w1 … e5), in that order. */
typedef guint8 SgStop;
/* One edge of one place. Edges are 0-7, clockwise from the top. */
typedef guint8 SgPort;
/* Anything a player can point at: the stops, then the places, then the swap tile. */
typedef guint8 SgSpot;
/* A bit for each spot. A stop is its own spot, so this also serves as a set of stops. */
typedef guint64 SgSpotSet;

enum
{
  SG_N_SIDES = 4,
  SG_N_COLOURS = 4,
  SG_N_PLACES = 17,
  SG_N_EDGES = 8,
  SG_N_PORTS = SG_N_PLACES * SG_N_EDGES,
  SG_N_SQUARES = 16,
  SG_POINTS_PER_SIDE = 5,
  SG_N_STOPS = SG_N_SQUARES + SG_N_SIDES * SG_POINTS_PER_SIDE,
  SG_MAX_EXITS = 4,
  SG_SPOT_SWAP_TILE = SG_N_STOPS + SG_N_PLACES,
  SG_N_SPOTS,
  /* No place, stop or spot. */
  SG_NOWHERE = 0xff,
};

#define SG_FOREACH_SIDE(side) for (SgSide side = SG_SIDE_SOUTH; (side) < SG_SIDE_NONE; (side)++)

/* NOLINTBEGIN(bugprone-macro-parentheses): a name that is being declared cannot have them. */
#define SG_FOREACH_SPOT(spot, set)                                        \
  for (SgSpotSet spot##_left = (set), spot = 0;                           \
       spot##_left != 0 && ((spot) = sg_spots_first (spot##_left), TRUE); \
       spot##_left &= spot##_left - 1)

/* NOLINTEND(bugprone-macro-parentheses) */

/* The set of one spot; empty for SG_NOWHERE. */
static inline SgSpotSet
sg_spots_of (SgSpot spot)
{
  return spot < SG_N_SPOTS ? (SgSpotSet) 1 << spot : 0;
}

static inline gboolean
sg_spots_has (SgSpotSet set, SgSpot spot)
{
  return (set & sg_spots_of (spot)) != 0;
}

static inline guint
sg_spots_count (SgSpotSet set)
{
  return (guint) __builtin_popcountll (set);
}

static inline SgSpot
sg_spots_first (SgSpotSet set)
{
  return set != 0 ? (SgSpot) __builtin_ctzll (set) : SG_NOWHERE;
}

static inline gboolean
sg_spot_is_stop (SgSpot spot)
{
  return spot < SG_N_STOPS;
}

static inline gboolean
sg_spot_is_place (SgSpot spot)
{
  return spot >= SG_N_STOPS && spot < SG_SPOT_SWAP_TILE;
}

static inline SgSpot
sg_place_to_spot (SgPlace place)
{
  return place < SG_N_PLACES ? SG_N_STOPS + place : SG_NOWHERE;
}

static inline SgPlace
sg_spot_to_place (SgSpot spot)
{
  return spot - SG_N_STOPS;
}

static inline SgPort
sg_port (SgPlace place, guint edge)
{
  return place * SG_N_EDGES + edge;
}

static inline SgPlace
sg_port_place (SgPort port)
{
  return port / SG_N_EDGES;
}

static inline guint
sg_port_edge (SgPort port)
{
  return port % SG_N_EDGES;
}

static inline SgSide
sg_side_opposite (SgSide side)
{
  return (side + 2) % SG_N_SIDES;
}

/* A side's point, counted from 0 at its owner's left. */
static inline SgStop
sg_side_point (SgSide side, guint index)
{
  return SG_N_SQUARES + side * SG_POINTS_PER_SIDE + index;
}

static inline SgSpotSet
sg_side_start (SgSide side)
{
  return (SgSpotSet) 0x1f << sg_side_point (side, 0);
}

static inline SgSpotSet
sg_side_finish (SgSide side)
{
  return sg_side_start (sg_side_opposite (side));
}

/* The side that starts on `stop`, or SG_SIDE_NONE for a square. */
static inline SgSide
sg_stop_side (SgStop stop)
{
  return stop < SG_N_SQUARES ? SG_SIDE_NONE : (SgSide) ((stop - SG_N_SQUARES) / SG_POINTS_PER_SIDE);
}

static inline SgSpotSet
sg_board_squares (void)
{
  return sg_spots_of (SG_N_SQUARES) - 1;
}

static inline SgSpotSet
sg_board_stops (void)
{
  return sg_spots_of (SG_N_STOPS) - 1;
}

static inline SgSpotSet
sg_board_places (void)
{
  return sg_spots_of (SG_SPOT_SWAP_TILE) - sg_spots_of (SG_N_STOPS);
}

static inline SgSpotSet
sg_board_spots (void)
{
  return sg_board_stops () | sg_board_places () | sg_spots_of (SG_SPOT_SWAP_TILE);
}

/* What lies beyond an edge: another place's port, or a stop. */
typedef guint8 SgLink;

extern const SgLink sg_board_links[SG_N_PLACES][SG_N_EDGES];

static inline SgLink
sg_board_link (SgPort port)
{
  return sg_board_links[sg_port_place (port)][sg_port_edge (port)];
}

static inline gboolean
sg_link_is_stop (SgLink link)
{
  return link >= SG_N_PORTS;
}

static inline SgStop
sg_link_to_stop (SgLink link)
{
  return link - SG_N_PORTS;
}

/* The ports by which a stone can leave a stop. */
typedef struct
{
  guint n;
  SgPort ports[SG_MAX_EXITS];
} SgExits;

const SgExits *sg_stop_exits (SgStop stop);

/* The two places beside a side's start points. */
SgSpotSet sg_side_home_places (SgSide side);
