/* A game to cut out: the board, the 18 tiles with backs that fold behind them, and five stones for
 * each of four players. Its scale is the same on A4 and on Letter. */
#pragma once

#include "paint/sg-geometry.h"
#include "paper/sg-paper.h"

typedef enum
{
  /* The board is on one page. */
  SG_CUT_OUT_SMALL,
  /* It is on two, which join down its middle. */
  SG_CUT_OUT_LARGE
} SgCutOutSize;

SgPaper *sg_cut_out_new (SgCutOutSize size);

typedef struct
{
  guint page;
  SgVec centre;
} SgPageSpot;

/* Where everything lies. */
typedef struct
{
  /* A tile's width. */
  double unit;
  /* The board's centre, on the pages of its left and right halves. */
  SgPageSpot halves[2];
  SgPageSpot tiles[SG_N_TILES];
  /* The first of each colour's row. */
  SgPageSpot stones[SG_N_COLOURS];
} SgCutOutPlan;

SgCutOutPlan sg_cut_out_plan (SgCutOutSize size, SgArea area);
