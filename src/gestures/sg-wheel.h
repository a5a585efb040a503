/* Turns scrolling into steps of the tile. */
#pragma once

#include <glib.h>

/* How far a finger swipes on a touchpad for one step. */
#define SG_WHEEL_PIXELS 60.0

/* Start with it zeroed, and zero it when a swipe ends. */
typedef struct
{
  double rest;
} SgWheel;

/* Adds a scroll, counted in steps. Returns 1 or -1 once that makes a whole one, and otherwise 0. */
int sg_wheel_roll (SgWheel *self, double steps);
