/* Worksheets for the printer. */
#pragma once

#include <gtk/gtk.h>

#include "course/sg-lesson.h"

/* `puzzles` holds SgStep. */
void sg_print_puzzles (GtkWindow *parent, const GPtrArray *puzzles);

void sg_print_position (GtkWindow *parent, const SgPosition *position, SgMove best);
