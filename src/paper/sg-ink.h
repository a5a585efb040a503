/* The board and its pieces in black, white and one light grey, with nothing translucent. The
 * painter's items say what is drawn where, and the unit is a tile's width, as there. */
#pragma once

#include "paint/sg-item.h"

/* The width of a board, which on paper has no frame. */
#define SG_INK_BOARD_SIZE 6.32

typedef struct
{
  SgScene scene;
  /* Places that are left empty, for a pencil or for a real tile. */
  SgSpotSet blank;
  /* Spots that show their coordinates. */
  SgSpotSet named;
  /* An arrow marks how this path begins. */
  gboolean is_asking;
  SgRoute asked;
} SgDiagram;

/* The bare position. */
void sg_diagram_init (SgDiagram *self, const SgPosition *position);

/* From notation. A move, which may be NULL, is shown with its route, or why it is refused. */
gboolean sg_diagram_parse (SgDiagram *self, const char *position_text, const char *move_text);

/* These draw around the origin. */
void sg_ink_diagram (cairo_t *cr, const SgDiagram *diagram);
void sg_ink_tile (cairo_t *cr, SgFace face);

/* Each colour has its emblem, and opposite sides are black and white. */
void sg_ink_stone (cairo_t *cr, SgVec centre, SgColour colour);

/* The board to play on: four homes, empty places, and a circle for the swap tile. */
void sg_ink_bare_board (cairo_t *cr);
