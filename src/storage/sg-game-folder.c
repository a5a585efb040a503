/* The library's files. Their order is in their names, as a school board's clock may be wrong. */
#define _GNU_SOURCE
#include "storage/sg-game-folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "storage/sg-game-format.h"
#include "util/sg-file.h"
#include "util/sg-i18n.h"

#define PREFIX "game-"
#define DELETED_SUFFIX ".deleted"

static char *
dup_path (const char *folder, guint number, const char *suffix)
{
  return g_strdup_printf ("%s/" PREFIX "%u%s", folder, number, suffix);
}

/* 0 unless dup_path() could have made the name. */
static guint
read_number (const char *name, const char *suffix)
{
  const char *digits = g_str_has_prefix (name, PREFIX) ? name + strlen (PREFIX) : "";
  gsize length = strspn (digits, "0123456789");

  return length < 10 && *digits != '0' && g_str_equal (digits + length, suffix)
             ? (guint) g_ascii_strtoull (digits, NULL, 10)
             : 0;
}

guint
sg_game_folder_read_number (const char *name)
{
  return read_number (name, SG_GAME_FILE_SUFFIX);
}

GFile *
sg_game_folder_get_file (const char *path, guint number)
{
  g_autofree char *file = dup_path (path, number, SG_GAME_FILE_SUFFIX);

  return g_file_new_for_path (file);
}

static int
compare_highest_first (gconstpointer a, gconstpointer b)
{
  return (*(const guint *) a < *(const guint *) b) - (*(const guint *) a > *(const guint *) b);
}

GArray *
sg_game_folder_list (const char *path, GPtrArray *others)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  GArray *numbers = g_array_new (TRUE, TRUE, sizeof (guint));

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      guint number = sg_game_folder_read_number (name);

      if (number != 0)
        g_array_append_val (numbers, number);
      else if (others != NULL)
        g_ptr_array_add (others, g_strdup (name));
    }
  g_array_sort (numbers, compare_highest_first);
  return numbers;
}

void
sg_game_folder_init (SgGameFolder *self, const char *path)
{
  *self = (SgGameFolder){ g_strdup (path), -1, g_hash_table_new (NULL, NULL) };
}

void
sg_game_folder_clear (SgGameFolder *self)
{
  if (self->locks >= 0)
    close (self->locks);
  g_hash_table_unref (self->claimed);
  g_free (self->path);
}

static gboolean
set_lock (SgGameFolder *self, guint number, short type)
{
  struct flock byte = { .l_type = type, .l_whence = SEEK_SET, .l_start = number, .l_len = 1 };

  /* A file system without locks cannot tell of other instances, and must not stop this one. */
  return fcntl (self->locks, F_OFD_SETLK, &byte) == 0 || (errno != EAGAIN && errno != EACCES);
}

static gboolean
prepare (SgGameFolder *self, GError **error)
{
  g_autofree char *path = g_build_filename (self->path, "locks", NULL);

  if (g_mkdir_with_parents (self->path, 0700) != 0)
    return sg_file_fail (error, errno, self->path);
  if (self->locks < 0)
    self->locks = open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  return self->locks >= 0 || sg_file_fail (error, errno, self->path);
}

gboolean
sg_game_folder_claim (SgGameFolder *self, guint number, GError **error)
{
  if (!prepare (self, error))
    return FALSE;
  if (set_lock (self, number, F_WRLCK)
      && g_hash_table_add (self->claimed, GUINT_TO_POINTER (number)))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                       _("The game is open in another Sekizgen window."));
  return FALSE;
}

static gboolean
claim_if_free (SgGameFolder *self, guint number)
{
  g_autofree char *path = dup_path (self->path, number, SG_GAME_FILE_SUFFIX);
  GStatBuf status;

  if (!sg_game_folder_claim (self, number, NULL))
    return FALSE;
  if (g_lstat (path, &status) != 0)
    return TRUE;
  sg_game_folder_release (self, number);
  return FALSE;
}

guint
sg_game_folder_claim_free (SgGameFolder *self, guint wanted, GError **error)
{
  g_autoptr (GArray) numbers = NULL;

  if (wanted != 0 && claim_if_free (self, wanted))
    return wanted;
  numbers = sg_game_folder_list (self->path, NULL);
  for (guint number = g_array_index (numbers, guint, 0) + 1; prepare (self, error); number++)
    if (claim_if_free (self, number))
      return number;
  return 0;
}

void
sg_game_folder_release (SgGameFolder *self, guint number)
{
  if (g_hash_table_remove (self->claimed, GUINT_TO_POINTER (number)))
    set_lock (self, number, F_UNLCK);
}

gboolean
sg_game_folder_set_deleted (SgGameFolder *self, guint number, gboolean deleted, GError **error)
{
  g_autofree char *listed = dup_path (self->path, number, SG_GAME_FILE_SUFFIX);
  g_autofree char *hidden = dup_path (self->path, number, DELETED_SUFFIX);

  return g_rename (deleted ? listed : hidden, deleted ? hidden : listed) == 0 || errno == ENOENT
         || sg_file_fail (error, errno, listed);
}

void
sg_game_folder_remove (SgGameFolder *self, guint number)
{
  g_autofree char *hidden = dup_path (self->path, number, DELETED_SUFFIX);

  sg_game_folder_set_deleted (self, number, TRUE, NULL);
  g_unlink (hidden);
  sg_game_folder_release (self, number);
}

/* If a temporary file is a running instance's, that saves again. */
void
sg_game_folder_sweep (SgGameFolder *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->path, name, NULL);
  guint deleted = read_number (name, DELETED_SUFFIX);

  if (sg_file_is_leftover (name))
    g_unlink (path);
  else if (deleted != 0 && sg_game_folder_claim (self, deleted, NULL))
    {
      g_unlink (path);
      sg_game_folder_release (self, deleted);
    }
}
