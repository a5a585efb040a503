/* The boxed lists of which the pages for teaching are made. */
#pragma once

#include "ui/pages/sg-page.h"

typedef struct
{
  const char *icon_name;
  /* These two are translated when shown. The summary may be NULL. */
  const char *title;
  const char *summary;
  /* One of the application's is a switch. */
  const char *action;
  /* It leads to no other page, and so has no arrow. */
  gboolean stays;
} SgEntry;

/* Fills a page with an empty column for groups. */
GtkBox *sg_page_add_entries (SgPage *page);

/* `title` is translated already, or NULL. */
AdwPreferencesGroup *sg_entries_add_group (GtkBox *column, const char *title);

/* Returns the row. */
GtkWidget *sg_group_add_entry (AdwPreferencesGroup *group, const SgEntry *entry);

/* The same from plain texts, for a row whose "activated" leads to another page. */
GtkWidget *sg_group_add_row (AdwPreferencesGroup *group, const char *icon_name, const char *title,
                             const char *summary);

/* A heading above a summary, both plain text. */
GtkWidget *sg_entry_texts_new (const char *title, const char *summary);
