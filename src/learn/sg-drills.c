/* One skill's drills. */
#include "learn/sg-drills.h"

#include "util/sg-signal.h"
#include "util/sg-text.h"

enum
{
  ROUND = 5,
  /* A right answer wins a point, and a miss costs a whole level. */
  POINTS_PER_LEVEL = 2,
  MOST_POINTS = SG_DRILL_LEVELS * POINTS_PER_LEVEL - 1
};

struct _SgDrills
{
  GObject parent_instance;

  /* NULL if they are nobody's. */
  SgPlayer *player;
  SgSkill skill;
  guint points;
  guint64 next_seed;
  /* Each drill of the round by its skill, level and seed, from which it can be made again. */
  char *drills[ROUND];

  /* The round, whose steps are empty until their turn, and its stars. */
  SgLesson *round;
  SgProgress *progress;
  SgLessonItem *item;
};

static void sg_drills_source_init (SgStepSourceInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SgDrills, sg_drills, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (SG_TYPE_STEP_SOURCE, sg_drills_source_init))

static guint
add_outcome (guint points, SgOutcome outcome)
{
  return outcome == SG_OUTCOME_CLEAN ? MIN (points + 1, MOST_POINTS)
                                     : points - MIN (points, POINTS_PER_LEVEL);
}

static guint
count_points (SgPlayer *player, SgSkill skill)
{
  guint points = 0;
  g_autoptr (GArray) outcomes = sg_player_list_drills (player, sg_skill_to_name (skill), &points);

  points = MIN (points, MOST_POINTS);
  for (guint i = 0; i < outcomes->len; i++)
    points = add_outcome (points, g_array_index (outcomes, SgOutcome, i));
  return points;
}

guint
sg_drills_find_level (SgPlayer *player, SgSkill skill)
{
  guint points = count_points (player, skill);

  return points > 0 ? 1 + points / POINTS_PER_LEVEL : 0;
}

guint
sg_drills_get_level (SgDrills *self)
{
  return 1 + self->points / POINTS_PER_LEVEL;
}

static void
clear_step (SgStep *step)
{
  sg_step_reset (step);
  step->id = g_strdup_printf ("%u", step->index + 1);
}

static const SgStep *
advance (SgStepSource *source, const SgStep *step)
{
  SgDrills *self = SG_DRILLS (source);
  guint index = step != NULL ? (step->index + 1) % ROUND : 0;

  if (index == 0)
    sg_progress_reset (self->progress);
  clear_step (self->round->steps->pdata[index]);
  sg_take_string (&self->drills[index],
                  g_strdup_printf ("%s/%u/%" G_GUINT64_FORMAT, sg_skill_to_name (self->skill),
                                   sg_drills_get_level (self), self->next_seed));
  sg_step_fill_drill (self->round->steps->pdata[index], self->skill, sg_drills_get_level (self),
                      self->next_seed++);
  return sg_lesson_get_step (self->round, index);
}

static SgLessonItem *
get_item (SgStepSource *source, const SgLesson *lesson)
{
  return SG_DRILLS (source)->item;
}

static void
record (SgStepSource *source, const SgStep *step, SgAttempt *attempt)
{
  SgDrills *self = SG_DRILLS (source);
  /* In a round, only a right answer at the first try has a star. */
  SgAttempt shown = { attempt->outcome == SG_OUTCOME_RETRIED ? SG_OUTCOME_HELPED
                                                             : attempt->outcome };

  if (self->player != NULL)
    sg_player_log (self->player, SG_KIND_DRILL, self->drills[step->index], attempt);
  if (attempt->outcome == SG_OUTCOME_LEFT)
    return;
  sg_progress_record (self->progress, step, &shown);
  self->points = add_outcome (self->points, attempt->outcome);
}

static void
sg_drills_source_init (SgStepSourceInterface *iface)
{
  iface->advance = advance;
  iface->get_item = get_item;
  iface->record = record;
}

static void
sg_drills_finalize (GObject *object)
{
  SgDrills *self = SG_DRILLS (object);

  sg_lesson_free (self->round);
  g_clear_object (&self->player);
  for (guint i = 0; i < ROUND; i++)
    g_free (self->drills[i]);
  G_OBJECT_CLASS (sg_drills_parent_class)->finalize (object);
}

static void
sg_drills_class_init (SgDrillsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_drills_finalize;
}

static void
sg_drills_init (SgDrills *self)
{
  self->next_seed = g_random_int ();
  self->progress = sg_object_own (self, sg_progress_new ());
  self->round = sg_lesson_new ();
  self->round->group = SG_GROUP_DRILLS;
  for (guint i = 0; i < ROUND; i++)
    clear_step (sg_lesson_add_step (self->round));
  self->item = sg_object_own (self, sg_lesson_item_new (self->round, self->progress));
}

static void
on_store_changed (SgDrills *self, SgTopics topics)
{
  guint before = self->points;

  if ((topics & SG_TOPIC_PROGRESS) == 0)
    return;
  self->points = count_points (self->player, self->skill);
  if (self->points != before)
    sg_progress_reset (self->progress);
}

SgDrills *
sg_drills_new (SgSkill skill, SgPlayer *player)
{
  SgDrills *self = g_object_new (SG_TYPE_DRILLS, NULL);

  self->skill = skill;
  sg_lesson_name_for_skill (self->round, skill);
  if (g_set_object (&self->player, player))
    {
      self->points = count_points (player, skill);
      sg_signal_follow (sg_player_get_store (player), "changed", on_store_changed, self);
    }
  return self;
}

void
sg_drills_set_seed (SgDrills *self, guint64 seed)
{
  self->next_seed = seed;
}
