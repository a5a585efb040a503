/* What a tool is making and has not yet finished: a figure, an eraser's stroke or a piece's move.
 * It leaves the drawing alone, so it can be dropped with no effect. */
#pragma once

#include "paint/sg-scene.h"
#include "pen/sg-drawing.h"

typedef enum
{
  /* No tool: the board is played on, or the scratch copy's pieces are moved. */
  SG_TOOL_HAND,
  SG_TOOL_PEN,
  SG_TOOL_ARROW,
  SG_TOOL_RING,
  SG_TOOL_ERASER,
  SG_N_TOOLS
} SgTool;

/* Start with `scene` set, `piece` at SG_NOWHERE, and the rest zeroed. */
typedef struct
{
  SgTool tool;
  /* Figures snap to its spots. It is not held. */
  const SgScene *scene;

  /* What is being drawn, and what the eraser has left so far. Either may be NULL, or be stolen. */
  SgFigure *figure;
  SgDrawing *rubbed;
  /* The piece of the scratch copy that is being dragged, or SG_NOWHERE. */
  SgSpot piece;

  /* The drag, if one is under way: where it began and is, and the box around all of it. */
  gboolean dragging;
  SgVec start;
  SgVec finger;
  SgVec least;
  SgVec most;
} SgDraft;

/* Keeps the tool and the scene. */
void sg_draft_clear (SgDraft *self);

/* For a tool that draws. Returns whether the figure is finished: an arrow takes two taps. */
gboolean sg_draft_tap (SgDraft *self, SgVec at);

void sg_draft_begin (SgDraft *self, const SgDrawing *drawing, SgVec at);
void sg_draft_move (SgDraft *self, const SgDrawing *drawing, SgVec at);

/* Appends the SgArcs of the drawing, as the draft would leave it. */
void sg_draft_add_ink (const SgDraft *self, const SgDrawing *drawing, GArray *ink);
