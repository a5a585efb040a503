/* Everything that the program knows while it runs, and which page shows it. No widget holds state,
 * so any page can be destroyed and built again, as it is when the language changes.
 *
 * Signals: "page-changed"; "language-changed"; "failed", with a heading and a cause to be read;
 * "discard-asked", with the reason, when a new game waits for sg_session_confirm_discard(). */
#pragma once

#include "analysis/sg-position-editor.h"
#include "analysis/sg-review.h"
#include "learn/sg-puzzle-picker.h"
#include "learn/sg-tutor.h"
#include "session/sg-notice.h"
#include "session/sg-page-id.h"

#define SG_TYPE_SESSION (sg_session_get_type ())
G_DECLARE_FINAL_TYPE (SgSession, sg_session, SG, SESSION, GObject)

/* Games are saved in `folder`. It switches to the language in the settings. */
SgSession *sg_session_new (GSettings *settings, const char *folder);

/* Brings back the latest unfinished game, and the page on which the player was. */
void sg_session_restore (SgSession *self);

/* Switches the language, and remembers it for later runs if `remember` is set. */
void sg_session_set_language (SgSession *self, const char *code, gboolean remember);

/* Fixes the shuffles and the computer's play. */
void sg_session_set_seed (SgSession *self, guint64 seed);

GSettings *sg_session_get_settings (SgSession *self);
SgNotice *sg_session_get_notice (SgSession *self);
SgSetup *sg_session_get_setup (SgSession *self);
SgPositionEditor *sg_session_get_editor (SgSession *self);
SgCourseMap *sg_session_get_lessons (SgSession *self);
SgCourseMap *sg_session_get_puzzles (SgSession *self);
SgPuzzlePicker *sg_session_get_puzzle_picker (SgSession *self);

/* Pages */

SgPageId sg_session_get_page (SgSession *self);
SgPageId sg_session_get_back_page (SgSession *self);

/* What the page shows. Each is NULL on a page that has no such thing. */
SgController *sg_session_get_controller (SgSession *self);
SgTutor *sg_session_get_tutor (SgSession *self);
SgReview *sg_session_get_review (SgSession *self);

/* Shows a page, unless it is the game's and there is none, or a review and no game is shown. The
 * practice game is taken up, or begun anew if it has ended. */
void sg_session_show (SgSession *self, SgPageId page);
void sg_session_go_back (SgSession *self);

void sg_session_open_lesson (SgSession *self, const SgStep *step);
void sg_session_open_puzzle (SgSession *self, const SgStep *puzzle);

/* Opens the step about the shown game's refusal, with the way back to the game. */
void sg_session_explain_refusal (SgSession *self);

/* Brings the next side to the bottom of the board. */
void sg_session_turn_board (SgSession *self);

/* Of lessons and puzzles alike. */
void sg_session_reset_progress (SgSession *self);

/* Games, in sg-session-games.c */

/* Whether there is a game to go on with, other than the practice game. */
gboolean sg_session_can_continue (SgSession *self);

/* Shows a game in place of the open one. An unfinished one is kept, and the player is told. */
void sg_session_play (SgSession *self, SgGame *game);
void sg_session_confirm_discard (SgSession *self);

/* The same for a position with a person in every seat, and for a file. If that is refused, the open
 * game stays as it was. */
void sg_session_play_position (SgSession *self, const SgPosition *position);
void sg_session_open_file (SgSession *self, GFile *file);

/* Plays from the editor's position on its page, and otherwise from the setup, which is remembered
 * for next time. */
void sg_session_start (SgSession *self);

/* The shown game's players and start, newly shuffled. */
void sg_session_play_again (SgSession *self);

/* Plays on from just before the review's selected move. The reviewed game is kept with all its
 * moves; the practice game is only wound back. */
void sg_session_retry_reviewed (SgSession *self);

/* The shown game, or a new one from the editor's position. */
SgGame *sg_session_dup_game_to_save (SgSession *self);
void sg_session_save_as (SgSession *self, SgGame *game, GFile *file);

/* The kept games, as sg_library_list_kept() gives them, and two actions on their numbers. */
GListModel *sg_session_list_kept (SgSession *self);
void sg_session_take_up (SgSession *self, guint number);
void sg_session_delete_kept (SgSession *self, guint number);
