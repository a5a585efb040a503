/* A step's stars, and its animal. */
#include "learn/sg-reward.h"

#include "learn/sg-round.h"
#include "paint/sg-theme.h"
#include "util/sg-i18n.h"
#include "util/sg-properties.h"

struct _SgReward
{
  GObject parent_instance;

  SgStepSource *source;
  /* NULL in a course. */
  SgRound *round;

  gboolean is_withheld;
  SgStarRow row;
  /* The step's place in the row, counted from 1. */
  guint current;
  gboolean help_costs;
  const char *loss;
  guint new_level;
  guint animal;
  guint mood;
  const char *line;
};

G_DEFINE_FINAL_TYPE (SgReward, sg_reward, G_TYPE_OBJECT)

const char *
sg_reward_get_line (SgReward *self)
{
  return self->line != NULL ? _(self->line) : NULL;
}

char *
sg_reward_dup_note (SgReward *self)
{
  if (self->new_level > 0)
    return g_strdup_printf (_("Level %u! Now it gets a little harder."), self->new_level);
  return self->loss != NULL ? g_strdup (_(self->loss)) : NULL;
}

static gboolean
has_new_level (SgReward *self)
{
  return self->new_level > 0;
}

char *
sg_reward_dup_words (SgReward *self)
{
  return self->row.n > 0 ? sg_star_row_dup_words (self->row) : NULL;
}

static void
sg_reward_class_init (SgRewardClass *klass)
{
  static const SgProperty properties[] = {
    SG_FIELD ("n-stars", SgReward, row.n, NULL),
    SG_FIELD ("done", SgReward, row.done, NULL),
    SG_FIELD ("gold", SgReward, row.gold, NULL),
    SG_FIELD ("current", SgReward, current, NULL),
    SG_FIELD ("help-costs", SgReward, help_costs, NULL),
    SG_READABLE ("note", sg_reward_dup_note),
    SG_READABLE ("new-level", has_new_level),
    SG_FIELD ("animal", SgReward, animal, NULL),
    SG_FIELD ("mood", SgReward, mood, NULL),
    SG_READABLE ("line", sg_reward_get_line),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_reward_init (SgReward *self)
{
}

SgReward *
sg_reward_new (SgStepSource *source)
{
  SgReward *self = g_object_new (SG_TYPE_REWARD, NULL);

  self->source = sg_object_own (self, g_object_ref (source));
  self->round = SG_IS_ROUND (source) ? SG_ROUND (source) : NULL;
  return self;
}

/* A collection has too many stars to show, so its step shows its own, once it is done. Try Again
 * shows only a star that is new. A rule that was looked up is no lesson. */
static void
count_stars (SgReward *self, const SgStepJudge *judge, const SgAttemptLog *log)
{
  const SgStep *step = judge->step;
  gboolean is_done = log->attempt.outcome != SG_OUTCOME_LEFT;

  self->row = (SgStarRow){ 0 };
  self->current = 0;
  if (sg_lesson_is_collection (step->lesson))
    self->row = (SgStarRow){ is_done, is_done, is_done && log->has_star };
  else if (g_str_equal (step->lesson->id, sg_again_station.id) && self->round != NULL)
    self->row = (SgStarRow){ log->has_star && !log->had_star, 1, 1 };
  else if (judge->explains == SG_REASON_NONE)
    {
      self->row = sg_step_source_get_row (self->source, step->lesson);
      self->current = step->index + 1;
    }
}

/* The first game has its animal from the first move, where the step's own words are all that is
 * said. */
static void
seat_animal (SgReward *self, const SgStepJudge *judge)
{
  const char *remark = self->round != NULL ? sg_round_get_remark (self->round, judge->step) : NULL;

  if (remark != NULL)
    self->animal = sg_round_get_rung (self->round);
  else
    self->animal = judge->step->lesson->group == SG_GROUP_FIRST_GAME ? SG_GENTLEST_RUNG : 0;
  self->line = judge->state != SG_STEP_DONE ? remark : NULL;
  if (judge->state == SG_STEP_WAITING || (judge->state == SG_STEP_DONE && remark != NULL))
    self->mood = SG_MOOD_PLEASED;
  else
    self->mood = judge->state == SG_STEP_MISSED ? SG_MOOD_THINKING : SG_MOOD_CALM;
}

/* The first game moves on before it could be read, and a drill is never met again. */
static const char *
explain_loss (const SgStep *step, SgHelp help)
{
  if (step->lesson->group == SG_GROUP_FIRST_GAME)
    return NULL;
  if (help == SG_HELP_EARLIER)
    return N_("You had help with this one today. Its star waits for another day.");
  if (help == SG_HELP_DRAWN)
    return N_("The board showed you the way, so there is no star this time.");
  return step->lesson->group == SG_GROUP_DRILLS
             ? N_("Find the answer by yourself, and you get a star.")
             : N_("Do it by yourself on another day, and you get its star.");
}

void
sg_reward_follow (SgReward *self, const SgStepJudge *judge, const SgAttemptLog *log)
{
  gboolean is_shown_done = sg_step_judge_is_achieved (judge) && !judge->showing;

  count_stars (self, judge, log);
  seat_animal (self, judge);
  self->help_costs = !log->has_star && log->attempt.help == SG_HELP_NONE;
  self->new_level = self->round != NULL ? sg_round_get_new_level (self->round) : 0;
  self->loss =
      is_shown_done && !log->has_star ? explain_loss (judge->step, log->attempt.help) : NULL;
  if (self->is_withheld)
    {
      self->row = (SgStarRow){ 0 };
      self->help_costs = FALSE;
      self->loss = NULL;
    }
  sg_object_refresh (self);
}

void
sg_reward_withhold (SgReward *self)
{
  self->is_withheld = TRUE;
}
