/* What a finger does on the position editor's board. From a stone it carries that stone. From
 * anywhere else it joins the edges of the tile that it moves over. A tap is left to the board. */
#pragma once

#include "analysis/sg-position-editor.h"
#include "hands/sg-grip.h"

#define SG_TYPE_EDITOR_HANDS (sg_editor_hands_get_type ())
G_DECLARE_FINAL_TYPE (SgEditorHands, sg_editor_hands, SG, EDITOR_HANDS, GObject)

SgEditorHands *sg_editor_hands_new (SgPositionEditor *editor);

/* Its data is an SgEditorHands. */
extern const SgOwner sg_editor_hands_owner;
