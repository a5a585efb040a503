/* The animal across the table: which one is shown, its face, and the one sentence that it says.
 * Among several it is the one that is to move, or that moved last. Each of its own lines follows
 * from a move, and is said once in a game.
 *
 * Properties: those that SgAnimalView shows. "animal" is 0 in a game among people. */
#pragma once

#include "activities/play/sg-coach.h"
#include "play/sg-controller.h"

#define SG_TYPE_COMPANION (sg_companion_get_type ())
G_DECLARE_FINAL_TYPE (SgCompanion, sg_companion, SG, COMPANION, GObject)

SgCompanion *sg_companion_new (SgController *controller);

/* Call it after each action. It speaks for the coach too, whose halt counts only while `paused`. */
void sg_companion_follow (SgCompanion *self, const SgEvent *event, const SgCoachNotes *notes,
                          gboolean paused);

/* After the move that wins, it is a kind winner first, and then says what went well. The second
 * makes that change, and needs an action to follow it. */
gboolean sg_companion_has_more_to_say (SgCompanion *self);
void sg_companion_say_more (SgCompanion *self);

/* Translated; NULL while it is quiet. */
char *sg_companion_dup_line (SgCompanion *self);
