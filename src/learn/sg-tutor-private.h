/* What the tutor's files share. */
#pragma once

#include "learn/sg-attempt-log.h"
#include "learn/sg-tutor.h"

struct _SgTutor
{
  GObject parent_instance;

  SgStepSource *source;
  SgController *controller;
  SgStepJudge judge;

  /* All that the learner has done since the step was opened. */
  SgAttemptLog log;

  /* Still to be translated, and said until the learner acts: the praise of the step that has led
   * into this one, or the invitation after Show Me. Either may be NULL. */
  const char *last_praise;
  const char *invitation;
  /* The instruction after the last action, and whether it was new then. */
  const char *instruction;
  gboolean instructs;

  gboolean from_game;
  gboolean bilingual;
};

/* Whether the next step, or the game, follows this one by itself. */
gboolean sg_tutor_flows_on (SgTutor *self);

gboolean sg_tutor_can_go_on (SgTutor *self);

/* What a screen reader says after an action. */
char *sg_tutor_describe (SgTutor *self, gboolean began);

void sg_tutor_add_properties (SgTutorClass *klass);
