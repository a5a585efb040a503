/* The cells of an OpenDocument workbook. */
#include "lists/sg-ods.h"

#include <string.h>

#include "lists/sg-zip.h"

typedef struct
{
  guint64 column;
  guint n_columns;
  char *text;
} Run;

static void
run_clear (gpointer run)
{
  g_free (((Run *) run)->text);
}

/* Only a cell's own paragraphs count, and not those of a comment or a drawing on it. */
static char *
read_text (SgXml *xml)
{
  GString *text = g_string_new (NULL);
  int depth = 0;

  while (sg_xml_next (xml) && (xml->closes == NULL || depth-- > 0))
    if (xml->opens != NULL && depth == 0 && !sg_xml_opens (xml, "p"))
      sg_xml_skip (xml);
    else if (xml->opens != NULL)
      {
        depth++;
        if (sg_xml_opens (xml, "s") || sg_xml_opens (xml, "tab"))
          g_string_append_c (text, ' ');
        else if (text->len > 0 && (sg_xml_opens (xml, "p") || sg_xml_opens (xml, "line-break")))
          g_string_append_c (text, '\n');
      }
    else if (xml->text != NULL && depth > 0)
      g_string_append_len (text, xml->text, (gssize) strnlen (xml->text, SG_SHEET_LONGEST_CELL));
  return g_string_free (text, text->len == 0);
}

/* A cell or a row may stand for many that are the same. Returns the next row's number. */
static guint64
read_row (SgXml *xml, guint64 row)
{
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (Run));
  guint64 end = row + sg_xml_get_count (xml, "number-rows-repeated", 1);
  Run run = { 0 };

  g_array_set_clear_func (runs, run_clear);
  while (sg_xml_next (xml) && xml->closes == NULL)
    if (xml->opens != NULL)
      {
        run.column += run.n_columns;
        run.n_columns = sg_xml_get_count (xml, "number-columns-repeated", 1);
        run.text = read_text (xml);
        if (run.text != NULL)
          g_array_append_val (runs, run);
      }
  for (; runs->len > 0 && row < end && xml->sheet->error == NULL; row++)
    for (guint i = 0; i < runs->len; i++)
      {
        run = g_array_index (runs, Run, i);
        for (guint k = 0; k < run.n_columns && xml->sheet->error == NULL; k++)
          sg_sheet_put (xml->sheet, row, run.column + k, run.text);
      }
  return end;
}

void
sg_ods_read (SgSheet *sheet, GHashTable *parts)
{
  g_auto (SgXml) xml = sg_xml_begin (sheet, parts, SG_ODS_MAIN_PART);
  guint64 row = 1;

  while (sg_xml_next (&xml))
    if (sg_xml_opens (&xml, "table"))
      {
        g_autofree char *name = sg_xml_dup_attribute (&xml, "name");

        sg_sheet_begin_page (sheet, name);
        row = 1;
      }
    else if (sg_xml_opens (&xml, "table-row") && sheet->pages->len > 0)
      row = read_row (&xml, row);
}
