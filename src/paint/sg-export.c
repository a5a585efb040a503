/* A scene as a picture file. */
#include "paint/sg-export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

SgFormat
sg_format_from_filename (const char *filename)
{
  static const char *const endings[SG_FORMAT_UNKNOWN] = { ".png", ".svg", ".pdf" };
  g_autofree char *lower = g_ascii_strdown (filename, -1);
  SgFormat format = SG_FORMAT_PNG;

  while (format < SG_FORMAT_UNKNOWN && !g_str_has_suffix (lower, endings[format]))
    format++;
  return format;
}

cairo_status_t
sg_export_append (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface (SgFormat format, int size, GByteArray *bytes)
{
  if (format == SG_FORMAT_SVG)
    return cairo_svg_surface_create_for_stream (sg_export_append, bytes, size, size);
  if (format == SG_FORMAT_PDF)
    return cairo_pdf_surface_create_for_stream (sg_export_append, bytes, size, size);
  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
}

GBytes *
sg_export_scene (const SgScene *scene, SgLook look, SgFormat format, int size, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface = create_surface (format, size, bytes);
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  sg_paint_fit (cr, size);
  sg_paint_scene (cr, sg_theme_get (look), scene);
  status = cairo_status (cr);
  cairo_destroy (cr);
  if (status == CAIRO_STATUS_SUCCESS && format == SG_FORMAT_PNG)
    status = cairo_surface_write_to_png_stream (surface, sg_export_append, bytes);
  return sg_export_finish (surface, status, bytes, error);
}

GBytes *
sg_export_finish (cairo_surface_t *surface, cairo_status_t status, GByteArray *bytes,
                  GError **error)
{
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);

  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                           cairo_status_to_string (status));
      return NULL;
    }
  return g_bytes_new (bytes->data, bytes->len);
}
