/* The errors of bad input. Their messages are translated, and name the cause. */
#pragma once

#include <glib.h>

#define SG_ERROR (sg_error_quark ())

typedef enum
{
  SG_ERROR_BAD_POSITION,
  SG_ERROR_BAD_MOVE,
  SG_ERROR_BAD_FILE
} SgError;

GQuark sg_error_quark (void);

/* Sets an error of the SG_ERROR domain, and returns FALSE. */
gboolean sg_fail (GError **error, SgError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
