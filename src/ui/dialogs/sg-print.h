/* The board as a picture file, and worksheets for the printer. */
#pragma once

#include "learn/sg-lesson.h"
#include "ui/shell/sg-window.h"

/* Asks for a file, whose ending chooses PNG, SVG or PDF, and writes the page's board to it. */
void sg_export_board (SgWindow *window);

/* `puzzles` holds SgStep. */
void sg_print_puzzles (GtkWindow *parent, const GPtrArray *puzzles);

void sg_print_position (GtkWindow *parent, const SgPosition *position, SgMove best);
