/* What is chosen on the page for paper.
 *
 * Signal: "changed".
 * Properties: "kind", an SgPaperKind, and "kind-name"; "language"; "board-size", an SgCutOutSize;
 * the drills' "skill" and "level"; "set", a set's number; "can-print". */
#pragma once

#include "activities/print/sg-puzzle-picker.h"
#include "course/sg-drill.h"
#include "learn/sg-sets.h"
#include "paper/sg-paper.h"

typedef enum
{
  SG_PAPER_RULES,
  SG_PAPER_GAME,
  SG_PAPER_PUZZLES,
  SG_PAPER_DRILLS,
  SG_PAPER_EXERCISES,
  SG_N_PAPER_KINDS
} SgPaperKind;

#define SG_TYPE_PRINT_ORDER (sg_print_order_get_type ())
G_DECLARE_FINAL_TYPE (SgPrintOrder, sg_print_order, SG, PRINT_ORDER, GObject)

SgPrintOrder *sg_print_order_new (SgCourse *puzzles, SgSets *sets);

SgPuzzlePicker *sg_print_order_get_picker (SgPrintOrder *self);

/* The drills stay the same until this is called, so that a second printing matches the first. */
void sg_print_order_renew_drills (SgPrintOrder *self);

/* These are in the chosen language, and NULL if there is nothing to print. The second begins as the
 * first would for that kind, and is quick. Until puzzles are chosen, it shows the first few. */
SgPaper *sg_print_order_make (SgPrintOrder *self);
SgPaper *sg_print_order_make_sample (SgPrintOrder *self, SgPaperKind kind);
