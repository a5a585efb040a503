/* One skill's drills. */
#include "learn/sg-drills.h"

#include "util/sg-i18n.h"
#include "util/sg-properties.h"

enum
{
  ROUND = 5,
  /* A right answer wins a point, and a miss costs a whole level. */
  POINTS_PER_LEVEL = 2,
  MOST_POINTS = SG_DRILL_LEVELS * POINTS_PER_LEVEL - 1
};

static const struct
{
  const char *name;
  const char *title;
  const char *text;
  const char *praise;
} skills[SG_N_SKILLS] = {
  { "follow", N_("Follow the Path"), N_("Where does the blue stone’s path end? Tap that square."),
    N_("Right! That is where it ends.") },
  { "turn", N_("Turn the Tile"),
    N_("Tap the gold-edged tile to turn it. Take your stone to the ring."),
    N_("Yes! You turned it just right.") },
  { "place", N_("Find the Place"),
    N_("Lay your tile, and turn it if need be. Take your stone to the ring."),
    N_("Well done! You made the path yourself.") },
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

const char *
sg_skill_to_name (SgSkill skill)
{
  return skills[skill].name;
}

const char *
sg_skill_get_title (SgSkill skill)
{
  return _(skills[skill].title);
}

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

static void
fill_step (SgDrills *self, SgStep *step)
{
  SgDrill drill = sg_drill_generate (self->skill, sg_drills_get_level (self), self->next_seed++);
  SgSpotSet end = sg_spots_of (drill.solution.to);
  SgGoal run = { SG_GOAL_MOVE, .to = end, .solution = drill.solution };

  clear_step (step);
  step->position = drill.position;
  step->text = g_strdup (skills[self->skill].text);
  step->praise = g_strdup (skills[self->skill].praise);
  if (drill.laid != SG_FACE_DOWN)
    step->laid = (SgMove){ drill.solution.place, drill.laid, SG_NOWHERE, SG_NOWHERE };
  if (self->skill == SG_SKILL_FOLLOW)
    {
      SgGoal question = { SG_GOAL_PREDICT, end, 1, .solution = SG_ANY_MOVE };

      sg_position_find_route (&drill.position, drill.solution, &question.route);
      g_array_append_val (step->goals, question);
      run.kind = SG_GOAL_REPLY;
    }
  else
    step->rings = end;
  g_array_append_val (step->goals, run);
}

static const SgStep *
advance (SgTrack *track, const SgStep *step)
{
  SgDrills *self = SG_DRILLS (track);
  guint index = step != NULL ? (step->index + 1) % ROUND : 0;

  if (index == 0)
    sg_progress_reset (self->progress);
  fill_step (self, self->round->steps->pdata[index]);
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
  self->round->id = g_strdup (skills[skill].name);
  self->round->title = g_strdup (skills[skill].title);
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
