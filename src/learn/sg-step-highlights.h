/* What a step draws on the board. `turn` is NULL where the step has a setup. */
#pragma once

#include "learn/sg-step-judge.h"
#include "paint/sg-scene.h"
#include "play/sg-turn.h"

typedef struct
{
  SgSpotSet rings;
  SgSpot arrow;
  /* As much of a path as is given away. It has no crossings if none is. */
  SgRoute path;
} SgStepHighlights;

SgStepHighlights sg_step_find_highlights (const SgStepJudge *judge, SgTurn *turn);

/* The next gesture towards the goal. It has no kind if the next thing is a button. */
SgGesture sg_step_find_gesture (const SgStepJudge *judge, SgTurn *turn);

/* Adds the highlights to the turn's scene, or makes the setup's. */
void sg_scene_add_step (SgScene *scene, const SgStepJudge *judge, SgTurn *turn);

/* A picture that stands for the step, with its answer unless it is a puzzle or an exercise. Returns
 * the spots that matter in it. */
SgSpotSet sg_scene_init_for_step (SgScene *scene, const SgStep *step);
