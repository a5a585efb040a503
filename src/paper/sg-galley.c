/* Pages of text and diagrams. */
#include "paper/sg-galley.h"

#include "game/sg-players.h"

#define FOOT_HEIGHT 20.0
#define RULE_WIDTH 0.6

typedef enum
{
  PIECE_TEXT,
  PIECE_RULE,
  PIECE_TILE,
  PIECE_STONE,
  PIECE_DIAGRAM,
  PIECE_DETAIL
} PieceKind;

typedef struct
{
  PieceKind kind;
  SgVec at;
  SgArea size;
  /* For a picture: its width in tiles, and what lies in its middle. */
  double across;
  SgVec centre;
  /* A face or a colour. */
  guint variant;
  SgType type;
  /* A string or an SgDiagram. */
  gpointer content;
} Piece;

typedef struct
{
  SgGalley galley;
  SgTypesetFunc typeset;
  gpointer data;
  GDestroyNotify free;
} Job;

static void
clear_piece (gpointer piece)
{
  g_free (((Piece *) piece)->content);
}

void
sg_galley_add_page (SgGalley *self)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (Piece));

  g_array_set_clear_func (pieces, clear_piece);
  g_ptr_array_add (self->pages, pieces);
  self->y = 0;
}

void
sg_galley_clear (SgGalley *self)
{
  g_ptr_array_set_size (self->pages, 0);
}

void
sg_galley_add_numbered_page (SgGalley *self)
{
  g_autofree char *number = g_strdup_printf ("%u", self->pages->len + 1);

  sg_galley_add_page (self);
  sg_galley_add_text (self, (SgType){ 9, FALSE, PANGO_ALIGN_RIGHT }, number,
                      (SgVec){ 0, self->area.height - 13 }, self->area.width);
}

double
sg_galley_get_foot (const SgGalley *self)
{
  return self->area.height - FOOT_HEIGHT;
}

static void
add (SgGalley *self, Piece piece)
{
  g_array_append_val (self->pages->pdata[self->pages->len - 1], piece);
}

double
sg_galley_add_text (SgGalley *self, SgType type, const char *text, SgVec at, double width)
{
  add (self, (Piece){ PIECE_TEXT, at, { width }, .type = type, .content = g_strdup (text) });
  return sg_type_get_height (type, text, width);
}

void
sg_galley_add_rule (SgGalley *self, SgVec at, double width)
{
  add (self, (Piece){ PIECE_RULE, at, { width, RULE_WIDTH } });
}

void
sg_galley_add_tile (SgGalley *self, SgFace face, SgVec at, double size)
{
  add (self, (Piece){ PIECE_TILE, at, { size, size }, 1.02, .variant = face });
}

void
sg_galley_add_stone (SgGalley *self, SgColour colour, SgVec at, double size)
{
  add (self, (Piece){ PIECE_STONE, at, { size, size }, 2 * SG_STONE_RADIUS, .variant = colour });
}

void
sg_galley_add_diagram (SgGalley *self, const SgDiagram *diagram, SgVec at, double size)
{
  add (self, (Piece){ PIECE_DIAGRAM,
                      at,
                      { size, size },
                      SG_INK_BOARD_SIZE,
                      .content = g_memdup2 (diagram, sizeof *diagram) });
}

void
sg_galley_add_detail (SgGalley *self, const SgDiagram *diagram, SgVec centre, double across,
                      SgVec at, SgArea size)
{
  add (self, (Piece){ PIECE_DETAIL, at, size, across, centre,
                      .content = g_memdup2 (diagram, sizeof *diagram) });
}

void
sg_galley_add_legend (SgGalley *self, const SgSpotSet stones[SG_N_SIDES], SgVec at)
{
  const SgType type = { 9 };

  SG_FOREACH_SIDE (side)
    if (stones[side] != 0)
      {
        const char *name = sg_colour_label ((SgColour) side);
        double width = sg_type_get_width (type, name) + 16;

        sg_galley_add_stone (self, (SgColour) side, at, 12);
        sg_galley_add_text (self, type, name, (SgVec){ at.x + 16, at.y }, width);
        at.x += width + 16;
      }
}

static void
paint_picture (cairo_t *cr, const Piece *piece)
{
  double unit = piece->size.width / piece->across;

  cairo_save (cr);
  if (piece->kind == PIECE_DETAIL)
    cairo_clip (cr);
  cairo_new_path (cr);
  cairo_translate (cr, piece->at.x + piece->size.width / 2, piece->at.y + piece->size.height / 2);
  cairo_scale (cr, unit, unit);
  cairo_translate (cr, -piece->centre.x, -piece->centre.y);
  if (piece->kind == PIECE_TILE)
    sg_ink_tile (cr, piece->variant);
  else if (piece->kind == PIECE_STONE)
    sg_ink_stone (cr, SG_ORIGIN, piece->variant);
  else
    sg_ink_diagram (cr, piece->content);
  cairo_restore (cr);
}

static void
trace_box (cairo_t *cr, const Piece *piece)
{
  cairo_new_path (cr);
  cairo_rectangle (cr, piece->at.x, piece->at.y, piece->size.width, piece->size.height);
}

static void
paint_piece (cairo_t *cr, const Piece *piece)
{
  trace_box (cr, piece);
  if (piece->kind == PIECE_TEXT)
    sg_type_show (cr, piece->type, piece->content, piece->at.x, piece->at.y, piece->size.width);
  else if (piece->kind == PIECE_RULE)
    cairo_fill (cr);
  else
    paint_picture (cr, piece);
  if (piece->kind == PIECE_DETAIL)
    {
      trace_box (cr, piece);
      cairo_set_line_width (cr, RULE_WIDTH);
      cairo_stroke (cr);
    }
}

static guint
count_pages (gpointer data, SgArea area)
{
  Job *job = data;

  sg_galley_clear (&job->galley);
  job->galley.area = area;
  job->typeset (job->data, &job->galley);
  return job->galley.pages->len;
}

static void
paint (gpointer data, cairo_t *cr, guint page, SgArea area)
{
  const GArray *pieces = ((Job *) data)->galley.pages->pdata[page];

  for (guint i = 0; i < pieces->len; i++)
    paint_piece (cr, &g_array_index (pieces, Piece, i));
}

static void
free_job (gpointer data)
{
  Job *job = data;

  if (job->free != NULL)
    job->free (job->data);
  g_ptr_array_unref (job->galley.pages);
  g_free (job);
}

SgPaper *
sg_galley_new_paper (const char *title, SgTypesetFunc typeset, gpointer data, GDestroyNotify free)
{
  static const SgPaperFuncs funcs = { count_pages, paint, free_job };
  Job *job = g_new (Job, 1);

  *job = (Job){ { .pages = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref) },
                typeset,
                data,
                free };
  return sg_paper_new (title, &funcs, job);
}
