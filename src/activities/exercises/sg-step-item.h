/* An exercise in a list, with one learner's progress.
 *
 * Properties: "done"; its number and star as "text"; and a "sentence". */
#pragma once

#include "learn/sg-progress.h"

#define SG_TYPE_STEP_ITEM (sg_step_item_get_type ())
G_DECLARE_FINAL_TYPE (SgStepItem, sg_step_item, SG, STEP_ITEM, GObject)

/* The step's course must outlive it. */
SgStepItem *sg_step_item_new (const SgStep *step, SgProgress *progress);

const SgStep *sg_step_item_get_step (SgStepItem *self);
