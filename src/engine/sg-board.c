/* The links between the board's places and stops. */
#include "engine/sg-board.h"

#define EDGE(place, edge) (((place) -1) * SG_N_EDGES + (edge))

/* clang-format off */
enum
{
  A1 = SG_N_PORTS, B1, C1, D1, A2, B2, C2, D2, A3, B3, C3, D3, A4, B4, C4, D4,
  S1, S2, S3, S4, S5, W1, W2, W3, W4, W5, N1, N2, N3, N4, N5, E1, E2, E3, E4, E5,
};
/* clang-format on */

const SgLink sg_board_links[SG_N_PLACES][SG_N_EDGES] = {
  { N3, EDGE (2, 7), EDGE (2, 6), B4, EDGE (3, 0), A4, N5, N4 },
  { N2, N1, EDGE (5, 0), C4, EDGE (4, 0), B4, EDGE (1, 2), EDGE (1, 1) },
  { EDGE (1, 4), B4, EDGE (4, 6), B3, EDGE (8, 0), A3, EDGE (7, 0), A4 },
  { EDGE (2, 4), C4, EDGE (5, 6), C3, EDGE (9, 0), B3, EDGE (3, 2), B4 },
  { EDGE (2, 2), D4, EDGE (6, 6), D3, EDGE (10, 0), C3, EDGE (4, 2), C4 },
  { E5, E4, E3, EDGE (11, 1), EDGE (11, 0), D3, EDGE (5, 2), D4 },
  { EDGE (3, 6), A3, EDGE (8, 6), A2, EDGE (12, 0), EDGE (12, 7), W2, W1 },
  { EDGE (3, 4), B3, EDGE (9, 6), B2, EDGE (13, 0), A2, EDGE (7, 2), A3 },
  { EDGE (4, 4), C3, EDGE (10, 6), C2, EDGE (14, 0), B2, EDGE (8, 2), B3 },
  { EDGE (5, 4), D3, EDGE (11, 6), D2, EDGE (15, 0), C2, EDGE (9, 2), C3 },
  { EDGE (6, 4), EDGE (6, 3), E2, E1, EDGE (15, 2), D2, EDGE (10, 2), D3 },
  { EDGE (7, 4), A2, EDGE (13, 6), A1, W5, W4, W3, EDGE (7, 5) },
  { EDGE (8, 4), B2, EDGE (14, 6), B1, EDGE (16, 6), A1, EDGE (12, 2), A2 },
  { EDGE (9, 4), C2, EDGE (15, 6), C1, EDGE (16, 0), B1, EDGE (13, 2), B2 },
  { EDGE (10, 4), D2, EDGE (11, 4), D1, EDGE (17, 0), C1, EDGE (14, 2), C2 },
  { EDGE (14, 4), C1, EDGE (17, 6), EDGE (17, 5), S2, S1, EDGE (13, 4), B1 },
  { EDGE (15, 4), D1, S5, S4, S3, EDGE (16, 3), EDGE (16, 2), C1 },
};

static SgExits exits[SG_N_STOPS];

__attribute__ ((constructor)) static void
find_exits (void)
{
  for (guint port = 0; port < SG_N_PORTS; port++)
    {
      SgLink link = sg_board_link (port);

      if (sg_link_is_stop (link))
        {
          SgExits *found = &exits[sg_link_to_stop (link)];

          found->ports[found->n++] = port;
        }
    }
}

const SgExits *
sg_stop_exits (SgStop stop)
{
  return &exits[stop];
}

SgSpotSet
sg_side_home_places (SgSide side)
{
  SgSpotSet places = 0;

  SG_FOREACH_SPOT (point, sg_side_start (side))
    places |= sg_spots_of (sg_place_to_spot (sg_port_place (exits[point].ports[0])));
  return places;
}
