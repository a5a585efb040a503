/* Black text for paper. */
#include "paper/sg-type.h"

#include <pango/pangocairo.h>

/* Without hinting, a preview breaks its lines where the printer does. */
static PangoContext *
get_context (void)
{
  static PangoContext *context;
  cairo_font_options_t *options;

  if (context != NULL)
    return context;
  context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  options = cairo_font_options_create ();
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  return context;
}

/* A negative width is no limit. */
static PangoLayout *
lay_out (SgType type, const char *text, double width)
{
  PangoLayout *layout = pango_layout_new (get_context ());
  PangoFontDescription *font =
      pango_font_description_from_string (type.bold ? "Sans Bold" : "Sans");

  pango_font_description_set_absolute_size (font, type.size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_set_width (layout, width < 0 ? -1 : pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, type.alignment);
  if (type.most_height > 0)
    {
      pango_layout_set_height (layout, pango_units_from_double (type.most_height));
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }
  (type.markup ? pango_layout_set_markup : pango_layout_set_text) (layout, text, -1);
  return layout;
}

static PangoRectangle
measure (SgType type, const char *text, double width)
{
  g_autoptr (PangoLayout) layout = lay_out (type, text, width);
  PangoRectangle extents;

  pango_layout_get_extents (layout, NULL, &extents);
  return extents;
}

double
sg_type_get_height (SgType type, const char *text, double width)
{
  return pango_units_to_double (measure (type, text, MAX (width, 0)).height);
}

double
sg_type_get_width (SgType type, const char *text)
{
  return pango_units_to_double (measure (type, text, -1).width);
}

static gboolean
has_colour (PangoLayout *layout)
{
  for (const GSList *line = pango_layout_get_lines_readonly (layout); line != NULL;
       line = line->next)
    for (const GSList *run = ((PangoLayoutLine *) line->data)->runs; run != NULL; run = run->next)
      {
        const PangoGlyphString *glyphs = ((PangoGlyphItem *) run->data)->glyphs;

        for (int i = 0; i < glyphs->num_glyphs; i++)
          if (glyphs->glyphs[i].attr.is_color)
            return TRUE;
      }
  return FALSE;
}

/* An emoji brings its own colours. So text that has one becomes a grey picture, within the clip. */
static void
show_in_grey (cairo_t *cr, PangoLayout *layout, double x, double y)
{
  const double scale = 300.0 / 72;
  double box[4];
  cairo_surface_t *image;
  cairo_t *grey;

  cairo_clip_extents (cr, &box[0], &box[1], &box[2], &box[3]);
  image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) ((box[2] - box[0]) * scale) + 1,
                                      (int) ((box[3] - box[1]) * scale) + 1);
  cairo_surface_set_device_scale (image, scale, scale);
  grey = cairo_create (image);
  cairo_set_source_rgb (grey, 1, 1, 1);
  cairo_paint (grey);
  cairo_set_source_rgb (grey, 0, 0, 0);
  cairo_move_to (grey, x - box[0], y - box[1]);
  pango_cairo_show_layout (grey, layout);
  cairo_set_operator (grey, CAIRO_OPERATOR_HSL_SATURATION);
  cairo_paint (grey);
  cairo_destroy (grey);
  cairo_set_source_surface (cr, image, box[0], box[1]);
  cairo_paint (cr);
  cairo_surface_destroy (image);
}

void
sg_type_show (cairo_t *cr, SgType type, const char *text, double x, double y, double width)
{
  g_autoptr (PangoLayout) layout = lay_out (type, text, MAX (width, 0));
  /* Room for a letter's overhang and accents, but not for a tower of them. */
  double slack = type.size / 4;
  int height;

  pango_layout_get_size (layout, NULL, &height);
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, x - slack, y - slack, width + 2 * slack,
                   pango_units_to_double (height) + 2 * slack);
  cairo_clip (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_move_to (cr, x, y);
  if (has_colour (layout))
    show_in_grey (cr, layout, x, y);
  else
    pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}
