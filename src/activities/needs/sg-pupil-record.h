/* The activity "pupil": one pupil's record, for the teacher. Its argument points to an SgId, and
 * without one it shows the present player. Its model is that SgPlayer. */
#pragma once

#include "session/sg-session.h"

void sg_pupil_record_open (SgSession *session, SgId id);

/* The SgPastAttempt that have a wrong try, the latest first. They belong to `attempts`. */
GPtrArray *sg_pupil_record_list_missed (const GArray *attempts);

/* How it ended, after how many wrong tries, and when it began, translated. */
char *sg_past_attempt_dup_summary (const SgPastAttempt *attempt);
