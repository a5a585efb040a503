/* Taps for the tests that have a controller. */
#pragma once

#include "play/sg-controller.h"
#include "sg-test.h"

static inline void
sg_test_tap (SgController *board, const char *names)
{
  g_auto (GStrv) spots = sg_split_words (names);

  for (guint i = 0; spots[i] != NULL; i++)
    sg_controller_tap (board, sg_test_spot (spots[i]));
}
