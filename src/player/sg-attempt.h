/* One attempt at a step, a drill, a puzzle or an exercise: from the learner's first action until it
 * is done, or another is opened. Try Again goes on with the same attempt. */
#pragma once

#include "store/sg-schema.h"

/* The numbers are stored. */
typedef enum
{
  SG_HELP_NONE = 0,
  SG_HELP_HINT = 1 << 0,
  SG_HELP_SHOW_ME = 1 << 1,
} SgHelp;

typedef struct
{
  SgOutcome outcome;
  SgHelp help;
  /* A line for each wrong try, as docs/store.md describes; or NULL. */
  const char *tries;

  /* These are 0 until it is first logged. */
  gint64 stamp;
  guint32 id;
} SgAttempt;
