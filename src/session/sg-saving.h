/* Writing users' own files. Each call writes in the background, and then says how it went. */
#pragma once

#include "session/sg-session.h"

/* Both sentences are translated, and may be NULL for ones that name the file. */
void sg_save_bytes (SgSession *session, GBytes *bytes, GFile *file, const char *done,
                    const char *failed);

void sg_save_game (SgSession *session, SgGame *game, GFile *file);

/* Notes the file that a game was opened from, as saving it does. */
void sg_note_file (SgSession *session, SgGame *game, GFile *file);

/* Says why a file could not be opened. */
void sg_fail_to_open (SgSession *session, GFile *file, const GError *error);
