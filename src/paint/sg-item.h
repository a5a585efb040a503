/* A scene as a list of things to paint. Equal items look the same, so that whoever keeps a picture
 * need only paint again where two lists differ. */
#pragma once

#include "paint/sg-geometry.h"
#include "paint/sg-scene.h"

/* From the bottom up. The lower a layer, the more seldom it changes. */
typedef enum
{
  /* Only this one may be painted off the main thread. */
  SG_LAYER_GROUND,
  SG_LAYER_BOARD,
  SG_LAYER_PIECES,
  SG_LAYER_TRACE,
  SG_LAYER_INK,
  SG_N_LAYERS
} SgLayer;

/* The comments say what `variant` holds. */
typedef enum
{
  SG_ITEM_WOOD,
  SG_ITEM_HOME, /* the side */
  SG_ITEM_GRAIN,
  SG_ITEM_EMBLEM,
  SG_ITEM_LINK,
  SG_ITEM_SOCKET,
  SG_ITEM_TILE,  /* whether it is face down */
  SG_ITEM_PATHS, /* the face */
  SG_ITEM_SQUARE,
  SG_ITEM_POINT, /* whether anyone starts or finishes there */

  SG_ITEM_CIRCLE,
  SG_ITEM_SWAP_TILE, /* the face */
  SG_ITEM_PREVIEW,   /* the face */
  SG_ITEM_STONE,

  SG_ITEM_TRAIL, /* an SgTrailStyle */
  SG_ITEM_KNOB,

  SG_ITEM_OFFERED_PLACE, /* whether it is face down */
  SG_ITEM_RING,          /* an SgRingStyle */
  SG_ITEM_FLAG,          /* whether it is planted in a dot */
  SG_ITEM_DOT,
  SG_ITEM_RAYS,
  SG_ITEM_CROSS,
  SG_ITEM_LOOP_BADGE,
  SG_ITEM_LOCK_BADGE,
  SG_ITEM_HANDLE,     /* whether it turns clockwise */
  SG_ITEM_COORDINATE, /* whether something stands on the spot */
  SG_ITEM_ARROW,      /* the edge that it comes from */
  SG_ITEM_INK,        /* which of its three coats */
  SG_N_ITEM_KINDS
} SgItemKind;

typedef enum
{
  SG_RING_OFFER,
  SG_RING_SELECTED,
  SG_RING_GUIDE,
  SG_RING_CULPRIT
} SgRingStyle;

/* What a kind does not use is zero. */
typedef struct
{
  SgItemKind kind;
  guint variant;
  SgColour colour;
  /* For a ring, any spot of the shape that it has. For a coordinate or an arrow, the spot. */
  guint spot;
  /* For a tile, which of the two woods it is. */
  guint tone;
  /* Whether its paths recede. */
  gboolean quiet;
  /* It stays within `reach` of `centre`, along each axis. */
  SgVec centre;
  SgVec reach;
  /* A link's, a trail's or the ink's. */
  SgArc arc;
} SgItem;

/* A new array of the layer's SgItem, lowest first. */
GArray *sg_scene_list_items (const SgScene *scene, SgLayer layer);

gboolean sg_item_equal (const SgItem *a, const SgItem *b);

/* Whether it is a small thing that looks the same wherever its centre is. */
gboolean sg_item_is_stamp (const SgItem *self);
