/* What waits at the station Try Again. It follows from a player's attempts.
 *
 * A puzzle that was missed or shown is due at once, and so is what was overlooked in a game. Missed
 * again at the station, it rests until the next day. Once solved, it comes back three days later,
 * and after that it is gone. */
#pragma once

#include "course/sg-course.h"
#include "player/sg-player.h"

typedef struct
{
  SgKind kind;
  char *item;
  /* Whether it has been solved, and comes back once more. */
  gboolean is_solved;
} SgRepeat;

/* SgRepeat: the first few that are due, the oldest first. `attempts` are from
 * sg_player_list_practice(). */
GArray *sg_repeats_list (const GArray *attempts, SgCourse *puzzles);

/* Whether the player has been at the station today. */
gboolean sg_repeats_were_tried_today (const GArray *attempts);
