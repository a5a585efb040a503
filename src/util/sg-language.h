/* The program's language, which can change while it runs and needs no generated locale. */
#pragma once

#include <glib.h>

/* Sets up the locale and gettext, in the desktop's language. Call it before any thread starts. */
void sg_language_init (void);

/* The codes of the languages that the program speaks, English last. */
const char *const *sg_language_list (void);

const char *sg_language_get (void);

/* Switches every later translation. An unknown or empty code means the desktop's language. It
 * changes the environment, so for a sentence or two use SG_IN_LANGUAGE(). */
void sg_language_set (const char *code);

/* The program's own string for a code that it speaks; for any other, and for NULL, the current
 * language. */
const char *sg_language_resolve (const char *code);

/* Until the end of the block, this thread translates into sg_language_resolve (code). These nest.
 */
#define SG_IN_LANGUAGE(code) \
  G_GNUC_UNUSED g_auto (SgLanguageScope) language_scope = sg_language_enter (code)

typedef struct
{
  const char *before;
} SgLanguageScope;

SgLanguageScope sg_language_enter (const char *code);
void sg_language_leave (SgLanguageScope *scope);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SgLanguageScope, sg_language_leave)

/* A language's name in that language. */
const char *sg_language_get_name (const char *code);

/* The language to show beside the current one in a bilingual class. */
const char *sg_language_get_second (void);
