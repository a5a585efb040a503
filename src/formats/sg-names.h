/* Players' and classes' names, as lists write them. All text is valid UTF-8. */
#pragma once

#include <glib.h>

enum
{
  /* In characters. */
  SG_LONGEST_NAME = 100
};

/* One line, composed, with single spaces and no invisible marks; NULL if nothing is left. */
char *sg_name_tidy (const char *text);

/* Gives each word that is in capitals Turkish title case: "IŞIK" is "Işık". */
char *sg_name_soften (const char *name);

/* The same for two spellings of a name, whatever their case, accents, spaces and punctuation:
 * "IŞIK" and "Isik", or "5/A" and "5-a". */
char *sg_name_fold (const char *name);

/* A key for strcmp(), in the order of the Turkish alphabet, with numbers by their size. */
char *sg_name_make_sort_key (const char *name);
