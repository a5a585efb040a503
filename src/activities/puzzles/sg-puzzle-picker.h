/* The shown group of puzzles, and those that are chosen for a worksheet.
 *
 * Signal: "toggled".
 * Properties: "group"; "picking", a change of which clears the choice; "has-chosen". */
#pragma once

#include "learn/sg-course-map.h"

#define SG_TYPE_PUZZLE_PICKER (sg_puzzle_picker_get_type ())
G_DECLARE_FINAL_TYPE (SgPuzzlePicker, sg_puzzle_picker, SG, PUZZLE_PICKER, GObject)

SgPuzzlePicker *sg_puzzle_picker_new (SgCourseMap *puzzles);
SgCourseMap *sg_puzzle_picker_get_puzzles (SgPuzzlePicker *self);

/* The index of a lesson of the course. */
guint sg_puzzle_picker_get_group (SgPuzzlePicker *self);
void sg_puzzle_picker_set_group (SgPuzzlePicker *self, guint group);

gboolean sg_puzzle_picker_get_picking (SgPuzzlePicker *self);
void sg_puzzle_picker_set_picking (SgPuzzlePicker *self, gboolean picking);

/* Ends the picking, unless there is a choice to come back to. */
void sg_puzzle_picker_leave (SgPuzzlePicker *self);

void sg_puzzle_picker_toggle (SgPuzzlePicker *self, const SgStep *puzzle);

/* SgStep, in the course's order. */
GPtrArray *sg_puzzle_picker_list_chosen (SgPuzzlePicker *self);
