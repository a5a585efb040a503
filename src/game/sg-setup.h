/* The choices made before a game. Every setter keeps the rest consistent, so the only way for a
 * setup to be incomplete is a player who has start points still to choose.
 *
 * Properties: "n-players", "n-stones", "empty-side", "first", "minutes", "leave-room",
 * "timed", "complete" and "has-free-points". Signals: "changed"; "refused", with the spot, for a
 * tap that changed nothing. */
#pragma once

#include "game/sg-game.h"
#include "game/sg-start-points.h"

enum
{
  SG_FEWEST_PLAYERS = 2
};

#define SG_TYPE_SETUP (sg_setup_get_type ())
G_DECLARE_FINAL_TYPE (SgSetup, sg_setup, SG, SETUP, GObject)

/* Two people with five stones, south first. */
SgSetup *sg_setup_new (void);

/* Changing the number of players or the sides never brings the computer in. Against the computer,
 * it takes the new seats; and if that leaves no person, one takes the first seat. Another number of
 * players ends a handicap. */
guint sg_setup_get_n_players (SgSetup *self);
void sg_setup_set_n_players (SgSetup *self, guint n_players);

/* A side that stays empty. Two players leave its opposite empty too, and four ignore it. */
SgSide sg_setup_get_empty_side (SgSetup *self);
void sg_setup_set_empty_side (SgSetup *self, SgSide side);

gboolean sg_setup_is_seated (SgSetup *self, SgSide side);
guint sg_setup_count_people (SgSetup *self);

/* For a setup that only chooses the players of a position: seats just the sides that have stones
 * there, even two neighbours, from now on. */
void sg_setup_seat_position (SgSetup *self, const SgPosition *position);

/* An animal has neither a name nor a language, and nor has anyone a language except at a table. */
const SgPlayers *sg_setup_get_players (SgSetup *self);
/* The same with those, which wait for the next table. */
const SgPlayers *sg_setup_get_chosen_players (SgSetup *self);
void sg_setup_set_players (SgSetup *self, const SgPlayers *players);
void sg_setup_set_colour (SgSetup *self, SgSide side, SgColour colour);
void sg_setup_set_name (SgSetup *self, SgSide side, const char *name);
void sg_setup_set_language (SgSetup *self, SgSide side, const char *code);

/* Those that a game gets, with the setup's own names. Either each person has a language, or all
 * follow the window. */
SgPlayers sg_setup_list_players (SgSetup *self);

/* Seats one of this machine's players, or nobody for 0. Only a person among several keeps the id:
 * the only person in a game is whoever is playing. */
void sg_setup_seat_player (SgSetup *self, SgSide side, SgId id, const char *name);
void sg_setup_tag_player (SgSetup *self, SgSide side, const SgNameTag *tag);

/* The computer's rung, or 0 for a person. */
void sg_setup_set_rung (SgSetup *self, SgSide side, guint rung);

/* A table is any setup but that of one person against the computer. Once it is kept, it stays one
 * whoever takes its seats. */
gboolean sg_setup_is_table (SgSetup *self);
void sg_setup_keep_table (SgSetup *self);

/* Whether the computer has any seat. Turning it on leaves one person, at the first seat from the
 * south unless there is just one already, and ends a table and its handicap. Turning it off makes a
 * table of people. */
gboolean sg_setup_get_with_computer (SgSetup *self);
void sg_setup_set_with_computer (SgSetup *self, gboolean with_computer);

/* The rung of all the computer's seats; 0 if it has none, or if they differ. */
guint sg_setup_get_computer_rung (SgSetup *self);
void sg_setup_set_computer_rung (SgSetup *self, guint rung);

/* The rung at which the computer takes a new seat: the last that was chosen, or the even match's.
 */
guint sg_setup_get_last_rung (SgSetup *self);
void sg_setup_set_last_rung (SgSetup *self, guint rung);

/* In an even match, all the computer's seats follow the even rung, which is 1 until it is set. A
 * new setup is one, and stays so until a rung is chosen. */
gboolean sg_setup_is_even_match (SgSetup *self);
void sg_setup_choose_even_match (SgSetup *self);
void sg_setup_set_even_rung (SgSetup *self, guint rung);

/* The count follows the recommendation for the number of players until it is set. */
guint sg_setup_get_n_stones (SgSetup *self);
void sg_setup_set_n_stones (SgSetup *self, guint n_stones);
gboolean sg_setup_get_follows_recommendation (SgSetup *self);
gboolean sg_setup_recommends (SgSetup *self, guint n_stones);

/* Lowers the printed rules' recommendation, for a beginner. */
void sg_setup_suggest_at_most (SgSetup *self, guint n_stones);

/* Whether each player has a count of their own. Setting one turns this on. */
gboolean sg_setup_get_uneven (SgSetup *self);
guint sg_setup_get_side_stones (SgSetup *self, SgSide side);
void sg_setup_set_side_stones (SgSetup *self, SgSide side, guint n_stones);

/* The count that every seated player has, or 0 for a handicap. */
guint sg_setup_get_shared_stones (SgSetup *self);

/* As sg_start_points_tap(), for any spot. */
SgPointAnswer sg_setup_tap_point (SgSetup *self, SgSpot point);

/* What came of the last tap; SG_POINT_CHANGED once anything has changed since. */
SgPointAnswer sg_setup_get_answer (SgSetup *self);
void sg_setup_dismiss_answer (SgSetup *self);

/* The inner points of the players who have a choice among them. */
SgSpotSet sg_setup_get_free_points (SgSetup *self);

/* Who starts, or SG_SIDE_NONE for a draw by lot. */
SgSide sg_setup_get_first (SgSetup *self);
void sg_setup_set_first (SgSetup *self, SgSide first);

gboolean sg_setup_get_leave_room (SgSetup *self);
void sg_setup_set_leave_room (SgSetup *self, gboolean leave_room);

/* Whether the game is timed, and the minutes on its clock: 0 for none. */
gboolean sg_setup_get_timed (SgSetup *self);
void sg_setup_set_timed (SgSetup *self, gboolean timed);
guint sg_setup_get_minutes (SgSetup *self);
void sg_setup_set_minutes (SgSetup *self, guint minutes);

/* Leave Room on, and no timed game. */
void sg_setup_restore_rules (SgSetup *self);

/* How many start points `side` has still to choose. */
guint sg_setup_count_missing (SgSetup *self, SgSide side);
gboolean sg_setup_is_complete (SgSetup *self);

/* Gives the usual points to whoever has some still to choose. */
void sg_setup_complete (SgSetup *self);

/* The mean length of a game in moves, counting every player's. */
guint sg_setup_estimate_moves (SgSetup *self);

/* The stones as they stand now, with every tile face down and no swap tile drawn. */
SgPosition sg_setup_get_position (SgSetup *self);

/* Draws the swap tile, shuffles, and casts the lot. The setup must be complete. The game is an
 * even match only if one person plays. */
SgGame *sg_setup_start (SgSetup *self, GRand *rand);
