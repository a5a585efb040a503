/* Keeps a tap from a control that has only just taken another's place under the finger: the second
 * half of a double tap, or one that was on its way when the game ended. It guards every window. */
#pragma once

#include "session/sg-lock.h"

/* Since it hears every window, it also tells the lock of each tap and key. */
void sg_tap_guard_install (SgLock *lock);
