/* The marks that the painter lays over the pieces. For this layer alone. */
#pragma once

#include "paint/sg-brush.h"
#include "paint/sg-scene.h"

/* This goes under the paths, which must stay easy to follow. */
void sg_paint_offered_places (cairo_t *cr, const SgScene *scene);

/* Other marks on places, and the trails: these go under the stones. */
void sg_paint_low_marks (cairo_t *cr, const SgScene *scene);

/* Marks on stops, arrows and coordinates: these go over the stones. */
void sg_paint_high_marks (cairo_t *cr, const SgScene *scene);
