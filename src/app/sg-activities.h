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
  ROW ("roster",     plain,        players,         "teaching",  IMPERSONAL | PASSING | LOCKED) \
  ROW ("classes",    classes,      classes,         "teaching",  IMPERSONAL | LOCKED) \
  ROW ("class-list", class_list,   class_list,      "classes",   IMPERSONAL | PASSING | LOCKED | GUARDED) \
  ROW ("pupil",      pupil_record, pupil,           "classes",   IMPERSONAL | LOCKED) \
  ROW ("replay",     replay,       replay,          "pupil",     IMPERSONAL | PASSING | LOCKED) \
  ROW ("pupil-game", pupil_game,   review,          "pupil",     IMPERSONAL | PASSING | LOCKED) \
  ROW ("demonstration", demonstration, lesson,      "classes",   IMPERSONAL | RETURNS | PASSING) \
  ROW ("tournaments", plain,       tournaments,     "teaching",  IMPERSONAL | LOCKED) \
  ROW ("attendance", attendance,   attendance,      "tournaments", IMPERSONAL | RETURNS | PASSING | LOCKED) \
  ROW ("wall",       wall,         wall,            "tournaments", KEPT_FOR_ALL | IMPERSONAL | GUARDED, N_("Back to the Tournament")) \
  ROW ("standings",  standings,    standings,       "wall",      IMPERSONAL | PASSING | GUARDED) \
  ROW ("editor",     editor,       editor,          "teaching",  KEPT_FOR_ALL | IMPERSONAL | RETURNS | GUARDED) \
  ROW ("trial",      move_checker, move_checker,    "editor",    IMPERSONAL | PASSING | GUARDED) \
  ROW ("seats",      seats,        seats,           "editor",    IMPERSONAL | PASSING) \
  ROW ("exercises",  exercises,    exercises,       "teaching",  KEPT_FOR_ALL | HANDED_OVER | RETURNS | GUARDED) \
  ROW ("exercise",   exercise,     lesson,          "exercises", HANDED_OVER) \
  ROW ("maker",      authoring,    exercise_editor, "exercises", KEPT_FOR_ALL | HANDED_OVER | RETURNS | WAITS | LOCKED | GUARDED) \
  ROW ("paper",      paper,        paper,           "teaching",  KEPT_FOR_ALL) \
  ROW ("lock",       plain,        lock,            "teaching",  IMPERSONAL | LOCKED) \
  ROW ("backups",    plain,        backups,         "teaching",  IMPERSONAL | LOCKED) \
  ROW ("bin",        plain,        bin,             "teaching",  IMPERSONAL | LOCKED)
/* clang-format on */

/* In that order, and then a row of zeros. */
extern const SgActivityKind sg_activities[];
