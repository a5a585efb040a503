/* The grain of wood. For this layer alone. */
#pragma once

#include "paint/sg-geometry.h"

/* Darkens the inside of the path with grain that runs along the x axis, or across it. The path must
 * lie within the board's width of the origin, and is kept. */
void sg_grain_fill (cairo_t *cr, gboolean across, double strength);
