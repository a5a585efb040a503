/* What the explainer's files share. */
#pragma once

#include "pen/sg-pen.h"
#include "pen/sg-scratch.h"

/* What Undo goes back to. */
typedef struct
{
  char *marks;
  gboolean kept;
  SgScratch scratch;
} SgMoment;

struct _SgPen
{
  GObject parent_instance;

  /* The board's own scene, if one is shown, and the move that it belongs to. */
  gboolean has_board;
  SgScene scene;
  GNode *node;

  SgTool tool;
  SgDrawing *drawing;
  /* SgMoment, oldest first. */
  GArray *history;

  gboolean scratching;
  SgScratch scratch;
  SgScene cover;
  /* The board's own drawing and history, meanwhile. */
  SgDrawing *drawing_aside;
  GArray *history_aside;

  /* The drag, if one is under way: where it began and is, and the box around all of it. */
  gboolean dragging;
  SgVec start;
  SgVec finger;
  SgVec least;
  SgVec most;
  /* What it carries, or SG_NOWHERE. */
  SgSpot piece;
  /* What it draws, or an arrow that a tap has begun; or NULL. */
  SgFigure *draft;
  /* What is left by its eraser so far, or NULL. */
  SgDrawing *rubbed;

  /* The SgArcs of the last frame. */
  GArray *ink;
};

/* A change is made between these two. The second takes the moment, and says whether to record it.
 */
SgMoment sg_pen_begin_change (SgPen *self);
void sg_pen_end_change (SgPen *self, SgMoment *before, gboolean changed);

/* Ends a drag or a begun arrow, with no effect. */
void sg_pen_drop_gesture (SgPen *self);

void sg_pen_report (SgPen *self);
