/* What the animals say. Each has a voice of its own, and none pleads, hurries, teases or scolds. */
#pragma once

#include <glib.h>

typedef enum
{
  /* At the start of a game. */
  SG_LINE_GREETING,
  /* A word about itself, which is true at any moment of a game. */
  SG_LINE_TAPPED,
  /* The child has made a long run. */
  SG_LINE_YOUR_RUN,
  /* The child has just closed the animal's path. */
  SG_LINE_YOUR_BLOCK,
  /* The animal has made a long run. */
  SG_LINE_MY_RUN,
  SG_LINE_YOU_WON,
  /* Very short, to leave room for a sentence about what the child did well. */
  SG_LINE_I_WON,
  SG_N_LINES
} SgLine;

/* One short sentence, translated. `rung` counts from 1. */
const char *sg_words_animal (guint rung, SgLine line);
