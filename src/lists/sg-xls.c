/* An Excel 97 workbook. FreeXL crashes on some damaged files, so it runs as a program of its own,
 * sg-xls-dump.c. */
#include "lists/sg-xls.h"

#include <errno.h>
#include <gio/gio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "sg-config.h"
#include "util/sg-dirs.h"

static void
read_dump (SgSheet *sheet, GBytes *dump)
{
  const char *record = g_bytes_get_data (dump, NULL);
  gsize left = g_bytes_get_size (dump);

  for (const char *end; left > 0 && (end = memchr (record, '\0', left)) != NULL; record = end + 1)
    {
      g_auto (GStrv) fields = g_strsplit (record, " ", 3);

      if (*record == '0')
        sg_sheet_begin_page (sheet, fields[2]);
      else
        sg_sheet_put (sheet, g_ascii_strtoull (fields[0], NULL, 10),
                      g_ascii_strtoull (fields[1], NULL, 10), fields[2]);
      left -= end + 1 - record;
    }
}

/* FreeXL reads only files. One in memory leaves no pupil's name on the disk. */
void
sg_xls_read (SgSheet *sheet, const char *data, gsize length)
{
  const char *root = sg_dirs_get_build_root ();
  g_autofree char *program = g_build_filename (
      root != NULL ? root : SG_LIBEXECDIR, root != NULL ? "src/lists" : "", "sekizgen-xls", NULL);
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GSubprocess) reader = NULL;
  g_autoptr (GBytes) dump = NULL;
  g_autoptr (GError) error = NULL;
  int file = memfd_create ("class-list", MFD_CLOEXEC);

  g_subprocess_launcher_take_stdin_fd (launcher, file);
  if (file < 0 || write (file, data, length) != (gssize) length)
    sg_sheet_refuse (sheet, "%s", g_strerror (errno));
  else if ((reader = g_subprocess_launcher_spawn (launcher, &error, program, NULL)) == NULL
           || !g_subprocess_communicate (reader, NULL, NULL, &dump, NULL, &error))
    sg_sheet_refuse (sheet, "%s", error->message);
  else if (!g_subprocess_get_successful (reader))
    sg_sheet_refuse_as_damaged (sheet);
  else
    read_dump (sheet, dump);
}
