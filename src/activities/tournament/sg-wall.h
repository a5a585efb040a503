/* One round of a tournament, for the whole room: the model of the activity "wall". That takes an
 * SgOpenTournament, and without one shows the latest. The activity "standings" shares the model.
 *
 * Properties: "title"; "heading"; "note", and "announcing" while that is for the whole room;
 * "has-earlier", "has-later" and "has-rounds", if either; "playing", while a table is open;
 * "has-time", "running" and "clock-label"; "can-pair"; "over"; "can-undo"; "can-take-back";
 * "can-extend"; "has-standings". Signal: "changed". */
#pragma once

#include "activities/play/sg-countdown.h"
#include "activities/tournament/sg-open-tournament.h"
#include "session/sg-session.h"

#define SG_TYPE_WALL (sg_wall_get_type ())
G_DECLARE_FINAL_TYPE (SgWall, sg_wall, SG, WALL, GObject)

/* Shows the unfinished tournament of the class at the board, or else begins one. */
void sg_wall_open_for_class (SgSession *session);

SgOpenTournament *sg_wall_get_tournament (SgWall *self);
SgCountdown *sg_wall_get_clock (SgWall *self);

/* The round that is shown, from 0, and its tables. */
guint sg_wall_get_round (SgWall *self);
const SgPairing *sg_wall_get_pairing (SgWall *self);
gboolean sg_wall_shows_last (SgWall *self);
void sg_wall_show_earlier (SgWall *self);
void sg_wall_show_later (SgWall *self);
void sg_wall_show_standings (SgWall *self);

/* Enters or corrects the result of a table of the shown round, behind the lock. Only the last
 * round's can be SG_PAIR_OPEN again, which also lets go of a game on the screen. */
void sg_wall_set_result (SgWall *self, guint table, SgPairResult result);

/* Begins an open table's game on the screen, behind the lock; or goes on with it, as anyone may. */
gboolean sg_wall_can_play (SgWall *self, guint table);
void sg_wall_play (SgWall *self, guint table);

/* These are behind the lock too. */
void sg_wall_rename (SgWall *self, const char *title);
void sg_wall_delete (SgWall *self);

/* The page puts the rest behind it. */

void sg_wall_toggle_clock (SgWall *self);
void sg_wall_reset_clock (SgWall *self);
void sg_wall_undo (SgWall *self);

/* Shows who is here: for this round, or the next, or one more than was planned. */
void sg_wall_call_roll (SgWall *self);

/* Drops the last round, which has not begun. */
void sg_wall_take_back (SgWall *self);

/* Makes the round that is finished the last. */
void sg_wall_end (SgWall *self);
