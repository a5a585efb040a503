/* Drills: small exercises made from a seed, each proved by the engine. */
#pragma once

#include "course/sg-lesson.h"

typedef enum
{
  /* Where does this path end? */
  SG_SKILL_FOLLOW,
  /* Turn the tile to reach the ring. */
  SG_SKILL_TURN,
  /* Find the place and the rotation that reach the ring. */
  SG_SKILL_PLACE,
  SG_N_SKILLS
} SgSkill;

enum
{
  SG_DRILL_LEVELS = 10
};

typedef struct
{
  /* Before the tile is laid. South is to move, and has one stone. */
  SgPosition position;
  /* It ends on the ring, an empty square. To TURN and PLACE there may be other right answers. */
  SgMove solution;
  /* What is shown on the solution's place at first. FOLLOW: the solution's face. TURN: a rotation
   * that misses the ring. PLACE: SG_FACE_DOWN, as the tile is still in hand. */
  SgFace laid;
} SgDrill;

/* The same arguments always give the same drill. `level` is from 1 to SG_DRILL_LEVELS. */
SgDrill sg_drill_generate (SgSkill skill, guint level, guint64 seed);

/* The share of the paths that the learner can make which lead back to the start. */
double sg_drill_measure_temptation (const SgDrill *self);

/* Makes an empty step into that drill. */
void sg_step_fill_drill (SgStep *self, SgSkill skill, guint level, guint64 seed);

/* How hard a level is, on the scale of sg_puzzle_get_difficulty(). */
double sg_drill_get_difficulty (guint level);

/* The name under which a skill is stored, such as "follow". */
const char *sg_skill_to_name (SgSkill skill);

/* Its title, before and after translation. */
const char *sg_skill_get_msgid (SgSkill skill);
const char *sg_skill_get_title (SgSkill skill);
