/* The shapes and materials from which the painter makes everything. */
#pragma once

#include "paint/sg-geometry.h"
#include "paint/sg-theme.h"

#define SG_PATH_WIDTH 0.072
#define SG_QUIET_PATH_WIDTH 0.056
/* On each side of a path, where it crosses over another. */
#define SG_BRIDGE_GAP 0.02

void sg_brush_dip (cairo_t *cr, SgRgb rgb, double alpha);

/* Moves the origin to `centre`, with the picture's own up, however the board is turned. Follow it
 * with cairo_restore(). */
void sg_brush_stand_upright (cairo_t *cr, SgVec centre);

/* These keep the path, so that they can be layered. The next shape replaces it. */
void sg_brush_fill (cairo_t *cr, SgRgb rgb, double alpha);
void sg_brush_stroke (cairo_t *cr, SgRgb rgb, double alpha, double width);

/* A coloured line with a contrasting edge, which shows on any ground. */
void sg_brush_stroke_edged (cairo_t *cr, SgRgb rgb, SgRgb edge, double width);

void sg_brush_circle (cairo_t *cr, SgVec centre, double radius);
void sg_brush_rounded_square (cairo_t *cr, SgVec centre, double half_width, double corner);

/* Shrunk from its full size by `inset` on every side. */
void sg_brush_octagon (cairo_t *cr, SgVec centre, double inset);

/* Grown from its full size by `margin`. */
void sg_brush_square (cairo_t *cr, SgVec centre, double margin);

/* One of its tips points along `heading`. */
void sg_brush_star (cairo_t *cr, SgVec centre, guint n_tips, double heading, double inner,
                    double outer);

/* Adds a line to the path, in a frame that has its origin at `at` and its x axis along `heading`.
 */
void sg_brush_points (cairo_t *cr, SgVec at, double heading, const SgVec *points, guint n_points);

/* Lights the path's upper rim and shades its lower one; a negative `strength` makes a hollow. */
void sg_brush_bevel (cairo_t *cr, SgVec centre, double radius, double width, double strength);

void sg_brush_shadow (cairo_t *cr, SgVec centre, double radius, double softness, double alpha);

/* A solid line with square ends, longer than the arc by `overlap` at each. */
void sg_brush_along (cairo_t *cr, const SgArc *arc, double overlap, SgRgb rgb, double width);

/* Draws one of the SVG files in data/art, with `rgb` as its current colour. */
void sg_brush_art (cairo_t *cr, const char *name, SgRgb rgb, SgVec centre, double radius);

/* The same with one of an animal's faces, where sg_brush_art() gives the calm one. A face is all
 * the groups with a class such as "face pleased": there are two where ears or wings lie behind the
 * head. Art without faces looks the same in every mood. */
void sg_brush_art_in_mood (cairo_t *cr, const char *name, SgMood mood, SgRgb rgb, SgVec centre,
                           double radius);

void sg_brush_emblem (cairo_t *cr, SgColour colour, SgRgb rgb, SgVec centre, double radius);
