/* The store's file. Everything here waits for the disk, and so belongs on another thread. */
#pragma once

#include "store/sg-db.h"

#define SG_STORE_FILE "sekizgen.db"

/* A damaged file lies in this folder, with its automatic copies, until that has been dealt with. */
#define SG_DAMAGED_FOLDER "damaged"

/* It may be run more than once, on either thread, and on data that another instance has changed. So
 * it names things by their ids, and does no harm where it has been run already. */
typedef void (*SgChangeFunc) (SgDb *db, gpointer data);

typedef struct
{
  SgChangeFunc apply;
  gpointer data;
} SgChange;

typedef struct
{
  const char *folder;
  /* SgChange, all made in one transaction. */
  GArray *changes;
  gint64 stamp;
  /* Whether to read every page, and then make an automatic copy. */
  gboolean check;
  /* What the file held when it was last seen, or -1. The visit brings it up to date. */
  gint64 revision;

  /* All that the file holds, if that is more than `revision` and the changes give. */
  SgDb *snapshot;
  /* Whether a damaged file was set aside, and a new one begun. */
  gboolean was_damaged;
} SgVisit;

/* If it fails, none of the changes has been made. */
gboolean sg_disk_visit (SgVisit *visit, GError **error);
