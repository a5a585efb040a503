/* The keys of the positions that a game has been through, for a search to notice repetition. */
#pragma once

#include "ai/sg-question.h"

typedef struct
{
  /* An open hash table, at most a quarter full. Zero marks a free slot. */
  guint64 *keys;
  gsize mask;
} SgHistory;

/* Takes in the question's position and the earlier ones. */
void sg_history_init (SgHistory *self, const SgQuestion *question);
void sg_history_clear (SgHistory *self);

gboolean sg_history_has (const SgHistory *self, guint64 key);
