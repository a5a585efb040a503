/* A lesson, as read from its file. The format is described in docs/lessons.md. All text is kept
 * in English, and translated when it is shown. */
#pragma once

#include "course/sg-goal.h"
#include "game/sg-setup.h"

typedef struct SgLesson SgLesson;

typedef struct
{
  const SgLesson *lesson;
  guint index;
  char *id;

  char *text;
  /* Said after a mistake. May be NULL. */
  char *hint;
  char *praise;

  /* Steps that make a choice in the setup have no position. */
  SgPosition position;
  guint64 seed;
  /* Moves (SgMove) that were played before the step begins. */
  GArray *history;

  /* How much the board helps: an arrow at what to tap next, and the marks of possible moves. */
  gboolean arrow;
  gboolean assist;
  SgSpotSet rings;

  /* The printed rules that it teaches, and the codes of the refusals that it explains. */
  GStrv teaches;
  GStrv explains;

  /* One SgGoal, or for an exchange moves and replies in turn. */
  GArray *goals;
} SgStep;

struct SgLesson
{
  /* Counted from 1, by the course. */
  guint number;
  char *id;
  char *title;
  char *summary;
  gboolean offers_game;
  /* SgStep */
  GPtrArray *steps;
};

/* An empty lesson, and an empty step at its end, for the caller to fill. */
SgLesson *sg_lesson_new (void);
SgStep *sg_lesson_add_step (SgLesson *self);

void sg_lesson_free (SgLesson *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgLesson, sg_lesson_free)

static inline const SgStep *
sg_lesson_get_step (const SgLesson *self, guint index)
{
  return self->steps->pdata[index];
}

static inline const SgGoal *
sg_step_get_goal (const SgStep *self, guint index)
{
  return &g_array_index (self->goals, SgGoal, index);
}

/* "lesson/step": the name under which progress is stored. */
char *sg_step_dup_id (const SgStep *self);

/* What a step begins with: a setup if its goal is a choice, and otherwise a game after its history.
 */
SgGame *sg_step_new_game (const SgStep *self);
SgSetup *sg_step_new_setup (const SgStep *self);
