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
  /* The board's answer to a wrong try has given the right one away. */
  SG_HELP_DRAWN = 1 << 2,
  /* An earlier attempt of the same day had one of those. */
  SG_HELP_EARLIER = 1 << 3,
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

/* Ends an item, and is followed by where on the path it was met: a station's id, "/" and a slot. */
#define SG_ITEM_END '|'

/* An attempt as the log has it. */
typedef struct
{
  SgKind kind;
  char *item;
  /* NULL if it was not met at a station. */
  char *station;
  guint slot;
  /* In seconds since 1970; 0 for an earlier release's progress. */
  gint64 time;
  SgOutcome outcome;
  /* Whether it had a wrong answer, or help of its own. */
  gboolean failed;
  /* As in SgAttempt, or empty. sg_player_list_practice() does not read them. */
  char *tries;
  /* It gives their order. */
  gint64 stamp;
} SgPastAttempt;
