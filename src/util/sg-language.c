/* Steers gettext through the LANGUAGE variable. */
#include "util/sg-language.h"

#include <locale.h>

#include "sg-config.h"
#include "util/sg-dirs.h"
#include "util/sg-i18n.h"

#define ENGLISH "en"

static GStrv languages;
static const char *desktop_language;
/* NULL until sg_language_init(). */
static const char *current_language;

static const char *
find_language (const char *code)
{
  for (guint i = 0; code != NULL && languages != NULL && languages[i] != NULL; i++)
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

static void
bind_domain (const char *domain)
{
  g_autofree char *locale_dir = sg_dirs_dup_locale_dir ();

  bindtextdomain (domain, locale_dir);
  bind_textdomain_codeset (domain, "UTF-8");
}

void
sg_language_init (void)
{
  (void) setlocale (LC_ALL, "");
  leave_c_locale ();

  /* GLib 2.74 may refuse the first number that it reads if another thread is busy, because waiting
   * for a lock sets errno. So it reads one now, before there are threads. */
  (void) g_ascii_strtoull ("0", NULL, 10);

  /* GLib decides once whether to translate its own and GTK's strings, and decides against it if
   * the program's domain is set and has no translation at that moment. */
  (void) g_dgettext ("glib20", "");
  bind_domain (GETTEXT_PACKAGE);

  languages = g_strsplit (SG_LINGUAS " " ENGLISH, " ", -1);
  for (guint i = 0; languages[i] != NULL; i++)
    bind_domain (sg_i18n_get_domain (languages[i]));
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
  return current_language != NULL ? current_language : ENGLISH;
}

void
sg_language_set (const char *code)
{
  const char *known = find_language (code);
  const char *wanted = known != NULL ? known : desktop_language;

  if (wanted == current_language)
    return;
  current_language = wanted;
  /* POSIX lets no thread read the environment during this. glibc does, unless a variable is added
   * or removed: it swaps one pointer and never frees the old text. So the first call, which may add
   * the variable, comes before any thread, and nothing in this program removes one. */
  g_setenv ("LANGUAGE", current_language, TRUE);
  /* This makes gettext forget what it has looked up. */
  textdomain (GETTEXT_PACKAGE);
}

const char *
sg_language_resolve (const char *code)
{
  const char *known = find_language (code);

  return known != NULL ? known : sg_language_get ();
}

static void
push_instead (const char *code)
{
  sg_i18n_pop_language ();
  if (code != NULL)
    sg_i18n_push_language (code);
}

SgLanguageScope
sg_language_enter (const char *code)
{
  SgLanguageScope scope = { sg_i18n_get_pushed_language () };
  const char *known = find_language (code);

  push_instead (known != current_language ? known : NULL);
  return scope;
}

void
sg_language_leave (SgLanguageScope *scope)
{
  push_instead (scope->before);
}

const char *
sg_language_get_name (const char *code)
{
  SG_IN_LANGUAGE (code);

  /* Translators: write the name of your own language, in that language. */
  return C_("language name", "English");
}

const char *
sg_language_get_second (void)
{
  if (!g_str_equal (sg_language_get (), ENGLISH))
    return ENGLISH;
  return g_str_equal (desktop_language, ENGLISH) ? "tr" : desktop_language;
}
