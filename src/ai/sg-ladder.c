/* The rungs that are levels, and the way of an even match. */
#include "ai/sg-ladder.h"

static const guint level_rungs[SG_N_LEVELS] = { 1, 3, 5, 8, SG_N_RUNGS };

guint
sg_level_to_rung (guint level)
{
  g_return_val_if_fail (level >= 1 && level <= SG_N_LEVELS, 1);
  return level_rungs[level - 1];
}

guint
sg_even_match_next (guint rung, SgShowing showing)
{
  return CLAMP ((int) rung + showing, 1, SG_N_RUNGS);
}
