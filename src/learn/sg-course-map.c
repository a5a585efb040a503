/* A course as one learner sees it. */
#include "learn/sg-course-map.h"

#include "util/sg-properties.h"
#include "util/sg-signal.h"

struct _SgCourseMap
{
  GObject parent_instance;

  SgCourse *course;
  SgProgress *progress;
  GListStore *lessons;
};

static void sg_course_map_source_init (SgStepSourceInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (SgCourseMap, sg_course_map, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (SG_TYPE_STEP_SOURCE,
                                                      sg_course_map_source_init))

static const SgStep *
advance (SgStepSource *source, const SgStep *step)
{
  SgCourse *course = SG_COURSE_MAP (source)->course;

  return step != NULL ? sg_course_get_next (course, step) : sg_course_get_first_step (course);
}

static SgLessonItem *
get_item (SgStepSource *source, const SgLesson *lesson)
{
  g_autoptr (SgLessonItem) item =
      g_list_model_get_item (G_LIST_MODEL (SG_COURSE_MAP (source)->lessons), lesson->number - 1);

  return item;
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
  iface->get_item = get_item;
  iface->record = record;
}

gboolean
sg_course_map_is_begun (SgCourseMap *self)
{
  return sg_progress_add_up (self->progress, self->course, sg_progress_count) > 0;
}

guint
sg_course_map_count_stars (SgCourseMap *self)
{
  return sg_progress_add_up (self->progress, self->course, sg_progress_count_stars);
}

static void
sg_course_map_class_init (SgCourseMapClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("begun", sg_course_map_is_begun),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_course_map_init (SgCourseMap *self)
{
  self->lessons = sg_object_own (self, g_list_store_new (SG_TYPE_LESSON_ITEM));
}

SgCourseMap *
sg_course_map_new (SgCourse *course, SgProgress *progress)
{
  SgCourseMap *self = g_object_new (SG_TYPE_COURSE_MAP, NULL);

  self->course = sg_object_own (self, g_object_ref (course));
  self->progress = sg_object_own (self, g_object_ref (progress));
  for (guint i = 0; i < sg_course_get_n_lessons (course); i++)
    {
      const SgLesson *lesson = sg_course_get_lesson (course, i);
      g_autoptr (SgLessonItem) item = sg_lesson_item_new (lesson, progress);

      g_list_store_append (self->lessons, item);
    }
  sg_signal_follow (progress, "changed", sg_object_refresh, self);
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
sg_course_map_find_next (SgCourseMap *self)
{
  const SgStep *next = NULL;

  for (guint i = 0; i < sg_course_get_n_lessons (self->course) && next == NULL; i++)
    next = sg_progress_find_next (self->progress, sg_course_get_lesson (self->course, i));
  return next;
}
