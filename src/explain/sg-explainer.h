/* What a teacher explains with, on whichever board is shown: a tool, the marks that it has made,
 * and a scratch copy. It never changes a game but to keep marks with a move.
 *
 * Signals: "changed", when the board should be drawn again; "said", with a sentence for a screen
 * reader; "full", when a board has no room for another mark.
 * Properties: "tool", by its name, such as "pen"; "scratching"; "kept", whether the marks belong to
 * the shown move; "can-keep", "can-undo", "has-marks", "can-rotate", "can-flip" and "can-cancel".
 */
#pragma once

#include "explain/sg-drawing.h"
#include "hands/sg-grip.h"
#include "play/sg-controller.h"

typedef enum
{
  /* No tool: the board is played on, or the scratch copy's pieces are moved. */
  SG_TOOL_HAND,
  SG_TOOL_PEN,
  SG_TOOL_ARROW,
  SG_TOOL_RING,
  SG_TOOL_ERASER,
  SG_N_TOOLS
} SgTool;

#define SG_TYPE_EXPLAINER (sg_explainer_get_type ())
G_DECLARE_FINAL_TYPE (SgExplainer, sg_explainer, SG, EXPLAINER, GObject)

SgExplainer *sg_explainer_new (void);

/* Call it with each scene of the shown board. `node` is the move of `keeper`'s game that marks are
 * kept with; both are NULL where there is none. At another position or move, the scratch copy and
 * the marks go, and that move's own marks come. */
void sg_explainer_follow (SgExplainer *self, const SgScene *scene, SgController *keeper,
                          GNode *node);

/* Puts down the tool, and drops the scratch copy and the marks that are not kept. */
void sg_explainer_put_away (SgExplainer *self);

/* The same, when no board is shown any longer. */
void sg_explainer_leave (SgExplainer *self);

const char *sg_tool_get_name (SgTool tool);
void sg_explainer_set_tool (SgExplainer *self, SgTool tool);

/* Marks */

const SgDrawing *sg_explainer_get_drawing (SgExplainer *self);
void sg_explainer_clear (SgExplainer *self);

/* While marks are kept, every change to them is too. Letting them go leaves them on the board. */
void sg_explainer_set_kept (SgExplainer *self, gboolean kept);

/* Takes back the last change to the marks or the scratch copy. */
void sg_explainer_undo (SgExplainer *self);

/* One thing at a time: a begun arrow, the tool, the chosen piece, and the scratch copy. */
void sg_explainer_cancel (SgExplainer *self);

/* The scratch copy. It starts with the board's marks, and leaves those as they were. */

gboolean sg_explainer_is_scratching (SgExplainer *self);
void sg_explainer_set_scratching (SgExplainer *self, gboolean scratching);

/* What the board shows in place of its own scene, or NULL without a scratch copy. */
const SgScene *sg_explainer_get_cover (SgExplainer *self);

void sg_explainer_rotate_left (SgExplainer *self);
void sg_explainer_rotate_right (SgExplainer *self);
void sg_explainer_flip (SgExplainer *self);

/* The board's fingers, in sg-explainer-input.c */

/* Whether they should go to sg_explainer_owner, with this as its data. It shows the marks either
 * way. */
gboolean sg_explainer_wants_fingers (SgExplainer *self);

extern const SgOwner sg_explainer_owner;

/* Which side is nearest to the viewer, as a tile's handles follow that. */
void sg_explainer_set_bottom (SgExplainer *self, SgSide bottom);
