/* gettext looks only among the catalogues of the process's one language. So po/meson.build links
 * every language's catalogue in there too, as a domain of its own, such as "sekizgen-tr". */
#include "util/sg-i18n.h"

static _Thread_local const char *domain = GETTEXT_PACKAGE;
static _Thread_local const char *pushed_code;

const char *
sg_translate (const char *message)
{
  return g_dgettext (domain, message);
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
  return g_dngettext (domain, one, many, n);
}

const char *
sg_i18n_get_domain (const char *code)
{
  g_autofree char *name = g_strconcat (GETTEXT_PACKAGE "-", code, NULL);

  return g_intern_string (name);
}

void
sg_i18n_push_language (const char *code)
{
  g_return_if_fail (pushed_code == NULL);

  domain = sg_i18n_get_domain (code);
  pushed_code = g_intern_string (code);
}

void
sg_i18n_pop_language (void)
{
  domain = GETTEXT_PACKAGE;
  pushed_code = NULL;
}

const char *
sg_i18n_get_pushed_language (void)
{
  return pushed_code;
}
