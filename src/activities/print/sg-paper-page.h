/* The page for paper: what to print, and in which language. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_PAPER_PAGE (sg_paper_page_get_type ())
G_DECLARE_FINAL_TYPE (SgPaperPage, sg_paper_page, SG, PAPER_PAGE, SgPage)
