/* The players that a match can seat, and a game between two kinds of them. */
#pragma once

#include "sg-match.h"

typedef enum
{
  SG_CONTENDER_RANDOM,
  /* A child who is shown where each stone can go. It takes any stone that can move, then any of its
   * ends that gains a row, or any end if none does, and then any way there. */
  SG_CONTENDER_BEGINNER,
  /* The same, but it takes the stone's farthest end. */
  SG_CONTENDER_EAGER,
  SG_CONTENDER_DISTANCE,
  SG_CONTENDER_COMPUTER,
} SgContenderKind;

typedef struct
{
  SgContenderKind kind;
  /* The distance player's depth, or the computer's rung. */
  guint grade;
  /* The computer's time for a move, on sg_thread_time(); 0 for its work budget. */
  guint time_ms;
  /* A sekizgen-cli to ask in place of this build, or NULL. It goes by the wall clock. */
  const char *program;
  /* What that program is given as --level. */
  guint level;
} SgContender;

/* Reads "random", "beginner", "eager", "depth4", "rung7", "level3", "level5@50" or
 * "level5@50:PROGRAM". The text must outlive the player. */
gboolean sg_contender_parse (const char *text, SgContender *player);

SgMove sg_contender_choose (const SgContender *self, const SgMatch *match, GRand *rand);

/* The processor time of this thread in microseconds, which other programs do not use up. */
gint64 sg_thread_time (void);

typedef struct
{
  /* One seat has the hero, and every other a rival. */
  SgContender hero;
  SgContender rival;
  guint n_players;
  guint n_stones;
  SgRules rules;
  guint64 seed;
} SgSeries;

/* In microseconds of sg_thread_time(). */
typedef struct
{
  guint n_moves;
  gint64 total;
  gint64 worst;
} SgEffort;

typedef struct
{
  /* The hero's share of the win. */
  double share;
  SgEffort hero;
  SgEffort rivals;
} SgOutcome;

/* Plays one game. Games in a row share an opening until the hero has had every seat. */
SgOutcome sg_series_play (const SgSeries *self, guint game);

void sg_effort_add (SgEffort *self, SgEffort more);
