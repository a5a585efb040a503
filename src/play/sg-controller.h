/* Runs one board, for a game, the practice game, a lesson or a puzzle alike. Every tap, key and
 * computer's move comes through here, and sg_controller_conclude() spells out what follows.
 *
 * Signal: "event", with an SgEvent, once all state is up to date. Listeners only show things; of
 * these functions, they may call the getters and sg_controller_set_busy().
 * Properties: what a page shows, listed in sg-controller-state.c. */
#pragma once

#include "activities/play/sg-countdown.h"
#include "play/sg-controller-hooks.h"
#include "play/sg-turn.h"
#include "player/sg-library.h"
#include "player/sg-standing.h"

#define SG_TYPE_CONTROLLER (sg_controller_get_type ())
G_DECLARE_FINAL_TYPE (SgController, sg_controller, SG, CONTROLLER, GObject)

/* It saves every change of its game to `library`, unless that is NULL. */
SgController *sg_controller_new (SgLibrary *library);

/* A coach remarks on each position, and pauses the computer after a move that loses a win. */
void sg_controller_set_coached (SgController *self, gboolean coached);

/* Games that are new on this board count for their players, unless they come with a result.
 * `standing` is that of the library's player. */
void sg_controller_set_standing (SgController *self, SgStanding *standing);

/* `guide` may be NULL. Neither it nor `data` is held. */
void sg_controller_set_hooks (SgController *self, const SgControllerHooks *hooks, gpointer data);

/* Whether possible moves are shown, outside a match. A change clears the half-made move. */
void sg_controller_set_assist (SgController *self, gboolean assist);

/* In milliseconds: how long the computer shows a position before it moves. With 0, a guide acts at
 * once. */
void sg_controller_set_delay (SgController *self, guint delay);

/* Fixes the shuffles and the computer's play: the next game uses `seed`, and each later one the
 * next number. */
void sg_controller_set_seed (SgController *self, guint64 seed);

/* The generator for the next game's shuffle. */
GRand *sg_controller_next_rand (SgController *self);

/* Nobody but a person moves until the board is watched, or while it is busy showing a move. A
 * match's clock runs only while it is watched. */
void sg_controller_set_watched (SgController *self, gboolean watched);
void sg_controller_set_busy (SgController *self, gboolean busy);

/* Puts a game on the board in place of any other. Only with a guide may it be NULL. */
void sg_controller_begin (SgController *self, SgGame *game);

/* Leaves a board that is not shown without a game. It tells nobody, not even the library. */
void sg_controller_drop_game (SgController *self);

/* Saves a match with the time that is left now, as happens every few seconds by itself. */
void sg_controller_save_clock (SgController *self);

/* For the guide, when its own state has changed. */
void sg_controller_report_change (SgController *self);

/* For the guide: these act on the board, whether or not a person may. */
void sg_controller_enact_move (SgController *self, SgMove move);
void sg_controller_enact_gesture (SgController *self, const SgGesture *gesture);

/* A person's actions. Each does nothing where it does not apply. */

void sg_controller_tap (SgController *self, SgSpot spot);

/* Lays the tile, as a tap on the place does, but does not rotate it if it lies there already. */
void sg_controller_lay (SgController *self, SgPlace place);

/* Takes a stone in hand, and returns whether it may be carried. If not, that counts as a tap. */
gboolean sg_controller_pick (SgController *self, SgStop stone);

/* Lets it go on a stop, a place or SG_NOWHERE. Returns whether it stays there. */
gboolean sg_controller_drop (SgController *self, SgStop stone, SgSpot spot);

void sg_controller_rotate_left (SgController *self);
void sg_controller_rotate_right (SgController *self);
void sg_controller_another_way (SgController *self);
void sg_controller_cancel (SgController *self);

/* Plays the chosen move. */
void sg_controller_confirm (SgController *self);

/* Plays a whole move, or is refused. */
void sg_controller_play (SgController *self, SgMove move);
void sg_controller_pass (SgController *self);

/* Gives the next part of a hint. */
void sg_controller_hint (SgController *self);

void sg_controller_undo (SgController *self);
void sg_controller_redo (SgController *self);

/* Shows the position after `cursor` moves. If the computer is to move there, it is paused. */
void sg_controller_jump (SgController *self, guint cursor);

/* Goes back to the live game. */
void sg_controller_return (SgController *self);

/* Shows one of those that sg_game_list_variations() gives for `number`. */
void sg_controller_enter_variation (SgController *self, guint number, guint index);

/* As sg_game_add_variation(), if the game's file has room. */
void sg_controller_add_variation (SgController *self, GNode *node, SgMove move);

/* Makes the shown variation the main line, or deletes it. */
void sg_controller_promote (SgController *self);
void sg_controller_delete_variation (SgController *self);

/* On the move before the cursor. An empty one takes it away. */
void sg_controller_set_comment (SgController *self, const char *text);

/* The pen's marks, on any of the game's moves. NULL takes them away. */
void sg_controller_set_marks (SgController *self, GNode *node, const char *marks);

/* Ends the game by one of the players' own endings. `resigned` is read only for that one. */
void sg_controller_end (SgController *self, SgStatus ending, SgSide resigned);

/* Takes such an ending back. */
void sg_controller_reopen (SgController *self);

/* Any move ends a pause too. */
void sg_controller_toggle_pause (SgController *self);

/* The state. */

/* These are NULL without a game. A turn lasts until the game changes. */
SgGame *sg_controller_get_game (SgController *self);
SgTurn *sg_controller_get_turn (SgController *self);

/* Whether a person is to move, and has more to do than pass. */
gboolean sg_controller_is_choosing (SgController *self);

/* Whether a picked stone may still be carried. */
gboolean sg_controller_is_holding (SgController *self, SgStop stone);

/* Whether a match is being played. Until it has a result there is no hint, no mark of a possible
 * move, and no way to another position but a move. That result then stands. */
gboolean sg_controller_is_in_match (SgController *self);
SgCountdown *sg_controller_get_clock (SgController *self);

gboolean sg_controller_is_coached (SgController *self);
gboolean sg_controller_is_won (SgController *self);

gboolean sg_controller_can_hint (SgController *self);
char *sg_controller_dup_hint (SgController *self);
SgSpotSet sg_controller_get_hint_rings (SgController *self);

void sg_controller_make_scene (SgController *self, SgScene *scene);

/* What a screen reader says for an event; NULL for a consequence, which its move has covered. */
char *sg_controller_describe (SgController *self, const SgEvent *event);
