/* Who is reading at a game's cursor, and in which languages. */
#pragma once

#include "game/sg-game.h"

/* Whom the headline is about: the mover, whoever has just finished, or else the winner. */
SgSide sg_game_find_subject (SgGame *self);

/* Whom the game speaks to, which is that player. For an animal it is the person before it, and
 * without any person it is SG_SIDE_NONE. */
SgSide sg_game_find_reader (SgGame *self);

/* That person's language, which is one that the program speaks. */
const char *sg_game_get_language (SgGame *self);

/* That of a seat's person. An animal is named in the reader's. */
const char *sg_game_get_seat_language (SgGame *self, SgSide side);

/* Lists the languages of the people at the table, from the south's, each once, and returns their
 * number. There is at least one. */
guint sg_game_list_languages (SgGame *self, const char *languages[SG_N_SIDES]);

/* Whether that is more than one. */
gboolean sg_game_is_bilingual (SgGame *self);

/* Those who have left count too. */
guint sg_game_count_people (SgGame *self);

/* Gives the window's language to every seat that follows it, so that it keeps that one. */
void sg_players_pin_languages (SgPlayers *self);
