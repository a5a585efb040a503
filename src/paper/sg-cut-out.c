/* A game to cut out. */
#include "paper/sg-cut-out.h"

#include "paper/sg-ink.h"
#include "paper/sg-type.h"
#include "util/sg-i18n.h"

#define MILLIMETRE (72 / 25.4)
#define HEAD_HEIGHT 64.0
#define GAP 5.0
/* Beside a half of the board, for its words. */
#define SIDE_WIDTH 130.0
#define MARK_RADIUS 7.0
/* In tiles: how far the left half runs on under the right one, and from stone to stone. */
#define OVERLAP 0.3
#define STONE_PITCH 0.48

SgCutOutPlan
sg_cut_out_plan (SgCutOutSize size, SgArea area)
{
  gboolean large = size == SG_CUT_OUT_LARGE;
  double room = large
                    ? MIN (area.height - 4 * MARK_RADIUS - 2 * GAP, 1.8 * (area.width - SIDE_WIDTH))
                    : MIN (area.width, area.height - HEAD_HEIGHT);
  double unit = MIN ((large ? 37 : 29) * MILLIMETRE, room / SG_INK_BOARD_SIZE);
  double row = SG_POINTS_PER_SIDE * STONE_PITCH * unit;
  SgCutOutPlan plan = { unit };
  SgPageSpot next = { 1 + large, { 0, HEAD_HEIGHT } };

  plan.halves[0] = plan.halves[1] =
      (SgPageSpot){ 0, { area.width / 2, HEAD_HEIGHT + unit * SG_INK_BOARD_SIZE / 2 } };
  if (large)
    {
      plan.halves[0].centre = (SgVec){ area.width - OVERLAP * unit, area.height / 2 };
      plan.halves[1] = (SgPageSpot){ 1, { GAP, area.height / 2 } };
    }
  for (guint i = 0; i < SG_N_TILES + SG_N_COLOURS; i++)
    {
      gboolean is_tile = i < SG_N_TILES;
      SgArea piece = is_tile ? (SgArea){ unit, 2 * unit } : (SgArea){ row, STONE_PITCH * unit };
      double half = MIN (piece.width, piece.height) / 2;

      if (i == SG_N_TILES || next.centre.x + piece.width > area.width)
        next.centre = (SgVec){ 0, next.centre.y
                                      + (i <= SG_N_TILES ? 2 * unit + GAP + (i == SG_N_TILES) * GAP
                                                         : piece.height) };
      if (next.centre.y + piece.height > area.height)
        next = (SgPageSpot){ next.page + 1, { 0, HEAD_HEIGHT } };
      *(is_tile ? &plan.tiles[i] : &plan.stones[i - SG_N_TILES]) =
          (SgPageSpot){ next.page, { next.centre.x + half, next.centre.y + half } };
      next.centre.x += piece.width + GAP;
    }
  return plan;
}

static guint
count_pages (gpointer size, SgArea area)
{
  return sg_cut_out_plan (GPOINTER_TO_UINT (size), area).stones[SG_N_COLOURS - 1].page + 1;
}

static void
paint_words (cairo_t *cr, const char *heading, const char *text, double x, double width)
{
  const SgType heading_type = { 13, TRUE };
  double top = sg_type_get_height (heading_type, heading, width) + 3;

  sg_type_show (cr, heading_type, heading, x, 0, width);
  sg_type_show (cr, (SgType){ 9.5, .most_height = width > SIDE_WIDTH ? HEAD_HEIGHT - top : 0 },
                text, x, top, width);
}

/* Follow it with cairo_restore(). */
static void
enter (cairo_t *cr, SgVec centre, double unit)
{
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, unit, unit);
}

/* A line to cut along is solid, and one to fold or to lay an edge on is dashed. */
static void
paint_line (cairo_t *cr, SgVec from, SgVec to, gboolean dashed)
{
  const double dash = 4;

  cairo_set_dash (cr, &dash, dashed, 0);
  cairo_set_line_width (cr, 0.6);
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  cairo_stroke (cr);
}

static void
paint_half (cairo_t *cr, const SgCutOutPlan *plan, gboolean right, SgArea area)
{
  SgVec centre = plan->halves[right].centre;
  double reach = plan->unit * SG_INK_BOARD_SIZE / 2 + GAP + MARK_RADIUS;

  cairo_save (cr);
  cairo_rectangle (cr, right ? centre.x : 0, 0, area.width - right * centre.x, area.height);
  cairo_clip (cr);
  enter (cr, centre, plan->unit);
  sg_ink_bare_board (cr);
  cairo_restore (cr);
  for (int end = -1; end <= 1; end += 2)
    {
      /* Each page has half of a disc. */
      cairo_arc (cr, centre.x, centre.y + end * reach, MARK_RADIUS, G_PI_2 + right * G_PI,
                 3 * G_PI_2 + right * G_PI);
      cairo_fill (cr);
    }
  cairo_restore (cr);
  paint_line (cr, (SgVec){ centre.x, 0 }, (SgVec){ centre.x, area.height }, !right);
  if (right)
    paint_words (
        cr, _("The Board, Right Half"),
        _("Cut along the straight line. Glue this half onto the other, so that the black half-discs become whole."),
        area.width - SIDE_WIDTH, SIDE_WIDTH);
  else
    paint_words (cr, _("The Board, Left Half"),
                 _("Print every page at the same scale, on one side of the paper."), 0,
                 SIDE_WIDTH);
}

static void
paint_tiles (cairo_t *cr, const SgCutOutPlan *plan, guint page, SgArea area)
{
  for (guint tile = 0; tile < SG_N_TILES; tile++)
    {
      SgVec centre = plan->tiles[tile].centre;
      double fold = centre.y + plan->unit / 2;

      if (plan->tiles[tile].page != page)
        continue;
      if (centre.x < plan->unit)
        paint_line (cr, (SgVec){ 0, fold }, (SgVec){ area.width, fold }, TRUE);
      cairo_set_dash (cr, NULL, 0, 0);
      enter (cr, centre, plan->unit);
      cairo_translate (cr, 0, 1);
      sg_ink_tile (cr, SG_FACE_DOWN);
      cairo_translate (cr, 0, -1);
      sg_ink_tile (cr, sg_face (tile, 0));
      cairo_restore (cr);
    }
}

static void
paint_stones (cairo_t *cr, const SgCutOutPlan *plan, guint page)
{
  for (guint colour = 0; colour < SG_N_COLOURS; colour++)
    for (guint i = 0; plan->stones[colour].page == page && i < SG_POINTS_PER_SIDE; i++)
      {
        enter (cr, plan->stones[colour].centre, plan->unit);
        sg_ink_stone (cr, (SgVec){ i * STONE_PITCH, 0 }, colour);
        cairo_restore (cr);
      }
}

static void
paint (gpointer size, cairo_t *cr, guint page, SgArea area)
{
  SgCutOutPlan plan = sg_cut_out_plan (GPOINTER_TO_UINT (size), area);

  if (page > plan.halves[1].page)
    {
      paint_words (
          cr, _("Tiles and Stones"),
          _("Cut the rows apart. Fold each along its dashed line and glue it, so that every tile has a grey back. Then cut around the tiles. Stones are easier to pick up if you glue them onto card or buttons."),
          0, area.width);
      paint_tiles (cr, &plan, page, area);
      paint_stones (cr, &plan, page);
    }
  else if (GPOINTER_TO_UINT (size) == SG_CUT_OUT_LARGE)
    paint_half (cr, &plan, page == 1, area);
  else
    {
      paint_words (cr, _("The Board"),
                   _("Print every page at the same scale, on one side of the paper."), 0,
                   area.width);
      enter (cr, plan.halves[0].centre, plan.unit);
      sg_ink_bare_board (cr);
      cairo_restore (cr);
    }
}

SgPaper *
sg_cut_out_new (SgCutOutSize size)
{
  static const SgPaperFuncs funcs = { count_pages, paint };

  return sg_paper_new (_("Sekizgen to Cut Out"), &funcs, GUINT_TO_POINTER (size));
}
