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

/* Gives each word that is in capitals title case, in the language "tr" or "en": "IŞIK" is "Işık",
 * and "SMITH" is "Smith". */
char *sg_name_soften (const char *name, const char *language);

/* The same for two spellings of a name, whatever their case, accents, spaces and punctuation:
 * "IŞIK" and "Isik". */
char *sg_name_fold (const char *name);

/* The same for two spellings of a class, such as "5/A" and "5-a". Accents count, since a school may
 * have both 6/C and 6/Ç, or 10/I and 10/İ. */
char *sg_name_fold_class (const char *name);

/* A pupil's number without its leading zeros, which a spreadsheet drops. */
const char *sg_number_trim (const char *number);

/* A key for strcmp(), in the order of the Turkish alphabet, with numbers by their size. */
char *sg_name_make_sort_key (const char *name);
