/* Printing, through the desktop's dialog. Nothing happens while the window has another dialog. */
#pragma once

#include <gtk/gtk.h>

#include "paper/sg-paper.h"

/* Takes the paper over. Its title names the job and the file, and sg_paper_set_landscape() turns
 * the sheet. Of a worksheet, the user is first asked which part to print. */
void sg_print_paper (GtkWindow *parent, SgPaper *paper);

/* The same for a paper that is first asked for in a language. `subject` is an object. */
typedef SgPaper *(*SgPaperMaker) (gpointer subject);
void sg_print_in_language (GtkWindow *parent, const char *heading, SgPaperMaker make,
                           gpointer subject);
