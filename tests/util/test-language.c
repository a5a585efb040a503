/* Switching the language, and borrowing another for a sentence. */
#include "sg-test.h"

#include "util/sg-dirs.h"
#include "util/sg-i18n.h"
#include "util/sg-language.h"

static char *
say_things (void)
{
  return g_strjoin ("|", _("Blue"), C_("move", "Pass"), C_("language name", "English"),
                    ngettext ("%u stone", "%u stones", 1), ngettext ("%u stone", "%u stones", 2),
                    _("not translated"), NULL);
}

static gpointer
say_on_a_thread (gpointer data)
{
  return say_things ();
}

static void
test_pushed_language (void)
{
  static const char *const codes[] = { "en", "tr" };
  static const char *const said[] = { "Blue|Pass|English|%u stone|%u stones|not translated",
                                      "Mavi|Pas|Türkçe|%u taş|%u taş|not translated" };

  for (guint pair = 0; pair < 4; pair++)
    {
      guint own = pair / 2;
      guint second = pair % 2;
      g_autofree char *pushed = NULL;
      g_autofree char *elsewhere = NULL;
      g_autofree char *afterwards = NULL;

      sg_language_set (codes[own]);
      sg_i18n_push_language (codes[second]);
      pushed = say_things ();
      elsewhere = g_thread_join (g_thread_new (NULL, say_on_a_thread, NULL));
      g_assert_cmpstr (g_getenv ("LANGUAGE"), ==, codes[own]);
      sg_i18n_pop_language ();
      afterwards = say_things ();

      g_assert_cmpstr (pushed, ==, said[second]);
      g_assert_cmpstr (elsewhere, ==, said[own]);
      g_assert_cmpstr (afterwards, ==, said[own]);
    }
}

static void
test_environment_changes_only_at_a_switch (void)
{
  sg_language_set ("en");
  g_setenv ("LANGUAGE", "en:untouched", TRUE);
  sg_language_set ("en");
  g_assert_cmpstr (sg_language_get_name ("tr"), ==, "Türkçe");
  g_assert_cmpstr (g_getenv ("LANGUAGE"), ==, "en:untouched");
  sg_language_set ("tr");
  g_assert_cmpstr (g_getenv ("LANGUAGE"), ==, "tr");
}

static void
test_help_follows_the_language (void)
{
  g_autofree char *turkish = sg_dirs_dup_help_dir ("tr");
  g_autofree char *english = sg_dirs_dup_help_dir ("en");

  g_assert_true (g_str_has_suffix (turkish, "/help/tr"));
  g_assert_true (g_str_has_suffix (english, "/help/C"));
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  g_test_add_func ("/language/pushed", test_pushed_language);
  g_test_add_func ("/language/environment", test_environment_changes_only_at_a_switch);
  g_test_add_func ("/language/help", test_help_follows_the_language);
  return g_test_run ();
}
