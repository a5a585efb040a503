/* The puzzles' groups, and the numbers of the shown one. It needs the action "page.group". While
 * the picker is picking, a number chooses its puzzle.
 *
 * Signal: "activated" (const SgStep *), when a number is pressed at any other time. */
#pragma once

#include <gtk/gtk.h>

#include "activities/puzzles/sg-puzzle-picker.h"

#define SG_TYPE_PUZZLE_GRID (sg_puzzle_grid_get_type ())
G_DECLARE_FINAL_TYPE (SgPuzzleGrid, sg_puzzle_grid, SG, PUZZLE_GRID, GtkBox)

/* Its focus begins on the puzzle that was shown last. */
GtkWidget *sg_puzzle_grid_new (SgPuzzlePicker *picker);
