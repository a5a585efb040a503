/* Runs one board: it takes input, keeps the half-made move, plays on the game, and tells what
 * happened. What the board is for is up to its hooks. sg_controller_conclude() spells out what
 * follows an action.
 *
 * Signal: "event", with an SgEvent, once all state is up to date. Listeners only show things; of
 * these functions, they may call the getters and sg_controller_set_busy().
 * Properties: "assist", and those that enable and show the buttons of a turn. */
#pragma once

#include "play/sg-controller-hooks.h"
#include "play/sg-turn.h"

#define SG_TYPE_CONTROLLER (sg_controller_get_type ())
G_DECLARE_FINAL_TYPE (SgController, sg_controller, SG, CONTROLLER, GObject)

/* The object `owner` holds it, and is what the hooks are called with, for as long as it lives. */
SgController *sg_controller_new (gpointer owner, const SgControllerHooks *hooks);

/* Whether possible moves are shown, outside a timed game. A change clears the half-made move. */
gboolean sg_controller_get_assist (SgController *self);
void sg_controller_set_assist (SgController *self, gboolean assist);

/* The parts of its SgPace. With a delay of 0, the hooks act at once. */
void sg_controller_set_watched (SgController *self, gboolean watched);
void sg_controller_set_busy (SgController *self, gboolean busy);
void sg_controller_set_delay (SgController *self, guint delay);

/* Fixes the search for hints. */
void sg_controller_set_seed (SgController *self, guint64 seed);

/* Puts a game on the board in place of any other. It may be NULL if the hooks make the scene. */
void sg_controller_begin (SgController *self, SgGame *game);

/* For whoever runs the board, after changing the game; or after changing only their own state. */
void sg_controller_conclude (SgController *self, const SgEvent *event);
void sg_controller_report_change (SgController *self);

/* For them too: these act on the board, whether or not a person may. */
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

/* The state. */

/* These are NULL without a game. A turn lasts until the game changes. */
SgGame *sg_controller_get_game (SgController *self);
SgTurn *sg_controller_get_turn (SgController *self);

/* That of the turn, which is a property too; NULL for the window's. */
const char *sg_controller_get_language (SgController *self);

/* Whether a person is to move, and has more to do than pass. */
gboolean sg_controller_is_choosing (SgController *self);

/* Whether a picked stone may still be carried. */
gboolean sg_controller_is_holding (SgController *self, SgStop stone);

/* Whether the game is won, and not by the viewer's rival. */
gboolean sg_controller_celebrates (SgController *self);

/* Whether the next press of Hint would draw the whole move. */
gboolean sg_controller_would_show_move (SgController *self);

/* What the hint says, or NULL if none was asked for; and what it has given away. */
char *sg_controller_dup_hint (SgController *self);
SgSpotSet sg_controller_get_hint_rings (SgController *self);

void sg_controller_make_scene (SgController *self, SgScene *scene);

/* What a screen reader says for an event; NULL for a consequence, which its move has covered. */
char *sg_controller_describe (SgController *self, const SgEvent *event);
