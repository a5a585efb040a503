/* The program's language, which can change while it runs and needs no generated locale. */
#pragma once

#include <glib.h>

/* Sets up the locale and gettext, in the desktop's language. Call it before any thread starts. */
void sg_language_init (void);

/* The codes of the languages that the program speaks, English last. */
const char *const *sg_language_list (void);

const char *sg_language_get (void);

/* Switches every later translation. An unknown or empty code means the desktop's language. It
 * changes the environment, so for a sentence or two use sg_i18n_push_language(). */
void sg_language_set (const char *code);

/* A language's name in that language. */
const char *sg_language_get_name (const char *code);

/* The language to show beside the current one in a bilingual class. */
const char *sg_language_get_second (void);
