/* Shorthands for the plain signals that this program's objects have. */
#pragma once

#include "util/sg-object.h"

/* A signal that returns nothing. `argument` is its one argument's type, or G_TYPE_NONE. */
static inline guint
sg_signal_new (const char *name, GType owner, GType argument)
{
  return g_signal_new (name, owner, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       argument != G_TYPE_NONE, argument);
}

/* Calls `handler` with `receiver` first, for as long as the receiver lives. */
#define sg_signal_follow(sender, name, handler, receiver) \
  g_signal_connect_object (sender, name, G_CALLBACK (handler), receiver, G_CONNECT_SWAPPED)
