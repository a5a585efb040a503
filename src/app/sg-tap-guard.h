/* Keeps a tap from a control that has only just taken another's place under the finger: the second
 * half of a double tap, or one that was on its way when the game ended. It guards every window. */
#pragma once

void sg_tap_guard_install (void);
