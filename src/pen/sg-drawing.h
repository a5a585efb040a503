/* All the annotations on one board: a GPtrArray that owns its SgFigures, oldest first. */
#pragma once

#include "pen/sg-figure.h"

enum
{
  SG_DRAWING_MOST_FIGURES = 200,
  SG_DRAWING_MOST_POINTS = 4000
};

typedef GPtrArray SgDrawing;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SgDrawing, g_ptr_array_unref)

SgDrawing *sg_drawing_new (void);

/* How many points one more figure may have. */
guint sg_drawing_get_room (const SgDrawing *self);

/* Takes the figure, and returns whether it was added: it must be whole, and there must be room. */
gboolean sg_drawing_add (SgDrawing *self, SgFigure *figure);

/* Each returns whether anything went. A tap erases the nearest figure, and a rub all that it meets.
 */
gboolean sg_drawing_erase_equal (SgDrawing *self, const SgFigure *figure);
gboolean sg_drawing_erase_nearest (SgDrawing *self, SgVec at);
gboolean sg_drawing_rub (SgDrawing *self, SgVec from, SgVec to);

/* The words of a game's "marks" lines, which docs/formats.md describes; NULL if there are none. */
char *sg_drawing_to_string (const SgDrawing *self);

/* Passes over each figure that it does not understand or has no room for. `text` may be NULL. */
SgDrawing *sg_drawing_parse (const char *text);

/* The words that it has passed over, or NULL. */
char *sg_drawing_find_unread (const char *text);

/* For a screen reader: one figure, or all of them (NULL if there are none). */
char *sg_figure_describe (const SgFigure *self);
char *sg_drawing_describe (const SgDrawing *self);
