/* Something to learn from: a lesson, drills, a puzzle, the practice game or the exercises. */
#pragma once

#include "session/sg-session.h"

typedef enum
{
  SG_STATION_LESSON,
  SG_STATION_DRILLS,
  SG_STATION_PUZZLE,
  SG_STATION_PRACTICE,
  SG_STATION_EXERCISES,
} SgStationKind;

typedef struct
{
  SgStationKind kind;
  /* NULL for drills and for the practice game. */
  const SgStep *step;
  SgSkill skill;
} SgStation;

/* The one best thing to do next: the first game to its end, each lesson, today's puzzle, and then
 * the weakest skill's drills. */
SgStation sg_station_find_next (SgSession *session);

/* Translated. */
const char *sg_station_get_title (const SgStation *self);

void sg_station_open (const SgStation *self, SgSession *session);
void sg_station_open_next (SgSession *session);
