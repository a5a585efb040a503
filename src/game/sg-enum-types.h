/* The engine's enums as GTypes, for properties. Their nicks are the names in the notation. */
#pragma once

#include <glib-object.h>

GType sg_side_get_type (void);
GType sg_colour_get_type (void);
