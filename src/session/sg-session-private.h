/* What the session's two files share. */
#pragma once

#include "session/sg-session.h"

struct _SgSession
{
  GObject parent_instance;

  GSettings *settings;
  SgNotice *notice;

  SgSetup *setup;
  SgLibrary *library;
  SgController *play;
  /* The game that waits to take the place of one that could not be kept. */
  SgGame *waiting;

  /* The tutorial's own game, which leaves the other untouched. */
  SgLibrary *practice_library;
  SgController *practice;
  SgTutor *lesson_tutor;
  SgTutor *puzzle_tutor;
  SgPuzzlePicker *picker;

  SgPositionEditor *editor;
  /* Only while its page is shown. */
  SgReview *review;

  SgPageId page;
  SgPageId previous_page;
};

/* Opens both libraries, and makes their controllers. */
void sg_session_init_games (SgSession *self, const char *folder);

void sg_session_resume_game (SgSession *self);
void sg_session_prepare_practice (SgSession *self);
