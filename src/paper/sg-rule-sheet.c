/* The rules on one page. The engine judges the moves that its pictures show. */
#include "paper/sg-rule-sheet.h"

#include "engine/sg-notation.h"
#include "paper/sg-galley.h"
#include "util/sg-i18n.h"

#define GAP 10.0
#define ALL_DOWN ".,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,."
#define FIRST_TILE ".,.,.,.,.,.,.,.,.,.,.,.,.,.,.,E2,."
#define OPENING ALL_DOWN " E s1,s3,s5/-/n1,n3,n5/- s standard"

typedef struct
{
  const char *caption;
  const char *position;
  /* Either may be NULL. */
  const char *move;
  const char *ring;
  SgVec centre;
} Picture;

static const char *const setting_up[] = {
  N_("Each player takes a side, and its stones. Two players sit opposite."),
  N_("Agree on 2 to 5 stones each. Fill your two outer start points, and then any others."),
  N_("Shuffle the 18 tiles. Lay 17 face down on the board. The last, face up in a circle, is the swap tile."),
  N_("Choose who starts. Turns go clockwise."),
  NULL,
};

static const Picture turn[] = {
  { N_("1. Lay the swap tile in place of one tile, turned as you like. Begin beside your stones."),
    OPENING,
    NULL,
    "16",
    { 1.1, 1.95 } },
  { N_("2. Move one stone over that tile, to its path’s end. Crossings are bridges. Never stop on a tile."),
    OPENING,
    "E2@16:s1-c1",
    NULL,
    { 1.1, 1.95 } },
  { N_("3. Give the tile that you lifted to the next player. It is the new swap tile."),
    FIRST_TILE " K c1,s3,s5/-/n1,n3,n5/- s standard",
    NULL,
    "swap",
    { 1.1, 1.95 } },
};

static const Picture forbidden[] = {
  { N_("Missing the tile that you have just laid"),
    FIRST_TILE " K s1,s5/-/n1,n5/- s standard",
    "K0@17:s1-c1",
    NULL,
    { 0.2, 2 } },
  { N_("Crossing a face-down tile"),
    ".,L0,.,.,.,.,.,.,.,.,.,.,.,.,.,A1,. S b1,s5/-/b4,n5/- s standard",
    "S1@14:b1-c3",
    NULL,
    { 0, 0.85 } },
  { N_("Ending where another stone stands"),
    ALL_DOWN " E s1,s5/-/c1,n5/- s standard",
    "E2@16:s1-c1",
    NULL,
    { 0.1, 2 } },
  { N_("Ending on any point but your finish"),
    ALL_DOWN " E c1,s5/-/n1,n5/- s standard",
    "E2@16:c1-s1",
    NULL,
    { 0.1, 2 } },
};

static const char *const finishing[] = {
  N_("A path may cross many face-up tiles, and the bends at the board’s edge."),
  N_("It must end on an empty square, or on an empty point of your finish."),
  N_("A stone that has finished rests there for good."),
  NULL,
};

static const char *const additions[] = {
  N_("Face-up tiles may be swapped too. See a face-down one only after your move."),
  N_("A loop back to the same square is a move."),
  N_("Only if you have no move, pass the tile on."),
  N_("If all five of your start points are taken, move a stone out if you can."),
  N_("It is a draw if nobody can move, or if a position comes up a third time."),
  NULL,
};

/* Fonts and languages differ, so everything is set smaller until the page holds it. */
typedef struct
{
  SgGalley *galley;
  double scale;
} Sheet;

static double
add_text (const Sheet *sheet, SgType type, const char *text, SgVec at, double width)
{
  type.size *= sheet->scale;
  return sg_galley_add_text (sheet->galley, type, text, at, width);
}

static double
add_heading (const Sheet *sheet, const char *text, SgVec at, double width)
{
  return add_text (sheet, (SgType){ 13, TRUE }, text, at, width) + 3 * sheet->scale;
}

/* Returns where it ends. */
static double
add_list (const Sheet *sheet, const char *heading, const char *const *items, SgVec at, double width)
{
  const SgType type = { 10.5 };

  at.y += add_heading (sheet, heading, at, width);
  for (; *items != NULL; items++)
    {
      add_text (sheet, type, "•", at, GAP);
      at.y += add_text (sheet, type, _(*items), (SgVec){ at.x + GAP, at.y }, width - GAP)
              + 2 * sheet->scale;
    }
  return at.y;
}

static void
draw (SgDiagram *diagram, const Picture *picture)
{
  if (!sg_diagram_parse (diagram, picture->position, picture->move))
    g_error ("A picture of the rule sheet is broken: %s", picture->position);
  if (picture->ring != NULL)
    diagram->scene.ringed = sg_spots_of (sg_spot_from_name (picture->ring));
}

/* `view` is what each picture shows, in tiles. */
static void
add_pictures (const Sheet *sheet, const char *heading, const Picture *pictures, guint n,
              SgArea view)
{
  SgGalley *galley = sheet->galley;
  double width = (galley->area.width + GAP) / n - GAP;
  SgArea size = { MIN (width, width * sheet->scale * 1.2) };
  double below = 0;

  size.height = size.width * view.height / view.width;
  galley->y += add_heading (sheet, heading, (SgVec){ 0, galley->y }, galley->area.width);
  for (guint i = 0; i < n; i++)
    {
      SgVec at = { i * (width + GAP), galley->y };
      SgDiagram diagram;
      double height;

      draw (&diagram, &pictures[i]);
      sg_galley_add_detail (galley, &diagram, pictures[i].centre, view.width, at, size);
      at.y += size.height + 3;
      height = add_text (sheet, (SgType){ 10.5 }, _(pictures[i].caption), at, width);
      below = MAX (below, height);
    }
  galley->y += size.height + 3 + below + GAP * sheet->scale;
}

/* Names three parts of the board, whose middle is at `centre`. */
static void
add_callouts (const Sheet *sheet, SgVec centre, double unit)
{
  /* Each line runs level, from the spot's rim. */
  const struct
  {
    const char *text;
    const char *spot;
    double rim;
  } callouts[] = {
    { C_("rule sheet", "Finish"), "n1", 0.3 },
    { C_("rule sheet", "Square"), "a4", -0.3 },
    { C_("rule sheet", "Start"), "s1", -0.3 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (callouts); i++)
    {
      SgType type = { 9.5, TRUE, callouts[i].rim > 0 ? PANGO_ALIGN_LEFT : PANGO_ALIGN_RIGHT };
      SgVec spot = sg_stop_centre (sg_spot_from_name (callouts[i].spot));
      SgVec at = { centre.x + (spot.x + callouts[i].rim) * unit, centre.y + spot.y * unit };
      double line = 0.2 * unit;
      double width = (SG_INK_BOARD_SIZE / 2 - ABS (spot.x + callouts[i].rim)) * unit - line;

      sg_galley_add_rule (sheet->galley, (SgVec){ at.x - (callouts[i].rim < 0) * line, at.y },
                          line);
      at.x += callouts[i].rim > 0 ? line + 2 : -line - 2 - width;
      at.y -= 0.6 * type.size * sheet->scale;
      add_text (sheet, type, callouts[i].text, at, width);
    }
}

static void
add_opening (const Sheet *sheet)
{
  SgGalley *galley = sheet->galley;
  double size = 215 * sheet->scale;
  double width = galley->area.width - size - GAP;
  SgVec at = SG_ORIGIN;
  SgDiagram diagram;

  draw (&diagram, &(Picture){ .position = OPENING });
  sg_galley_add_diagram (galley, &diagram, (SgVec){ width + GAP, 0 }, size);
  add_callouts (sheet, (SgVec){ width + GAP + size / 2, size / 2 }, size / SG_INK_BOARD_SIZE);
  at.y += add_text (sheet, (SgType){ 26, TRUE }, "Sekizgen", at, width) + 2;
  at.y +=
      add_text (
          sheet, (SgType){ 11.5 },
          _("A race for 2 to 4 players. Your finish is the five points across the board. The first to bring every stone there wins."),
          at, width)
      + GAP * sheet->scale;
  at.y = add_list (sheet, _("Before You Play"), setting_up, at, width);
  galley->y = MAX (at.y, size) + 7 * sheet->scale;
}

static void
add_lists (const Sheet *sheet)
{
  SgGalley *galley = sheet->galley;
  double split = 0.39 * galley->area.width;
  double left = add_list (sheet, _("On the Way"), finishing, (SgVec){ 0, galley->y }, split - GAP);
  double right = add_list (sheet, _("Added Rules"), additions, (SgVec){ split, galley->y },
                           galley->area.width - split);

  galley->y = MAX (left, right) + 4 * sheet->scale;
}

static void
set_page (const Sheet *sheet)
{
  SgGalley *galley = sheet->galley;

  sg_galley_clear (galley);
  sg_galley_add_page (galley);
  add_opening (sheet);
  add_pictures (sheet, _("Your Turn"), turn, G_N_ELEMENTS (turn), (SgArea){ 4.4, 2.6 });
  add_pictures (sheet, _("Not Allowed"), forbidden, G_N_ELEMENTS (forbidden), (SgArea){ 3, 2.1 });
  add_lists (sheet);
  sg_galley_add_rule (galley, (SgVec){ 0, galley->y }, galley->area.width);
  galley->y += 3;
  galley->y +=
      add_text (sheet, (SgType){ 8.5 },
                _("Sekizgen is an unofficial edition of Octiles, a game designed by Dale Walton."),
                (SgVec){ 0, galley->y }, galley->area.width);
}

static void
typeset (gpointer data, SgGalley *galley)
{
  for (guint percent = 110; percent >= 20; percent -= 2)
    {
      set_page (&(Sheet){ galley, percent / 100.0 });
      if (galley->y <= galley->area.height)
        return;
    }
}

SgPaper *
sg_rule_sheet_new (void)
{
  return sg_galley_new_paper (_("Sekizgen Rules"), typeset, NULL, NULL);
}
