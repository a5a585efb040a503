/* A crosstable as a file. docs/tournaments.md has the format. */
#pragma once

#include "tournament/sg-crosstable.h"

enum
{
  SG_CROSSTABLE_MOST_BYTES = 1024 * 1024
};

/* Each player's `no` goes to `numbers`. A refusal names the line and the cause. Free it with
 * g_free(). */
SgCrosstable *sg_crosstable_read (const char *data, gsize length, guint numbers[SG_MOST_ENTRANTS],
                                  GError **error);

/* No spreadsheet can take a name in it for a formula. */
char *sg_crosstable_write (const SgCrosstable *self, const char *const *names);
