/* What the session's files share. */
#pragma once

#include "session/sg-session.h"
#include "util/sg-writer.h"

struct _SgSession
{
  GObject parent_instance;

  GSettings *settings;
  /* Holds the keys that belong to the present player. */
  GSettings *personal;
  SgRoster *roster;
  guint player;
  /* Only while its page is shown. */
  SgEnrolment *enrolment;
  gboolean seeded;
  guint64 seed;
  SgNotice *notice;

  SgSetup *setup;
  SgStanding *standing;
  SgLibrary *library;
  SgController *play;
  /* Set while a file is being opened. */
  GCancellable *opening;
  /* For Save and Save As, whose disk may be slower than the library's. */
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
  SgMaker *maker;
  /* Whether the editor was reached from the maker, which waits for its position. */
  gboolean maker_waits;
  /* It is made when it is first asked for. */
  SgPrintOrder *print_order;

  SgPositionEditor *editor;
  SgTrial *trial;
  /* The board that was left last, until the editor has opened on it or teaching is left. */
  gboolean has_brought;
  SgPosition brought;
  SgPlayers brought_players;
  guint editor_bottom;
  SgExplainer *explainer;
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

/* Reads the roster, and takes up the first player's games and learning. */
void sg_session_init_players (SgSession *self, const char *folder);

/* Whether a game seats players by name, but not the present one, who is not the first. */
gboolean sg_session_is_left_out (SgSession *self, SgGame *game);

/* The player's setting `shared_key` goes to the next, unless it is NULL or empty. The page that is
 * up must hold whatever it shows of the player's. */
gboolean sg_session_change_player (SgSession *self, guint id, const char *shared_key);

/* Recalls the player's setup, opens the library, and makes its controllers. */
void sg_session_init_games (SgSession *self, const char *folder);
void sg_session_clear_games (SgSession *self);

void sg_session_resume_game (SgSession *self);

/* Brings the unfinished practice game to its board, and says whether there is one. */
gboolean sg_session_resume_practice (SgSession *self);
void sg_session_prepare_practice (SgSession *self);

/* Loads the courses, and joins their progress to the settings. */
void sg_session_init_learning (SgSession *self);
void sg_session_clear_learning (SgSession *self);
void sg_session_prepare_drill (SgSession *self);

/* The player's progress, kept in two keys: what is done, and what of it only with help. */
SgProgress *sg_session_open_progress (SgSession *self, const char *finished_key,
                                      const char *helped_key);

SgTutor *sg_session_make_tutor (SgSession *self, gpointer track);

/* The sets are the machine's, and are kept below `folder`. The progress is the player's. */
void sg_session_init_sets (SgSession *self, const char *folder);
void sg_session_clear_sets (SgSession *self);
void sg_session_init_exercises (SgSession *self);
void sg_session_clear_exercises (SgSession *self);

/* The page, or the list of sets in place of one that has no exercise to show. */
SgPageId sg_session_redirect_exercises (SgSession *self, SgPageId page);

/* Before any other page is shown. */
void sg_session_prepare_exercises (SgSession *self, SgPageId page);

/* Takes a set that was read from a file and proved, and shows it. */
void sg_session_receive_set (SgSession *self, SgLesson *set, const char *heading_of_failure);

void sg_session_init_explaining (SgSession *self);

/* Puts a game on the board of the play page, without showing that page. */
void sg_session_begin (SgSession *self, SgGame *game);

/* Call it for every change of page, while the last is still shown. */
void sg_session_prepare_editor (SgSession *self, SgPageId page);

/* A new game from the editor's position, as sg_session_start() describes. */
SgGame *sg_session_shuffle_edited (SgSession *self);

void sg_session_stop_opening (SgSession *self);
void sg_session_fail (SgSession *self, const char *heading, const char *cause);
