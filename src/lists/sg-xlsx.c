/* The cells of an Office Open XML workbook. */
#include "lists/sg-xlsx.h"

#include <string.h>

#include "lists/sg-zip.h"

/* The text of a cell or a shared string, without its formula or its guide to pronunciation. */
static char *
read_text (SgXml *xml, const char *element)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean within = FALSE;

  while (sg_xml_next (xml) && !sg_xml_closes (xml, element))
    if (sg_xml_opens (xml, "rPh"))
      sg_xml_skip (xml);
    else if (xml->text == NULL)
      within = sg_xml_opens (xml, "t") || sg_xml_opens (xml, "v");
    else if (within && text->len < SG_SHEET_LONGEST_CELL)
      g_string_append_len (text, xml->text, (gssize) strnlen (xml->text, SG_SHEET_LONGEST_CELL));
  g_string_replace (text, "_x000D_", "", 0);
  return g_strdup (text->str);
}

/* "AB12" is in column 27. */
static guint
read_column (SgXml *xml, guint otherwise)
{
  g_autofree char *name = sg_xml_dup_attribute (xml, "r");
  guint column = 0;

  for (guint i = 0; name != NULL && i < 3 && g_ascii_isupper (name[i]); i++)
    column = 26 * column + (name[i] - 'A' + 1);
  return column > 0 ? column - 1 : otherwise;
}

static void
read_cell (SgXml *xml, guint row, guint column, const GPtrArray *strings)
{
  g_autofree char *type = sg_xml_dup_attribute (xml, "t");
  g_autofree char *text = read_text (xml, "c");
  guint64 index = g_ascii_strtoull (text, NULL, 10);

  if (*text == '\0')
    return;
  if (type == NULL || g_str_equal (type, "n"))
    sg_sheet_put_number (xml->sheet, row, column, g_ascii_strtod (text, NULL));
  else if (!g_str_equal (type, "s"))
    sg_sheet_put (xml->sheet, row, column, text);
  else if (index < strings->len)
    sg_sheet_put (xml->sheet, row, column, strings->pdata[index]);
  else
    sg_sheet_refuse_as_damaged (xml->sheet);
}

static void
read_page (SgSheet *sheet, GHashTable *parts, const char *path, const GPtrArray *strings)
{
  g_auto (SgXml) xml = sg_xml_begin (sheet, parts, path);
  guint row = 0;
  guint column = 0;

  while (sg_xml_next (&xml) && !sg_xml_closes (&xml, "sheetData"))
    if (sg_xml_opens (&xml, "row"))
      {
        row = sg_xml_get_count (&xml, "r", row + 1);
        column = 0;
      }
    else if (sg_xml_opens (&xml, "c"))
      {
        column = read_column (&xml, column);
        read_cell (&xml, row, column++, strings);
      }
}

static void
read_strings (SgSheet *sheet, GHashTable *parts, const char *path, GPtrArray *strings)
{
  g_auto (SgXml) xml = sg_xml_begin (sheet, parts, path);

  while (sg_xml_next (&xml))
    if (sg_xml_opens (&xml, "si"))
      g_ptr_array_add (strings, read_text (&xml, "si"));
}

/* Reads the shared strings, and returns the path of each other part by its id. */
static GHashTable *
read_relations (SgSheet *sheet, GHashTable *parts, GPtrArray *strings)
{
  g_auto (SgXml) xml = sg_xml_begin (sheet, parts, "xl/_rels/workbook.xml.rels");
  GHashTable *paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  while (sg_xml_next (&xml))
    if (sg_xml_opens (&xml, "Relationship"))
      {
        g_autofree char *id = sg_xml_dup_attribute (&xml, "Id");
        g_autofree char *type = sg_xml_dup_attribute (&xml, "Type");
        g_autofree char *target = sg_xml_dup_attribute (&xml, "Target");
        g_autofree char *path = g_canonicalize_filename (target != NULL ? target : "", "/xl");

        if (type != NULL && g_str_has_suffix (type, "/sharedStrings"))
          read_strings (sheet, parts, path + 1, strings);
        else if (id != NULL)
          g_hash_table_insert (paths, g_steal_pointer (&id), g_strdup (path + 1));
      }
  return paths;
}

void
sg_xlsx_read (SgSheet *sheet, GHashTable *parts)
{
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) paths = read_relations (sheet, parts, strings);
  g_auto (SgXml) xml = sg_xml_begin (sheet, parts, SG_XLSX_MAIN_PART);

  while (sg_xml_next (&xml))
    if (sg_xml_opens (&xml, "sheet"))
      {
        g_autofree char *name = sg_xml_dup_attribute (&xml, "name");
        g_autofree char *id = sg_xml_dup_attribute (&xml, "id");
        const char *path = id != NULL ? g_hash_table_lookup (paths, id) : NULL;

        sg_sheet_begin_page (sheet, name);
        read_page (sheet, parts, path != NULL ? path : "", strings);
      }
}
