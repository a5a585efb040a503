/* Replacing a file, and reading one within bounds. */
#include "sg-test.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "util/sg-file.h"

static gboolean is_share;

/* These take the place of the C library's, for GLib too. A Windows share refuses them. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
int
fchmod (int file, mode_t mode)
{
  errno = EOPNOTSUPP;
  return is_share ? -1 : (int) syscall (SYS_fchmod, file, mode);
}

int
chmod (const char *path, mode_t mode)
{
  errno = EOPNOTSUPP;
  return is_share ? -1 : fchmodat (AT_FDCWD, path, mode, 0);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static void
assert_holds (GFile *file, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
assert_not_replaced (GFile *file, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (sg_file_replace (file, "new", 3, &error));
  sg_test_assert_holds (error->message, cause);
}

static void
test_links (const char *folder)
{
  g_autoptr (GFile) link = g_file_new_build_filename (folder, "link", NULL);
  g_autoptr (GFile) target = g_file_new_build_filename (folder, "target", NULL);
  GStatBuf status;

  /* The first write makes the target, and the second replaces it. */
  g_assert_true (g_file_make_symbolic_link (link, "target", NULL, NULL));
  g_assert_true (sg_file_replace (link, "one", 3, NULL));
  g_chmod (g_file_peek_path (target), 0660);
  g_assert_true (sg_file_replace (link, "two", 3, NULL));
  assert_holds (target, "two");
  g_assert_true (g_file_test (g_file_peek_path (link), G_FILE_TEST_IS_SYMLINK));
  g_stat (g_file_peek_path (target), &status);
  g_assert_cmpuint (status.st_mode & 0777, ==, 0660);
}

static void
test_refusals (const char *folder)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, "file", NULL);
  g_autoptr (GFile) fifo = g_file_new_build_filename (folder, "fifo", NULL);
  g_autoptr (GFile) itself = g_file_new_for_path (folder);
  g_autoptr (GError) error = NULL;

  sg_file_replace (file, "old", 3, NULL);
  g_chmod (g_file_peek_path (file), 0444);
  assert_not_replaced (file, "file” is read-only");
  assert_holds (file, "old");

  g_assert_cmpint (mkfifo (g_file_peek_path (fifo), 0600), ==, 0);
  assert_not_replaced (fifo, "fifo” is not a regular file");
  assert_not_replaced (itself, "is not a regular file");
  g_assert_null (sg_file_read (fifo, 10, 0, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE);
}

static void
assert_lists (const char *folder, const char *expected)
{
  g_auto (GStrv) names = sg_folder_list (folder);
  g_autofree char *joined = g_strjoinv (" ", names);

  g_assert_cmpstr (joined, ==, expected);
}

static void
assert_does_not_fit (GFile *file)
{
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  (void) signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4, usual.rlim_max });
  sg_file_replace (file, "too long", 8, &error);
  setrlimit (RLIMIT_FSIZE, &usual);
  g_assert_nonnull (error);
  sg_test_assert_holds (error->message, g_strerror (EFBIG));
  sg_test_assert_holds (error->message, "/file”");
}

/* GIO would write a file with two names, or a link's target, in place. */
static void
test_full_disk (const char *folder)
{
  g_autoptr (GFile) file = sg_file_new_in (folder, "file");
  g_autoptr (GFile) hard = sg_file_new_in (folder, "hard");
  g_autoptr (GFile) soft = sg_file_new_in (folder, "soft");

  assert_does_not_fit (file);
  assert_lists (folder, "");

  g_assert_true (sg_file_replace (file, "old", 3, NULL));
  assert_does_not_fit (file);
  g_assert_cmpint (link (g_file_peek_path (file), g_file_peek_path (hard)), ==, 0);
  assert_does_not_fit (file);
  g_assert_true (g_file_make_symbolic_link (soft, "file", NULL, NULL));
  assert_does_not_fit (soft);
  assert_holds (file, "old");
  assert_lists (folder, "file hard soft");
}

static void
test_share (const char *folder)
{
  g_autoptr (GFile) file = sg_file_new_in (folder, "file");

  is_share = TRUE;
  g_assert_true (sg_file_replace (file, "one", 3, NULL));
  g_assert_true (sg_file_replace (file, "two", 3, NULL));
  assert_does_not_fit (file);
  is_share = FALSE;
  assert_holds (file, "two");
  assert_lists (folder, "file");
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  sg_test_add_with_folder ("/file/links", test_links);
  sg_test_add_with_folder ("/file/refusals", test_refusals);
  sg_test_add_with_folder ("/file/full-disk", test_full_disk);
  sg_test_add_with_folder ("/file/share", test_share);
  return g_test_run ();
}
