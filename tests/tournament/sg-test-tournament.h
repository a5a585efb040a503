/* What the tests of tournaments share. */
#pragma once

#include <string.h>

#include "sg-test.h"
#include "tournament/sg-crosstable-file.h"
#include "tournament/sg-tournament-text.h"

static inline char *
read_sample (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "samples", "tournament", name, NULL), &text, NULL, NULL));
  return text;
}

/* The players' cells, between spaces, with a slash after each player but the last. */
static inline char *
spell_crosstable (const char *players)
{
  g_auto (GStrv) lines = g_strsplit (players, " / ", -1);
  g_auto (GStrv) first = g_strsplit (lines[0], " ", -1);
  GString *text = g_string_new ("no name");

  for (guint i = 0; first[i] != NULL; i++)
    g_string_append_printf (text, " r%u", i + 1);
  for (guint i = 0; lines[i] != NULL; i++)
    g_string_append_printf (text, "\n%u P %s", i + 1, lines[i]);
  return g_strdelimit (g_string_free (text, FALSE), " ", '\t');
}

static inline SgCrosstable *
read_crosstable (const char *text)
{
  g_autoptr (GError) error = NULL;
  guint numbers[SG_MOST_ENTRANTS];
  SgCrosstable *table = sg_crosstable_read (text, strlen (text), numbers, &error);

  g_assert_no_error (error);
  return table;
}

static inline SgCrosstable *
make_crosstable (const char *players)
{
  g_autofree char *text = spell_crosstable (players);

  return read_crosstable (text);
}

/* Such as "1-4 2-3 5-bye". */
static inline void
assert_pairs (const SgPairing *pairing, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (const SgPair *pair = pairing->pairs; pair < pairing->pairs + pairing->n_pairs; pair++)
    {
      g_string_append_printf (text, "%s%u-", text->len > 0 ? " " : "", pair->first + 1);
      if (sg_pair_is_bye (pair))
        g_string_append (text, "bye");
      else
        g_string_append_printf (text, "%u", pair->second + 1);
    }
  g_assert_cmpstr (text->str, ==, expected);
}
