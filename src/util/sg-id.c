/* Ids, from chance or from a text. */
#include "util/sg-id.h"

SgId
sg_id_new (void)
{
  g_autofree char *random = g_uuid_string_random ();

  return sg_id_derive ("%s", random);
}

SgId
sg_id_derive (const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *digest = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
  /* 60 bits. */
  digest[15] = '\0';
  return g_ascii_strtoll (digest, NULL, 16) + 1;
}
