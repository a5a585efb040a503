/* Regular expressions that are compiled once, for any thread. A pattern must be a literal, and the
 * text valid UTF-8. Letter case is ignored. */
#pragma once

#include <glib.h>

const GRegex *sg_regex (const char *pattern);

gboolean sg_regex_matches (const char *pattern, const char *text);

/* Replaces every match, as g_regex_replace() does. That may check all the rest of the text at each
 * match, so limit its length first. */
char *sg_regex_replace (const char *pattern, const char *text, const char *replacement);

/* Splits text of any length at each match. A match is not empty, and with what it looks ahead to,
 * it is found for certain only if it fits in 100 bytes. */
GStrv sg_regex_split (const char *pattern, const char *text);

/* The first match and its groups, or NULL. Groups at the end that took no part are left out. */
GStrv sg_regex_capture (const char *pattern, const char *text);
