/* The pen's actions. */
#pragma once

#include "ui/pages/sg-page.h"

/* The page's widgets know them as "pen.NAME". While the pen is on, one that is enabled comes before
 * the page's action of the same name, and over a scratch copy the page's game takes none. */
void sg_page_add_pen_actions (SgPage *page);
gboolean sg_page_has_pen (SgPage *page);
