/* A picture of a paper's first page. */
#pragma once

#include <gtk/gtk.h>

#include "paper/sg-paper.h"

#define SG_TYPE_PAPER_PICTURE (sg_paper_picture_get_type ())
G_DECLARE_FINAL_TYPE (SgPaperPicture, sg_paper_picture, SG, PAPER_PICTURE, GtkWidget)

/* Takes the paper over. With NULL, it shows nothing. */
void sg_paper_picture_set_paper (SgPaperPicture *self, SgPaper *paper);
