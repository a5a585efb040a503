/* A course as one learner sees it. */
#include "learn/sg-course-map.h"

#include "course/sg-puzzle.h"
#include "util/sg-object.h"

struct _SgCourseMap
{
  GObject parent_instance;

  SgCourse *course;
  SgProgress *progress;
  /* The steps in the order in which they are met. It is NULL until it is needed. */
  GPtrArray *order;
};

static void sg_course_map_source_init (SgStepSourceInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SgCourseMap, sg_course_map, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (SG_TYPE_STEP_SOURCE,
                                                      sg_course_map_source_init))

static GPtrArray *
list_steps (SgCourse *course)
{
  GPtrArray *order = g_ptr_array_new ();

  for (guint i = 0; i < sg_course_get_n_lessons (course); i++)
    g_ptr_array_extend_and_steal (order,
                                  sg_lesson_list_in_order (sg_course_get_lesson (course, i)));
  return order;
}

static const SgStep *
advance (SgStepSource *source, const SgStep *step)
{
  SgCourseMap *self = SG_COURSE_MAP (source);
  guint index = 0;

  if (self->order == NULL)
    self->order = list_steps (self->course);
  if (g_ptr_array_find (self->order, step, &index))
    index++;
  return index < self->order->len ? self->order->pdata[index] : NULL;
}

static SgStepPast
recall (SgStepSource *source, const SgStep *step)
{
  SgProgress *progress = SG_COURSE_MAP (source)->progress;

  return (SgStepPast){ sg_progress_has_star (progress, step),
                       sg_progress_was_helped (progress, step) };
}

static SgStarRow
get_row (SgStepSource *source, const SgLesson *lesson)
{
  return sg_progress_get_row (SG_COURSE_MAP (source)->progress, lesson);
}

static void
record (SgStepSource *source, const SgStep *step, SgAttempt *attempt)
{
  sg_progress_record (SG_COURSE_MAP (source)->progress, step, attempt);
}

static void
sg_course_map_source_init (SgStepSourceInterface *iface)
{
  iface->advance = advance;
  iface->recall = recall;
  iface->get_row = get_row;
  iface->record = record;
}

static void
sg_course_map_finalize (GObject *object)
{
  g_clear_pointer (&SG_COURSE_MAP (object)->order, g_ptr_array_unref);
  G_OBJECT_CLASS (sg_course_map_parent_class)->finalize (object);
}

static void
sg_course_map_class_init (SgCourseMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_course_map_finalize;
}

static void
sg_course_map_init (SgCourseMap *self)
{
}

SgCourseMap *
sg_course_map_new (SgCourse *course, SgProgress *progress)
{
  SgCourseMap *self = g_object_new (SG_TYPE_COURSE_MAP, NULL);

  self->course = sg_object_own (self, g_object_ref (course));
  self->progress = sg_object_own (self, g_object_ref (progress));
  return self;
}

SgCourse *
sg_course_map_get_course (SgCourseMap *self)
{
  return self->course;
}

SgProgress *
sg_course_map_get_progress (SgCourseMap *self)
{
  return self->progress;
}

const SgStep *
sg_course_map_find_resume (SgCourseMap *self, const SgLesson *lesson)
{
  return sg_lesson_get_step (
      lesson, sg_star_row_find_resume (sg_progress_get_row (self->progress, lesson)));
}
