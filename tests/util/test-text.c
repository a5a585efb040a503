/* Users' text inside sentences. */
#include "sg-test.h"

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

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/text/isolation", test_isolation);
  g_test_add_func ("/text/a-cut-keeps-the-isolate-closed", test_a_cut_keeps_the_isolate_closed);
  return g_test_run ();
}
