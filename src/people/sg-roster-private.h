/* What the roster's files share. */
#pragma once

#include "people/sg-roster.h"

struct _SgRoster
{
  GObject parent_instance;

  GSettings *settings;
  char *folder;
  char *failure;

  /* SgProfile by id, and the ids of those who are removed but not yet purged. */
  GHashTable *profiles;
  GHashTable *removed;
  guint next_id;
  char *class_name;
  /* An array of SgProfile for each removal that can be undone. */
  GPtrArray *removals;
  /* A GWeakRef to the settings, by id. */
  GHashTable *opened;
};

/* Strikes the removed players from the roster's file. */
void sg_roster_forget_removed (SgRoster *self);
