/* Plain text, and users' text above all. */
#pragma once

#include <glib.h>

/* Text from outside as valid UTF-8, with a plain space for each control character or odd space. */
char *sg_text_to_line (const char *text);

/* The same, with single spaces and none at the ends; NULL if nothing is left. */
char *sg_text_tidy (const char *text);

/* The same, with each letter and its accents as one character where Unicode has one. */
char *sg_text_tidy_composed (const char *text);

/* Use this in place of g_utf8_normalize(), whose time grows with the square of the length. It takes
 * valid UTF-8 a letter at a time, and leaves alone a letter that has more than 30 marks. */
char *sg_text_normalize (const char *text, GNormalizeMode mode);

/* A line of at most so many characters, and then "…" if there were more; NULL for NULL. Pango's
 * time grows with the square of a word's length, so no text from outside is shown without a limit.
 */
char *sg_text_cut (const char *text, glong longest);

/* A line made fit to stand inside a sentence: a right-to-left script in it can neither turn the
 * paragraph round nor reorder the words beside it. It is cut at 1,000 characters. */
char *sg_isolate (const char *text);

/* The same, cut short enough to quote, or to a number of characters. */
char *sg_excerpt (const char *text);
char *sg_excerpt_within (const char *text, glong longest);

/* For comparing in either case. İ goes with i; and I with ı if `turkish` is set, or else with i. */
char *sg_text_fold_case (const char *text, gboolean turkish);

/* Whether `text` holds each word of `query`, by Turkish case or, unless `turkish` is set, by the
 * other. */
gboolean sg_text_holds (const char *text, const char *query, gboolean turkish);

/* Sets a string, and takes the new one. */
static inline void
sg_take_string (char **string, char *value)
{
  g_free (*string);
  *string = value;
}

/* For sorting an array of strings into byte order. */
int sg_compare_strings (gconstpointer a, gconstpointer b);

/* Splits at runs of ASCII white space. */
GStrv sg_split_words (const char *text);

/* Puts each sentence that is not NULL on a line of its own. */
char *sg_join_sentences (const char *const *sentences, guint n_sentences);
