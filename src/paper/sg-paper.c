/* Anything that can be printed. */
#include "paper/sg-paper.h"

#include <cairo-pdf.h>

#include "paint/sg-export.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

enum
{
  /* At four bytes each, a file system still takes it. */
  LONGEST_BASENAME = 60
};

struct SgPaper
{
  char *title;
  /* NULL for the program's. */
  const char *language;
  gboolean landscape;
  const SgPaperFuncs *funcs;
  gpointer data;
  SgPart *part;

  SgArea area;
  guint n_pages;
};

SgPaper *
sg_paper_new (const char *title, const SgPaperFuncs *funcs, gpointer data)
{
  SgPaper *self = g_new (SgPaper, 1);

  *self = (SgPaper){ sg_text_to_line (title), sg_i18n_get_pushed_language (), FALSE, funcs, data };
  return self;
}

void
sg_paper_free (SgPaper *self)
{
  if (self->funcs->free != NULL)
    self->funcs->free (self->data);
  g_free (self->title);
  g_free (self);
}

const char *
sg_paper_get_title (const SgPaper *self)
{
  return self->title;
}

char *
sg_title_to_basename (const char *title)
{
  g_autofree char *name =
      g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), LONGEST_BASENAME));
  char *tidy;

  /* A memory stick refuses these, and GTK puts the name into a URI. */
  g_strdelimit (name, "/\\:*?\"<>|.#%", ' ');
  tidy = sg_text_tidy (name);
  return tidy != NULL ? tidy : g_strdup ("Sekizgen");
}

gboolean
sg_paper_get_landscape (const SgPaper *self)
{
  return self->landscape;
}

void
sg_paper_set_landscape (SgPaper *self, gboolean landscape)
{
  self->landscape = landscape;
}

void
sg_paper_offer_parts (SgPaper *self, SgPart *choice)
{
  self->part = choice;
}

gboolean
sg_paper_has_parts (const SgPaper *self)
{
  return self->part != NULL;
}

gboolean
sg_paper_choose_part (SgPaper *self, const char *name)
{
  static const char *const names[] = { "all", "questions", "answers" };

  for (SgPart part = SG_PART_ALL; self->part != NULL && part < G_N_ELEMENTS (names); part++)
    if (g_str_equal (name, names[part]))
      {
        *self->part = part;
        return TRUE;
      }
  return FALSE;
}

static void
speak (const SgPaper *self)
{
  if (self->language != NULL)
    sg_i18n_push_language (self->language);
}

guint
sg_paper_count_pages (SgPaper *self, SgArea area)
{
  self->area = area;
  speak (self);
  self->n_pages = self->funcs->count_pages (self->data, area);
  sg_i18n_pop_language ();
  return self->n_pages;
}

SgArea
sg_paper_get_area (const SgPaper *self)
{
  return self->area;
}

void
sg_paper_paint (SgPaper *self, cairo_t *cr, guint page)
{
  g_return_if_fail (page < self->n_pages);

  cairo_save (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  speak (self);
  self->funcs->paint (self->data, cr, page, self->area);
  sg_i18n_pop_language ();
  cairo_restore (cr);
}

SgArea
sg_sheet_get_area (SgArea sheet)
{
  return (SgArea){ sheet.width - 2 * SG_PAPER_MARGIN, sheet.height - 2 * SG_PAPER_MARGIN };
}

GBytes *
sg_paper_to_pdf (SgPaper *self, SgArea sheet, GError **error)
{
  SgArea size = self->landscape ? (SgArea){ sheet.height, sheet.width } : sheet;
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (sg_export_append, bytes, size.width, size.height);
  cairo_t *cr = cairo_create (surface);
  guint n_pages = sg_paper_count_pages (self, sg_sheet_get_area (size));
  cairo_status_t status;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, self->title);
  cairo_translate (cr, SG_PAPER_MARGIN, SG_PAPER_MARGIN);
  for (guint page = 0; page < n_pages; page++)
    {
      sg_paper_paint (self, cr, page);
      cairo_show_page (cr);
    }
  status = cairo_status (cr);
  cairo_destroy (cr);
  return sg_export_finish (surface, status, bytes, error);
}
