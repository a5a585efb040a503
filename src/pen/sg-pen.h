/* The pen, on whichever board is shown: a tool, the annotations that it has made, and a scratch
 * copy. It never changes a game.
 *
 * Signals: "changed", when the board should be drawn again; "said", with a sentence for a screen
 * reader; "full", when a board has no room for another annotation; "keep", with a move's GNode and
 * the text to store in it, or NULL. The handler stores it at once, if the game has room.
 * Properties: "tool", by its name, such as "pen"; "scratching"; "kept", whether the annotations
 * belong to the shown move; "can-keep", "can-undo", "has-annotations", "can-rotate", "can-flip" and
 * "can-cancel". */
#pragma once

#include <glib-object.h>

#include "gestures/sg-drag-handler.h"
#include "pen/sg-draft.h"

#define SG_TYPE_PEN (sg_pen_get_type ())
G_DECLARE_FINAL_TYPE (SgPen, sg_pen, SG, PEN, GObject)

SgPen *sg_pen_new (void);

/* Call it with each scene of the shown board. `node` is the move that annotations are kept with, or
 * NULL. It must live until the next call, or sg_pen_leave(). At another position or move, the
 * scratch copy and the annotations go, and that move's own come. */
void sg_pen_follow (SgPen *self, const SgScene *scene, GNode *node);

/* Puts down the tool, and drops the scratch copy and the annotations that are not kept. */
void sg_pen_put_away (SgPen *self);

/* The same, when no board is shown any longer. */
void sg_pen_leave (SgPen *self);

const char *sg_tool_get_name (SgTool tool);
void sg_pen_set_tool (SgPen *self, SgTool tool);

/* Annotations */

const SgDrawing *sg_pen_get_drawing (SgPen *self);
void sg_pen_clear (SgPen *self);

/* While they are kept, every change to them is too. Letting them go leaves them on the board. */
void sg_pen_set_kept (SgPen *self, gboolean kept);

/* Takes back the last change to the annotations or the scratch copy. */
void sg_pen_undo (SgPen *self);

/* One thing at a time: a begun arrow, the tool, the chosen piece, and the scratch copy. */
void sg_pen_cancel (SgPen *self);

/* The scratch copy. It starts with the board's annotations, and leaves those as they were. */

gboolean sg_pen_is_scratching (SgPen *self);
void sg_pen_set_scratching (SgPen *self, gboolean scratching);

/* What the board shows in place of its own scene, or NULL without a scratch copy. */
const SgScene *sg_pen_get_cover (SgPen *self);

void sg_pen_rotate_left (SgPen *self);
void sg_pen_rotate_right (SgPen *self);
void sg_pen_flip (SgPen *self);

/* Taps and drags. The handler's data is the pen. It always shows the annotations, but should be
 * given the fingers only while the pen wants them. */
extern const SgDragHandler sg_pen_drag_handler;
gboolean sg_pen_wants_fingers (SgPen *self);

/* Which side is nearest to the viewer, as a tile's handles follow that. */
void sg_pen_set_bottom (SgPen *self, SgSide bottom);
