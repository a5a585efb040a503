/* From a file's bytes to its cells, whichever kind of file it is. */
#pragma once

#include "lists/sg-sheet.h"

enum
{
  SG_LIST_MOST_TEXT = 1024 * 1024,
  SG_LIST_MOST_BYTES = 8 * 1024 * 1024
};

/* The sheet holds any refusal. */
SgSheet *sg_list_file_read (const char *data, gsize length);
