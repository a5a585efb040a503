/* Versions of games and sets. */
#include "store/sg-version.h"

#include <string.h>

char *
sg_version_advance (const char *version, SgId spell)
{
  g_autofree char *own = g_strdup_printf (SG_ID_FORMAT ":", spell);
  const char *space = version != NULL ? strrchr (version, ' ') : NULL;
  const char *last = space != NULL ? space + 1 : version;

  if (version == NULL)
    return g_strconcat (own, "1", NULL);
  if (!g_str_has_prefix (last, own))
    return g_strconcat (version, " ", own, "1", NULL);
  return g_strdup_printf ("%.*s%s%" G_GUINT64_FORMAT, (int) (last - version), version, own,
                          g_ascii_strtoull (last + strlen (own), NULL, 10) + 1);
}

gboolean
sg_version_leads_to (const char *version, const char *later)
{
  const char *colon = strrchr (version, ':');
  gsize stem = colon != NULL ? colon + 1 - version : 0;

  if (colon == NULL)
    return g_str_equal (version, later);
  return strncmp (version, later, stem) == 0
         && g_ascii_strtoull (version + stem, NULL, 10)
                <= g_ascii_strtoull (later + stem, NULL, 10);
}

SgNews
sg_version_judge (const char *version, SgRows *family, guint *number)
{
  g_autoptr (SgRows) rows = family;
  SgNews news = SG_NEWS_NEW;

  *number = 0;
  while (news == SG_NEWS_NEW && sg_rows_next (rows))
    {
      const char *stored = sg_rows_get_text (rows, 1);

      if (sg_version_leads_to (version, stored))
        news = g_str_equal (version, stored) ? SG_NEWS_SAME : SG_NEWS_EARLIER;
      else if (sg_version_leads_to (stored, version))
        news = SG_NEWS_LATER;
      if (news != SG_NEWS_NEW)
        *number = (guint) sg_rows_get_int (rows, 0);
    }
  return news;
}
