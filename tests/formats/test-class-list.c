/* Class lists as schools, spreadsheets and teachers write them. */
#include "formats/sg-class-list.h"
#include "formats/sg-names.h"
#include "sg-test-files.h"

#define THREE "5/A|101|Işık Birinci\n5/A|102|İki Adlı İkinci\n5/A|117|Çağrı Üçüncü\n"

static void
assert_bytes_read_as (const char *data, gsize length, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) pupils = sg_class_list_read (data, length, &error);
  g_autoptr (GString) reading = g_string_new (NULL);

  g_assert_no_error (error);
  for (guint i = 0; i < pupils->len; i++)
    {
      const SgPupil *pupil = &g_array_index (pupils, SgPupil, i);

      g_string_append_printf (reading, "%s|%s|%s\n", pupil->class_name, pupil->number, pupil->name);
    }
  g_assert_cmpstr (reading->str, ==, expected);
}

static void
assert_list (const char *text, const char *expected)
{
  assert_bytes_read_as (text, strlen (text), expected);
}

static void
assert_list_refused (const char *data, gsize length, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (sg_class_list_read (data, length, &error));
  g_assert_error (error, SG_ERROR, SG_ERROR_BAD_FILE);
  sg_test_assert_holds (error->message, cause);
}

static void
test_school_records (void)
{
  static const char *const charsets[] = { "UTF-8", "WINDOWS-1254", "UTF-16", "UTF-16LE",
                                          "UTF-16BE" };
  g_autofree char *stored = read_sample ("class-lists/school-records.csv");

  assert_list (stored, THREE);
  for (const char *separator = ";,\t|"; *separator != '\0'; separator++)
    for (guint i = 0; i < G_N_ELEMENTS (charsets); i++)
      {
        g_autofree char *text = g_strdelimit (g_strdup (stored), ";", *separator);
        gsize length = 0;
        g_autofree char *bytes =
            g_convert (text, -1, charsets[i], "WINDOWS-1254", NULL, &length, NULL);

        assert_bytes_read_as (bytes, length, THREE);
      }
}

static void
test_headers (void)
{
  static const char *const cases[][2] = {
    { "\ufeffsep=;\r\nSOYADI;ADI;BABA ADI;OKUL NO\r\nBİR;IŞIK;ALİ;7.0\r\n", "|7|Işık Bir\n" },
    { "Sıra No,Adı Soyadı,Sınıfı,Şubesi\n1,Ali BİR,5,A\n2,Can İki,5,B\n",
      "5/A||Ali Bir\n5/B||Can İki\n" },
    { "Student ID\tLast Name\tFirst Name\tMiddle Name\nS12\tOne\tAda\tB.\n", "|S12|Ada B. One\n" },
    { "Name\nOne, Ada\nTwo, Bob\n", "||One, Ada\n||Two, Bob\n" },
    { "Name,Note\n\"Ada \"\"A\"\"\nOne\",x\n\"Bob,y\nCem,\"z\"\n",
      "||Ada \"A\" One\n||\"Bob\n||Cem\n" },
    /* A merged cell names the class once. */
    { "Class;Name\n5A;Ada\n;Bob\n5B;Cem\n", "5A||Ada\n5A||Bob\n5B||Cem\n" },
    { "No;Ad;Görevi\n;Ali;Öğrenci\n;Can;Öğrenci\n", "||Ali\n||Can\n" },
    { "No;Name\n7;Ada\n\n8;Bob\n;New One\nca. 9;Cem\nTotal;4\n",
      "|7|Ada\n|8|Bob\n||New One\n|ca. 9|Cem\n" },
    { "No;Ad Soyad\n7;Ali Bir\n\n;Ayşe Yazan\n;Okul Müdürü\n", "|7|Ali Bir\n" },
    { "Name;No\n'=1+1;=\"007\"\n<b>%s</b>;8\n", "|007|=1+1\n|8|<b>%s</b>\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_list (cases[i][0], cases[i][1]);
}

static void
test_several_classes (void)
{
  g_autofree char *first = read_sample ("class-lists/school-records.csv");
  g_autoptr (GString) second = g_string_new (first);
  g_autofree char *all = NULL;

  g_string_replace (second, "/ A", "/ B", 1);
  g_string_replace (second, ";1", ";2", 0);
  /* A page may be there twice. */
  all = g_strconcat (first, second->str, first, NULL);
  assert_list (all, THREE "5/B|201|Işık Birinci\n5/B|202|İki Adlı İkinci\n5/B|217|Çağrı Üçüncü\n");
  assert_list ("Class 5A\nName\nAda\n\nClass 5B\nBob\n", "5A||Ada\n5B||Bob\n");
  assert_list ("5-A Sınıfı\nAli\nCan\n\n5-B\nEce\n", "5-A||Ali\n5-A||Can\n5-B||Ece\n");
}

static void
test_bare_lists (void)
{
  static const char *const cases[][2] = {
    { "Ali\r\rCan  İki \rAli", "||Ali\n||Can İki\n||Ali\n" },
    { "Öğrenci Listesi\n1. Ali Bir\n2) Can\n- Ece\n---\n101 Naz Dört\n",
      "||Ali Bir\n||Can\n||Ece\n|101|Naz Dört\n" },
    { "1\t101\t\tIŞIK\t\tBİRİNCİ\tKız\n2\t102\t\tALİ CAN\t\tİKİ\tErkek\n",
      "|101|Işık Birinci\n|102|Ali Can İki\n" },
    { "Ali Bir;5/A;ali@example.org;01.02.2016\nCan;5/B\n", "5/A||Ali Bir\n5/B||Can\n" },
    { "Ali, Can, Ece\n", "||Ali\n||Can\n||Ece\n" },
    { "=1+1\n@Ali\n", "||=1+1\n||@Ali\n" },
    { "I\u0307LKAY I\u200bRMAK-ÖZ\nMcDonald\n", "||İlkay Irmak-Öz\n||McDonald\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_list (cases[i][0], cases[i][1]);
}

static void
test_refusals (void)
{
  g_autoptr (GString) many = g_string_new (NULL);
  g_autofree char *large = g_strnfill (SG_CLASS_LIST_MOST_BYTES + 1, 'a');
  g_autoptr (GArray) pupils = NULL;

  assert_list_refused ("PK\3\4\0\0", 6, "copy its cells, and paste them");
  assert_list_refused ("\xd0\xcf\x11\xe0\xa1", 5, "workbook");
  assert_list_refused ("<html><table>", 13, "workbook");
  assert_list_refused ("%PDF-1.4", 8, "document");
  assert_list_refused ("Ali\0\0\0Can", 9, "not text");
  assert_list_refused (NULL, 0, "no names");
  assert_list_refused ("Ad;Soyad\n", 9, "no names");
  assert_list_refused (large, SG_CLASS_LIST_MOST_BYTES + 1, "1 MiB");
  assert_list_refused (large, SG_LONGEST_NAME + 1, "Line 1 is too long");
  for (guint i = 0; i < SG_CLASS_LIST_MOST_NAMES; i++)
    g_string_append (many, "Ali\n");
  pupils = sg_class_list_read (many->str, many->len, NULL);
  g_assert_cmpuint (pupils->len, ==, SG_CLASS_LIST_MOST_NAMES);
  g_string_append (many, "Can\n");
  assert_list_refused (many->str, many->len, "5,000");
  g_string_replace (many, "Ali\n", "1\n2\n3\n4\n", 0);
  assert_list_refused (many->str, many->len, "20,000 lines");
}

static void
test_order (void)
{
  static const char *const sorted[] = { "5/B",   "10/A", "Ali",  "Ali Can", "Alin", "Cem",
                                        "Çağrı", "Hız",  "Işık", "İki",     "Oya",  "Öz",
                                        "Su",    "Şan",  "Uz",   "Ün",      "Zen" };

  for (guint i = 1; i < G_N_ELEMENTS (sorted); i++)
    {
      g_autofree char *before = sg_name_make_sort_key (sorted[i - 1]);
      g_autofree char *after = sg_name_make_sort_key (sorted[i]);

      g_assert_cmpstr (before, <, after);
    }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/class-list/school-records", test_school_records);
  g_test_add_func ("/class-list/headers", test_headers);
  g_test_add_func ("/class-list/several-classes", test_several_classes);
  g_test_add_func ("/class-list/bare-lists", test_bare_lists);
  g_test_add_func ("/class-list/refusals", test_refusals);
  g_test_add_func ("/class-list/order", test_order);
  return g_test_run ();
}
