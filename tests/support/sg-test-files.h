/* Files and saved games, for the tests of storage and what lies above it. */
#pragma once

#include <string.h>

#include "formats/sg-game-file.h"
#include "sg-test.h"
#include "util/sg-file.h"
#include "util/sg-regex.h"

static inline char *
read_file (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static inline char *
read_sample (const char *name)
{
  return read_file (g_test_get_filename (G_TEST_DIST, "samples", NULL), name);
}

static inline void
write_file (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_mkdir_with_parents (parent, 0700);
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
}

static inline void
assert_file (const char *folder, const char *name, const char *expected)
{
  g_autofree char *text = read_file (folder, name);

  g_assert_cmpstr (text, ==, expected);
}

static inline gboolean
has_file (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static inline SgGame *
read_game (const char *data, gsize length)
{
  g_autoptr (GError) error = NULL;
  SgGame *game = sg_game_file_read (data, length, &error);

  if (error != NULL)
    g_error ("%s\n%.2000s", error->message, data);
  return game;
}

static inline SgGame *
read_sample_game (const char *name)
{
  g_autofree char *text = read_sample (name);

  return read_game (text, strlen (text));
}

/* A clean file's text as it is written now: in format 4, and with rungs in place of levels. */
static inline char *
in_newest_format (const char *old)
{
  static const char *const changes[][2] = {
    { ", format 1\n", ", format 4\n" }, { ", format 2\n", ", format 4\n" },
    { ", format 3\n", ", format 4\n" }, { " level: 1\n", " rung: 1\n" },
    { " level: 2\n", " rung: 3\n" },    { " level: 3\n", " rung: 5\n" },
    { " level: 4\n", " rung: 8\n" },    { " level: 5\n", " rung: 12\n" },
  };
  GString *text = g_string_new (old);

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    g_string_replace (text, changes[i][0], changes[i][1], 0);
  return g_string_free (text, FALSE);
}

/* `clean` may be in any format. */
static inline void
assert_reads_as (const char *data, gsize length, const char *clean)
{
  g_autofree char *expected = in_newest_format (clean);
  g_autoptr (SgGame) game = read_game (data, length);
  g_autofree char *written = sg_game_file_write (game);

  g_assert_cmpstr (written, ==, expected);
}

/* `written` must be the `clean` file with the date that a library has given it. */
static inline void
assert_is_dated_copy (const char *written, const char *clean)
{
  g_autofree char *undated = sg_regex_replace ("(?<=\n)date: \\d{4}-\\S+\n", written, "");
  g_autofree char *expected = in_newest_format (clean);

  g_assert_cmpstr (undated, !=, written);
  g_assert_cmpstr (undated, ==, expected);
}

static inline void
assert_refused (const char *data, gsize length, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (sg_game_file_read (data, length, &error));
  g_assert_error (error, SG_ERROR, SG_ERROR_BAD_FILE);
  sg_test_assert_holds (error->message, cause);
}

/* A sample with every `old` replaced, of which there must be one. */
static inline GString *
edit_sample (const char *name, const char *old, const char *new)
{
  g_autofree char *sample = read_sample (name);
  GString *text = g_string_new (sample);

  g_assert_cmpuint (g_string_replace (text, old, new, 0), >, 0);
  return text;
}

/* The moves of the whole tree. */
static inline guint
count_moves (SgGame *game)
{
  return g_node_n_nodes (sg_game_get_node_at (game, 0), G_TRAVERSE_ALL) - 1;
}

/* A legal move that has not been played at the cursor. */
static inline gboolean
find_new_move (SgGame *game, SgMove *move)
{
  SgMoveList legal;

  sg_position_list_moves (sg_game_get_position (game), &legal);
  for (guint i = 0; i < legal.n; i++)
    if (sg_tree_find (sg_game_get_node (game), *move = legal.moves[i]) == NULL)
      return TRUE;
  return FALSE;
}

/* Whether any file at or below `path` holds the text. */
static inline gboolean
is_in_any_file (const char *path, const char *text)
{
  g_auto (GStrv) names = sg_folder_list (path);
  g_autofree char *contents = NULL;
  gsize length = 0;

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *child = g_build_filename (path, names[i], NULL);

      if (is_in_any_file (child, text))
        return TRUE;
    }
  g_file_get_contents (path, &contents, &length, NULL);
  for (gsize i = 0; i + strlen (text) <= length; i++)
    if (contents[i] == *text && strncmp (contents + i, text, strlen (text)) == 0)
      return TRUE;
  return FALSE;
}
