/* Which of two states of a game or a set came from the other.
 *
 * All states of one thing share a *family*. A *version* is its history: for each spell of changes,
 * a random id and a count, as in "41:12 97:3". The store keeps every state that has no descendant
 * there, so merging needs no order, and where two machines changed one thing, both states stay. */
#pragma once

#include "store/sg-db.h"
#include "util/sg-id.h"

/* After one more change in `spell`. `version` is NULL for a new thing. */
char *sg_version_advance (const char *version, SgId spell);

/* Whether `later` is `version`, or came from it. */
gboolean sg_version_leads_to (const char *version, const char *later);

/* What a state is to those that are stored. */
typedef enum
{
  SG_NEWS_NEW,
  /* It came from a stored one, and takes its place. */
  SG_NEWS_LATER,
  SG_NEWS_SAME,
  SG_NEWS_EARLIER,
} SgNews;

/* Takes the `family`'s rows of number and version. `number` is that of the row which decides. */
SgNews sg_version_judge (const char *version, SgRows *family, guint *number);

/* Numbers fit an action's parameter with room to spare. */
#define SG_MOST_NUMBER 1000000000

/* The number for a new row of a table: ?1 if that is free, and otherwise one above all. */
#define SG_SQL_FREE_NUMBER(table)                                 \
  "SELECT iif (?1 BETWEEN 1 AND " G_STRINGIFY (                   \
      SG_MOST_NUMBER) " AND ?1 NOT IN (SELECT number FROM " table \
                      "), ?1, 1 + coalesce ((SELECT max (number) FROM " table "), 0))"
