/* A worksheet for paper, in black and white: pages of questions, then pages of answers. */
#pragma once

#include "paint/sg-painter.h"

typedef struct SgWorksheet SgWorksheet;

/* All text is plain, and is copied. */
SgWorksheet *sg_worksheet_new (const char *questions_heading, const char *answers_heading);
void sg_worksheet_free (SgWorksheet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgWorksheet, sg_worksheet_free)

void sg_worksheet_add (SgWorksheet *self, const SgPosition *position, const char *question,
                       SgMove solution, const char *answer);

guint sg_worksheet_count_pages (const SgWorksheet *self);

/* Draws a page on an area of that size, in points. */
void sg_worksheet_paint (const SgWorksheet *self, cairo_t *cr, guint page, double width,
                         double height);
