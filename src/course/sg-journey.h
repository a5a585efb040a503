/* The path from the first move to the last animal, as data. Its format is in docs/lessons.md. */
#pragma once

#include "course/sg-course.h"
#include "course/sg-drill.h"

typedef enum
{
  SG_STATION_LESSON,
  SG_STATION_DRILL,
  SG_STATION_PUZZLES,
  SG_STATION_ANIMAL,
  /* Try Again, which no file can name. */
  SG_STATION_AGAIN,
} SgStationKind;

enum
{
  /* Of a station that is no lesson. */
  SG_STATION_MOST_TASKS = 5
};

typedef struct
{
  /* Counted from 1. It is also the rung of the stage's animal. */
  guint stage;
  SgStationKind kind;
  /* Attempts are stored under it. */
  const char *id;
  /* Its steps or tasks; for an animal, the stones that each side has. */
  guint size;
  /* Each is for one kind. */
  const SgLesson *lesson;
  SgSkill skill;
} SgStation;

#define SG_TYPE_JOURNEY (sg_journey_get_type ())
G_DECLARE_FINAL_TYPE (SgJourney, sg_journey, SG, JOURNEY, GObject)

/* An error names the line and the cause. */
SgJourney *sg_journey_parse (const char *tsv, SgCourse *lessons, GError **error);

/* The built-in one. */
SgJourney *sg_journey_new (SgCourse *lessons);

guint sg_journey_get_n_stations (SgJourney *self);
const SgStation *sg_journey_get_station (SgJourney *self, guint index);

/* By its id, which may be that of Try Again. NULL if there is none. */
const SgStation *sg_journey_find (SgJourney *self, const char *id);

/* It has no stage, and as many tasks as are due. */
extern const SgStation sg_again_station;

/* Its name in the file, such as "drill". */
const char *sg_station_kind_to_name (SgStationKind kind);

/* Still to be translated. An animal has none. */
const char *sg_station_get_msgid (const SgStation *self);

/* Translated. */
const char *sg_station_get_title (const SgStation *self);
