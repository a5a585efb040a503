/* The puzzles, which of them are solved, and choosing some for a worksheet. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_PUZZLES_PAGE (sg_puzzles_page_get_type ())
G_DECLARE_FINAL_TYPE (SgPuzzlesPage, sg_puzzles_page, SG, PUZZLES_PAGE, SgPage)
