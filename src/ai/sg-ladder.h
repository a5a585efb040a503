/* The twelve opponents, as rungs counted from 1, the gentlest. */
#pragma once

#include <glib.h>

enum
{
  SG_N_RUNGS = 12,
  /* Flags, and older files and setups, name five of the rungs as levels. */
  SG_N_LEVELS = 5
};

/* For where a level is read. It is from 1 to SG_N_LEVELS. */
guint sg_level_to_rung (guint level);

/* The value is the step that an even match takes. */
typedef enum
{
  SG_SHOWING_LOST = -1,
  SG_SHOWING_DRAWN = 0,
  SG_SHOWING_WON = 1,
} SgShowing;

/* The rung of an even match's next game, after the person's showing against `rung`. Each win is
 * paid for by a step up and each loss by a step down, so the two stay about equal in number. */
guint sg_even_match_next (guint rung, SgShowing showing);
