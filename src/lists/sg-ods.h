/* An OpenDocument workbook. */
#pragma once

#include "lists/sg-sheet.h"

#define SG_ODS_MAIN_PART "content.xml"

/* Cells are read as they are shown. A table in a text document is read too. */
void sg_ods_read (SgSheet *sheet, GHashTable *parts);
