/* Text as mail, chat, a word processor or an old editor hands it over. */
#pragma once

#include <glib.h>

typedef struct
{
  /* In the file, from 1. */
  guint number;
  /* Valid UTF-8, trimmed, and without marks of quoting or a chat's sender. Never empty. */
  char *text;
  /* In characters, as it stood in the file. */
  guint width;
  /* Some of its bytes were no text, and have been replaced. */
  gboolean spoilt;
} SgTextLine;

/* Only the encoding and the line ends: valid UTF-8 without a byte-order mark. NULL if the data is
 * binary, or some of it is no text. */
char *sg_mailed_text_decode (const char *data, gsize length);

/* An array of SgTextLine, or NULL if the data is binary. */
GArray *sg_mailed_text_split (const char *data, gsize length);
