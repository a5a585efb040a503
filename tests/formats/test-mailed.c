/* Games as people send them. Each must read just as the clean file does. */
#include "sg-test-files.h"

#include "util/sg-regex.h"

static const char *const samples[] = { "format-1.sekizgen", "mailed/clean.sekizgen",
                                       "format-2.sekizgen" };

static void
test_received (void)
{
  static const char *const names[] = { "greeting-and-signature", "quoted", "retyped",
                                       "windows-1254", "wrapped" };
  g_autofree char *clean = read_sample ("mailed/clean.sekizgen");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *name = g_strdup_printf ("mailed/%s.sekizgen", names[i]);
      g_autofree char *text = read_sample (name);

      assert_reads_as (text, strlen (text), clean);
    }
}

/* Each is a pattern, and what takes its place. */
static const char *const edits[][2] = {
  /* Editors */
  { "\\n", "\r\n" },
  { "\\n", "\r" },
  { "\\n", "\r\r\n" },
  { "\\n", " \t\n\n  " },
  { "\\A", "\xef\xbb\xbf" },
  { "\\n\\z", "" },
  { "\\z", "\x1a" },
  /* Mail */
  { "\\A", "Subject: Sekizgen game, format 1\nFrom: a@example.org\nDate: 25.12.2026\n\nend\n" },
  { "\\A", "Merhaba, oyun şu: " },
  { "\\ASekizgen game, ", "Merhaba, oyun şu: Sekizgen game,\n" },
  { "\\z", "\n-- \nTel: 0212\n> Sekizgen game, format 9\n> start: x\n" },
  { "(?m)^", ">> > " },
  { "(?m)^", "| " },
  { "(?m)^(\\d+\\. )(.*)", "\\1\\2<mailto:\\2>" },
  { "(?m)^(\\d+\\. )(\\w+@\\d+)", "\\1[\\2](mailto:\\2)" },
  { "(?m)^(?=2\\.)", "\nBu hamle çok güzel!\n\n[Quoted text hidden]\n" },
  /* Chat */
  { "\\A([\\s\\S]*)", "```\n\\1```" },
  { "\\A([\\s\\S]*)\\n", "[25.12.2026 14:03] Öğretmen: ```\\1```" },
  { "\\z", "[25.12.2026 14:05] Ayşe: Sağ olun\n" },
  { "(?m)^(.+)$", "\u200e\\1\u200b" },
  { "(?m)^(\\d+\\..*|end|cursor.*)$", "**\\1**" },
  /* Word processors and retyping */
  { "Sekizgen game", "SEKİZGEN  GAME" },
  { "(?m)^start|^end", "\\U\\0" },
  { "(?m)^(start|cursor|north):", "\\1\u00a0:\u00a0" },
  { "printed", "PRİNTED" },
  { "blue", "Blue" },
  { "\\n(?=2\\.)", "\n\nSayfa 1 / 2\n\n1\n\f" },
  { "\\n(?=2\\.)", "\u2028" },
  { "\\n(?=2\\.)", "\v" },
  { "(?m)^(\\d.*)\\n(?=\\d)", "\\1 " },
  { "(?m)^(1\\..*)\\n2\\. ", "\\1,\t2) " },
  { "(?m)^1\\. (.*)\\n2\\. ", "1.\\1  2." },
  { "(?m)^(1\\..*)\\n2\\. ", "\\1 2.\n" },
  { "(?m)^\\d+\\. ", "" },
  { "(?m)^\\d+\\. ", "• " },
  { "(?m)^(\\d+)\\. ", "\\1.\t" },
  { "(?m)^(\\d+)\\. ", "(\\1) " },
  { "(?m)^(\\d+)\\. ", "\\1 – " },
  { "(?m)^(\\d+)\\. ", "\\1.\n" },
  { "(?m)^(\\d+\\..*)$", "\\L\\1\\E." },
  { "(?<=\\d)-(?=[a-d]\\d)", "—" },
  { "(?<=\\d)-(?=[a-d]\\d)", " --> " },
  { "(?<=\\d)-(?=[a-d]\\d)", "\u2011\u00ad" },
  { "(?<=\\d)-(?=[a-d]\\d)", " ➡\ufe0f\n" },
  { "@(\\d+):", " ＠ \\1： " },
  { "/-", "/–" },
  { "(?<=[.A-Z\\d]),(?=[.a-z][,\\d \\n])", ", " },
  { "(?m)^((?:start|deal):.{20})", "\\1\n" },
};

static void
test_edits (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      guint n_changed = 0;

      for (guint sample = 0; sample < G_N_ELEMENTS (samples); sample++)
        {
          g_autofree char *clean = read_sample (samples[sample]);
          g_autofree char *text = sg_regex_replace (edits[i][0], clean, edits[i][1]);
          g_autofree char *newest = in_newest_format (clean);
          g_autofree char *newer = sg_regex_replace (edits[i][0], newest, edits[i][1]);

          n_changed += !g_str_equal (text, clean);
          assert_reads_as (text, strlen (text), clean);
          assert_reads_as (newer, strlen (newer), clean);
        }
      g_assert_cmpuint (n_changed, >, 0);
    }
}

/* As a mail program does, at spaces. With `reflow`, a paragraph's lines are joined first. */
static char *
wrap (const char *clean, guint width, gboolean reflow, const char *quote)
{
  g_autofree char *joined =
      reflow ? sg_regex_replace ("(?<=.)\\n(?=.)", clean, " ") : g_strdup (clean);
  g_auto (GStrv) lines = g_strsplit (joined, "\n", -1);
  GString *text = g_string_new (NULL);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_auto (GStrv) words = sg_split_words (lines[i]);
      glong column = 0;

      g_string_append (text, quote);
      for (guint n = 0; words[n] != NULL; n++)
        {
          glong length = g_utf8_strlen (words[n], -1);
          gboolean breaks = n > 0 && column + 1 + length > width;

          g_string_append_printf (text, "%s%s%s",
                                  breaks  ? "\n"
                                  : n > 0 ? " "
                                          : "",
                                  breaks ? quote : "", words[n]);
          column = breaks || n == 0 ? length : column + 1 + length;
        }
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

static void
test_wrapping (void)
{
  g_autoptr (GString) named =
      edit_sample ("mailed/clean.sekizgen", "Işık",
                   "Işık ve dördüncü sınıfın bütün öğrencileri ile birlikte okulun end");
  g_autofree char *clean = read_sample ("mailed/clean.sekizgen");
  g_autofree char *tree = read_sample ("format-2.sekizgen");

  for (guint width = 20; width <= 100; width++)
    {
      g_autofree char *first = wrap (named->str, width, FALSE, width % 2 == 0 ? "" : "> ");
      g_autofree char *second = wrap (tree, width + 46, FALSE, "");
      g_autofree char *third = wrap (clean, width + 20, TRUE, "");

      assert_reads_as (first, strlen (first), named->str);
      assert_reads_as (second, strlen (second), tree);
      assert_reads_as (third, strlen (third), clean);
    }
}

static void
test_wrapped_marks (void)
{
  g_autoptr (GString) match = edit_sample ("marks.sekizgen", "red\n", "red\nmatch clock: none\n");
  g_autofree char *clean = read_sample ("marks.sekizgen");
  g_autofree char *run_together = NULL;

  /* An unfinished match opens at its end. */
  g_string_replace (match, "cursor: 1", "cursor: 2", 1);
  run_together = wrap (match->str, 76, TRUE, "");
  assert_reads_as (run_together, strlen (run_together), match->str);
  for (guint width = 20; width <= 100; width++)
    {
      g_autofree char *wrapped = wrap (clean, width, FALSE, width % 2 == 0 ? "" : "> ");
      g_autofree char *reflowed = wrap (clean, width + 20, TRUE, "");

      assert_reads_as (wrapped, strlen (wrapped), clean);
      assert_reads_as (reflowed, strlen (reflowed), clean);
    }
}

static void
test_encodings (void)
{
  static const char *const charsets[] = { "WINDOWS-1254", "UTF-16", "UTF-16LE", "UTF-16BE" };
  g_autofree char *clean = read_sample ("format-2.sekizgen");
  g_autofree char *mixed = g_strconcat (clean, "Sa\xf0 olun\n", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (charsets); i++)
    {
      gsize length = 0;
      g_autofree char *text = g_convert (clean, -1, charsets[i], "UTF-8", NULL, &length, NULL);

      if (i == 0)
        assert_reads_as (text, length, clean);
      else
        assert_refused (text, length, "UTF-16");
    }
  assert_refused (mixed, strlen (mixed), "not all in UTF-8");
  assert_refused ("{\\rtf1 Sekizgen game", 20, "as plain text");
}

static void
test_wrappings_are_refused (void)
{
  static const char *const cases[][3] = {
    { "\\A", "Content-Transfer-Encoding: quoted-printable\n\n", "quoted-printable" },
    { "\\A", "Subject: Sekizgen game, format 1\nContent-Transfer-Encoding: quoted-printable\n\n",
      "quoted-printable" },
    { "[\\s\\S]+", "Subject: Sekizgen game, format 1\nContent-Transfer-Encoding: base64\n\nU2Vr\n",
      "Base64" },
    { "\\n", "=0D\n", "quoted-printable" },
    { "(?m)^(start:.{50})", "\\1=\n", "quoted-printable" },
    { "Işık", "I=C5=9F=C4=B1k ve d=C3=B6rd=C3=BCnc=C3=BC s=C4=B1n=C4=B1f=C4=\n=B1n",
      "quoted-printable" },
    { "(?m)^(.*)\\n", "<div class=a>\\1<br></div>", "HTML" },
    { "(?m)^(.+)$", "<p style=\"margin:0\">\\1</p>", "HTML" },
    { "\\n", "<br />\n", "HTML" },
    { "\\A([\\s\\S]*)", "<pre>\n\\1</pre>", "HTML" },
    { "(?m)^(?=.)", "[14:03, 25.12.2026] Öğretmen: ", "Line 3 begins with a chat" },
    { "(?m)^(?=.)", "25.12.2026 14:03 - Öğretmen: ", "Line 3 begins with a chat" },
    { "(?m)^(?=2\\.)", "[25.12.2026 14:03] Ali: comment: Güzel\n", "Line 9 begins with a chat" },
  };
  g_autofree char *clean = read_sample ("mailed/clean.sekizgen");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = sg_regex_replace (cases[i][0], clean, cases[i][1]);

      assert_refused (text, strlen (text), cases[i][2]);
    }
}

static void
test_users_text_is_no_wrapping (void)
{
  static const char *const texts[] = {
    "I=C5=9EIK",
    "Content-Transfer-Encoding: quoted-printable",
    "start: x=",
    "=C3=B6=C3=B6=C3=B6=C3=B6=C3=B6=C3=B6=C3=B6=C3=B6=C3=B6=C3=B6=C3=B6=",
    "Sekizgen game, format 4<br> <pre> &amp; </div>",
    "[25.12.2026 14:03] Ayşe: merhaba",
    "25.12.2026 14:03 - Ayşe: merhaba",
    "1. T1@17:s5-c1 2. C7@1:n5-b4",
    "Ã§ Å¾ â€",
    "This comment is folded just after the invisible marks.\u00ad \u200b They are kept.",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (SgGame) game = read_sample_game ("six-moves.sekizgen");
      g_autoptr (SgGame) again = NULL;
      g_autofree char *written = NULL;

      sg_game_get_info (game)->title = g_strdup (texts[i]);
      sg_ply (sg_game_get_node (game))->comment = g_strdup (texts[i]);
      sg_players_set_name (sg_game_edit_players (game), SG_SIDE_SOUTH, texts[i]);
      written = sg_game_file_write (game);
      again = read_game (written, strlen (written));
      g_assert_cmpstr (sg_game_get_info (again)->title, ==, texts[i]);
      g_assert_cmpstr (sg_ply (sg_game_get_node (again))->comment, ==, texts[i]);
      g_assert_cmpstr (sg_game_get_players (again)->names[SG_SIDE_SOUTH], ==, texts[i]);
    }
}

static void
test_soft_hyphens_in_marks (void)
{
  g_autofree char *clean = read_sample ("marks.sekizgen");
  g_autofree char *text = sg_regex_replace ("(?<=ar)(?=row)|(?<=,\\d\\d\\d)", clean, "\u00ad");

  g_assert_cmpstr (text, !=, clean);
  assert_reads_as (text, strlen (text), clean);
}

/* Each fills most of a file. */
static void
test_long_lines (void)
{
  static const char *const cases[][4] = {
    { "cursor", "\ncomment: a", "\u0301\u0316", NULL },
    { "cursor", "\ncomment: a", "\ncomment: ş", NULL },
    { "cursor", "\nnote: a", "\u0301\u0316", NULL },
    { "cursor", "\n", "a\u00ad", NULL },
    { "cursor", "\n", ".", NULL },
    { "cursor", "\n7. T1@1", "<mailto:", "Line 16" },
    { "cursor", "\nresult: a", "\u0301\u0316", "is not a result" },
    { "deal", "start:", " a", "second “start”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) line = g_string_new (cases[i][1]);
      g_autoptr (GString) text = NULL;
      g_autoptr (SgGame) game = NULL;
      g_autofree char *written = NULL;

      while (line->len < 900000)
        g_string_append (line, cases[i][2]);
      g_string_append_printf (line, "\n%s", cases[i][0]);
      text = edit_sample ("six-moves.sekizgen", cases[i][0], line->str);
      g_string_replace (text, "format 1", "format 4", 1);
      if (cases[i][3] != NULL)
        {
          assert_refused (text->str, text->len, cases[i][3]);
          continue;
        }
      game = read_game (text->str, text->len);
      g_assert_cmpuint (count_moves (game), ==, 6);
      written = sg_game_file_write (game);
      assert_reads_as (written, strlen (written), written);
      /* A comment or an unknown key is written again byte for byte. */
      g_string_truncate (line, line->len - strlen (cases[i][0]));
      if (g_str_equal (cases[i][2], "\u0301\u0316"))
        g_assert_nonnull (strstr (written, line->str));
    }
}

static void
test_cuts_are_still_refused (void)
{
  static const char *const names[] = { "format-1.sekizgen", "format-2.sekizgen",
                                       "mailed/quoted.sekizgen" };

  assert_refused ("", 0, "empty");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *text = read_sample (names[i]);

      for (gsize length = 3; length + 1 < strlen (text); length++)
        {
          g_autofree char *signed_off =
              g_strdup_printf ("%.*s\n\n-- \nSelamlar\n", (int) length, text);

          assert_refused (text, length, "cut short");
          g_assert_null (sg_game_file_read (signed_off, strlen (signed_off), NULL));
        }
    }
}

static void
test_refusals_quote_what_was_typed (void)
{
  static const char *const cases[][3] = {
    { "b4 → b3", "b4 → Z9", "Line 11: “Z9” is not a square" },
    { "E3@4:b4 → b3", "İ3@4:B4 → b3", "“İ3” is not a tile" },
    { "E3@4:b4 → b3", "E3#4:B4 → b3", "“E3#4:B4 → b3” is not a move" },
    { "E3@4:b4 → b3", "e3@4:B4 → C1", "Move 4, e3@4:B4 → C1, is not legal" },
    { "E3@4:b4 → b3", "PAS", "“PAS” is not a move" },
    { "/-/n1,n5/- s standard", "/–/n1,n5/– s STANDART", "“STANDART”" },
    { "blue", "MAVİ", "“MAVİ”" },
    { "north: red", "north: red\nnort level: 2", "“nort level: 2”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = edit_sample ("mailed/retyped.sekizgen", cases[i][0], cases[i][1]);

      assert_refused (text->str, text->len, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/mailed/received", test_received);
  g_test_add_func ("/mailed/edits", test_edits);
  g_test_add_func ("/mailed/wrapping", test_wrapping);
  g_test_add_func ("/mailed/wrapped-marks", test_wrapped_marks);
  g_test_add_func ("/mailed/encodings", test_encodings);
  g_test_add_func ("/mailed/wrappings-are-refused", test_wrappings_are_refused);
  g_test_add_func ("/mailed/users-text-is-no-wrapping", test_users_text_is_no_wrapping);
  g_test_add_func ("/mailed/soft-hyphens-in-marks", test_soft_hyphens_in_marks);
  g_test_add_func ("/mailed/long-lines", test_long_lines);
  g_test_add_func ("/mailed/cuts-are-still-refused", test_cuts_are_still_refused);
  g_test_add_func ("/mailed/refusals-quote-what-was-typed", test_refusals_quote_what_was_typed);
  return g_test_run ();
}
