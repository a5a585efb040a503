/* What the library's two files share. */
#pragma once

#include "storage/sg-library.h"
#include "util/sg-writer.h"

/* A game that is held in memory. */
typedef struct
{
  SgLibrary *library;
  SgGame *game;
  guint number;
  /* Whether this instance may write the number's file. */
  gboolean claimed;
  /* Whether it is open, and whether it has been. */
  gboolean open;
  gboolean left;
  /* The game's text when it was last read or changed, and whether that has yet to be written. */
  char *text;
  gboolean unsaved;
  gboolean writing;
  /* Why the last try failed, or NULL. */
  char *failure;
} SgHeld;

struct _SgLibrary
{
  GObject parent_instance;

  SgGameFolder folder;
  SgWriter *writer;
  /* Both of SgHeld. */
  GPtrArray *held;
  GPtrArray *deleted;
  /* For a game that has been unable to claim a number. These count up from beyond any file's. */
  guint stand_in;
  guint retry_source;
};

/* NULL if no such game is held. */
SgHeld *sg_library_find (SgLibrary *self, guint number);

/* Reads a game unless it is held, and claims it if it can. sg_library_settle() must follow. */
SgHeld *sg_library_hold (SgLibrary *self, guint number, GError **error);

/* Starts to write a game if it is unsaved, or lets it go if it is saved and closed. */
void sg_library_settle (SgLibrary *self, SgHeld *held);

void sg_library_tell_change (SgLibrary *self, guint number);
