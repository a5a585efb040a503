/* What is in the bin, in words. */
#pragma once

#include "player/sg-roster.h"
#include "store/sg-bin.h"

typedef struct
{
  /* Both are plain text: what it is called; and what it is, with how long it stays. */
  char *title;
  char *detail;
} SgBinItem;

void sg_bin_item_init (SgBinItem *self, const SgBinEntry *entry, SgRoster *roster);
void sg_bin_item_clear (SgBinItem *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SgBinItem, sg_bin_item_clear)
