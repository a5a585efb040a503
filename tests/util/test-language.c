/* Switching the language, and borrowing another for a sentence. */
#include "sg-test.h"

#include "util/sg-catalog.h"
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

  for (guint own = 0; own < 2; own++)
    {
      g_autofree char *pushed = NULL;
      g_autofree char *elsewhere = NULL;
      g_autofree char *afterwards = NULL;

      sg_language_set (codes[own]);
      sg_i18n_push_language (codes[1 - own]);
      pushed = say_things ();
      elsewhere = g_thread_join (g_thread_new (NULL, say_on_a_thread, NULL));
      g_assert_cmpstr (g_getenv ("LANGUAGE"), ==, codes[own]);
      sg_i18n_pop_language ();
      afterwards = say_things ();

      g_assert_cmpstr (pushed, ==, said[1 - own]);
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

static void
test_plural_rules (void)
{
  for (gulong n = 0; n < 130; n++)
    {
      gulong russian = n % 10 == 1 && n % 100 != 11                                    ? 0
                       : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 10 || n % 100 >= 20) ? 1
                                                                                       : 2;

      g_assert_cmpuint (sg_plural_rule_apply ("0;", n), ==, 0);
      g_assert_cmpuint (sg_plural_rule_apply ("(n != 1);", n), ==, n != 1);
      g_assert_cmpuint (sg_plural_rule_apply ("!(n > 1) + 8 - 2 * 3 - n / 100", n), ==,
                        (n <= 1) + 2 - n / 100);
      g_assert_cmpuint (
          sg_plural_rule_apply (
              "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;",
              n),
          ==, russian);
    }
}

/* However a catalogue is cut, it gives the right translation or none. */
static void
test_cut_catalog (const char *folder)
{
  g_autofree char *locales = sg_dirs_dup_locale_dir ();
  g_autofree char *whole =
      g_build_filename (locales, "tr/LC_MESSAGES/" GETTEXT_PACKAGE ".mo", NULL);
  g_autofree char *path = g_build_filename (folder, "cut.mo", NULL);
  g_autofree char *data = NULL;
  guint n_translated = 0;
  gsize size = 0;

  g_assert_true (g_file_get_contents (whole, &data, &size, NULL));
  for (gsize length = 0; length < size; length += 1 + length / 8)
    {
      g_autoptr (SgCatalog) catalog = NULL;

      g_file_set_contents (path, data, (gssize) length, NULL);
      catalog = sg_catalog_load (path);
      if (g_str_equal (sg_catalog_find (catalog, "Blue"), "Mavi"))
        n_translated++;
      else
        g_assert_cmpstr (sg_catalog_find (catalog, "Blue"), ==, "Blue");
    }
  g_assert_cmpuint (n_translated, >, 0);
}

int
main (int argc, char **argv)
{
  sg_test_init_with_languages (&argc, &argv);
  g_test_add_func ("/language/pushed", test_pushed_language);
  g_test_add_func ("/language/environment", test_environment_changes_only_at_a_switch);
  g_test_add_func ("/language/help", test_help_follows_the_language);
  g_test_add_func ("/language/plural-rules", test_plural_rules);
  sg_test_add_with_folder ("/language/cut-catalog", test_cut_catalog);
  return g_test_run ();
}
