/* Text as mail or a word processor hands it over. All of it is valid UTF-8. */
#pragma once

#include <glib.h>

typedef struct
{
  /* In the file, from 1. */
  guint number;
  /* Trimmed. */
  char *text;
  /* In characters, as it stood in the file. */
  guint width;
} SgTextLine;

/* An array of SgTextLine, without the blank ones. */
GArray *sg_mailed_text_split (const char *text);

/* Without marks of quoting before it, and without spaces and invisible marks at its ends. */
char *sg_mailed_text_trim (const char *line);

/* How many of these bytes are left when their end is trimmed so. */
gsize sg_mailed_text_measure (const char *text, gsize length);
