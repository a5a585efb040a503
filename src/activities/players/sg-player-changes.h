/* Who is playing, and changes to the roster. */
#pragma once

#include "session/sg-session.h"

/* Hands the board over, at the lesson, puzzle or half-made exercise that was on it, or else at
 * home. */
void sg_choose_player (SgSession *session, SgId id);

/* Hands it over at home: to a player who is there, or to one who is added first. */
void sg_bring_player_home (SgSession *session, SgId id);
void sg_welcome_player (SgSession *session, const SgPlayerFields *fields);

/* For the present player, who may be given as 0, a new language takes effect at once. */
void sg_give_player_language (SgSession *session, SgId id, const char *code);

void sg_put_player (SgSession *session, const SgPlayerFields *fields);

/* All that follows is behind the lock, which may have closed while a dialog was open. */

/* What a player's form says: one of the two ways above to store them, and a language or NULL. */
void sg_enter_player (SgSession *session, const SgPlayerFields *fields, const char *language,
                      gboolean takes_board);

/* The progress, or whoever is removed, goes to the bin. */
void sg_reset_player (SgSession *session, SgId id);
void sg_remove_player (SgSession *session, SgId id);
void sg_restore_players (SgSession *session);

/* These are about the class at the board. Another class's name merges it into that one. */
void sg_rename_class (SgSession *session, const char *name);
void sg_leave_club (SgSession *session, SgId id);
void sg_remove_class (SgSession *session);
