/* Workbooks: whole, damaged, and too large. */
#include <archive.h>
#include <archive_entry.h>

#include "lists/sg-list-file.h"
#include "sg-test-list.h"

#define TABLE(rows) "<doc><table name='Sayfa1'>" rows "</table></doc>"
#define NAME(name) "<table-cell><p>" name "</p></table-cell>"

static GBytes *
load (const char *name)
{
  g_autoptr (GFile) file =
      sg_file_new_local (g_test_get_filename (G_TEST_DIST, "samples", "class-lists", name, NULL));
  GBytes *bytes = sg_file_read (file, G_MAXINT, -1, NULL);

  g_assert_nonnull (bytes);
  return bytes;
}

/* Takes each part's path and text, and then NULL. */
static GString *
zip (const char *const *parts)
{
  GString *file = g_string_set_size (g_string_new (NULL), 1024 * 1024);
  struct archive *archive = archive_write_new ();
  size_t used = 0;

  archive_write_set_format_zip (archive);
  archive_write_set_bytes_in_last_block (archive, 1);
  archive_write_open_memory (archive, file->str, file->len, &used);
  for (; *parts != NULL; parts += 2)
    {
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, parts[0]);
      archive_entry_set_filetype (entry, AE_IFREG);
      g_assert_cmpint (archive_write_header (archive, entry), ==, ARCHIVE_OK);
      archive_write_data (archive, parts[1], strlen (parts[1]));
      archive_entry_free (entry);
    }
  g_assert_cmpint (archive_write_free (archive), ==, ARCHIVE_OK);
  return g_string_truncate (file, used);
}

static void
assert_zip_refused (const char *const *parts, const char *cause)
{
  g_autoptr (GString) file = zip (parts);

  assert_list_refused (file->str, file->len, cause);
}

static void
assert_content_refused (const char *content, const char *cause)
{
  assert_zip_refused ((const char *[]){ "content.xml", content, NULL }, cause);
}

/* LibreOffice wrote these. They have a comment, dates, an empty sheet, and one with other columns.
 */
static void
test_several_sheets (void)
{
  static const char *const names[] = { "sheets.xls", "sheets.xlsx", "sheets.ods" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GBytes) bytes = load (names[i]);

      assert_bytes_read_as (
          g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
          "5-A|7|Işık Birinci\n5-A|12|Ali Can İkinci\nPapatyalar|1234567|Öykü Üçüncü\n");
    }
}

static void
test_formula_is_asked_about (void)
{
  g_autoptr (GBytes) bytes = load ("formula.xls");
  g_autoptr (SgClassList) list =
      read_list (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  assert_doubt (list, "Row 3 has a number, but no name");
}

static void
test_parts_of_cells (void)
{
  g_autoptr (GString) ods = zip ((const char *[]){
      "content.xml",
      TABLE (
          "<table-row number-rows-repeated='1000000'><table-cell number-columns-repeated='16384'/></table-row>"
          "<table-row number-rows-repeated='2'>" NAME ("Ali<s/><span>Can</span>") "</table-row>"),
      NULL });
  g_autoptr (GString) xlsx = zip ((const char *[]){
      "xl/workbook.xml", "<x:w xmlns:x='x'><x:sheet id='a'/></x:w>", "xl/_rels/workbook.xml.rels",
      "<r><Relationship Id='a' Target='./a'/><Relationship Type='/sharedStrings' Target='/b'/></r>",
      "b", "<sst><si><r><t>Al</t></r><r><t>i</t></r><rPh><t>no</t></rPh></si></sst>", "xl/a",
      "<sheetData><row><c><v>1.01E2</v></c><c t='s'><v>0</v></c><c t='str'><f>A1</f><v>Bir</v></c></row></sheetData>",
      NULL });

  assert_bytes_read_as (ods->str, ods->len, "||Ali Can\n||Ali Can\n");
  assert_bytes_read_as (xlsx->str, xlsx->len, "|101|Ali Bir\n");
}

static void
test_sheet_without_the_header (void)
{
#define WITH(line)                                                                    \
  "<doc><table name='5-A'><table-row>" NAME ("Name") "</table-row><table-row>" NAME ( \
      "Ada") "</table-row></table><table name='More'><table-row>" NAME (line) "</table-row></table></doc>"
  g_autoptr (GString) notes =
      zip ((const char *[]){ "content.xml", WITH ("Exported from the records"), NULL });
  g_autoptr (GString) names = zip ((const char *[]){ "content.xml", WITH ("Bob Two"), NULL });
  g_autoptr (SgClassList) list = read_list (names->str, names->len);

  assert_bytes_read_as (notes->str, notes->len, "5-A||Ada\n");
  assert_doubt (list, "Bob Two");
}

static void
test_limits (void)
{
  g_autofree char *large = g_strnfill (SG_LIST_MOST_BYTES + 1, ' ');
  g_autofree char *half = g_strnfill (32 * 1024 * 1024, ' ');
  const char *table = TABLE ("");

  assert_zip_refused ((const char *[]){ "a", half, "b", half, "content.xml", table, NULL },
                      "64 MiB");
  g_strlcpy (large, "PK\3\4", SG_LIST_MOST_BYTES);
  assert_list_refused (large, SG_LIST_MOST_BYTES + 1, "8 MiB");
  g_strlcpy (large, "\xd0\xcf\x11\xe0", SG_LIST_MOST_BYTES);
  assert_list_refused (large, SG_LIST_MOST_BYTES + 1, "8 MiB");
  assert_content_refused (
      TABLE ("<table-row number-rows-repeated='2000000000'>" NAME ("Ali") "</table-row>"),
      "20,000 lines");
  assert_content_refused (
      TABLE (
          "<table-row><table-cell number-columns-repeated='2000000000'><p>Ali</p></table-cell></table-row>"),
      "too many cells");
}

static void
test_damage (void)
{
  static const char *const names[] = { "report.XLS", "report.xlsx", "report.ods",
                                       "crashes-freexl.xls" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GBytes) bytes = load (names[i]);
      gboolean is_cut = g_str_has_prefix (names[i], "report");

      assert_list_refused (g_bytes_get_data (bytes, NULL),
                           g_bytes_get_size (bytes) / (is_cut ? 2 : 1), "damaged");
    }
  assert_content_refused ("<doc><table><table-row>" NAME ("Ali") "</table-row>", "damaged");
  assert_content_refused (
      "<!DOCTYPE doc [<!ENTITY a 'Ali'>]>" TABLE ("<table-row>" NAME ("&a;") "</table-row>"),
      "damaged");
  assert_zip_refused ((const char *[]){ "xl/workbook.xml", "<w/>", NULL }, "damaged");
  assert_zip_refused ((const char *[]){ "word/document.xml", "<w/>", NULL }, "document");
  assert_zip_refused ((const char *[]){ "photo.jpg", "x", NULL }, "not a workbook");
}

int
main (int argc, char **argv)
{
  sg_test_init (&argc, &argv);
  g_test_add_func ("/workbooks/several-sheets", test_several_sheets);
  g_test_add_func ("/workbooks/formula", test_formula_is_asked_about);
  g_test_add_func ("/workbooks/parts-of-cells", test_parts_of_cells);
  g_test_add_func ("/workbooks/sheet-without-the-header", test_sheet_without_the_header);
  g_test_add_func ("/workbooks/limits", test_limits);
  g_test_add_func ("/workbooks/damage", test_damage);
  return g_test_run ();
}
