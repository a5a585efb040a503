/* Everything that the program knows while it runs, and which page shows it. No widget holds state,
 * so any page can be destroyed and built again, as it is when the language changes.
 *
 * Signals: "page-changed"; "language-changed"; "failed", with a heading and a cause to be read.
 * Properties: "bottom", the side at the bottom of the shown board; "opening", while a file is. */
#pragma once

#include "activities/classes/sg-class-table.h"
#include "activities/classes/sg-enrolment.h"
#include "activities/editor/sg-move-checker.h"
#include "activities/editor/sg-position-editor.h"
#include "activities/exercises/sg-exercise-editor.h"
#include "activities/games/sg-game-list.h"
#include "activities/print/sg-print-order.h"
#include "activities/puzzles/sg-puzzle-picker.h"
#include "activities/review/sg-review.h"
#include "learn/sg-drills.h"
#include "learn/sg-sets.h"
#include "learn/sg-tutor.h"
#include "pen/sg-pen.h"
#include "session/sg-backups.h"
#include "session/sg-notice.h"
#include "session/sg-page-id.h"

#define SG_TYPE_SESSION (sg_session_get_type ())
G_DECLARE_FINAL_TYPE (SgSession, sg_session, SG, SESSION, GObject)

/* It switches to the language in the settings, and takes into the store what lies beside it. */
SgSession *sg_session_new (GSettings *settings, SgStore *store);

/* Brings back the latest unfinished game, and the page on which the player was. Among several
 * players, it asks who is there. */
void sg_session_restore (SgSession *self);

/* Switches the language, and remembers it for later runs if `remember` is set. */
void sg_session_set_language (SgSession *self, const char *code, gboolean remember);

/* Fixes the shuffles, the drills and the computer's play. */
void sg_session_set_seed (SgSession *self, guint64 seed);

GSettings *sg_session_get_settings (SgSession *self);
SgStore *sg_session_get_store (SgSession *self);
SgBackups *sg_session_get_backups (SgSession *self);
SgLibrary *sg_session_get_library (SgSession *self);
SgNotice *sg_session_get_notice (SgSession *self);
SgSetup *sg_session_get_setup (SgSession *self);
SgStanding *sg_session_get_standing (SgSession *self);
SgPositionEditor *sg_session_get_editor (SgSession *self);
SgMoveChecker *sg_session_get_trial (SgSession *self);

/* Pages */

SgPageId sg_session_get_page (SgSession *self);
SgPageId sg_session_get_back_page (SgSession *self);

/* What the page shows. Each is NULL on a page that has no such thing. */
SgController *sg_session_get_controller (SgSession *self);
const SgPosition *sg_session_get_position (SgSession *self);
SgTutor *sg_session_get_tutor (SgSession *self);
SgReview *sg_session_get_review (SgSession *self);
SgGameList *sg_session_get_games (SgSession *self);

/* While a dialog covers the board, nobody but a person moves. */
void sg_session_set_covered (SgSession *self, gboolean covered);

/* Shows a page, unless it is the game's and there is none, or a review and no game is shown. The
 * practice game is taken up, or begun anew if it has ended. The editor opens on the board that is
 * left for it, or for the pages for teaching. */
void sg_session_show (SgSession *self, SgPageId page);
void sg_session_go_back (SgSession *self);

/* Brings the next side to the bottom of the board. */
void sg_session_turn_board (SgSession *self);

/* Players, in sg-session-players.c. The setup, the library, the standing and all progress are the
 * present player's, and are other objects after a change of player. */

SgRoster *sg_session_get_roster (SgSession *self);
SgPlayer *sg_session_get_player (SgSession *self);

/* Hands the board over, at the lesson, puzzle or half-made exercise that was on it, or else at the
 * start page. */
void sg_session_choose_player (SgSession *self, SgId id);

/* Whoever is removed goes to the bin. */
void sg_session_put_player (SgSession *self, const SgPlayerFields *fields);
void sg_session_remove_player (SgSession *self, SgId id);
void sg_session_restore_players (SgSession *self);

/* These are about the class at the board. */
void sg_session_rename_class (SgSession *self, const char *name);
void sg_session_remove_class (SgSession *self);

/* For quitting: writes everything, and makes an automatic copy. */
void sg_session_close (SgSession *self);

/* Classes, in sg-session-classes.c */

/* Each shows what was understood, or says why nothing was. An empty clipboard gives NULL. */
void sg_session_paste_class_list (SgSession *self, const char *text);
void sg_session_open_class_list (SgSession *self, GFile *file);

/* NULL but on the page that shows it. */
SgEnrolment *sg_session_get_enrolment (SgSession *self);
void sg_session_confirm_class_list (SgSession *self);

/* Of the class at the board, or without one, of everyone. */
SgClassTable *sg_session_make_class_table (SgSession *self);
void sg_session_save_class_table (SgSession *self, GFile *file);

/* Learning, in sg-session-learning.c */

SgCourseMap *sg_session_get_lessons (SgSession *self);
SgCourseMap *sg_session_get_puzzles (SgSession *self);
SgPuzzlePicker *sg_session_get_puzzle_picker (SgSession *self);
SgDrills *sg_session_get_drills (SgSession *self, SgSkill skill);
const SgStep *sg_session_find_daily_puzzle (SgSession *self);

void sg_session_open_lesson (SgSession *self, const SgStep *step);
void sg_session_open_puzzle (SgSession *self, const SgStep *puzzle);
void sg_session_open_drills (SgSession *self, SgSkill skill);

/* Opens the step about the shown game's refusal, with the way back to the game. */
void sg_session_explain_refusal (SgSession *self);

/* Something to learn from: a page, with the step of a lesson or a puzzle, or the drills' skill. */
typedef struct
{
  SgPageId page;
  const SgStep *step;
  SgSkill skill;
} SgActivity;

/* The one best thing to do next: the first game to its end, each lesson, today's puzzle, and then
 * the weakest skill's drills. */
SgActivity sg_session_find_next (SgSession *self);
void sg_session_open_activity (SgSession *self, const SgActivity *activity);
void sg_session_open_next (SgSession *self);

/* Translated. */
const char *sg_activity_get_title (const SgActivity *self);

/* Of lessons, drills and puzzles, and among the opponents. It goes to the bin. */
void sg_session_reset_progress (SgSession *self);

/* Exercises, in sg-session-exercises.c */

SgSets *sg_session_get_sets (SgSession *self);
SgProgress *sg_session_get_exercise_progress (SgSession *self);

/* Sets are named by their indices here. One is open in the list: at first the newest. Opening
 * another emits "set-opened". */
guint sg_session_find_open_set (SgSession *self);
void sg_session_open_set (SgSession *self, guint index);

/* Where to go on in the open set: at the last change, or else the first exercise that is not
 * solved. NULL if there is no set. */
const SgStep *sg_session_find_exercise (SgSession *self);

/* Whoever comes to the list from the puzzles is there only to solve. */
gboolean sg_session_offers_making (SgSession *self);

void sg_session_open_exercise (SgSession *self, guint set, guint index);

/* Each shows the maker: on the shown position if there is one, or on an exercise. Coming
 * back from the editor, it keeps its question and goal. */
void sg_session_make_exercise (SgSession *self);
void sg_session_edit_exercise (SgSession *self, guint set, guint index);

/* NULL on any other page. */
SgExerciseEditor *sg_session_get_maker (SgSession *self);

/* Puts the maker's exercise in its set, and shows that. */
void sg_session_keep_exercise (SgSession *self);

/* With an offer to undo it. A set goes with its last exercise. */
void sg_session_delete_exercises (SgSession *self, guint set, guint first, guint n);

/* By its number, since the sets may change while a title is typed. */
void sg_session_rename_set (SgSession *self, guint number, const char *title);

/* Explaining, in sg-session-explaining.c */

/* While it has a scratch copy, the board counts as covered. */
SgPen *sg_session_get_pen (SgSession *self);

/* Whether the page shows a game, with whose moves marks can be kept. */
gboolean sg_session_keeps_marks (SgSession *self);

/* Call it with each scene of the page's board, and again when a scratch copy ends. */
void sg_session_explain_scene (SgSession *self, const SgScene *scene);

SgPrintOrder *sg_session_get_print_order (SgSession *self);

/* Games, in sg-session-games.c */

/* Whether there is a game to go on with, other than the practice game. */
gboolean sg_session_can_continue (SgSession *self);

/* Shows a game in place of the open one, which stays in the library. */
void sg_session_play (SgSession *self, SgGame *game);

/* The same for a position, with a person in every seat. */
void sg_session_play_position (SgSession *self, const SgPosition *position);

/* Plays from the editor's position: on its page with a person in every seat, and on the page of its
 * seats with those. Otherwise it plays from the setup, which is remembered for next time. */
void sg_session_start (SgSession *self);

/* Shows the setup, with a match among people chosen. */
void sg_session_set_up_match (SgSession *self);

/* The shown game's players and start, newly shuffled. An even match meets its next opponent. */
void sg_session_play_again (SgSession *self);

/* Shows the position just before the review's selected move, for another to be tried. */
void sg_session_retry_reviewed (SgSession *self);

/* The library's games by their numbers, in sg-session-library.c. Each does nothing if there is no
 * such game. */

void sg_session_take_up (SgSession *self, guint number);
void sg_session_review_kept (SgSession *self, guint number);
void sg_session_rename_kept (SgSession *self, guint number, const char *title);
void sg_session_delete_kept (SgSession *self, guint number);

/* Brings back the game that was deleted last. */
void sg_session_undelete (SgSession *self);

/* Files, in sg-session-files.c */

/* Reads a file in the background, and plays it. If it is refused, the open game stays as it was. A
 * backup is known by its name, and is offered. */
void sg_session_open_file (SgSession *self, GFile *file);
/* The same for a set of exercises, which that call also knows by its name or its contents. */
void sg_session_open_set_file (SgSession *self, GFile *file);
gboolean sg_session_is_opening (SgSession *self);

/* The shown game, or a new one from the editor's position. */
SgGame *sg_session_dup_game_to_save (SgSession *self);

/* The file that the shown game was opened from or last saved to, or NULL. */
GFile *sg_session_dup_file (SgSession *self);

/* Each writes in the background, and then says how it went. */
void sg_session_save_as (SgSession *self, SgGame *game, GFile *file);
void sg_session_save_set (SgSession *self, const SgLesson *set, GFile *file);
void sg_session_export (SgSession *self, GBytes *picture, GFile *file);

/* Waits for all writing, and says whether all that is in the store is on the disk. */
gboolean sg_session_flush (SgSession *self);
