/* What the session's files share. */
#pragma once

#include "session/sg-session.h"
#include "util/sg-writer.h"

struct _SgSession
{
  GObject parent_instance;

  GSettings *settings;
  SgStore *store;
  /* Runs until the store is checked. */
  guint check_source;
  SgBackups *backups;
  SgRoster *roster;
  SgPlayer *player;
  /* Only while its page is shown. */
  SgEnrolment *enrolment;
  gboolean seeded;
  guint64 seed;
  SgNotice *notice;

  SgSetup *setup;
  SgController *play;
  /* Set while a file is being opened. */
  GCancellable *opening;
  /* For Save and Save As, whose disk may be slower than the store's. */
  SgWriter *writer;

  /* The tutorial's own game, which leaves the other untouched. */
  SgController *practice;
  SgTutor *lesson_tutor;
  SgTutor *puzzle_tutor;
  SgPuzzlePicker *picker;
  SgDrills *drills[SG_N_SKILLS];
  /* Each is made when its drills are first opened. */
  SgTutor *drill_tutors[SG_N_SKILLS];
  SgSkill skill;

  /* The machine's sets, the number of the one that is open, and the player's progress in them. */
  SgSets *sets;
  guint set_number;
  SgProgress *exercise_progress;
  /* The number of the exercise that was just made or deleted there, or 0. */
  guint changed_exercise;
  /* The set that was solved last, and its tutor. Both may be NULL, as may the maker. */
  SgCourse *solved_set;
  SgTutor *exercise_tutor;
  /* The index of the exercise at which the next player's tutor begins. */
  guint solved_index;
  SgExerciseEditor *exercise_editor;
  /* Whether the maker was left only for the editor, or to change the player. */
  gboolean maker_waits;
  /* It is made when it is first asked for. */
  SgPrintOrder *print_order;

  SgPositionEditor *editor;
  SgMoveChecker *checker;
  /* The board that was left last, until the editor has opened on it or teaching is left. */
  gboolean has_brought;
  SgPosition brought;
  SgPlayers brought_players;
  guint editor_bottom;
  SgPen *pen;
  /* Whether the last page had a tutor. */
  gboolean taught_last;
  /* Each only while its page is shown. */
  SgReview *review;
  SgRatingStore *ratings;
  SgGameList *games;

  SgPageId page;
  SgWayBack way_back;
  gboolean covered;
  /* The side at the bottom of any board but the open game's, whose own is in the settings. */
  SgSide other_bottom;
};

/* Reads the roster, and takes up the usual player's games and learning. */
void sg_session_init_players (SgSession *self);

/* Recalls the player's setup, and makes the controllers for their games. */
void sg_session_init_games (SgSession *self);
void sg_session_clear_games (SgSession *self);

void sg_session_resume_game (SgSession *self);

/* A game that is over leaves the board, if there is another to go on with. */
void sg_session_put_away_finished (SgSession *self);

/* Takes games that have been changed from elsewhere off the boards that are not shown. */
void sg_session_renew_games (SgSession *self);

/* Brings the unfinished practice game to its board, and says whether there is one. */
gboolean sg_session_resume_practice (SgSession *self);
void sg_session_prepare_practice (SgSession *self);
void sg_session_begin_practice (SgSession *self, SgGame *game);

/* Nobody is seated without being chosen for that very game. */
void sg_session_clear_seats (SgSession *self);

/* Loads the courses, with the player's progress. */
void sg_session_init_learning (SgSession *self);
void sg_session_clear_learning (SgSession *self);
void sg_session_prepare_drill (SgSession *self);

SgTutor *sg_session_make_tutor (SgSession *self, gpointer source);

/* The sets are everyone's, and the progress is the player's. */
void sg_session_clear_sets (SgSession *self);
void sg_session_init_exercises (SgSession *self);
void sg_session_clear_exercises (SgSession *self);

/* The page, or the list of sets in place of one that has no exercise to show. */
SgPageId sg_session_redirect_exercises (SgSession *self, SgPageId page);

/* Before any other page is shown. */
void sg_session_prepare_exercises (SgSession *self, SgPageId page);

/* Takes a set that was read from a file and proved, and shows it. */
void sg_session_receive_set (SgSession *self, SgLesson *set);

void sg_session_init_explaining (SgSession *self);

/* Puts a game on the board of the play page, without showing that page. */
void sg_session_begin (SgSession *self, SgGame *game);

/* Call it for every change of page, while the last is still shown. */
void sg_session_prepare_editor (SgSession *self, SgPageId page);

/* A new game from the editor's position, as sg_session_start() describes. */
SgGame *sg_session_shuffle_edited (SgSession *self);

void sg_session_stop_opening (SgSession *self);
void sg_session_fail (SgSession *self, const char *heading, const char *cause);
