/* A step or a puzzle in a list, with one learner's progress.
 *
 * Properties: "done", "star", "current", "chosen" for a worksheet, and a puzzle's "text" and
 * "sentence". */
#pragma once

#include "learn/sg-progress.h"

#define SG_TYPE_STEP_ITEM (sg_step_item_get_type ())
G_DECLARE_FINAL_TYPE (SgStepItem, sg_step_item, SG, STEP_ITEM, GObject)

/* The step's course must outlive it. */
SgStepItem *sg_step_item_new (const SgStep *step, SgProgress *progress);

const SgStep *sg_step_item_get_step (SgStepItem *self);

gboolean sg_step_item_get_current (SgStepItem *self);
void sg_step_item_set_current (SgStepItem *self, gboolean current);

gboolean sg_step_item_get_chosen (SgStepItem *self);
void sg_step_item_set_chosen (SgStepItem *self, gboolean chosen);
