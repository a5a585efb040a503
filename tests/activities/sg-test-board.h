/* What the tests of a live game and of its coach share. */
#pragma once

#include "activities/play/sg-live-game.h"
#include "play/sg-search-task.h"
#include "sg-test.h"

/* `levels` has a digit for each side. */
static inline SgGame *
new_game (const char *position, const char *levels)
{
  g_autoptr (GRand) rand = sg_rand_new (1);
  SgPosition start = sg_test_position (position);
  g_auto (SgPlayers) players;

  sg_players_init (&players);
  SG_FOREACH_SIDE (side)
    players.rungs[side] = levels[side] != '0' ? sg_level_to_rung (levels[side] - '0') : 0;
  return sg_game_new_shuffled (&start, &players, rand);
}

#define BOARD(live) sg_live_game_get_controller (live)
#define HISTORY(live) sg_live_game_get_history (live)
#define WORDS(live) sg_live_game_get_commentary (live)
#define ANIMAL(live) sg_live_game_get_companion (live)
#define ENDING(live) sg_live_game_get_ending (live)

/* Watched, with a computer that moves as soon as it can. */
static inline SgLiveGame *
new_live (const char *position, const char *levels, gboolean coached)
{
  g_autoptr (SgGame) game = new_game (position, levels);
  SgLiveGame *live = sg_live_game_new (NULL, NULL, NULL, coached);

  sg_controller_set_delay (BOARD (live), 0);
  sg_live_game_begin (live, game, 5);
  sg_controller_set_watched (BOARD (live), TRUE);
  return live;
}

static inline guint
get_cursor (SgLiveGame *live)
{
  return sg_game_get_cursor (sg_controller_get_game (BOARD (live)));
}

static inline void
run_until (SgLiveGame *live, guint cursor)
{
  while (get_cursor (live) < cursor)
    g_main_context_iteration (NULL, TRUE);
}

static inline void
note_answer (gpointer answered, SgMove move)
{
  *(gboolean *) answered = TRUE;
}

/* Lets a slower search than any under test come and go, so that a late move would have arrived. */
static inline void
let_searches_end (void)
{
  g_autoptr (SgGame) other = new_game (SG_TEST_MIDDLE, "0000");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  gboolean answered = FALSE;

  sg_search_task_choose (other, sg_level_to_rung (4), 0, cancellable, note_answer, &answered);
  while (g_main_context_iteration (NULL, !answered) || !answered)
    continue;
}

static inline void
play_any (SgLiveGame *live)
{
  g_autoptr (GRand) rand = sg_rand_new (1);

  sg_controller_play (
      BOARD (live),
      sg_test_random_move (sg_game_get_position (sg_controller_get_game (BOARD (live))), rand));
}

static inline void
assert_rings (SgLiveGame *live, const char *expected)
{
  SgScene scene;

  sg_controller_make_scene (BOARD (live), &scene);
  sg_test_assert_spots (scene.ringed, expected);
}
