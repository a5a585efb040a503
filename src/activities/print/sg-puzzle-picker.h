/* The shown group of puzzles, and those that are chosen for a worksheet.
 *
 * Signal: "toggled". Property: "group", the index of a lesson of the course. */
#pragma once

#include "course/sg-course.h"

#define SG_TYPE_PUZZLE_PICKER (sg_puzzle_picker_get_type ())
G_DECLARE_FINAL_TYPE (SgPuzzlePicker, sg_puzzle_picker, SG, PUZZLE_PICKER, GObject)

SgPuzzlePicker *sg_puzzle_picker_new (SgCourse *puzzles);
SgCourse *sg_puzzle_picker_get_puzzles (SgPuzzlePicker *self);
const SgLesson *sg_puzzle_picker_get_group (SgPuzzlePicker *self);

gboolean sg_puzzle_picker_has (SgPuzzlePicker *self, const SgStep *puzzle);
void sg_puzzle_picker_toggle (SgPuzzlePicker *self, const SgStep *puzzle);

/* SgStep, in the course's order. */
GPtrArray *sg_puzzle_picker_list_chosen (SgPuzzlePicker *self);
