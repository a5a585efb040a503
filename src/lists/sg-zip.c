/* A zipped workbook's parts, through libarchive and libxml2. */
#include "lists/sg-zip.h"

#include <archive.h>
#include <archive_entry.h>

#include "util/sg-i18n.h"

enum
{
  MOST_UNPACKED = 64 * 1024 * 1024
};

static void
refuse_as_large (SgSheet *sheet)
{
  sg_sheet_refuse (sheet,
                   _("The workbook unpacks to more than 64 MiB, which no class list does."));
}

/* The size that an entry states may be missing or false, so its bytes are counted too. */
static GBytes *
unpack_entry (SgSheet *sheet, struct archive *zip, gint64 stated, gint64 *room)
{
  GByteArray *part = g_byte_array_new ();
  guint8 chunk[65536];
  gssize n = 0;

  while (stated <= *room && part->len <= *room
         && (n = archive_read_data (zip, chunk, sizeof chunk)) > 0)
    g_byte_array_append (part, chunk, (guint) n);
  if (MAX (stated, part->len) > *room)
    refuse_as_large (sheet);
  else if (n < 0)
    sg_sheet_refuse_as_damaged (sheet);
  *room -= part->len;
  return g_byte_array_free_to_bytes (part);
}

GHashTable *
sg_zip_unpack (SgSheet *sheet, const char *data, gsize length)
{
  GHashTable *parts =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  struct archive *zip = archive_read_new ();
  struct archive_entry *entry = NULL;
  gint64 room = MOST_UNPACKED;
  int status;

  archive_read_support_format_zip_seekable (zip);
  status = archive_read_open_memory (zip, data, length);
  while (status >= ARCHIVE_WARN && sheet->error == NULL
         && (status = archive_read_next_header (zip, &entry)) != ARCHIVE_EOF)
    if (status >= ARCHIVE_WARN && archive_entry_pathname (entry) != NULL)
      g_hash_table_insert (parts, g_strdup (archive_entry_pathname (entry)),
                           unpack_entry (sheet, zip, archive_entry_size (entry), &room));
  if (status != ARCHIVE_EOF)
    sg_sheet_refuse_as_damaged (sheet);
  archive_read_free (zip);
  return parts;
}

SgXml
sg_xml_begin (SgSheet *sheet, GHashTable *parts, const char *path)
{
  SgXml self = { sheet };
  g_autofree char *key = NULL;

  if (g_hash_table_steal_extended (parts, path, (gpointer *) &key, (gpointer *) &self.bytes))
    self.reader = xmlReaderForMemory (g_bytes_get_data (self.bytes, NULL),
                                      (int) g_bytes_get_size (self.bytes), NULL, NULL,
                                      XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
  if (self.reader == NULL)
    sg_sheet_refuse_as_damaged (sheet);
  return self;
}

void
sg_xml_clear (SgXml *self)
{
  g_clear_pointer (&self->reader, xmlFreeTextReader);
  g_clear_pointer (&self->bytes, g_bytes_unref);
}

gboolean
sg_xml_next (SgXml *self)
{
  gboolean was_empty = self->opens != NULL && xmlTextReaderIsEmptyElement (self->reader) == 1;
  int status = self->sheet->error != NULL ? 0 : was_empty ? 1 : xmlTextReaderRead (self->reader);
  int type = was_empty ? XML_READER_TYPE_END_ELEMENT : xmlTextReaderNodeType (self->reader);

  self->opens = self->closes = self->text = NULL;
  /* No workbook declares entities, which could swell without bound. */
  if (status < 0 || type == XML_READER_TYPE_DOCUMENT_TYPE)
    sg_sheet_refuse_as_damaged (self->sheet);
  else if (type == XML_READER_TYPE_ELEMENT)
    self->opens = (const char *) xmlTextReaderConstLocalName (self->reader);
  else if (type == XML_READER_TYPE_END_ELEMENT)
    self->closes = (const char *) xmlTextReaderConstLocalName (self->reader);
  else if (type != XML_READER_TYPE_COMMENT)
    self->text = (const char *) xmlTextReaderConstValue (self->reader);
  return status > 0 && self->sheet->error == NULL;
}

void
sg_xml_skip (SgXml *self)
{
  for (int depth = 1; depth > 0 && sg_xml_next (self);)
    depth += (self->opens != NULL) - (self->closes != NULL);
}

char *
sg_xml_dup_attribute (SgXml *self, const char *name)
{
  char *value = NULL;

  while (value == NULL && xmlTextReaderMoveToNextAttribute (self->reader) == 1)
    if (g_strcmp0 ((const char *) xmlTextReaderConstLocalName (self->reader), name) == 0)
      value = g_strdup ((const char *) xmlTextReaderConstValue (self->reader));
  xmlTextReaderMoveToElement (self->reader);
  return value;
}

guint
sg_xml_get_count (SgXml *self, const char *name, guint otherwise)
{
  g_autofree char *text = sg_xml_dup_attribute (self, name);
  guint64 count = otherwise;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 1, G_MAXINT, &count, NULL))
    sg_sheet_refuse_as_damaged (self->sheet);
  return (guint) count;
}
