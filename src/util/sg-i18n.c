/* Translates through gettext, or through the catalogue of a language that was pushed. */
#include "util/sg-i18n.h"

#include "util/sg-catalog.h"
#include "util/sg-dirs.h"

static _Thread_local const SgCatalog *pushed;
static _Thread_local const char *pushed_code;

const char *
sg_translate (const char *message)
{
  return pushed != NULL ? sg_catalog_find (pushed, message) : g_dgettext (GETTEXT_PACKAGE, message);
}

const char *
sg_translate_in_context (const char *key, gsize message_offset)
{
  const char *found = sg_translate (key);

  return found != key ? found : key + message_offset;
}

const char *
sg_translate_count (const char *one, const char *many, gulong n)
{
  return pushed != NULL ? sg_catalog_find_plural (pushed, one, many, n)
                        : g_dngettext (GETTEXT_PACKAGE, one, many, n);
}

static SgCatalog *
load_catalog (const char *code)
{
  g_autofree char *folder = sg_dirs_dup_locale_dir ();
  g_autofree char *path =
      g_build_filename (folder, code, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);

  return sg_catalog_load (path);
}

void
sg_i18n_push_language (const char *code)
{
  /* Never freed, as gettext's are not. */
  static GData *catalogs;
  static GMutex lock;

  g_return_if_fail (pushed == NULL);

  g_mutex_lock (&lock);
  if (g_datalist_get_data (&catalogs, code) == NULL)
    g_datalist_set_data (&catalogs, code, load_catalog (code));
  pushed = g_datalist_get_data (&catalogs, code);
  g_mutex_unlock (&lock);
  pushed_code = g_intern_string (code);
}

void
sg_i18n_pop_language (void)
{
  pushed = NULL;
  pushed_code = NULL;
}

const char *
sg_i18n_get_pushed_language (void)
{
  return pushed_code;
}
