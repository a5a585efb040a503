/* Reading a class list: cells pasted from a spreadsheet, a CSV file, or bare names.
 * docs/players.md says what is understood. */
#pragma once

#include <gio/gio.h>

enum
{
  SG_CLASS_LIST_MOST_BYTES = 1024 * 1024,
  SG_CLASS_LIST_MOST_NAMES = 5000
};

/* Each is a line of plain text. Only the name is never empty. */
typedef struct
{
  char *class_name;
  char *number;
  char *name;
} SgPupil;

/* An array of at least one SgPupil, in the list's order. Fails with SG_ERROR_BAD_FILE. */
GArray *sg_class_list_read (const char *data, gsize length, GError **error);

/* Fails as that does, or as sg_file_read(), which explains `patience`. */
GArray *sg_class_list_load (GFile *file, int patience, GError **error);
