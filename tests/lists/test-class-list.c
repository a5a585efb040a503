/* Class lists as schools, spreadsheets and teachers write them. */
#include "formats/sg-names.h"
#include "lists/sg-list-file.h"
#include "sg-test-list.h"

#define THREE "5/A|101|Işık Birinci\n5/A|102|İki Adlı İkinci\n5/A|117|Çağrı Üçüncü\n"

static void
assert_list (const char *text, const char *expected)
{
  assert_bytes_read_as (text, strlen (text), expected);
}

static void
assert_lists (const char *const (*cases)[2], guint n_cases)
{
  for (guint i = 0; i < n_cases; i++)
    assert_list (cases[i][0], cases[i][1]);
}

static void
test_school_records (void)
{
  static const char *const charsets[] = { "UTF-8", "WINDOWS-1254" };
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
    { "Name,Note\n\"Ada\nOne\",\"a \"\"b\"\"\nc\"\nCem,\"z\"\n", "||Ada One\n||Cem\n" },
    { "Name,Note\nAda \"A\" One,x\n", "||Ada \"A\" One\n" },
    { "Your name (required),Class\nAda,5A\n", "5A||Ada\n" },
    { "Öğrencinin Adı Soyadı;Okul numaranız;Veli Adı\nAli Bir;7;Oya Bir\n", "|7|Ali Bir\n" },
    { "No;Katılımcı\n17;Ali Bir\n", "|17|Ali Bir\n" },
    { "Name,Grade\nAda,5\nBob,6\n", "5||Ada\n6||Bob\n" },
    { "Name,Grade,Year\nAda,B+,2016\nBob,A,2015\n", "||Ada\n||Bob\n" },
    { "Name,Grade,Homeroom\nAda,5,5B\n", "5B||Ada\n" },
    { "Name,Grade\nAda,8.5E+01\n", "||Ada\n" },
    { "ID,Name\nParticipant 11,Ada\n", "|Participant 11|Ada\n" },
    { "```csv\nNo;Ad;;No;Ad;Not\n11;Ali;;12;Can;x\n```\n", "|11|Ali\n|12|Can\n" },
    /* A form's empty rows. */
    { "No;Ad\n1;Ali\n2;\n3;\n", "|1|Ali\n" },
    { "Rapor;2026-01-01\nAdı;Soyadı;No\nAli;Bir;-\n", "||Ali Bir\n" },
    { "Adı;Soyadı\nAli;Bir\nCan;\nEce;Üç\n", "||Ali Bir\n||Can\n||Ece Üç\n" },
    { "No;Ad\n7;ALİ BİR\n007;Ali Bir\n", "|7|Ali Bir\n" },
    /* A merged cell names the class once. */
    { "Class;Name\n5A;Ada\n;Bob\n5B;Cem\n", "5A||Ada\n5A||Bob\n5B||Cem\n" },
    { "No;Ad;Görevi\n;Ali;Öğrenci\n;Can;Öğrenci\n", "||Ali\n||Can\n" },
    { "No;Name\n7;Ada\n\n8;Bob\n;New One\nca. 9;Cem\nTotal;4\n",
      "|7|Ada\n|8|Bob\n||New One\n|ca. 9|Cem\n" },
    { "No;Ad Soyad\n7;Ali Bir\n\n;Ayşe Yazan\n;Okul Müdürü\n", "|7|Ali Bir\n" },
    { "Name;No\n'=1+1;=\"007\"\n<b>%s</b>;8\n", "|007|=1+1\n|8|<b>%s</b>\n" },
  };

  assert_lists (cases, G_N_ELEMENTS (cases));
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

#define HEAD "No;Adı Soyadı\n"
#define TWO(first, second) first "\n" HEAD "11;Ali\n" second "\n" HEAD "12;Can\n"

static void
test_titles (void)
{
  static const char *const cases[][2] = {
    { TWO ("10. Sınıf / I Şubesi", "10. Sınıf / İ Şubesi"), "10/I|11|Ali\n10/İ|12|Can\n" },
    { TWO ("Hazırlık Sınıfı / A Şubesi", "Anasınıfı (5 Yaş) / B Şubesi Sınıf Listesi"),
      "Hazırlık Sınıfı/A|11|Ali\nAnasınıfı (5 Yaş)/B|12|Can\n" },
    { TWO ("AMP - 10. Sınıf / A Şubesi", "ATP - 10. Sınıf / A Şubesi Sınıf Listesi"),
      "10/A|11|Ali\nATP - 10. Sınıf / A Şubesi|12|Can\n" },
    { TWO ("\"Bir İlkokulu\n5/A\"", "\"İki İlkokulu\n5/A\""), "5/A|11|Ali\n5/A (2)|12|Can\n" },
    { TWO ("Year 5 Oak", "Year 5 Elm"), "5|11|Ali\nYear 5 Elm|12|Can\n" },
    { TWO ("Örnek İlkokulu\nPapatyalar", "Örnek İlkokulu\nKelebekler"),
      "Papatyalar|11|Ali\nKelebekler|12|Can\n" },
    { TWO ("5/A Sınıfı", "Özel Eğitim"), "5/A|11|Ali\nÖzel Eğitim|12|Can\n" },
    { TWO ("Öğretmen: Bir", "Öğretmen: İki"), "Bir|11|Ali\nİki|12|Can\n" },
    { TWO ("Grup 1", "Grup 2"), "Grup 1|11|Ali\nGrup 2|12|Can\n" },
    /* The next page of one class. */
    { TWO ("5/A Sınıf Listesi", "Sayfa 1\n5/A Sınıf Listesi (devam)"), "5/A|11|Ali\n5/A|12|Can\n" },
    { TWO ("Örnek İlkokulu\n5-A", "Not: kesin değil\nÖrnek İlkokulu"), "5-A|11|Ali\n5-A|12|Can\n" },
    { "2026-2027 Eğitim Öğretim Yılı Satranç Kulübü Öğrenci Listesi\n" HEAD "11;Ali\n",
      "Satranç Kulübü|11|Ali\n" },
    { "Papatyalar Sınıf Listesi\n" HEAD "11;Ali\n", "Papatyalar|11|Ali\n" },
    { "Örnek İlkokulu 3-B Yoklama\n" HEAD "11;Ali\n", "3-B|11|Ali\n" },
    { "Sınıf:;Mavi\n" HEAD "11;Ali\n", "Mavi|11|Ali\n" },
    { "Örnek İlkokulu Sınıf Listesi\n" HEAD "11;Ali\n", "|11|Ali\n" },
    { "Papatyalar\nAd Soyad\nAli\n\nKelebekler\nAd Soyad\nCan\n",
      "Papatyalar||Ali\nKelebekler||Can\n" },
    { "5-A;;;5-B\nNo;Ad;;No;Ad\n11;Ali;;21;Ece\n;;;22;Naz\n",
      "5-A|11|Ali\n5-B|21|Ece\n5-B|22|Naz\n" },
    { "5-A\nNo;Ad;No;Ad\n11;Ali;12;Can\n5-B\nNo;Ad;No;Ad\n21;Ece;22;Naz\n",
      "5-A|11|Ali\n5-A|12|Can\n5-B|21|Ece\n5-B|22|Naz\n" },
    { "5-A\n" HEAD "11;Ali Bir\n5-B\nSoyadı;Adı;No\nİki;Can;21\n",
      "5-A|11|Ali Bir\n5-B|21|Can İki\n" },
  };

  assert_lists (cases, G_N_ELEMENTS (cases));
}

static void
test_capitals (void)
{
  static const char *const cases[][2] = {
    { "Adı\nAYDIN\n", "||Aydın\n" },
    { "Name\nLILY O'NEIL\nIŞIK\nKIM\n", "||Lily O'Neil\n||Işık\n||Kim\n" },
    { "Name\nAYDIN\nÇAĞRI\n", "||Aydın\n||Çağrı\n" },
    { "LILY SMITH\n", "||Lily Smith\n" },
    { "AYDIN\nÖYKÜ\n", "||Aydın\n||Öykü\n" },
  };

  assert_lists (cases, G_N_ELEMENTS (cases));
}

static void
test_doubts (void)
{
  static const char *const cases[][2] = {
    { HEAD "7;Ali\n\n;Ayşe Yazan\n", "Row 4 may or may not be a pupil: “Ayşe Yazan”" },
    { HEAD "7;Ali\nCan İki\n", "Row 3 may or may not be a pupil: “Can İki”" },
    { "7;Ali\n" HEAD "8;Can\n", "Row 1 may or may not" },
    { "Ali;Bir\nAdı;Soyadı\nCan;İki\n", "Row 1 may or may not" },
    { "Ali\nİsim\nZeynep\n", "Row 1 may or may not" },
    { "Ali\nCan: gelmedi\nEce\n", "Row 2 may or may not" },
    { HEAD "7;Ali\n8;;Can\n", "Row 3 has no clear name: “Can”" },
    { HEAD "7;Ali\n18;\n", "Row 3 has a number, but no name" },
    { HEAD "7;#REF!\n", "Row 2 has no clear name" },
    { HEAD "7;\"Ali Bir\nCan İki\"\n", "Row 2 has no clear name" },
    { "Adı;Soyadı;Adı;Soyadı\nAli;Bir;Oya;Bir\n", "More than one column" },
    { "Ali Bir;Oya Bir\nCan İki;Su İki\n", "More than one column" },
    { "Ali\nCan, Ece\nNaz\n", "More than one column" },
    { "Identifier,Status,Grade\nParticipant 11,Done,85\nParticipant 12,Done,70\n",
      "More than one column" },
    { "Ad;Soyad\n", "no names" },
  };
  g_autofree char *long_name = g_strnfill (SG_LONGEST_NAME + 1, 'a');
  g_autoptr (SgClassList) too_long = read_list (long_name, SG_LONGEST_NAME + 1);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SgClassList) list = read_list (cases[i][0], strlen (cases[i][0]));

      assert_doubt (list, cases[i][1]);
    }
  assert_doubt (too_long, "Row 1 is too long");
  sg_class_list_set_pupil (too_long, 0, TRUE);
  assert_pupils (too_long, "");
  sg_class_list_edit (too_long, 0, "Ali", NULL);
  assert_pupils (too_long, "||Ali\n");
  assert_doubt (too_long, NULL);
}

static void
test_corrections (void)
{
  const char *text = "17;Ali Bir;Oya Bir;Mavi\n18;Can İki;Su İki;Mavi\n19;Ece Üç;Naz Üç;Sarı\n";
  g_autoptr (SgClassList) list = read_list (text, strlen (text));

  sg_class_list_set_pupil (list, 1, FALSE);
  sg_class_list_edit (list, 2, " Nazlı  Üç", "Mor");
  sg_class_list_set_role (list, 2, SG_ROLE_FULL_NAME);
  sg_class_list_set_role (list, 3, SG_ROLE_CLASS);
  sg_class_list_set_role (list, 0, SG_ROLE_NONE);
  assert_pupils (list, "Mavi||Oya Bir\nMor||Nazlı Üç\n");
  assert_doubt (list, NULL);
}

/* Whatever is put among the pupils, each of them is still read or asked about. */
static void
test_nobody_is_dropped (void)
{
  static const char *const extras[] = { "",           "Sayfa 2",     "5-B",
                                        "Kelebekler", "Toplam;24",   "Not: x",
                                        ";;;",        "Okul Müdürü", NULL };
  static const char *const headers[] = { "No;Adı;Soyadı", "Adı;Soyadı", "İsim", "" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (29);

  for (guint round = 0; round < 2000; round++)
    {
      guint layout = round % G_N_ELEMENTS (headers);
      g_autoptr (GString) text = g_string_new (headers[layout]);
      g_autoptr (SgClassList) list = NULL;
      guint n_found = 0;

      for (guint i = 0; i < 8; i++)
        {
          const char *extra = extras[g_rand_int_range (rand, 0, G_N_ELEMENTS (extras))];

          if (g_rand_boolean (rand))
            g_string_append_printf (text, "\n%s", extra != NULL ? extra : headers[layout]);
          g_string_append_c (text, '\n');
          if (layout == 0 || layout == 3)
            g_string_append_printf (text, "%u%c", 100 + i, layout == 0 ? ';' : ' ');
          g_string_append_printf (text, "Ece%c%s", 'a' + i, layout < 2 ? ";Bir" : "");
        }
      list = read_list (text->str, text->len);
      for (guint i = 0; i < sg_class_list_count_rows (list); i++)
        {
          const SgListRow *row = sg_class_list_get_row (list, i);

          n_found +=
              strstr (row->name, "Ece") != NULL && (row->is_pupil || row->doubt != SG_DOUBT_NONE);
        }
      g_assert_cmpstr (n_found == 8 ? "" : text->str, ==, "");
    }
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
    { "Adi\nAli\nÖğrenci\n", "||Adi\n||Ali\n||Öğrenci\n" },
    { "11 Ali Can Erkek\n12 Oya Bir\n13 Su İki 5/B\n",
      "|11|Ali Can Erkek\n|12|Oya Bir\n5/B|13|Su İki\n" },
    { "1 11 ALİ ERKEK Erkek 01.02.2016\n2 12 OYA BİR Kız 02.03.2016\n",
      "|11|Ali Erkek\n|12|Oya Bir\n" },
    { "Ali, Can, Ece\n", "||Ali\n||Can\n||Ece\n" },
    { "=1+1\n@Ali\n", "||=1+1\n||@Ali\n" },
    { "I\u0307LKAY I\u200bRMAK-ÖZ\nMcDonald\n", "||İlkay Irmak-Öz\n||McDonald\n" },
  };

  assert_lists (cases, G_N_ELEMENTS (cases));
}

static void
test_refusals (void)
{
  g_autoptr (GString) many = g_string_new (NULL);
  g_autofree char *large = g_strnfill (SG_LIST_MOST_TEXT + 1, 'a');
  g_autoptr (SgClassList) most = NULL;

  assert_list_refused ("<html><table>", 13, "web page");
  assert_list_refused ("%PDF-1.4", 8, "document");
  assert_list_refused ("Ali\0\0\0Can", 9, "not text");
  assert_list_refused (NULL, 0, "no names");
  assert_list_refused ("\xff\xfe"
                       "A\0l\0i\0",
                       8, "UTF-16");
  /* DOS's Turkish, Cyrillic, and UTF-8 with one line of Windows-1254. */
  assert_list_refused ("I\x9f\x8dk", 4, "Save it again in UTF-8");
  assert_list_refused ("\xc8\xe2\xe0\xed", 4, "Save it again in UTF-8");
  assert_list_refused ("Işık\nI\xfe\xfdk", 11, "Save it again in UTF-8");
  assert_list_refused ("Ad,No\n\"Bob,1\nCem,\"2\"\nEce,3", 26, "Row 2 has a quotation mark");
  assert_list_refused ("Ali\n\"Bob\nCem\n", 13, "Row 2 has a quotation mark");
  assert_list_refused (large, SG_LIST_MOST_TEXT + 1, "1 MiB");
  for (guint i = 0; i < SG_CLASS_LIST_MOST_NAMES; i++)
    g_string_append (many, "Ali\n");
  most = read_list (many->str, many->len);
  g_assert_true (sg_class_list_get_row (most, SG_CLASS_LIST_MOST_NAMES - 1)->is_pupil);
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

      g_assert_cmpint (strcmp (before, after), <, 0);
    }
}

static void
test_spellings_of_a_class (void)
{
  /* Each row is one class. */
  static const char *const classes[][2] = { { "6/C", "6-c" },     { "6/Ç", "6 ç" },
                                            { "10/I", "10ı" },    { "10/İ", "10-i" },
                                            { "LIONS", "Lions" }, { "1/1A", "1-1 a" },
                                            { "11/A", "11A" } };

  for (guint i = 0; i < G_N_ELEMENTS (classes); i++)
    for (guint k = 0; k < G_N_ELEMENTS (classes); k++)
      {
        g_autofree char *first = sg_name_fold_class (classes[i][0]);
        g_autofree char *second = sg_name_fold_class (classes[k][1]);

        g_assert_cmpint (g_str_equal (first, second), ==, i == k);
      }
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/class-list/school-records", test_school_records);
  g_test_add_func ("/class-list/headers", test_headers);
  g_test_add_func ("/class-list/several-classes", test_several_classes);
  g_test_add_func ("/class-list/titles", test_titles);
  g_test_add_func ("/class-list/capitals", test_capitals);
  g_test_add_func ("/class-list/doubts", test_doubts);
  g_test_add_func ("/class-list/corrections", test_corrections);
  g_test_add_func ("/class-list/nobody-is-dropped", test_nobody_is_dropped);
  g_test_add_func ("/class-list/spellings-of-a-class", test_spellings_of_a_class);
  g_test_add_func ("/class-list/bare-lists", test_bare_lists);
  g_test_add_func ("/class-list/refusals", test_refusals);
  g_test_add_func ("/class-list/order", test_order);
  return g_test_run ();
}
