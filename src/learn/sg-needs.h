/* What one pupil's attempts say that they need. docs/needs.md has the method, and how well it does.
 * `attempts` are those of sg_player_list_attempts(), and `game_mistakes` those of
 * sg_player_list_game_mistakes(). */
#pragma once

#include "learn/sg-logged-task.h"

/* How a task went, or several, from worst to best. */
typedef enum
{
  SG_MARK_NOT_BEGUN,
  /* It is not finished. */
  SG_MARK_TRIED,
  /* The board explains each wrong try, so several of those are help too. */
  SG_MARK_HELPED,
  SG_MARK_UNAIDED,
  SG_N_MARKS
} SgMark;

SgMark sg_past_attempt_get_mark (const SgPastAttempt *attempt);

/* A shape that needs no colour, and a few words, translated. */
const char *sg_mark_get_sign (SgMark mark);
const char *sg_mark_get_words (SgMark mark);

/* The task at which the pupil is stuck, or NULL. */
SgLoggedTask *sg_needs_find_obstacle (const GArray *attempts, SgSets *sets);

/* The rule that the pupil keeps breaking, as the refusal that states it; or SG_REASON_NONE.
 * `n_times` is set to the number of recent tasks, and turns of games, in which they broke it. */
SgReason sg_needs_find_rule (const GArray *attempts, const GArray *game_mistakes, guint *n_times);
