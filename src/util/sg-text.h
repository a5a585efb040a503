/* Plain text, and users' text above all. */
#pragma once

#include <glib.h>

/* Text from outside as valid UTF-8, with a plain space for each control character or odd space. */
char *sg_text_to_line (const char *text);

/* The same, with single spaces and none at the ends; NULL if nothing is left. */
char *sg_text_tidy (const char *text);

/* The same, with each letter and its accents as one character where Unicode has one. */
char *sg_text_tidy_composed (const char *text);

/* A line made fit to stand inside a sentence: a right-to-left script in it can neither turn the
 * paragraph round nor reorder the words beside it. */
char *sg_isolate (const char *text);

/* The same, cut short enough to quote, or to a number of characters. */
char *sg_excerpt (const char *text);
char *sg_excerpt_within (const char *text, glong longest);

/* Whether `text` holds `part`, in either case. By Turkish case, I goes with ı, and İ with i. Unless
 * `turkish` is set, I goes with i too. */
gboolean sg_text_holds (const char *text, const char *part, gboolean turkish);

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
