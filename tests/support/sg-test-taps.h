/* Taps for the tests that have a controller. */
#pragma once

#include "play/sg-controller.h"
#include "play/sg-turn-words.h"
#include "sg-test.h"

static inline void
sg_test_tap (SgController *board, const char *names)
{
  g_auto (GStrv) spots = sg_split_words (names);

  for (guint i = 0; spots[i] != NULL; i++)
    sg_controller_tap (board, sg_test_spot (spots[i]));
}

static inline void
sg_test_undo (SgController *board)
{
  if (!sg_game_can_undo (sg_controller_get_game (board)))
    return;
  sg_game_undo (sg_controller_get_game (board));
  sg_controller_conclude (board, &(SgEvent){ SG_EVENT_JUMPED });
}

static inline void
sg_test_assert_advice (SgController *board, const char *part)
{
  sg_test_assert_holds (sg_words_advice (sg_controller_get_turn (board)), part);
}
