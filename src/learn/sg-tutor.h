/* Runs one step of the course at a time, on a game or a setup of its own, under the real rules.
 *
 * Signals: "opened" when a step begins or begins again; "moved" as a game's; "changed" after
 * either, and after anything else that the learner does. */
#pragma once

#include "game/sg-setup.h"
#include "learn/sg-course.h"
#include "play/sg-hint.h"

typedef enum
{
  SG_TUTOR_ASKING,
  /* A legal move missed the goal. It stays on the board until the learner tries again. */
  SG_TUTOR_MISSED,
  /* A scripted move is due; sg_tutor_proceed() plays it. */
  SG_TUTOR_WAITING,
  SG_TUTOR_DONE,
} SgTutorState;

/* What the tutor wants drawn over the position. */
typedef struct
{
  SgSpotSet rings;
  /* The spots that were tapped rightly, and the one that was not. */
  SgSpotSet found;
  SgSpot wrong;
  SgSpot arrow;
  /* As much of a path as is given away. It has no crossings if none is. */
  SgRoute guide;
} SgTutorMarks;

#define SG_TYPE_TUTOR (sg_tutor_get_type ())
G_DECLARE_FINAL_TYPE (SgTutor, sg_tutor, SG, TUTOR, GObject)

/* It starts at the course's first step. */
SgTutor *sg_tutor_new (SgCourse *course);

void sg_tutor_open (SgTutor *self, const SgStep *step);

const SgStep *sg_tutor_get_step (SgTutor *self);
const SgGoal *sg_tutor_get_goal (SgTutor *self);
SgTutorState sg_tutor_get_state (SgTutor *self);
SgTutorMarks sg_tutor_get_marks (SgTutor *self);

/* A step has one or the other. */
SgTurn *sg_tutor_get_turn (SgTutor *self);
SgSetup *sg_tutor_get_setup (SgTutor *self);

/* Whether the learner is to use the turn now: to make a move, or try a forbidden one. */
gboolean sg_tutor_wants_move (SgTutor *self);

/* Whether the learner's last action was a mistake. */
gboolean sg_tutor_is_correcting (SgTutor *self);

/* The praise, the mistake's name or what to do next, in the current language; or NULL. */
char *sg_tutor_dup_feedback (SgTutor *self);

void sg_tutor_tap (SgTutor *self, SgSpot spot);

/* Call this when the last move has been seen. It plays the scripted move that is due, if any. */
void sg_tutor_proceed (SgTutor *self);

/* In a puzzle, gives the next part of a hint. */
gboolean sg_tutor_can_hint (SgTutor *self);
void sg_tutor_hint (SgTutor *self);

void sg_tutor_try_again (SgTutor *self);

/* Plays the answer from the start of the step. */
void sg_tutor_show_me (SgTutor *self);

/* Back (-1) is always open. Next (1) opens once the step has been done, now or earlier, and always
 * in puzzles. */
gboolean sg_tutor_can_go (SgTutor *self, int direction);
void sg_tutor_go (SgTutor *self, int direction);
