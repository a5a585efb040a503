/* Ticking who is here: the model of the activity "attendance". With an SgOpenTournament it is for
 * the last round while that has an open table, and otherwise for one more. Without, it begins a new
 * tournament for the class at the board.
 *
 * Properties: "rounds", "minutes" and "stones", which can be written, and for the first its
 * "fewest-rounds" and "most-rounds"; "is-new"; "heading"; "summary"; "verb" and "other-verb", for
 * the buttons, of which the second may be NULL; "ready". Signal: "listed", when it has other
 * pupils. */
#pragma once

#include "activities/tournament/sg-open-tournament.h"
#include "session/sg-session.h"

#define SG_TYPE_ATTENDANCE (sg_attendance_get_type ())
G_DECLARE_FINAL_TYPE (SgAttendance, sg_attendance, SG, ATTENDANCE, GObject)

typedef enum
{
  SG_PRESENCE_HERE,
  SG_PRESENCE_ABSENT,
  /* Only for an entrant. They stay unticked in later rounds. */
  SG_PRESENCE_WITHDRAWN
} SgPresence;

/* SgPlayerInfos, by name: the entrants, and the rest of their class. */
const GPtrArray *sg_attendance_get_pupils (SgAttendance *self);

SgPresence sg_attendance_get (SgAttendance *self, guint index);
void sg_attendance_set (SgAttendance *self, guint index, SgPresence presence);
gboolean sg_attendance_has_entered (SgAttendance *self, guint index);

/* Pairs, if it is ready, and shows the wall. */
void sg_attendance_confirm (SgActivity *activity);

/* The same in the way of "other-verb". */
void sg_attendance_confirm_other (SgActivity *activity);
