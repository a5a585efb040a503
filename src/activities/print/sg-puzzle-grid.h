/* The puzzles' groups, and the numbers of the shown one, to choose for a worksheet. It needs the
 * action "page.group". */
#pragma once

#include <gtk/gtk.h>

#include "activities/print/sg-puzzle-picker.h"

GtkWidget *sg_puzzle_grid_new (SgPuzzlePicker *picker);
