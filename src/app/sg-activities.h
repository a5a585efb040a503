/* The one table of activities. The navigator, the window and the window's tests all read it. */
#pragma once

#include "session/sg-activity.h"

/* A row is an SgActivityKind, with its page's type after the interface. Both are named by their
 * stems: `home, home` is sg_home_activity and sg_home_page_get_type(). The flags lack their prefix.
 */
/* clang-format off */
#define SG_ACTIVITIES(ROW) \
  ROW ("welcome",    home,         home,            NULL,        YIELDS, N_("Home")) \
  ROW ("setup",      new_game,     setup,           "welcome",   KEPT | HANDED_OVER | YIELDS) \
  ROW ("play",       play,         play,            "welcome",   KEPT | GAME, N_("Back to the Game")) \
  ROW ("review",     review,       review,          "welcome",   RETURNS | PASSING | YIELDS) \
  ROW ("moment",     moment,       moment,          "welcome",   RETURNS | PASSING | YIELDS) \
  ROW ("games",      games,        games,           "welcome",   HANDED_OVER | YIELDS, N_("All Games")) \
  ROW ("learn",      plain,        learn,           "welcome",   HANDED_OVER, N_("All Lessons")) \
  ROW ("lesson",     lesson,       lesson,          "welcome",   HANDED_OVER) \
  ROW ("drill",      drill,        lesson,          "welcome",   HANDED_OVER) \
  ROW ("round",      round,        lesson,          "welcome",   HANDED_OVER) \
  ROW ("animal",     challenge,    challenge,       "welcome",   PASSING | YIELDS) \
  ROW ("practice",   practice,     play,            "welcome",   KEPT | GAME, N_("Back to the Game")) \
  ROW ("puzzles",    puzzles,      puzzles,         "welcome",   KEPT | HANDED_OVER) \
  ROW ("puzzle",     puzzle,       lesson,          "puzzles",   HANDED_OVER) \
  ROW ("teaching",   plain,        teaching,        "welcome",   IMPERSONAL | RETURNS) \
  ROW ("players",    plain,        players,         "teaching",  IMPERSONAL | RETURNS) \
  ROW ("classes",    classes,      classes,         "teaching",  IMPERSONAL) \
  ROW ("class-list", class_list,   class_list,      "classes",   IMPERSONAL | PASSING) \
  ROW ("pupil",      pupil_record, pupil,           "classes",   IMPERSONAL) \
  ROW ("replay",     replay,       replay,          "pupil",     IMPERSONAL | PASSING) \
  ROW ("demonstration", demonstration, lesson,      "classes",   IMPERSONAL | RETURNS | PASSING) \
  ROW ("editor",     editor,       editor,          "teaching",  KEPT_FOR_ALL | IMPERSONAL | RETURNS) \
  ROW ("trial",      move_checker, move_checker,    "editor",    IMPERSONAL | PASSING) \
  ROW ("seats",      seats,        seats,           "editor",    IMPERSONAL | PASSING) \
  ROW ("exercises",  exercises,    exercises,       "teaching",  KEPT_FOR_ALL | HANDED_OVER | RETURNS) \
  ROW ("exercise",   exercise,     lesson,          "exercises", HANDED_OVER) \
  ROW ("maker",      authoring,    exercise_editor, "exercises", KEPT_FOR_ALL | HANDED_OVER | RETURNS | WAITS) \
  ROW ("paper",      paper,        paper,           "teaching",  KEPT_FOR_ALL) \
  ROW ("backups",    plain,        backups,         "teaching",  IMPERSONAL) \
  ROW ("bin",        plain,        bin,             "teaching",  IMPERSONAL)
/* clang-format on */

/* In that order, and then a row of zeros. */
extern const SgActivityKind sg_activities[];
