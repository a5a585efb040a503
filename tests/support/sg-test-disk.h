/* A disk that fails. These functions take the place of the C library's, for SQLite and GLib too, so
 * a program includes this once. */
#pragma once

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <signal.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

/* How many more calls succeed, or -1 for all; and what the others do. 0 is a kill. */
static int disk_calls_left = -1;
static int disk_error;

static inline void
fail_disk_after (int n_calls, int error)
{
  g_atomic_int_set (&disk_error, error);
  g_atomic_int_set (&disk_calls_left, n_calls);
}

static inline void
mend_disk (void)
{
  g_atomic_int_set (&disk_calls_left, -1);
}

/* A full disk still lets a file be renamed or removed. */
static inline gboolean
disk_works (gboolean takes_room)
{
  int left = g_atomic_int_get (&disk_calls_left);
  int error = g_atomic_int_get (&disk_error);

  if (left > 0)
    g_atomic_int_compare_and_exchange (&disk_calls_left, left, left - 1);
  if (left != 0 || (error == ENOSPC && !takes_room))
    return TRUE;
  if (error == 0)
    (void) raise (SIGKILL);
  errno = error;
  return FALSE;
}

/* NOLINTBEGIN(misc-definitions-in-headers, readability-inconsistent-declaration-parameter-name) */
ssize_t
pwrite (int file, const void *data, size_t length, off_t offset)
{
  return disk_works (TRUE) ? syscall (SYS_pwrite64, file, data, length, offset) : -1;
}

/* No test cuts the power, so none need wait for the disk. */
int
fsync (int file)
{
  return disk_works (TRUE) ? 0 : -1;
}

int
fdatasync (int file)
{
  return fsync (file);
}

int
rename (const char *from, const char *to)
{
  return disk_works (FALSE) ? renameat (AT_FDCWD, from, AT_FDCWD, to) : -1;
}

int
unlink (const char *path)
{
  return disk_works (FALSE) ? unlinkat (AT_FDCWD, path, 0) : -1;
}
/* NOLINTEND(misc-definitions-in-headers, readability-inconsistent-declaration-parameter-name) */

/* Runs this program again with `arguments`, and says whether it was killed. */
static inline gboolean
run_self (const char *const *arguments, char **output)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GSubprocess) child = NULL;
  g_auto (GStrv) command = NULL;

  g_strv_builder_add (builder, "/proc/self/exe");
  g_strv_builder_addv (builder, (const char **) arguments);
  command = g_strv_builder_end (builder);
  child = g_subprocess_newv ((const char *const *) command, G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL);
  g_assert_true (g_subprocess_communicate_utf8 (child, NULL, NULL, output, NULL, NULL));
  if (g_subprocess_get_successful (child))
    return FALSE;
  g_assert_true (g_subprocess_get_if_signaled (child));
  g_assert_cmpint (g_subprocess_get_term_sig (child), ==, SIGKILL);
  return TRUE;
}
