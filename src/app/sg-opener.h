/* Opens whatever file it is given, in the background: a game, a set of exercises or a backup. If
 * the file is refused, all stays as it was.
 *
 * Property: "busy". */
#pragma once

#include "session/sg-session.h"

#define SG_TYPE_OPENER (sg_opener_get_type ())
G_DECLARE_FINAL_TYPE (SgOpener, sg_opener, SG, OPENER, GObject)

/* It is made by the first call, and lasts as long as the session. */
SgOpener *sg_opener_get (SgSession *session);

void sg_opener_open (SgOpener *self, GFile *file);
/* The same for a file that is meant to be a set, whatever its name. */
void sg_opener_open_set (SgOpener *self, GFile *file);

gboolean sg_opener_is_busy (SgOpener *self);
