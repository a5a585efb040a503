/* The library's folder: a numbered file for each game, and claims that keep two instances from
 * writing the same one. A claim ends with its process, however that ends. */
#pragma once

#include <gio/gio.h>

/* These may be called on any thread. */

GFile *sg_game_folder_get_file (const char *path, guint number);

/* 0 if a file of this name is not a numbered game. */
guint sg_game_folder_read_number (const char *name);

/* The games' numbers, the highest first. The other files' names go to `others`, unless it is NULL.
 */
GArray *sg_game_folder_list (const char *path, GPtrArray *others);

typedef struct
{
  char *path;
  /* The file of locks, or -1 until it is needed. A claim is a lock on the byte at its number. */
  int locks;
  GHashTable *claimed;
} SgGameFolder;

void sg_game_folder_init (SgGameFolder *self, const char *path);
void sg_game_folder_clear (SgGameFolder *self);

/* Makes the folder if need be. Fails with G_IO_ERROR_BUSY if the number is claimed already. */
gboolean sg_game_folder_claim (SgGameFolder *self, guint number, GError **error);

/* Claims `wanted` if no game has it, and otherwise a number above all. 0 stands for none. */
guint sg_game_folder_claim_free (SgGameFolder *self, guint wanted, GError **error);

void sg_game_folder_release (SgGameFolder *self, guint number);

/* Takes a claimed game's file out of the list, or puts it back. There need be no file. */
gboolean sg_game_folder_set_deleted (SgGameFolder *self, guint number, gboolean deleted,
                                     GError **error);

/* Removes a claimed game's file for good, deleted or not, and releases it. */
void sg_game_folder_remove (SgGameFolder *self, guint number);

/* Removes the file `name` if it is something that a killed instance left behind. */
void sg_game_folder_sweep (SgGameFolder *self, const char *name);
