/* Which pupils of a class list are on the roster already. */
#pragma once

#include "lists/sg-class-list.h"
#include "player/sg-roster.h"

/* What the teacher has said of a pupil and a namesake on the roster. */
typedef enum
{
  SG_SAME_UNSAID,
  SG_SAME_YES,
  SG_SAME_NO
} SgSame;

typedef struct SgEntry SgEntry;

/* A pupil's row. */
struct SgEntry
{
  const SgListRow *row;
  guint index;
  SgSame same;

  /* The rest is found. The player that it is, or NULL; and one whom it is or might be. */
  SgPlayerInfo *known;
  SgPlayerInfo *namesake;
  /* The same pupil's entry in another of the list's classes, which stands for both; or NULL. */
  const SgEntry *twin;
  /* Whether its number is the pupil's own, and does not merely count the rows. */
  gboolean numbered;
};

/* One of the list's classes. */
typedef struct
{
  /* SgEntry */
  GPtrArray *entries;
  char *name;
  gboolean is_club;
} SgListedClass;

typedef struct SgRecogniser SgRecogniser;

/* It holds the roster's players as they are now. */
SgRecogniser *sg_recogniser_new (SgRoster *roster);
void sg_recogniser_free (SgRecogniser *self);

/* For a class that the list does not name: the roster's class or club that it is, or NULL. */
const char *sg_recogniser_find_class (SgRecogniser *self, const SgListedClass *listed);

/* Completes the entries of an array of SgListedClass. */
void sg_recogniser_match (SgRecogniser *self, const GPtrArray *classes);
