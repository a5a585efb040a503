/* One skill's drills. */
#include "learn/sg-drills.h"

#include "util/sg-properties.h"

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

  SgSkill skill;
  guint points;
  guint64 next_seed;

  /* The round, whose steps are empty until their turn, and its stars. */
  SgLesson *round;
  SgProgress *progress;
  SgLessonItem *item;
};

static void sg_drills_track_init (SgTrackInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SgDrills, sg_drills, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (SG_TYPE_TRACK, sg_drills_track_init))

static guint
get_points (SgDrills *self)
{
  return self->points;
}

static void
set_points (SgDrills *self, guint points)
{
  self->points = MIN (points, MOST_POINTS);
  sg_object_refresh (self);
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
advance (SgTrack *track, const SgStep *step)
{
  SgDrills *self = SG_DRILLS (track);
  guint index = step != NULL ? (step->index + 1) % ROUND : 0;

  if (index == 0)
    sg_progress_reset (self->progress);
  clear_step (self->round->steps->pdata[index]);
  sg_step_fill_drill (self->round->steps->pdata[index], self->skill, sg_drills_get_level (self),
                      self->next_seed++);
  return sg_lesson_get_step (self->round, index);
}

static SgLessonItem *
get_item (SgTrack *track, const SgLesson *lesson)
{
  return SG_DRILLS (track)->item;
}

static void
record (SgTrack *track, const SgStep *step, SgOutcome outcome)
{
  SgDrills *self = SG_DRILLS (track);

  sg_progress_add (self->progress, step, outcome == SG_OUTCOME_CLEAN);
  set_points (self, outcome == SG_OUTCOME_CLEAN
                        ? self->points + 1
                        : self->points - MIN (self->points, POINTS_PER_LEVEL));
}

static void
sg_drills_track_init (SgTrackInterface *iface)
{
  iface->advance = advance;
  iface->get_item = get_item;
  iface->record = record;
}

static void
sg_drills_finalize (GObject *object)
{
  SgDrills *self = SG_DRILLS (object);

  g_object_unref (self->item);
  g_object_unref (self->progress);
  sg_lesson_free (self->round);
  G_OBJECT_CLASS (sg_drills_parent_class)->finalize (object);
}

static void
sg_drills_class_init (SgDrillsClass *klass)
{
  static const SgProperty properties[] = {
    SG_WRITABLE ("points", get_points, set_points),
    SG_READABLE ("level", sg_drills_get_level),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_drills_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_drills_init (SgDrills *self)
{
  self->next_seed = g_random_int ();
  self->progress = sg_progress_new ();
  self->round = sg_lesson_new ();
  self->round->group = SG_GROUP_DRILLS;
  for (guint i = 0; i < ROUND; i++)
    clear_step (sg_lesson_add_step (self->round));
  self->item = sg_lesson_item_new (self->round, self->progress);
}

SgDrills *
sg_drills_new (SgSkill skill)
{
  SgDrills *self = g_object_new (SG_TYPE_DRILLS, NULL);

  self->skill = skill;
  sg_lesson_name_for_skill (self->round, skill);
  return self;
}

void
sg_drills_set_seed (SgDrills *self, guint64 seed)
{
  self->next_seed = seed;
}

void
sg_drills_reset (SgDrills *self)
{
  sg_progress_reset (self->progress);
  set_points (self, 0);
}
