/* The XML in a zipped workbook. Whatever is wrong with it becomes the sheet's refusal. */
#pragma once

#include <libxml/xmlreader.h>

#include "lists/sg-sheet.h"

/* The GBytes of each part, by its path. */
GHashTable *sg_zip_unpack (SgSheet *sheet, const char *data, gsize length);

/* A walk through one part. Names are without their namespaces. */
typedef struct
{
  SgSheet *sheet;
  GBytes *bytes;
  xmlTextReader *reader;
  /* At each step, one of these is set: an element that opens, one that closes, or text. */
  const char *opens;
  const char *closes;
  const char *text;
} SgXml;

/* Takes the part out of `parts`, so that none is read twice. */
SgXml sg_xml_begin (SgSheet *sheet, GHashTable *parts, const char *path);
void sg_xml_clear (SgXml *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SgXml, sg_xml_clear)

/* FALSE at the end, and once the sheet is refused. */
gboolean sg_xml_next (SgXml *self);

/* Goes on to where the element that has just opened closes. */
void sg_xml_skip (SgXml *self);

/* Of the element that has just opened; or NULL. */
char *sg_xml_dup_attribute (SgXml *self, const char *name);

/* The same as a number from 1, or else `otherwise`. */
guint sg_xml_get_count (SgXml *self, const char *name, guint otherwise);

static inline gboolean
sg_xml_opens (const SgXml *self, const char *name)
{
  return g_strcmp0 (self->opens, name) == 0;
}

static inline gboolean
sg_xml_closes (const SgXml *self, const char *name)
{
  return g_strcmp0 (self->closes, name) == 0;
}
