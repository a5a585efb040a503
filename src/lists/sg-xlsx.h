/* An Office Open XML workbook. */
#pragma once

#include "lists/sg-sheet.h"

#define SG_XLSX_MAIN_PART "xl/workbook.xml"

/* A date stays the number that the file has for it. */
void sg_xlsx_read (SgSheet *sheet, GHashTable *parts);
