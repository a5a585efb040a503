/* The position editor, whose model is an SgPositionEditor, and the two activities that show its
 * position: the move checker, and the seats of a game from it. */
#pragma once

#include "activities/editor/sg-position-editor.h"
#include "session/sg-session.h"

SgPositionEditor *sg_editing_get_editor (SgSession *session);

/* Plays from the position: with a person in every seat, or with the chosen seats. */
void sg_editing_play (SgSession *session);
void sg_editing_play_seated (SgSession *session);
