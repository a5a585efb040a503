/* Steers gettext through the LANGUAGE variable. */
#include "util/sg-language.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

#include "sg-config.h"
#include "util/sg-dirs.h"

#define ENGLISH "en"

static GStrv languages;
static const char *desktop_language;
static const char *current_language = ENGLISH;

static const char *
find_language (const char *code)
{
  for (guint i = 0; code != NULL && languages[i] != NULL; i++)
    if (g_str_equal (languages[i], code))
      return languages[i];
  return NULL;
}

static gboolean
is_c_locale (int category)
{
  const char *name = setlocale (category, NULL);

  return g_str_equal (name, "C") || g_str_equal (name, "POSIX") || g_str_has_prefix (name, "C.");
}

/* gettext ignores LANGUAGE in the C locale, and since glibc 2.39 in C.UTF-8 too. C_XX.UTF-8 loads
 * the same data under a name that it does not ignore. */
static void
leave_c_locale (void)
{
  static const char *const stand_ins[] = { "C_XX.UTF-8", "en_US.UTF-8", "C.UTF-8" };

  if (is_c_locale (LC_CTYPE))
    (void) setlocale (LC_CTYPE, "C.UTF-8");
  if (!is_c_locale (LC_MESSAGES))
    return;
  for (guint i = 0; i < G_N_ELEMENTS (stand_ins); i++)
    if (setlocale (LC_MESSAGES, stand_ins[i]) != NULL)
      return;
}

void
sg_language_init (void)
{
  g_autofree char *locale_dir = sg_dirs_dup_locale_dir ();

  (void) setlocale (LC_ALL, "");
  leave_c_locale ();

  /* GLib decides once whether to translate its own and GTK's strings, and decides against it if
   * the program's domain is set and has no translation at that moment. */
  (void) g_dgettext ("glib20", "");
  bindtextdomain (GETTEXT_PACKAGE, locale_dir);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");

  languages = g_strsplit (SG_LINGUAS " " ENGLISH, " ", -1);
  for (const char *const *name = g_get_language_names (); *name != NULL && desktop_language == NULL;
       name++)
    desktop_language = find_language (*name);
  if (desktop_language == NULL)
    desktop_language = find_language (ENGLISH);
  sg_language_set (NULL);
}

const char *const *
sg_language_list (void)
{
  return (const char *const *) languages;
}

const char *
sg_language_get (void)
{
  return current_language;
}

void
sg_language_set (const char *code)
{
  const char *known = find_language (code);

  current_language = known != NULL ? known : desktop_language;
  /* Only the first call adds the variable. Replacing its value is safe beside other threads. */
  g_setenv ("LANGUAGE", current_language, TRUE);
  /* This makes gettext forget what it has looked up. */
  textdomain (GETTEXT_PACKAGE);
}

const char *
sg_language_get_name (const char *code)
{
  const char *current = current_language;
  const char *name;

  sg_language_set (code);
  /* Translators: write the name of your own language, in that language. */
  name = C_("language name", "English");
  sg_language_set (current);
  return name;
}

const char *
sg_language_get_second (void)
{
  if (!g_str_equal (current_language, ENGLISH))
    return ENGLISH;
  return g_str_equal (desktop_language, ENGLISH) ? "tr" : desktop_language;
}
