/* What concerns everyone at a game's table, in translated plain text. */
#pragma once

#include "game/sg-table.h"

/* What `say` gives in each language at the table, between separators; or NULL if it gives that. */
typedef char *(*SgWording) (gpointer data);
char *sg_words_for_all (SgGame *game, const char *separator, SgWording say, gpointer data);

/* The same for a message that is still to be translated. */
char *sg_words_phrase_for_all (SgGame *game, const char *separator, const char *message);

/* The change at one of the game's nodes. */
char *sg_words_change (SgGame *game, GNode *node);

/* Why a side has its place at the cursor; NULL if it has none to show. */
char *sg_words_place_reason (SgGame *game, SgSide side);

/* Who has just finished after the winner; NULL if nobody has. */
char *sg_words_later_finish (SgGame *game);
