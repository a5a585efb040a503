/* Certificates, in a frame of the game's tiles. They are drawn at one size, and scaled to the page.
 */
#include "activities/tournament/sg-certificates.h"

#include "activities/tournament/sg-standings.h"
#include "paint/sg-brush.h"
#include "paper/sg-ink.h"
#include "paper/sg-type.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

enum
{
  TILE = 40,
  TILES_ACROSS = 19,
  TILES_DOWN = 13,
  WIDTH = TILE * TILES_ACROSS,
  HEIGHT = TILE * TILES_DOWN,
  TEXT_WIDTH = WIDTH - 4 * TILE,
  N_MEDALS = 3
};

typedef struct
{
  char *name;
  const char *art;
  /* 0 without a medal. */
  guint place;
  char *record;
} Certificate;

typedef struct
{
  char *title;
  char *date;
  guint n;
  Certificate each[SG_MOST_ENTRANTS];
} Certificates;

/* The rim and the face: for taking part, and then gold, silver and bronze. */
static const SgRgb metals[N_MEDALS + 1][2] = {
  { 0xb98a4e, 0xfff4d9 }, { 0xd9a400, 0xffe27a }, { 0x8f98a3, 0xe3e7ec }, { 0xa8622d, 0xf0bd90 }
};

static void
certificates_free (gpointer data)
{
  Certificates *self = data;

  for (guint i = 0; i < self->n; i++)
    {
      g_free (self->each[i].name);
      g_free (self->each[i].record);
    }
  g_free (self->title);
  g_free (self->date);
  g_free (self);
}

static guint
count_pages (gpointer data, SgArea area)
{
  return MAX (1, ((Certificates *) data)->n);
}

/* The corners hold the four colours' stones. */
static void
paint_frame (cairo_t *cr, const SgRgb metal[2])
{
  guint n_tiles = 0;
  SgColour colour = 0;

  cairo_save (cr);
  cairo_scale (cr, TILE, TILE);
  cairo_rectangle (cr, 0.5, 0.5, TILES_ACROSS - 1, TILES_DOWN - 1);
  sg_brush_stroke (cr, metal[0], 1, 1);
  for (guint y = 0; y < TILES_DOWN; y++)
    for (guint x = 0; x < TILES_ACROSS; x++)
      {
        guint n_edges = (x % (TILES_ACROSS - 1) == 0) + (y % (TILES_DOWN - 1) == 0);

        cairo_save (cr);
        cairo_new_path (cr);
        cairo_translate (cr, x + 0.5, y + 0.5);
        if (n_edges == 1)
          {
            sg_ink_tile (cr, sg_face (n_tiles * 7 % SG_N_TILES, n_tiles % SG_N_EDGES));
            n_tiles++;
          }
        else if (n_edges == 2)
          {
            sg_brush_octagon (cr, SG_ORIGIN, 0);
            sg_brush_fill (cr, sg_palette_get (colour)->main, 1);
            sg_brush_emblem (cr, colour, sg_palette_get (colour)->emblem, SG_ORIGIN, 0.3);
            colour++;
          }
        cairo_restore (cr);
      }
  cairo_new_path (cr);
  cairo_rectangle (cr, 1.2, 1.2, TILES_ACROSS - 2.4, TILES_DOWN - 2.4);
  sg_brush_stroke (cr, metal[0], 1, 0.035);
  cairo_new_path (cr);
  cairo_restore (cr);
}

static void
paint_medal (cairo_t *cr, const Certificate *certificate, SgVec centre)
{
  static const SgVec ribbon[] = { { 0, -13 }, { 72, -13 }, { 61, 0 }, { 72, 13 }, { 0, 13 } };
  const SgRgb *metal = metals[certificate->place];
  g_autofree char *place = g_strdup_printf ("%u", certificate->place);
  SgType type = { 44, TRUE, PANGO_ALIGN_CENTER };

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_new_path (cr);
      sg_brush_points (cr, centre, G_PI_2 + side * 0.42, ribbon, G_N_ELEMENTS (ribbon));
      sg_brush_fill (
          cr, sg_palette_get (certificate->place > 0 ? SG_COLOUR_RED : SG_COLOUR_BLUE)->main, 1);
    }
  sg_brush_star (cr, centre, 24, 0, 42, 48);
  sg_brush_fill (cr, metal[0], 1);
  sg_brush_circle (cr, centre, 36);
  sg_brush_fill (cr, metal[1], 1);
  cairo_new_path (cr);
  if (certificate->place > 0)
    sg_type_show (cr, type, place, centre.x - 40,
                  centre.y - sg_type_get_height (type, place, 80) / 2, 80);
  else
    sg_brush_art (cr, certificate->art, SG_RGB_INK, centre, 26);
}

/* A long text shrinks to half its size before it takes a second line. */
static void
show_line (cairo_t *cr, const char *text, double size, gboolean bold, double middle)
{
  SgType type = { size, bold, PANGO_ALIGN_CENTER, size * 1.4 };

  type.size *= CLAMP (0.98 * TEXT_WIDTH / MAX (1, sg_type_get_width (type, text)), 0.5, 1);
  sg_type_show (cr, type, text, (WIDTH - TEXT_WIDTH) / 2.0,
                middle - sg_type_get_height (type, text, TEXT_WIDTH) / 2, TEXT_WIDTH);
}

static void
show_blank (cairo_t *cr, const char *above, const char *below, double x)
{
  const double width = 170;
  const double y = HEIGHT - 2.3 * TILE;

  sg_type_show (cr, (SgType){ 13, FALSE, PANGO_ALIGN_CENTER }, above, x - width / 2, y - 20, width);
  sg_type_show (cr, (SgType){ 10, FALSE, PANGO_ALIGN_CENTER }, below, x - width / 2, y + 4, width);
  cairo_move_to (cr, x - width / 2, y);
  cairo_rel_line_to (cr, width, 0);
  sg_brush_stroke (cr, SG_RGB_BLACK, 1, 0.6);
  cairo_new_path (cr);
}

static void
paint (gpointer data, cairo_t *cr, guint page, SgArea area)
{
  const Certificates *self = data;
  const Certificate *certificate = &self->each[page];
  const char *const deeds[N_MEDALS + 1] = {
    _("took part in the Sekizgen tournament."),
    _("won first place in the Sekizgen tournament."),
    _("won second place in the Sekizgen tournament."),
    _("won third place in the Sekizgen tournament."),
  };
  double scale = MIN (area.width / WIDTH, area.height / HEIGHT);

  if (page >= self->n)
    return;
  cairo_translate (cr, (area.width - scale * WIDTH) / 2, (area.height - scale * HEIGHT) / 2);
  cairo_scale (cr, scale, scale);
  paint_frame (cr, metals[certificate->place]);
  show_line (cr,
             certificate->place > 0 ? _("Certificate of Achievement")
                                    : _("Certificate of Participation"),
             30, TRUE, 102);
  show_line (cr, self->title, 16, FALSE, 139);
  show_line (cr, certificate->name, 44, TRUE, 206);
  show_line (cr, deeds[certificate->place], 19, FALSE, 258);
  show_line (cr, certificate->record, 13, FALSE, 289);
  paint_medal (cr, certificate, (SgVec){ WIDTH / 2.0, 372 });
  show_blank (cr, self->date, _("Date"), 0.24 * WIDTH);
  show_blank (cr, "", _("Signature"), 0.76 * WIDTH);
}

/* A low score is left out. */
static char *
dup_record (const SgCrosstable *table, const SgRank *rank, gboolean has_medal)
{
  g_autofree char *points = sg_rank_dup_points (rank);
  guint n_games = 0;
  g_autofree char *games = NULL;
  g_autofree char *players =
      g_strdup_printf (ngettext ("%u player", "%u players", table->n_players), table->n_players);

  for (guint round = 0; round < table->n_rounds; round++)
    n_games += table->cells[rank->player][round].kind == SG_CELL_GAME;
  games = g_strdup_printf (ngettext ("%u game played", "%u games played", n_games), n_games);
  if (n_games == 0)
    return g_steal_pointer (&players);
  return g_strjoin (
      " · ", players, games,
      has_medal || 2 * rank->quarters[SG_MEASURE_POINTS] >= SG_QUARTERS * table->n_rounds ? points
                                                                                          : NULL,
      NULL);
}

SgPaper *
sg_certificates_to_paper (SgOpenTournament *open)
{
  static const SgPaperFuncs funcs = { count_pages, paint, certificates_free };
  g_autoptr (SgStandings) standings = sg_standings_new (open);
  Certificates *self = g_new0 (Certificates, 1);
  SgPaper *paper;

  self->title = sg_isolate (sg_open_tournament_get (open)->title);
  self->date = sg_open_tournament_dup_date (open);
  for (const SgRank *rank = standings->ranks; rank < standings->ranks + standings->table->n_players;
       rank++)
    {
      SgPlayerInfo *info = sg_open_tournament_find_player (open, rank->player);
      g_autofree char *name = info != NULL ? sg_player_info_dup_name (info) : NULL;
      gboolean has_medal = rank->place <= N_MEDALS && rank->quarters[SG_MEASURE_POINTS] > 0;

      if (info != NULL)
        self->each[self->n++] = (Certificate){ sg_isolate (name), sg_player_info_get_art (info),
                                               has_medal ? rank->place : 0,
                                               dup_record (standings->table, rank, has_medal) };
    }
  paper = sg_paper_new (_("Certificates"), &funcs, self);
  sg_paper_set_landscape (paper, TRUE);
  return paper;
}
