/* Regular expressions that are compiled once, for any thread. A pattern must be a literal, and the
 * text valid UTF-8. Letter case is ignored. */
#pragma once

#include <glib.h>

const GRegex *sg_regex (const char *pattern);

gboolean sg_regex_matches (const char *pattern, const char *text);

/* Replaces every match, as g_regex_replace() does. */
char *sg_regex_replace (const char *pattern, const char *text, const char *replacement);

/* The first match and its groups, or NULL. Groups at the end that took no part are left out. */
GStrv sg_regex_capture (const char *pattern, const char *text);
