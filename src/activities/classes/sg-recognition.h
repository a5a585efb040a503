/* Which pupils of a class list are on the roster already. */
#pragma once

#include "lists/sg-class-list.h"
#include "player/sg-roster.h"

/* Who the teacher has said that a row is. */
typedef struct
{
  gboolean is_said;
  /* 0 for a new pupil. */
  SgId id;
} SgIdentity;

typedef struct SgEntry SgEntry;

/* A pupil's row. */
struct SgEntry
{
  const SgListRow *row;
  guint index;
  SgIdentity identity;

  /* The rest is found. The player that it is, or NULL. */
  SgPlayerInfo *known;
  /* The SgPlayerInfo of everyone with its name, and whether another of them fits as well. */
  const GPtrArray *namesakes;
  gboolean is_guess;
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
