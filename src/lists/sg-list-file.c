/* From a file's bytes to its cells. Its first bytes say what it is, and its name does not. */
#include "lists/sg-list-file.h"

#include <string.h>

#include "lists/sg-csv.h"
#include "lists/sg-list-words.h"
#include "lists/sg-ods.h"
#include "lists/sg-xls.h"
#include "lists/sg-xlsx.h"
#include "lists/sg-zip.h"
#include "util/sg-decode.h"
#include "util/sg-i18n.h"
#include "util/sg-regex.h"

enum
{
  /* In bytes: the separator is chosen by this much of a text. */
  OPENING = 8192
};

static gboolean
begins_with (const char *data, gsize length, const char *signature)
{
  return length >= strlen (signature) && memcmp (data, signature, strlen (signature)) == 0;
}

static void
refuse_as_document (SgSheet *sheet)
{
  sg_sheet_refuse (sheet, _("This is a document. Open it, copy its names, and paste them here."));
}

/* The fullest header wins, and then the most rows that are parted. */
static guint
rate_separator (const char *text, char separator)
{
  g_autoptr (SgSheet) sheet = sg_sheet_new ();
  const char ending[] = { separator, '\n', '\0' };
  guint most_known = 0;
  guint n_parted = 0;
  gboolean parts_header = strstr (text, ending) != NULL;

  sg_csv_read (sheet, text, strlen (text), separator);
  for (guint i = 0; i < sheet->rows->len; i++)
    {
      const GPtrArray *cells = sg_sheet_get_row (sheet, i)->cells;
      guint n_known = 0;

      for (guint column = 0; column < cells->len; column++)
        n_known += sg_list_read_heading (cells->pdata[column]) != SG_HEADING_UNKNOWN;
      most_known = MAX (most_known, n_known);
      n_parted += cells->len > 1;
      parts_header |= n_known > 0 && cells->len > 1;
    }
  /* Under a lone "Name", a comma is part of "Surname, Name". */
  if (separator == ',' && most_known > 0 && !parts_header)
    n_parted = 0;
  return most_known * 2 * OPENING + 2 * n_parted + (strstr (text, ending) != NULL);
}

static void
read_text (SgSheet *sheet, const char *data, gsize length)
{
  g_autofree char *decoded = sg_decode (data, length, &sheet->error);
  g_autofree char *text = NULL;
  g_autofree char *opening = NULL;
  char separator = '\t';
  guint best = 0;

  if (decoded == NULL)
    return;
  /* Some systems export a web page or XML, and call it a workbook. */
  if (sg_regex_matches ("^\\s*+<(?:\\?xml|!doctype|html|table|meta)", decoded))
    {
      sg_sheet_refuse (
          sheet,
          _("This is a web page or XML, and not a true workbook. Open it in your spreadsheet program, copy its cells, and paste them here."));
      return;
    }
  text = sg_regex_replace ("^\"?sep=.\"?\\n", decoded, "");
  opening = g_strdup_printf ("%.*s\n", OPENING, text);
  for (const char *each = "\t;|,"; *each != '\0'; each++)
    {
      guint rating = rate_separator (opening, *each);

      separator = rating > best ? *each : separator;
      best = MAX (best, rating);
    }
  sg_csv_read (sheet, text, strlen (text), separator);
}

static void
read_zip (SgSheet *sheet, const char *data, gsize length)
{
  g_autoptr (GHashTable) parts = sg_zip_unpack (sheet, data, length);

  if (g_hash_table_contains (parts, SG_XLSX_MAIN_PART))
    sg_xlsx_read (sheet, parts);
  else if (g_hash_table_contains (parts, SG_ODS_MAIN_PART))
    sg_ods_read (sheet, parts);
  else if (g_hash_table_contains (parts, "word/document.xml"))
    refuse_as_document (sheet);
  else
    sg_sheet_refuse (sheet, _("This archive is not a workbook in XLSX or ODS."));
}

SgSheet *
sg_list_file_read (const char *data, gsize length)
{
  SgSheet *sheet = sg_sheet_new ();
  gboolean is_zip = begins_with (data, length, "PK\3\4");
  gboolean is_xls = begins_with (data, length, "\xd0\xcf\x11\xe0");

  if ((is_zip || is_xls) && length > SG_LIST_MOST_BYTES)
    sg_sheet_refuse (sheet, _("The workbook is larger than 8 MiB, which no class list is."));
  else if (is_zip)
    read_zip (sheet, data, length);
  else if (is_xls)
    sg_xls_read (sheet, data, length);
  else if (begins_with (data, length, "%PDF") || begins_with (data, length, "{\\rtf"))
    refuse_as_document (sheet);
  else if (length > SG_LIST_MOST_TEXT)
    sg_sheet_refuse (sheet, _("The list is larger than 1 MiB, which no class list is."));
  else
    read_text (sheet, data, length);
  return sheet;
}
