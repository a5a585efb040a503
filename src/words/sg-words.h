/* What the program says about a game, in whole translated sentences. All of it is plain text. */
#pragma once

#include "ai/sg-why.h"
#include "game/sg-seat-change.h"
#include "game/sg-setup.h"
#include "util/sg-text.h"

/* Whose turn it is, or the result. The headline says “you” to the only person. */
char *sg_words_headline (SgGame *game);
char *sg_words_state (const SgPlayers *players, SgSide mover, const SgResult *result);

/* Every player's place; NULL unless sg_result_shows_places(). */
char *sg_words_places (const SgPlayers *players, const SgResult *result);

/* One kind sentence for a player who can see the board point at the cause. */
const char *sg_words_refusal (SgReason reason);

/* The rule that such a move breaks; NULL for SG_REASON_NONE. */
const char *sg_words_rule (SgReason reason);

/* Why a whole move is refused, naming its parts in notation, for a reader without a board. */
char *sg_words_refusal_in_notation (const SgVerdict *verdict, const SgPosition *position,
                                    SgMove move);

/* One of the game's moves, or a change at its table. */
char *sg_words_move (SgGame *game, guint index);

/* A legal move, as something to choose. */
char *sg_words_option (const SgPosition *position, SgMove move);

/* One sentence for a reason: what is wrong with its worse move, or right about its better one; or
 * what to look for in order to find that one, which may be NULL. `seating` is NULL for a position
 * that is in no game. */
char *sg_words_blame (const SgWhy *why, const SgPlayers *players, const SgSeating *seating);
char *sg_words_credit (const SgWhy *why, const SgPlayers *players, const SgSeating *seating);
char *sg_words_task (const SgWhy *why, const SgPlayers *players);

/* The same blame and task as an animal puts them to a child. The reason must be a concrete one, and
 * any rival's feat the speaker's own. */
const char *sg_words_recall (const SgWhy *why, const SgSeating *seating);
const char *sg_words_invite (const SgWhy *why);

/* The whole position, and a lesson's or hint's highlights (NULL if there are none), likewise. */
char *sg_words_position (const SgPosition *position, const SgColour colours[SG_N_SIDES]);
char *sg_words_highlights (SgSpotSet rings, SgSpot arrow);
char *sg_words_guide (const SgRoute *guide);

/* Where a traced path leads, and what is at its ends. */
char *sg_words_path (const SgPosition *position, const SgColour colours[SG_N_SIDES],
                     const SgRoute *route);

/* The accessible name of a spot: its kind and notation, then what is there. */
char *sg_words_spot (const SgPosition *position, const SgColour colours[SG_N_SIDES], SgSpot spot);

/* What the paths of a tile on a place join, or their directions for SG_NOWHERE; and what lies
 * beyond each edge of a place. */
char *sg_words_joins (SgPlace place, SgFace face);
char *sg_words_surroundings (SgPlace place);

/* What keeps a setup from being started, or NULL if nothing does. */
char *sg_words_missing (SgSetup *setup);

/* Why the last tap on the setup's board changed nothing; otherwise as sg_words_missing(). */
char *sg_words_setup_fault (SgSetup *setup);

/* How a game departs from the usual rules, or NULL if it does not. */
const char *sg_words_changed_rules (const SgPosition *position);

/* That a setup is for a timed game, and its time; NULL if it is not. */
char *sg_words_timed_game (SgSetup *setup);

/* Roughly how long a game from this setup lasts. */
char *sg_words_length (SgSetup *setup);
