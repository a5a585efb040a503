/* Plain taps and drags, for whoever takes a board's fingers over from the hands. Of all that
 * touches the board it picks the one finger that is at work, so a resting hand does nothing. Places
 * and times are as for the hands. */
#pragma once

#include "paint/sg-scene.h"
#include "paint/sg-sprite.h"

/* The id of the pointer. Any other is a finger's. */
#define SG_POINTER NULL

/* A finger wanders this far, above all on a wall board, and that is still a tap. */
#define SG_GRIP_WANDER 0.3

typedef struct
{
  /* How far a finger must go to be dragging, such as SG_GRIP_WANDER. */
  double (*get_slack) (gpointer data);
  /* Also for Enter on a spot, with its centre. `spot` may be SG_NOWHERE. Returns whether it was
   * used; if not, the board activates the spot as usual. */
  gboolean (*tap) (gpointer data, SgVec at, SgSpot spot);

  /* One drag at a time: it begins where the finger came down, moves at least once, and then is
   * either ended or cancelled. */
  void (*begin) (gpointer data, SgVec at, SgSpot spot);
  void (*move) (gpointer data, SgVec at);
  void (*end) (gpointer data, SgVec at, SgSpot spot);
  void (*cancel) (gpointer data);

  /* Adds to a copy of the scene, for one frame: `ink` for a line, say, or `hidden` for a piece in
   * hand. Returns whether it has filled in `carried`. */
  gboolean (*show) (gpointer data, SgScene *scene, SgSprite *carried);
} SgOwner;

enum
{
  /* A finger that stays for longer is resting. */
  SG_GRIP_LONGEST_TAP = 1500,
  /* Touches that begin within this time are of one hand, and three of them are a palm. */
  SG_GRIP_TOGETHER = 500,
  SG_GRIP_PALM = 3,
  SG_GRIP_MOST_TOUCHES = 40
};

typedef struct
{
  gconstpointer id;
  guint32 time;
  SgVec start;
  gboolean resting;
  gboolean dragging;
  /* Whether it has gone further than a resting hand would slip. */
  gboolean strayed;
  /* Whether it came down together with another. */
  gboolean paired;
} SgGripTouch;

/* Start with the first three set, and the rest zeroed. None of them is held. */
typedef struct
{
  const SgOwner *owner;
  gpointer data;
  const SgScene *scene;

  /* The rest is private. Oldest first. */
  SgGripTouch touches[SG_GRIP_MOST_TOUCHES];
  guint n_touches;
} SgGrip;

void sg_grip_press (SgGrip *self, gconstpointer id, SgVec at, guint32 time);
void sg_grip_move (SgGrip *self, gconstpointer id, SgVec at, guint32 time);

/* Returns whether it was a tap that the owner has not used, and then says where it was. */
gboolean sg_grip_release (SgGrip *self, gconstpointer id, SgVec *at, guint32 time);

void sg_grip_cancel (SgGrip *self, gconstpointer id);
void sg_grip_cancel_all (SgGrip *self);
