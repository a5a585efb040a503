/* The piece that is in a hand: the swap tile, or a stone. */
#pragma once

#include "gestures/sg-runner.h"
#include "paint/sg-sprite.h"
#include "play/sg-controller.h"

typedef struct
{
  /* Neither is held. The scene is the controller's, and is kept up to date by the caller. */
  SgController *controller;
  const SgScene *scene;

  /* The rest is private. */
  SgSpot piece;
  SgVec finger;
  SgPosition position;
  SgRunner runner;
} SgCarry;

/* Only makes a piece look lifted, while it is not known whether the finger will tap it. Returns
 * whether the mover has one on `spot`. */
gboolean sg_carry_loosen (SgCarry *self, SgSpot spot, SgVec finger);

/* Returns whether there is a piece on `spot` that may be carried. A stone that may not is refused.
 */
gboolean sg_carry_pick_up (SgCarry *self, SgSpot spot, SgVec finger);
void sg_carry_follow (SgCarry *self, SgVec finger);

/* Call it after each change to the scene. Returns whether the piece may still be carried. */
gboolean sg_carry_follow_scene (SgCarry *self);

/* Returns the spot that the piece must slide back to, or SG_NOWHERE if it stays where it was left.
 */
SgSpot sg_carry_put_down (SgCarry *self);

SgSprite sg_carry_get_sprite (const SgCarry *self);

/* Takes the piece out of a copy of the scene. Near a dot, it shows the move that a drop would play.
 */
void sg_carry_cover (const SgCarry *self, SgScene *scene);
