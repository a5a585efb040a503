/* Plain text, and users' text above all. */
#pragma once

#include <glib.h>

/* Text from outside as valid UTF-8, with a plain space for each control character or odd space. */
char *sg_text_to_line (const char *text);

/* The same, made fit to stand inside a sentence: a right-to-left script in it can neither turn the
 * paragraph round nor reorder the words beside it. */
char *sg_isolate (const char *text);

/* The same, cut short enough to quote. */
char *sg_excerpt (const char *text);

/* For sorting an array of strings into byte order. */
int sg_compare_strings (gconstpointer a, gconstpointer b);

/* Splits at runs of ASCII white space. */
GStrv sg_split_words (const char *text);

/* Puts each sentence that is not NULL on a line of its own. */
char *sg_join_sentences (const char *const *sentences, guint n_sentences);
