/* How hard a task one player can do, from their attempts, and the tasks that fit.
 *
 * It is a weighted staircase: a miss takes the estimate down four times as far as a success takes
 * it up, so it settles where four tasks in five succeed, whatever makes a task hard for this
 * player. */
#pragma once

#include "course/sg-course.h"
#include "course/sg-drill.h"
#include "player/sg-player.h"

/* The drills' three skills, and then solving puzzles. */
#define SG_SKILL_PUZZLES SG_N_SKILLS

/* A plain value. Difficulty is counted in tiles to follow. */
typedef struct
{
  /* What all skills have in common, and how far each is from that. */
  double shared;
  double own[SG_N_SKILLS + 1];
  guint n_misses;
  /* Successes since the last miss. */
  guint n_in_a_row;
  /* The highest level that each skill has had; 0 until it is tried. */
  guint best_levels[SG_N_SKILLS + 1];
} SgAbility;

/* `attempts` are the player's, from sg_player_list_practice(). */
SgAbility sg_ability_estimate (SgPlayer *player, const GArray *attempts, SgCourse *puzzles);

/* From 1 to SG_DRILL_LEVELS. */
guint sg_ability_get_level (const SgAbility *self, SgSkill skill);

/* Today's puzzle. It follows from the date and from earlier days' attempts, so it stays all day. */
const SgStep *sg_ability_find_daily (SgPlayer *player, SgCourse *puzzles);

/* The puzzle that fits best now, other than today's. `is_repeat` says whether the player has met
 * it, which happens only when every new one is far too hard. */
const SgStep *sg_ability_choose_puzzle (SgPlayer *player, SgCourse *puzzles, gboolean *is_repeat);
