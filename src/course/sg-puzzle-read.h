/* Reading a table of puzzles. The format is described in docs/lessons.md. */
#pragma once

#include <glib.h>

/* One SgLesson for each number of turns that has a puzzle. An error names the line or the puzzle.
 */
GPtrArray *sg_puzzles_parse (const char *tsv, gsize length, GError **error);
