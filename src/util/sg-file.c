/* Writing a file whole or not at all, and reading one within bounds. */
#include "util/sg-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "util/sg-i18n.h"
#include "util/sg-text.h"

enum
{
  MOST_LINKS = 40
};

GFile *
sg_file_new_local (const char *path)
{
  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

GFile *
sg_file_new_in (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return sg_file_new_local (path);
}

static char *
quote (const char *path)
{
  g_autofree char *shown = g_filename_display_name (path);

  return sg_isolate (shown);
}

gboolean
sg_file_fail (GError **error, int number, const char *path)
{
  g_autofree char *quoted = quote (path);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (number), "%s: %s", quoted,
               g_strerror (number));
  return FALSE;
}

static gboolean
refuse_as_special (GError **error, const char *path)
{
  g_autofree char *quoted = quote (path);

  /* Translators: %s is a path. It names a folder, a pipe or a device. */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _("“%s” is not a regular file."),
               quoted);
  return FALSE;
}

static gboolean
refuse_as_read_only (GError **error, const char *path)
{
  g_autofree char *quoted = quote (path);

  /* Translators: %s is a file's path. */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_READ_ONLY, _("“%s” is read-only."), quoted);
  return FALSE;
}

/* Unlike realpath(), this follows a link to a file that is not there yet. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);
  char *link;

  for (guint n = 0; n < MOST_LINKS && (link = g_file_read_link (target, NULL)) != NULL; n++)
    {
      g_autofree char *folder = g_path_get_dirname (target);

      sg_take_string (&target, g_path_is_absolute (link) ? g_strdup (link)
                                                         : g_build_filename (folder, link, NULL));
      g_free (link);
    }
  return target;
}

/* GLib's messages name its temporary file, which is the path with more after it. */
static gboolean
fail_to_write (GError **error, const GError *cause, const char *path)
{
  g_autofree char *shown = g_filename_display_name (path);
  g_autofree char *escaped = g_regex_escape_string (shown, -1);
  g_autofree char *pattern = g_strconcat (escaped, "[.[:alnum:]]*", NULL);
  g_auto (GStrv) parts = g_regex_split_simple (pattern, cause->message, 0, 0);
  g_autofree char *quoted = quote (path);
  g_autofree char *message = g_strjoinv (quoted, parts);

  g_set_error_literal (error, cause->domain, cause->code, message);
  return FALSE;
}

static gboolean
replace_path (const char *path, const char *data, gsize length, GError **error)
{
  const GFileSetContentsFlags whole = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
  g_autofree char *target = follow_links (path);
  g_autofree char *fresh = g_strdup_printf ("%s.%x", target, g_random_int ());
  g_autoptr (GError) cause = NULL;
  GStatBuf old;

  if (g_stat (path, &old) != 0)
    return errno != ENOENT
               ? sg_file_fail (error, errno, path)
               : g_file_set_contents_full (target, data, (gssize) length, whole, 0666, &cause)
                     || fail_to_write (error, cause, target);
  if (!S_ISREG (old.st_mode))
    return refuse_as_special (error, path);
  if ((old.st_mode & 0222) == 0 || g_access (path, W_OK) != 0)
    return refuse_as_read_only (error, path);
  /* GLib is not shown the old file. Since 2.85 it gives up where it cannot copy that file's mode,
   * as on a Windows share. */
  if (!g_file_set_contents_full (fresh, data, (gssize) length, whole, (int) (old.st_mode & 0777),
                                 &cause))
    return fail_to_write (error, cause, target);
  /* The umask has had its say in the new file's mode. */
  g_chmod (fresh, old.st_mode & 0777);
  if (g_rename (fresh, target) == 0)
    return TRUE;
  sg_file_fail (error, errno, path);
  g_unlink (fresh);
  return FALSE;
}

/* On a disk that fills, g_file_replace_contents() puts a half-written file in place. */
gboolean
sg_file_replace (GFile *file, const char *data, gsize length, GError **error)
{
  if (g_file_peek_path (file) != NULL)
    return replace_path (g_file_peek_path (file), data, length, error);
  return g_file_replace_contents (file, data, length, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                  error);
}

static GBytes *
read_path (const char *path, gsize most, int patience, GError **error)
{
  /* Otherwise opening a pipe waits for a writer. */
  struct pollfd source = { open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC), POLLIN };
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  gboolean sound = source.fd >= 0 || sg_file_fail (error, errno, path);
  guint8 chunk[16384];

  for (gssize n = -1; sound && n != 0 && bytes->len < most;)
    if (poll (&source, 1, patience) == 0)
      sound = refuse_as_special (error, path);
    else if ((n = read (source.fd, chunk, MIN (sizeof chunk, most - bytes->len))) >= 0)
      g_byte_array_append (bytes, chunk, (guint) n);
    else if (errno != EAGAIN && errno != EINTR)
      sound = sg_file_fail (error, errno, path);
  if (source.fd >= 0)
    close (source.fd);
  return sound ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}

GBytes *
sg_file_read (GFile *file, gsize most, int patience, GError **error)
{
  g_autoptr (GFileInputStream) stream = NULL;
  g_autofree char *data = NULL;
  gsize length = 0;

  if (g_file_peek_path (file) != NULL)
    return read_path (g_file_peek_path (file), most, patience, error);
  stream = g_file_read (file, NULL, error);
  data = g_malloc (most);
  if (stream == NULL
      || !g_input_stream_read_all (G_INPUT_STREAM (stream), data, most, &length, NULL, error))
    return NULL;
  return g_bytes_new_take (g_steal_pointer (&data), length);
}

GStrv
sg_folder_list (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  GPtrArray *names = g_ptr_array_new ();

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, sg_compare_strings);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

char *
sg_folder_find_free_name (const char *path, const char *name)
{
  for (guint n = 1;; n++)
    {
      g_autofree char *own = n > 1 ? g_strdup_printf ("%u-%s", n, name) : g_strdup (name);
      g_autofree char *file = g_build_filename (path, own, NULL);
      GStatBuf status;

      if (g_lstat (file, &status) != 0)
        return g_steal_pointer (&own);
    }
}

gboolean
sg_file_remove_all (const char *path)
{
  g_auto (GStrv) names = g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : sg_folder_list (path);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *child = g_build_filename (path, names[i], NULL);

      sg_file_remove_all (child);
    }
  return g_remove (path) == 0 || errno == ENOENT;
}
