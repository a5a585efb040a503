/* A lesson, as read from its file. The format is described in docs/lessons.md. Text is kept in
 * English, and translated when it is shown; but a set of exercises keeps its author's own words. */
#pragma once

#include "course/sg-goal.h"
#include "game/sg-setup.h"

typedef struct SgLesson SgLesson;

typedef enum
{
  /* Staged moves of one game, which the learner then plays on. */
  SG_GROUP_FIRST_GAME,
  SG_GROUP_RULES,
  SG_GROUP_MORE,
  /* No lesson's file can name these. */
  SG_GROUP_PUZZLES,
  SG_GROUP_DRILLS,
  /* A set's file names this. */
  SG_GROUP_EXERCISES,
} SgGroup;

/* What a set may hold. Text is counted in characters. */
enum
{
  SG_SET_MOST_BYTES = 1024 * 1024,
  SG_SET_MOST_EXERCISES = 50,
  SG_SET_LONGEST_TITLE = 60,
  SG_SET_LONGEST_TEXT = 300,
  SG_SET_LONGEST_HISTORY = 200,
  SG_SET_MOST_VERSIONS = 64
};

typedef struct
{
  const SgLesson *lesson;
  guint index;
  char *id;

  /* An exercise may have no text and no praise: use the getters below. */
  char *text;
  /* Takes the text's place once the tile lies as it should. May be NULL. */
  char *then;
  /* Said after a mistake. May be NULL. */
  char *hint;
  char *praise;

  /* Steps that make a choice in the setup have no position. */
  SgPosition position;
  guint64 seed;
  /* Moves (SgMove) that were played before the step begins. */
  GArray *history;
  /* Whether it is the last step's game, and so begins by itself. */
  gboolean continues;
  /* The half-move that is made for the learner, and whether the board shows it as refused. */
  SgMove laid;
  gboolean tried;

  /* How much the board helps: an arrow at what to tap next, a hand that makes the gesture, and the
   * highlights of possible moves. */
  gboolean arrow;
  gboolean hand;
  gboolean assist;
  SgSpotSet rings;

  /* The printed rules that it teaches, and the codes of the refusals that it explains. */
  GStrv teaches;
  GStrv explains;
  /* The ids of steps of earlier releases that taught the same. May be NULL. */
  GStrv replaces;

  /* Of a shipped puzzle: how many tiles the winner's stones cross on the way. */
  guint n_tiles;

  /* One SgGoal, or for an exchange moves and replies in turn. */
  GArray *goals;
} SgStep;

struct SgLesson
{
  /* Counted from 1, by the course. */
  guint number;
  char *id;
  char *title;
  SgGroup group;
  /* SgStep */
  GPtrArray *steps;
  /* A GStrv for each released step that only repeated this lesson: the ids under which its star may
   * be stored. */
  GPtrArray *cut;
  /* Whether its steps are chosen for one learner, each as its turn comes. */
  gboolean is_round;
  /* Only a set has these: a digest of each of its states, ending with the present one, and whether
   * its file did not name that one, as after a change in a text editor. */
  GStrv versions;
  gboolean retyped;
};

/* An empty lesson, and an empty step at its end, for the caller to fill. */
SgLesson *sg_lesson_new (void);
SgStep *sg_lesson_add_step (SgLesson *self);

/* Empties a step in place, for the caller to fill again. */
void sg_step_reset (SgStep *self);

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

static inline gboolean
sg_step_is_last (const SgStep *self)
{
  return self->index + 1 == self->lesson->steps->len;
}

/* Whether its steps stand alone and go by their numbers, as puzzles and exercises do. */
static inline gboolean
sg_lesson_is_collection (const SgLesson *self)
{
  return (self->group == SG_GROUP_PUZZLES && !self->is_round) || self->group == SG_GROUP_EXERCISES;
}

static inline gboolean
sg_step_has_hint (const SgStep *self)
{
  return (self->lesson->group == SG_GROUP_PUZZLES || self->lesson->group == SG_GROUP_EXERCISES)
         && sg_step_get_goal (self, 0)->kind != SG_GOAL_PREDICT;
}

/* Plain text, ready to be shown. An author's own words never go through gettext. */
const char *sg_lesson_get_title (const SgLesson *self);
const char *sg_step_get_question (const SgStep *self);
const char *sg_step_get_praise (const SgStep *self);

/* The question before its translation, and the translation of anything said in the step. */
const char *sg_step_get_text (const SgStep *self);
const char *sg_step_translate (const SgStep *self, const char *text);

/* Its name in a lesson's file, such as "first-game". */
const char *sg_group_to_name (SgGroup group);

/* "lesson/step": the name under which progress is stored. */
char *sg_step_dup_id (const SgStep *self);

/* Whether progress that was stored under `id` counts for the step. */
gboolean sg_step_answers_to (const SgStep *self, const char *id);

/* What a step begins with: a setup if its goal is a choice, and otherwise a game after its history.
 */
SgGame *sg_step_new_game (const SgStep *self);
SgSetup *sg_step_new_setup (const SgStep *self);
