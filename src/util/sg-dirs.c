/* Finds the build folder by a marker file, so that no build path is compiled in. */
#include "util/sg-dirs.h"

#include "sg-config.h"

static gpointer
find_build_root (gpointer data)
{
  const guint deepest_program = 3;
  g_autofree char *path = g_file_read_link ("/proc/self/exe", NULL);

  for (guint depth = 0; path != NULL && depth < deepest_program; depth++)
    {
      g_autofree char *child = path;
      g_autofree char *marker = NULL;

      path = g_path_get_dirname (child);
      marker = g_build_filename (path, "sekizgen-uninstalled", NULL);
      if (g_file_test (marker, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&path);
    }
  return NULL;
}

const char *
sg_dirs_get_build_root (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, find_build_root, NULL);
}

char *
sg_dirs_dup_locale_dir (void)
{
  const char *root = sg_dirs_get_build_root ();

  return root != NULL ? g_build_filename (root, "po", NULL) : g_strdup (SG_LOCALEDIR);
}

static char *
build_help_dir (const char *language)
{
  const char *root = sg_dirs_get_build_root ();

  if (root != NULL)
    return g_build_filename (root, "help", language, NULL);
  return g_build_filename (SG_DATADIR, "help", language, GETTEXT_PACKAGE, NULL);
}

char *
sg_dirs_dup_help_dir (const char *language)
{
  g_autofree char *translated = build_help_dir (language);

  return g_file_test (translated, G_FILE_TEST_IS_DIR) ? g_steal_pointer (&translated)
                                                      : build_help_dir ("C");
}
