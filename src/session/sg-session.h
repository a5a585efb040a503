/* Everything that the program knows while it runs, and which page shows it. No widget holds state,
 * so a change of language simply builds the page again. The session outlives every widget.
 *
 * Signals: "page-changed" and "language-changed". */
#pragma once

#include "analysis/sg-position-editor.h"
#include "analysis/sg-review.h"
#include "game/sg-setup.h"
#include "learn/sg-tutor.h"
#include "play/sg-controller.h"

typedef enum
{
  SG_PAGE_WELCOME,
  SG_PAGE_SETUP,
  SG_PAGE_PLAY,
  SG_PAGE_LEARN,
  SG_PAGE_LESSON,
  SG_PAGE_PRACTICE,
  SG_PAGE_PUZZLES,
  SG_PAGE_PUZZLE,
  SG_PAGE_REVIEW,
  SG_PAGE_EDITOR,
  SG_N_PAGES
} SgPage;

#define SG_TYPE_SESSION (sg_session_get_type ())
G_DECLARE_FINAL_TYPE (SgSession, sg_session, SG, SESSION, GObject)

/* The fields are for reading. */
struct _SgSession
{
  GObject parent_instance;

  GSettings *settings;
  SgController *table;
  /* The tutorial's own game, which leaves the other untouched. */
  SgController *practice;
  SgSetup *setup;
  SgCourse *course;
  SgTutor *tutor;
  SgCourse *puzzles;
  SgTutor *puzzle_tutor;
  SgPositionEditor *draft;
  /* Only while its page is shown. */
  SgReview *review;

  SgPage page;
  /* The page that was shown before. From a game, Back returns to it. */
  SgPage previous_page;
};

SgSession *sg_session_new (void);

/* Brings back the latest unfinished game, and the page on which the player was. */
void sg_session_restore (SgSession *self);

/* Shows a page, unless it is the game's and the table is empty, or a review and no game is shown.
 * The practice game is taken up, or begun anew if it has ended. */
void sg_session_show (SgSession *self, SgPage page);

/* SG_N_PAGES if no page has the name. */
SgPage sg_page_from_name (const char *name);

SgPage sg_session_get_back_page (SgSession *self);

/* The table whose game the page shows, or NULL. */
SgController *sg_session_get_shown_table (SgSession *self);

static inline gboolean
sg_page_is_game (SgPage page)
{
  return page == SG_PAGE_PLAY || page == SG_PAGE_PRACTICE;
}

/* Opens the lesson step about a refusal, with the way back to the game. */
void sg_session_explain (SgSession *self, SgReason reason);

/* Starts a game from the editor's position on its page, and otherwise from the setup, which is
 * remembered for next time. */
SgGame *sg_session_start_game (SgSession *self);

/* Switches the language, and remembers it for later runs if `remember` is set. */
void sg_session_set_language (SgSession *self, const char *code, gboolean remember);
