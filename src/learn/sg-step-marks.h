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
} SgStepMarks;

SgStepMarks sg_step_find_marks (const SgStepJudge *judge, SgTurn *turn);

/* What to tap next on the board, or SG_NOWHERE if the next thing is a button. */
SgSpot sg_step_find_next_tap (const SgStepJudge *judge, SgTurn *turn);

/* Adds the marks to the turn's scene, or makes the setup's. */
void sg_scene_add_step (SgScene *scene, const SgStepJudge *judge, SgTurn *turn);
