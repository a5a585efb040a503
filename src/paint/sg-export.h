/* A scene as a picture file. */
#pragma once

#include "paint/sg-painter.h"

typedef enum
{
  SG_FORMAT_PNG,
  SG_FORMAT_SVG,
  SG_FORMAT_PDF,
  SG_FORMAT_UNKNOWN
} SgFormat;

/* By the name's ending, in either case. */
SgFormat sg_format_from_filename (const char *filename);

/* The file's contents. `size` is the side in pixels, or in points for SVG and PDF. */
GBytes *sg_export_scene (const SgScene *scene, SgLook look, SgFormat format, int size,
                         GError **error);

/* For other files that Cairo writes: a stream's function that appends to a GByteArray, and the end
 * of the work, which destroys the surface and gives the contents unless `status` is an error. */
cairo_status_t sg_export_append (void *bytes, const unsigned char *data, unsigned int length);
GBytes *sg_export_finish (cairo_surface_t *surface, cairo_status_t status, GByteArray *bytes,
                          GError **error);
