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
