/* What a tutor's step is worth to the learner, and who is there to see it: the stars, what help
 * would cost, a new level, and the animal.
 *
 * Properties: what a page shows, listed in the class; and those that SgAnimalView shows. */
#pragma once

#include "learn/sg-attempt-log.h"
#include "learn/sg-step-source.h"

#define SG_TYPE_REWARD (sg_reward_get_type ())
G_DECLARE_FINAL_TYPE (SgReward, sg_reward, SG, REWARD, GObject)

SgReward *sg_reward_new (SgStepSource *source);

/* Call it after each action, once the attempt has been recorded. */
void sg_reward_follow (SgReward *self, const SgStepJudge *judge, const SgAttemptLog *log);

/* These are translated, and NULL if there is nothing to say. The first is the animal's. The second
 * tells of a new level, or why a step that is done has no star. */
const char *sg_reward_get_line (SgReward *self);
char *sg_reward_dup_note (SgReward *self);

/* The stars that are shown, in words; NULL if there are none. */
char *sg_reward_dup_words (SgReward *self);

/* From the next step on there are no stars to win or lose, as when a class is shown a lesson. */
void sg_reward_withhold (SgReward *self);
