/* What a finger does on the position editor's board. From a stone it carries that stone. From
 * anywhere else it joins the edges of the tile that it moves over. A tap is left to the board. */
#pragma once

#include "activities/editor/sg-position-editor.h"
#include "gestures/sg-drag-handler.h"

#define SG_TYPE_EDITOR_GESTURES (sg_editor_gestures_get_type ())
G_DECLARE_FINAL_TYPE (SgEditorGestures, sg_editor_gestures, SG, EDITOR_GESTURES, GObject)

SgEditorGestures *sg_editor_gestures_new (SgPositionEditor *editor);

/* Its data is an SgEditorGestures. */
extern const SgDragHandler sg_editor_gestures_drag_handler;
