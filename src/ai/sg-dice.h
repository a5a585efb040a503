/* Hashing and random numbers, cheap enough for every position of a search. */
#pragma once

#include <glib.h>

/* The SplitMix64 step: each bit of the result depends on every bit of `value`. */
static inline guint64
sg_mix (guint64 value)
{
  value += G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  value = (value ^ value >> 30) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  value = (value ^ value >> 27) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return value ^ value >> 31;
}

/* A number below `n`. Any value will do as the first state of `dice`. */
static inline guint
sg_roll (guint64 *dice, guint n)
{
  return (sg_mix ((*dice)++) >> 32) * n >> 32;
}
