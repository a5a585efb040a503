/* Brings the session's pen to a page's board, so that no page need know of it. */
#pragma once

#include "ui/pages/sg-page.h"

/* From then on the board shows the annotations and the scratch copy, and has the pen's bar while
 * the setting "pen" is on. It does nothing for a page without a board's layout. */
void sg_page_add_pen (SgPage *page);
