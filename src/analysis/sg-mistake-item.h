/* A costly move in a review's list. Property: "label". */
#pragma once

#include "game/sg-game.h"

#define SG_TYPE_MISTAKE_ITEM (sg_mistake_item_get_type ())
G_DECLARE_FINAL_TYPE (SgMistakeItem, sg_mistake_item, SG, MISTAKE_ITEM, GObject)

SgMistakeItem *sg_mistake_item_new (SgGame *game, guint index);

guint sg_mistake_item_get_index (SgMistakeItem *self);
