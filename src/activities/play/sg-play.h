/* A game, and the practice game. The model of each is an SgLiveGame, which follows one of the
 * player's open games. */
#pragma once

#include "activities/play/sg-live-game.h"
#include "session/sg-session.h"

/* Shows a game in place of the open one, which stays in the library. */
void sg_play_game (SgSession *session, SgGame *game);

/* The same for a position, with a person in every seat. */
void sg_play_position (SgSession *session, const SgPosition *position);

/* A game of the library by its number, or NULL. A failure is told, unless there is no such game. */
SgGame *sg_play_open_kept (SgSession *session, guint number);
void sg_play_take_up (SgSession *session, guint number);

/* As sg_game_new_rematch() says. */
void sg_play_again (SgActivity *self);
void sg_play_again_with_leavers (SgActivity *self);

/* The same, with the other animal that the ending offers. */
void sg_play_with_other (SgActivity *self);

/* Opens the lesson's step about the turn's refusal, in the mover's language. */
void sg_play_explain_refusal (SgActivity *self);

/* Whether the game that is shown was opened from a tournament's wall, to which Back leads. */
gboolean sg_play_is_at_table (SgSession *session);
