/* Anything that can be printed: pages that are laid out for a size, and painted on any Cairo
 * context. All lengths are in points. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct
{
  double width;
  double height;
} SgArea;

/* What is left blank at each edge of a sheet. */
#define SG_PAPER_MARGIN 36.0

#define SG_SHEET_A4 ((SgArea){ 595.276, 841.89 })
#define SG_SHEET_LETTER ((SgArea){ 612, 792 })

typedef struct
{
  /* Lays the pages out for the area within the margins, and returns their number. */
  guint (*count_pages) (gpointer data, SgArea area);
  /* Paints one, counted from 0, in the area last counted. The origin is its top left corner. */
  void (*paint) (gpointer data, cairo_t *cr, guint page, SgArea area);
  /* May be NULL. */
  GDestroyNotify free;
} SgPaperFuncs;

typedef enum
{
  SG_PART_ALL,
  SG_PART_QUESTIONS,
  SG_PART_ANSWERS
} SgPart;

typedef struct SgPaper SgPaper;

/* `title` is plain text, and `funcs` must be static. A paper that is made while a language is
 * pushed keeps it: that language is pushed again around each of `funcs`. */
SgPaper *sg_paper_new (const char *title, const SgPaperFuncs *funcs, gpointer data);
void sg_paper_free (SgPaper *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgPaper, sg_paper_free)

const char *sg_paper_get_title (const SgPaper *self);

/* The title, made fit to name a file. It has no ending. */
char *sg_title_to_basename (const char *title);

/* Whether it asks to lie on its side. */
gboolean sg_paper_get_landscape (const SgPaper *self);
void sg_paper_set_landscape (SgPaper *self, gboolean landscape);

/* A worksheet can be printed in part. Its maker says where its `funcs` will look for the choice. */
void sg_paper_offer_parts (SgPaper *self, SgPart *choice);
gboolean sg_paper_has_parts (const SgPaper *self);
/* Before the pages are counted. FALSE unless it has that part: "all", "questions" or "answers". */
gboolean sg_paper_choose_part (SgPaper *self, const char *name);

/* No language may be pushed during these. A page is painted in the area last counted. */
guint sg_paper_count_pages (SgPaper *self, SgArea area);
SgArea sg_paper_get_area (const SgPaper *self);
void sg_paper_paint (SgPaper *self, cairo_t *cr, guint page);

/* What the margins leave of a whole sheet. */
SgArea sg_sheet_get_area (SgArea sheet);

/* A PDF file's contents. `sheet` is upright. */
GBytes *sg_paper_to_pdf (SgPaper *self, SgArea sheet, GError **error);
