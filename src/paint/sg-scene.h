/* Everything that one picture of the board shows. A scene is a plain value. */
#pragma once

#include "engine/sg-judge.h"
#include "paint/sg-geometry.h"

/* In the order in which they are drawn. */
typedef enum
{
  /* The previous move, in the colour of whoever made it. */
  SG_TRAIL_LAST,
  /* What Show Me has left to follow. It may lead over a tile that is not yet laid. */
  SG_TRAIL_FAINT,
  /* A path that a lesson or a film points out. */
  SG_TRAIL_GUIDE,
  /* Only these two are in the mover's colour, and each is a legal move from end to end. */
  SG_TRAIL_LIT,
  SG_TRAIL_CHOSEN,
  /* Where a refused move's path really leads. */
  SG_TRAIL_REFUSED,
  /* Under a finger. */
  SG_TRAIL_TRACE,
  SG_N_TRAIL_STYLES,
} SgTrailStyle;

typedef struct
{
  SgTrailStyle style;
  SgColour colour;
  SgRoute route;
} SgTrail;

/* Whether it offers the mover a move. */
static inline gboolean
sg_trail_is_road (const SgTrail *self)
{
  return self->style == SG_TRAIL_LIT || self->style == SG_TRAIL_CHOSEN;
}

/* The part of a path between two distances along it. It is empty if they are equal. */
typedef struct
{
  SgRoute route;
  double from;
  double to;
} SgTrace;

static inline gboolean
sg_trace_is_lit (const SgTrace *self)
{
  return self->to > self->from;
}

typedef enum
{
  SG_GESTURE_NONE,
  SG_GESTURE_TAP,
  SG_GESTURE_CARRY_TILE,
  SG_GESTURE_CARRY_STONE,
  /* A stone runs by itself, with no hand. */
  SG_GESTURE_RUN,
} SgGestureKind;

/* What a ghost hand does. A tap has only `to`. A stone takes its route, if that has any crossing.
 */
typedef struct
{
  SgGestureKind kind;
  SgSpot from;
  SgSpot to;
  SgRoute route;
} SgGesture;

enum
{
  SG_MAX_TRAILS = 3 * SG_MAX_VERDICT_ROUTES,
  SG_MAX_TRACES = 4
};

typedef struct
{
  SgPosition position;
  SgColour colours[SG_N_SIDES];
  /* The stones of those who have won, and whose seats are empty while the others play on. */
  SgSpotSet resting[SG_N_SIDES];
  /* That of whatever is said about it, or NULL for the window's. */
  const char *language;
  /* Whose circle is highlighted. */
  SgSide active;
  /* A place whose tile is only a preview, and hovers. The swap tile's circle is then empty. */
  SgPlace preview;
  /* The face that lies under the preview. */
  SgFace covered;
  /* Whether a stone in hand is at the end of the chosen road. */
  gboolean aimed;
  /* Whether the preview has handles to turn it by. */
  gboolean turnable;
  /* Whose finish has its flags: at first the active side's. It may be SG_SIDE_NONE. */
  SgSide flagged;
  /* Whether the paths that are not lit recede. */
  gboolean quiet;
  /* Whether finding the path is the task, so that a finger lights only what it has covered. */
  gboolean unaided;
  /* Whether it is a timed game's, in which neither a key nor a carried stone follows a path. */
  gboolean strict;
  /* Whether the winner is the viewer's rival, and so gets no rays. */
  gboolean lost;

  /* Spots whose stone or tile is left out, because it is in motion. */
  SgSpotSet hidden;
  /* Places, stones and points that invite a tap. */
  SgSpotSet offers;
  /* Stops with a dot; on a stone, the badge of a loop. */
  SgSpotSet ends;
  SgSpotSet selected;
  SgSpotSet culprits;
  SgSpotSet locked;
  /* A lesson's highlights: a ring around each of these, and an arrow at one. */
  SgSpotSet ringed;
  SgSpot arrow;
  /* It is played over the scene, and is no part of a still picture. */
  SgGesture gesture;
  /* Not drawn: further spots that are worth stepping to, beside those that are highlighted. */
  SgSpotSet useful;

  guint n_trails;
  SgTrail trails[SG_MAX_TRAILS];

  /* These are the viewer's. */
  guint n_traces;
  SgTrace traces[SG_MAX_TRACES];
  /* Lines in the pen's ink, above all else. The scene does not hold them. */
  guint n_ink;
  const SgArc *ink;
  gboolean coordinates;
  SgSide bottom;
} SgScene;

/* The bare position. `colours` may be NULL, for the usual ones. */
void sg_scene_init (SgScene *self, const SgPosition *position, const SgColour *colours);

/* Takes the swap tile from its circle, and shows it on a place. */
void sg_scene_preview (SgScene *self, SgPlace place, SgFace face);

/* The position with the resting stones too, as it is seen. */
SgPosition sg_scene_get_seen (const SgScene *self);

/* Where the swap tile is now: in its circle, or on a place as a preview. */
SgSpot sg_scene_get_tile_spot (const SgScene *self);

/* The preview's handle that a finger is on: 1 for the clockwise one, -1 for the other, or 0. */
int sg_scene_find_handle (const SgScene *self, SgVec at);

/* Leaves the preview out, with the routes over it. Hiding it leaves a hole to turn it in, and
 * lifting it shows what it covered. */
void sg_scene_hide_preview (SgScene *self);
void sg_scene_lift_preview (SgScene *self);

/* Does nothing for one that is not lit. */
void sg_scene_add_trace (SgScene *self, const SgTrace *trace);

/* Adds a trail in the colour of `side`. */
void sg_scene_add_trail (SgScene *self, SgTrailStyle style, SgSide side, const SgRoute *route);

/* Adds the mover's route for `move`, with its end. */
void sg_scene_add_move (SgScene *self, SgTrailStyle style, SgMove move);

/* Shows a legal move as chosen, with its tile as a preview. A pass shows nothing. */
void sg_scene_show_move (SgScene *self, SgMove move);

/* The same for a move that is only to be watched, and so is not in the mover's colour. */
void sg_scene_demonstrate (SgScene *self, SgMove move);

/* Shows the legal move that letting go of a stone would play, in place of any other. The swap tile
 * stays where it is, since that is where it will fly from. */
void sg_scene_aim (SgScene *self, SgMove move);

/* Shows any whole move as the window would: its route, or why it is refused. */
void sg_scene_show_verdict (SgScene *self, SgMove move);

/* Points at the cause of a refusal. */
void sg_scene_add_refusal (SgScene *self, const SgVerdict *verdict);
