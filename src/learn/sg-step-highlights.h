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

/* Whether what the board has drawn against a wrong try gives the answer away, in a step that does
 * not show its answers anyway. */
gboolean sg_step_is_given_away (const SgStepJudge *judge, SgTurn *turn);

/* A picture of a puzzle or an exercise, without its answer. */
void sg_scene_init_for_step (SgScene *scene, const SgStep *step);
