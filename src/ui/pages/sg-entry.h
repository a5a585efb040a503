/* The large buttons of which the pages for teaching are made. */
#pragma once

#include "ui/pages/sg-page.h"

typedef struct
{
  const char *icon_name;
  /* These two are translated when shown. */
  const char *title;
  const char *summary;
  /* One of the application's is a switch. */
  const char *action;
} SgEntry;

GtkWidget *sg_entry_new (const SgEntry *entry);

/* A heading above a summary, both plain text. */
GtkWidget *sg_entry_texts_new (const char *title, const char *summary);

/* Fills a page with an empty column for them. */
GtkBox *sg_page_add_entries (SgPage *page);
