/* One language's compiled translations, a .mo file in UTF-8. gettext reads these too, but only for
 * the language that the whole process is in. */
#pragma once

#include <glib.h>

typedef struct SgCatalog SgCatalog;

/* A missing or broken file gives a catalogue that translates nothing, as it does with gettext. */
SgCatalog *sg_catalog_load (const char *path);
void sg_catalog_free (SgCatalog *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgCatalog, sg_catalog_free)

/* These give the English back if there is no translation. */
const char *sg_catalog_find (const SgCatalog *self, const char *message);
const char *sg_catalog_find_plural (const SgCatalog *self, const char *one, const char *many,
                                    gulong n);

/* Which form a catalogue's rule, a C expression such as "n != 1", picks for a count. */
gulong sg_plural_rule_apply (const char *rule, gulong n);
