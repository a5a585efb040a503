/* A crosstable's file, and its standings. */
#include "sg-test-tournament.h"

static void
test_known_tie_breaks (void)
{
  g_autofree char *text = read_sample ("swiss.tsv");
  g_autofree char *answers = read_sample ("swiss-answers.tsv");
  g_auto (GStrv) lines = g_strsplit (answers, "\n", -1);
  g_autofree SgCrosstable *table = read_crosstable (text);
  SgRank ranks[SG_MOST_ENTRANTS];

  g_assert_cmpuint (table->n_players, ==, 16);
  sg_ranking_make (table, SG_SYSTEM_SWISS, ranks);
  for (guint i = 0; i < table->n_players; i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[ranks[i].player + 1], "\t", -1);

      for (guint k = 0; k < SG_MEASURES_PER_SYSTEM; k++)
        g_assert_cmpfloat (ranks[i].quarters[sg_system_get_measures (SG_SYSTEM_SWISS)[k]] / 4.0, ==,
                           g_ascii_strtod (fields[k + 1], NULL));
    }
}

/* Each is a place, the player, and a letter for what puts them above the next. */
static void
assert_standings (const char *players, SgSystem system, const char *expected)
{
  g_autofree SgCrosstable *table = make_crosstable (players);
  g_autoptr (GString) text = g_string_new (NULL);
  SgRank ranks[SG_MOST_ENTRANTS];

  sg_ranking_make (table, system, ranks);
  for (guint i = 0; i < table->n_players; i++)
    g_string_append_printf (text, "%s%u:%u%c", i > 0 ? " " : "", ranks[i].place,
                            ranks[i].player + 1, "pcbews."[ranks[i].lead]);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_shared_places (void)
{
  assert_standings ("+W3 / -W4 / -B1 / +B2", SG_SYSTEM_SWISS, "1:1. 1:4p 3:2. 3:3.");
}

static void
test_all_play_all (void)
{
  /* Each pair of equals is parted by their own game, and a forfeit counts as one. */
  assert_standings ("+W4 -W2 +B3 / -W3 +B1 +W4 / +B2 -F4 -W1 / -B1 +F3 -B2", SG_SYSTEM_ALL_PLAY_ALL,
                    "1:2e 2:1p 3:4e 4:3.");
  /* Three beat each other in a circle. */
  assert_standings ("+W4 +W2 -B3 / +W3 -B1 +W4 / -B2 +B4 +W1 / -B1 -W3 -B2", SG_SYSTEM_ALL_PLAY_ALL,
                    "1:1. 1:2. 1:3p 4:4.");
  /* 1 and 2 drew, and only 2 has a win. */
  assert_standings ("=W4 =W2 =B3 / -W3 =B1 +W4 / +B2 +B4 =W1 / =B1 -W3 -B2", SG_SYSTEM_ALL_PLAY_ALL,
                    "1:3p 2:2w 3:1p 4:4.");
  /* 1 and 2 have yet to meet, and 2 has beaten the better player. */
  assert_standings ("+W3 -W5 / +W4 -W6 / -B1 -W4 / -B2 +B3 / =W6 +B1 / =B5 +B2",
                    SG_SYSTEM_ALL_PLAY_ALL, "1:5. 1:6p 3:2s 4:1. 4:4p 6:3.");
}

static void
assert_refused (const char *text, const char *line, const char *cause)
{
  g_autoptr (GError) error = NULL;
  guint numbers[SG_MOST_ENTRANTS];

  g_assert_null (sg_crosstable_read (text, strlen (text), numbers, &error));
  g_assert_true (g_str_has_prefix (error->message, line));
  sg_test_assert_holds (error->message, cause);
}

static void
test_contradictions (void)
{
  static const char *const cases[][3] = {
    { "+W2 / +B1", "Line 2:", "on line 3. The results do not add up" },
    { "-W2 / -B1", "Line 2:", "do not add up" },
    { "=W2 / -B1", "Line 2:", "do not add up" },
    { "+F2 / +F1", "Line 2:", "do not add up" },
    { "+W2 / -W1", "Line 2:", "must have W, and the other B" },
    { "+W2 / -F1", "Line 2:", "a forfeit" },
    { "-- / +W3 / --", "Line 3:", "do not name each other" },
    { "+W2 / -B3 / +W2", "Line 2:", "do not name each other" },
    { "-- / +W2", "Line 3:", "their own opponent" },
    { "-- -- / -- +W7", "Line 3:", "round 2 the opponent is number 7" },
    { "-- / +W0", "Line 3:", "number 0" },
    { "-- / =F1", "Line 3:", "is not a result" },
    { "-- / -BYE", "Line 3:", "is not a result" },
    { "-- / 1", "Line 3:", "is not a result" },
    { "-- -- / --", "Line 3:", "Round 2 has no result" },
    { "-- / -- +BYE", "Line 3:", "gives no round" },
    { "--", "Line 1:", "two players" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = spell_crosstable (cases[i][0]);

      assert_refused (text, cases[i][1], cases[i][2]);
    }
  assert_refused ("", "Line 1:", "header");
  assert_refused ("1\tA\t+W2\n2\tB\t-B1\n", "Line 1:", "header");
  assert_refused ("no\tname\tr1\tr3\n", "Line 1:", "no column “r2”");
  assert_refused ("no\tname\n1\tA\n\n1\tB\n", "Line 4:", "Number 1 is on line 2 too");
  assert_refused ("no\tname\n1\tA\nx\tB\n", "Line 3:", "not a player’s number");
}

static void
test_limits (void)
{
  g_autoptr (GString) players = g_string_new ("no\tname");
  g_autoptr (GString) rounds = g_string_new ("no\tname");
  g_autofree char *large = g_strnfill (SG_CROSSTABLE_MOST_BYTES + 1, 'a');

  for (guint i = 1; i <= 65; i++)
    {
      g_string_append_printf (players, "\n%u\tA", i);
      g_string_append_printf (rounds, "\tr%u", i);
    }
  assert_refused (players->str, "Line 66:", "at most 64 players");
  assert_refused (rounds->str, "Line 1:", "at most 64 rounds");
  assert_refused (large, "A crosstable", "1 MiB");
}

static void
test_as_people_save_it (void)
{
  static const char *const texts[] = {
    "\xef\xbb\xbfno\tname\tr1\r\n1\tA\t+W2\r\n2\tB\t-B1\r\n3\tC\t--\r\n\r\n",
    "Spring Cup\n\nNo;Name;R1;r2;Points\n3;C;—;;0\n2;B;−b1;;0\n01;A; + w 2;;1",
    "r1\tname\tno\n+W2\tA\t1.0\n-B1\tB\t2.0\n--\tC\t3.0\n",
    "no,name,r1\n1,\"A, B\",'+W2\n2,,'-B1\n3,C,'--\n",
  };
  g_autofree SgCrosstable *clean = make_crosstable ("+W2 / -B1 / --");

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree SgCrosstable *table = read_crosstable (texts[i]);
      g_autofree char *written = sg_crosstable_write (table, (const char *[]){ "", "", "" });
      g_autofree char *wanted = sg_crosstable_write (clean, (const char *[]){ "", "", "" });

      g_assert_cmpstr (written, ==, wanted);
    }
}

static void
test_names_stay_text (void)
{
  static const char *const names[] = { "=1+1", "\"Ali", "Can Ak" };
  g_autofree SgCrosstable *table = make_crosstable ("=W2 -F3 / =B1 +BYE / -- -F1");
  g_autofree char *plain = sg_crosstable_write (table, names);
  g_autofree SgCrosstable *again = read_crosstable (plain);
  g_autofree char *rewritten = sg_crosstable_write (again, names);

  g_assert_cmpstr (plain, ==,
                   "no\tname\tr1\tr2\n1\t\"'=1+1\"\t=W2\t-F3\n2\t\"\"\"Ali\"\t=B1\t+BYE\n"
                   "3\tCan Ak\t--\t-F1\n");
  g_assert_cmpstr (rewritten, ==, plain);
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/crosstable/known-tie-breaks", test_known_tie_breaks);
  g_test_add_func ("/crosstable/shared-places", test_shared_places);
  g_test_add_func ("/crosstable/all-play-all", test_all_play_all);
  g_test_add_func ("/crosstable/contradictions", test_contradictions);
  g_test_add_func ("/crosstable/limits", test_limits);
  g_test_add_func ("/crosstable/as-people-save-it", test_as_people_save_it);
  g_test_add_func ("/crosstable/names-stay-text", test_names_stay_text);
  return g_test_run ();
}
