/* The wrong tries of one attempt, each played out on a board that takes no move and logs nothing.
 * The activity "replay" takes one as its argument and model. Without one, it shows the present
 * player's latest, if there is any.
 *
 * Properties: what its page shows, listed in the class. */
#pragma once

#include "learn/sg-logged-task.h"
#include "play/sg-controller.h"
#include "player/sg-player.h"

#define SG_TYPE_REPLAY (sg_replay_get_type ())
G_DECLARE_FINAL_TYPE (SgReplay, sg_replay, SG, REPLAY, GObject)

/* NULL if the task is gone, or none of the tries fits its board. */
SgReplay *sg_replay_new (SgPlayer *pupil, const SgPastAttempt *attempt, SgSets *sets);

/* Each plays a try from its beginning. A tap on the board does as the last. */
void sg_replay_go_back (SgReplay *self);
void sg_replay_go_on (SgReplay *self);
void sg_replay_repeat (SgReplay *self);
