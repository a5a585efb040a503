/* The actions that pages with a board have in common. */
#pragma once

#include "ui/board/sg-board-view.h"
#include "ui/pages/sg-page.h"
#include "ui/panels/sg-animal-view.h"

/* Makes the board follow the settings and take the first focus, and declares stepping through its
 * choices, describing it and exporting it; and turning it, if it is `turnable`. */
void sg_page_add_board (SgPage *self, SgBoardView *board, gboolean turnable);

/* Joins the board to the activity's controller, and declares the actions of a turn, with the wheel.
 */
void sg_page_add_controller (SgPage *self, SgBoardView *board);

/* Puts the button that reads aloud into `bin`, for the properties "script" and "news" of `source`.
 * It also reads what the page's animal says when it is tapped. */
void sg_page_add_narrator (SgPage *self, AdwBin *bin, gpointer source, SgAnimalView *animal);

/* Declares Save and Save As, enabled by a property of `source` unless that is NULL. */
void sg_page_add_saving (SgPage *self, gpointer source, const char *enabled);
