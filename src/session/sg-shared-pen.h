/* The one pen, which goes from board to board as activities are opened. */
#pragma once

#include "pen/sg-pen.h"
#include "session/sg-session.h"

/* It is made by the first call, and lasts as long as the session. */
SgPen *sg_shared_pen_get (SgSession *session);

/* Call it with each scene of an activity's board, and again when a scratch copy ends. */
void sg_shared_pen_follow (SgActivity *activity, const SgScene *scene);
