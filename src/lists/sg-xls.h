/* An Excel 97 workbook. */
#pragma once

#include "lists/sg-sheet.h"

/* FreeXL gives no formula's result, so such a cell is empty. */
void sg_xls_read (SgSheet *sheet, const char *data, gsize length);
