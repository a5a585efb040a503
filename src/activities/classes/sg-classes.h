/* Class lists on their way in, and the table of a class on its way out. The model of a list is its
 * argument, an SgEnrolment. */
#pragma once

#include "activities/classes/sg-class-table.h"
#include "activities/classes/sg-enrolment.h"
#include "activities/needs/sg-findings.h"
#include "session/sg-session.h"

/* Each reads in the background, and then shows what was understood, or says why nothing was. An
 * empty clipboard gives NULL. */
void sg_classes_paste_list (SgSession *session, const char *text);
void sg_classes_open_list (SgSession *session, GFile *file);

/* Takes the activity that shows the list. It is behind the lock, and the first class offers a PIN.
 */
void sg_classes_confirm_list (SgActivity *list);

/* Of the class at the board; none without one. */
GPtrArray *sg_classes_list_findings (SgSession *session);

/* Whether the teacher has turned from the findings to the table. It is the state of the activity
 * "classes", so Back from a pupil leads to the same. */
typedef struct
{
  gboolean prefers_table;
} SgClassesState;

/* Of the class at the board, or without one, of everyone. */
SgClassTable *sg_classes_make_table (SgSession *session);
void sg_classes_save_table (SgSession *session, GFile *file);
