/* Bitmaps that fall exactly on the screen's pixels, and the board's colours, as render nodes. */
#pragma once

#include <gtk/gtk.h>

#include "paint/sg-theme.h"

/* Makes the snapshot count in the screen's pixels, from the one nearest to a point of the widget.
 * Follow it with gtk_snapshot_restore(). */
void sg_snapshot_enter_pixels (GtkSnapshot *snapshot, GtkWidget *widget, double x, double y);

/* A context on a new, clear bitmap. Its origin is where the origin of `box` is. */
cairo_t *sg_bitmap_begin (const GdkRectangle *box);

/* Destroys the context, and returns its bitmap. */
cairo_surface_t *sg_bitmap_end (cairo_t *cr);

/* A node of the kind that the widget's renderer draws fastest. The bitmap must not change again. */
GskRenderNode *sg_bitmap_to_node (cairo_surface_t *bitmap, const GdkRectangle *box,
                                  GtkWidget *widget);

/* Ends a bitmap, and draws it with its origin `inset` from the widget's corner along both axes. */
void sg_snapshot_append_bitmap (GtkSnapshot *snapshot, GtkWidget *widget, cairo_t *cr,
                                const GdkRectangle *box, double inset);

GdkRGBA sg_rgb_to_rgba (SgRgb rgb);

/* A line along the inside of an outline. */
void sg_snapshot_append_rim (GtkSnapshot *snapshot, const GskRoundedRect *outline, float width,
                             SgRgb rgb);
