/* Users' text inside sentences. */
#include "sg-test.h"

#include "util/sg-regex.h"

#define OPEN "\xe2\x80\x8e\xe2\x81\xa8"
#define CLOSE "\xe2\x81\xa9"

static void
test_isolation (void)
{
  static const char *const cases[][2] = {
    { "IŞIK <b>& – 李", "IŞIK <b>& – 李" },
    { "محمد", OPEN "محمد" CLOSE },
    { "Ali דן", OPEN "Ali דן" CLOSE },
    { "a\nb", "a b" },
    /* An override, and the end of an isolate, that would reach into the sentence. */
    { "a\u202Eb", "ab" }, /* NOLINT(misc-misleading-bidirectional) */
    { CLOSE "محمد", OPEN "محمد" CLOSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *isolated = sg_isolate (cases[i][0]);
      g_autofree char *excerpt = sg_excerpt (cases[i][0]);

      g_assert_cmpstr (isolated, ==, cases[i][1]);
      g_assert_cmpstr (excerpt, ==, cases[i][1]);
    }
}

static void
test_a_cut_keeps_the_isolate_closed (void)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autofree char *excerpt = NULL;

  for (guint i = 0; i < 50; i++)
    g_string_append (name, "م");
  excerpt = sg_excerpt (name->str);
  g_assert_true (g_str_has_suffix (excerpt, "…" CLOSE));
  g_assert_cmpint (g_utf8_strlen (excerpt, -1), ==, 2 + 40 + 2);
}

static char *
repeat (const char *text, guint n)
{
  GString *all = g_string_new (NULL);

  while (n-- > 0)
    g_string_append (all, text);
  return g_string_free (all, FALSE);
}

static void
test_normalizing (void)
{
  static const char *const texts[] = { "", "\u0301", "S\u0327u\u0308kru\u0308 I\u0307ğne",
                                       "a\u0301\u0316 \u1112\u1161\u11ab 한 \u212b ﬁ ＠" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    for (GNormalizeMode mode = G_NORMALIZE_NFD; mode <= G_NORMALIZE_NFKC; mode++)
      {
        g_autofree char *expected = g_utf8_normalize (texts[i], -1, mode);
        g_autofree char *normal = sg_text_normalize (texts[i], mode);

        g_assert_cmpstr (normal, ==, expected);
      }
}

static void
test_long_text (void)
{
  g_autofree char *marks = repeat ("\u0301\u0316", 250000);
  g_autofree char *parted = repeat ("s\u0327", 300000);
  g_autofree char *whole = repeat ("ş", 300000);
  g_autofree char *capitals = repeat ("I", 1000000);
  g_autofree char *kept = sg_text_tidy_composed (marks);
  g_autofree char *composed = sg_text_tidy_composed (parted);
  g_autofree char *cut = sg_text_cut (whole, 3);
  g_autofree char *isolated = sg_isolate (marks);

  g_assert_true (g_str_equal (kept, marks));
  g_assert_true (g_str_equal (composed, whole));
  g_assert_true (sg_text_holds (capitals, "ıı ı", TRUE));
  g_assert_false (sg_text_holds (marks, "a", FALSE));
  g_assert_cmpstr (cut, ==, "şşş…");
  g_assert_cmpint (g_utf8_strlen (isolated, -1), ==, 1001);
}

/* The match lies at each distance from the start, and so across each edge of what is searched. */
static void
test_splitting (void)
{
  for (guint n = 0; n < 400; n++)
    {
      g_autofree char *head = repeat ("ş", n);
      g_autofree char *text = g_strconcat (head, " 1.x 2.", NULL);
      g_autofree char *first = g_strconcat (head, " 1.x", NULL);
      g_auto (GStrv) parts = sg_regex_split (" (?=\\d\\.$)", text);

      g_assert_cmpstrv (parts, ((const char *[]){ first, "2.", NULL }));
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/text/isolation", test_isolation);
  g_test_add_func ("/text/a-cut-keeps-the-isolate-closed", test_a_cut_keeps_the_isolate_closed);
  g_test_add_func ("/text/normalizing", test_normalizing);
  g_test_add_func ("/text/long-text", test_long_text);
  g_test_add_func ("/text/splitting", test_splitting);
  return g_test_run ();
}
