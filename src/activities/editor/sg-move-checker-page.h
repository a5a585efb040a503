/* Is This Move Allowed?, for the edited position. */
#pragma once

#include "ui/pages/sg-page.h"

#define SG_TYPE_MOVE_CHECKER_PAGE (sg_move_checker_page_get_type ())
G_DECLARE_FINAL_TYPE (SgMoveCheckerPage, sg_move_checker_page, SG, MOVE_CHECKER_PAGE, SgPage)
