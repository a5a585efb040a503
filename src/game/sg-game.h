/* A whole game: the players, the starting position, the deal and a tree of moves.
 *
 * One line of the tree is shown, with a cursor on it, and moves are numbered along that line. A
 * change at the table has an index among them, as if it were a pass. The live node is where play
 * stands: moves, Undo and Redo carry it along, and looking back does not.
 *
 * It tells nobody when it changes: a game that is on a board is changed only by its controller. */
#pragma once

#include <glib-object.h>

#include "engine/sg-deal.h"
#include "engine/sg-judge.h"
#include "game/sg-players.h"
#include "game/sg-result.h"
#include "game/sg-timed-game.h"
#include "game/sg-tree.h"

#define SG_TYPE_GAME (sg_game_get_type ())
G_DECLARE_FINAL_TYPE (SgGame, sg_game, SG, GAME, GObject)

/* Whether a game was started as an even match. The numbers are stored. */
typedef enum
{
  SG_EVEN_MATCH_NO,
  SG_EVEN_MATCH_OPEN,
  /* An earlier release has counted it, and the rung that it led to is carried over. */
  SG_EVEN_MATCH_COUNTED,
} SgEvenMatch;

/* The three stars that an animal gives. The numbers are stored. */
typedef enum
{
  SG_STAR_WIN = 1 << 0,
  /* For a win without Hint or Undo, and for one without dots. */
  SG_STAR_UNHINTED = 1 << 1,
  SG_STAR_DOTLESS = 1 << 2,
  SG_ALL_STARS = SG_STAR_WIN | SG_STAR_UNHINTED | SG_STAR_DOTLESS
} SgAnimalStars;

enum
{
  SG_STARS_PER_ANIMAL = 3
};

/* What is noted about a game. The game owns each text, and any may be NULL. */
typedef struct
{
  /* One line of plain text. */
  char *title;
  /* The date that its file gave, and when it entered the library, in ISO 8601. */
  char *date;
  char *kept;
  /* The URI of the file that it was opened from, or last saved to. */
  char *file;
  SgEvenMatch even_match;
  SgTimedGame timed;
  /* The stars that a win would still give. It is 0 unless help has been noted here since the first
   * move, and a win then gives only the first. */
  SgAnimalStars at_stake;
  /* Whether it was begun from the path, to which it leads back. */
  gboolean on_path;
  /* In a sequel, the position at which the first game began, as text. */
  char *opening;
  /* Whether its start was made in the position editor. */
  gboolean edited;
  /* Each seat's wins in the games that led to this one by Play Again. */
  guint wins[SG_N_SIDES];
} SgGameInfo;

/* The deal must fit the position. `players` may be NULL, for the usual colours. */
SgGame *sg_game_new (const SgPosition *start, const SgDeal *deal, const SgPlayers *players);

/* The same, with the face-down tiles shuffled by `rand`. */
SgGame *sg_game_new_shuffled (const SgPosition *start, const SgPlayers *players, GRand *rand);

/* A copy with only the moves that lead to a node. */
SgGame *sg_game_new_branch (SgGame *self, GNode *end);

/* Those who began the game. Change their names and ids only while it is on no board. */
const SgPlayers *sg_game_get_first_players (SgGame *self);
SgPlayers *sg_game_edit_players (SgGame *self);
const SgDeal *sg_game_get_deal (SgGame *self);
SgGameInfo *sg_game_get_info (SgGame *self);

/* The shown line */

guint sg_game_get_n_moves (SgGame *self);
SgMove sg_game_get_move (SgGame *self, guint index);
gboolean sg_game_is_change (SgGame *self, guint index);

/* How many moves lead to the current position. Going past the live node takes it along. */
guint sg_game_get_cursor (SgGame *self);
void sg_game_set_cursor (SgGame *self, guint cursor);

/* What follows `n_moves` moves. Positions lie in one array, valid until the line changes. */
GNode *sg_game_get_node_at (SgGame *self, guint n_moves);
const SgPosition *sg_game_get_position_at (SgGame *self, guint n_moves);
SgStatus sg_game_get_status_at (SgGame *self, guint n_moves);
const SgSeating *sg_game_get_seating_at (SgGame *self, guint n_moves);
/* The names are the game's own. */
SgPlayers sg_game_get_players_at (SgGame *self, guint n_moves);

/* The same at the cursor. */
GNode *sg_game_get_node (SgGame *self);
const SgPosition *sg_game_get_position (SgGame *self);
SgStatus sg_game_get_status (SgGame *self);
const SgPlayers *sg_game_get_players (SgGame *self);
const SgSeating *sg_game_get_seating (SgGame *self);
SgResult sg_game_get_result (SgGame *self);

/* Whether a side had a seat at the start. */
gboolean sg_game_has_seat (SgGame *self, SgSide side);

/* The rung of the computer that is to move; 0 if it is a person's turn, or the game is over. */
guint sg_game_get_mover_rung (SgGame *self);
gboolean sg_game_has_person (SgGame *self);

/* The highest rung that has a seat and has not left, or 0. */
guint sg_game_find_strongest (SgGame *self);

/* SG_SIDE_NONE unless just one person began, still has that seat, and nobody has joined. */
SgSide sg_game_find_lone_person (SgGame *self);

/* Finds the route of the move before the cursor. There is none at the start or after a pass. */
gboolean sg_game_find_last_route (SgGame *self, SgRoute *route);

/* Plays `move` at the cursor if it is legal. Other moves from there stay, as variations: the new
 * line becomes the main one unless the game is finished. */
SgVerdict sg_game_play (SgGame *self, SgMove move);

/* Whether the rules allow a change at the cursor; and making it, in the way of a move. */
gboolean sg_game_allows_change (SgGame *self, const SgSeatChange *change);
gboolean sg_game_change (SgGame *self, const SgSeatChange *change);

/* Ends the line at the cursor, by one of the players' own endings; and takes that back, as an
 * Undo straight afterwards does, except in a timed game. */
void sg_game_end (SgGame *self, SgStatus ending, SgSide resigned);
void sg_game_reopen (SgGame *self);

/* These step from one decision to the next, such as a change. A pass is forced, so it is not one,
 * and nor is the computer's move in a game with a person. Nothing can be undone until a timed game
 * has a result.
 */
gboolean sg_game_can_undo (SgGame *self);
gboolean sg_game_can_redo (SgGame *self);
void sg_game_undo (SgGame *self);
void sg_game_redo (SgGame *self);

/* The whole tree */

/* Takes a tree in place of the game's own, and judges every ply. Returns the first that is not
 * legal, with the cursor before it and, for a move, the `verdict`; or NULL, at the main line's end.
 */
GNode *sg_game_adopt_tree (SgGame *self, GNode *root, SgVerdict *verdict);

gboolean sg_game_has_moves (SgGame *self);

/* Whether the main line has ended; and whether it has a result, which it also has while the others
 * play on after a win. */
gboolean sg_game_is_finished (SgGame *self);
gboolean sg_game_has_result (SgGame *self);

/* Whether it is a timed game that has no result yet. */
gboolean sg_game_is_in_timed_play (SgGame *self);

GNode *sg_game_get_main_end (SgGame *self);
GNode *sg_game_get_live (SgGame *self);
void sg_game_set_live (SgGame *self, GNode *node);

/* Whether play can go on at the live node. */
gboolean sg_game_can_go_on (SgGame *self);

/* The position at any node. */
SgPosition sg_game_find_position (SgGame *self, GNode *node);

/* Puts the cursor on any node, and shows the line through it. */
void sg_game_show (SgGame *self, GNode *node);

typedef enum
{
  SG_GAME_VIEW_LIVE,
  SG_GAME_VIEW_EARLIER,
  SG_GAME_VIEW_VARIATION,
} SgGameView;

/* What the cursor is on. Moves that are tried in a finished game are a variation, unless they began
 * with Undo: whoever only plays and undoes is always in the live game. */
SgGameView sg_game_get_view (SgGame *self);

/* The live game's node, and going back to it. */
GNode *sg_game_find_home (SgGame *self);
void sg_game_return (SgGame *self);

/* The other moves that were played in place of the shown line's move `number`, counted from 1, and
 * after it if it is the last. Those that were undone are left out in the live game. */
GPtrArray *sg_game_list_variations (SgGame *self, guint number);

/* Adds a legal move after `node` as a variation, unless it is there. Nothing else changes. */
void sg_game_add_variation (SgGame *self, GNode *node, SgMove move);

/* Both are for the variation that holds the cursor, of which there must be one. */
void sg_game_promote (SgGame *self);
void sg_game_delete_variation (SgGame *self);
