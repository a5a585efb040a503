/* Cells in text, as spreadsheets copy and save them. */
#pragma once

#include "lists/sg-sheet.h"

/* Adds a page. The text is valid UTF-8, with line feeds. */
void sg_csv_read (SgSheet *sheet, const char *text, gsize length, char separator);

/* Adds a cell that a spreadsheet takes as text, whatever it begins with. Reading undoes that. */
void sg_csv_write_text (GString *csv, const char *text);
