/* Black text for paper. It wraps to a width, and measures the same on every device. */
#pragma once

#include <cairo.h>
#include <pango/pango.h>

typedef struct
{
  /* In points. */
  double size;
  gboolean bold;
  PangoAlignment alignment;
  /* What does not fit into this height is cut short with an ellipsis. 0 sets no limit. */
  double most_height;
  /* Whether the text is Pango's markup. Users' text never is. */
  gboolean markup;
} SgType;

double sg_type_get_height (SgType type, const char *text, double width);

/* The width of the text on one line. */
double sg_type_get_width (SgType type, const char *text);

/* `x` and `y` are the top left corner. */
void sg_type_show (cairo_t *cr, SgType type, const char *text, double x, double y, double width);
