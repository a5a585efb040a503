/* A course as one learner sees it. */
#include "learn/sg-course-map.h"

#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

struct _SgCourseMap
{
  GObject parent_instance;

  SgCourse *course;
  SgProgress *progress;
  GListStore *lessons;
  guint n_steps;
  guint n_basic;
};

G_DEFINE_FINAL_TYPE (SgCourseMap, sg_course_map, G_TYPE_OBJECT)

static GListStore *
get_lessons (SgCourseMap *self)
{
  return self->lessons;
}

static guint
count_basic (SgCourseMap *self)
{
  return self->n_basic;
}

static guint
count_done (SgCourseMap *self)
{
  guint n = 0;

  for (guint i = 0; i < sg_course_get_n_lessons (self->course); i++)
    n += sg_progress_count (self->progress, sg_course_get_lesson (self->course, i));
  return n;
}

static double
get_fraction (SgCourseMap *self)
{
  return (double) count_done (self) / self->n_steps;
}

static char *
dup_summary (SgCourseMap *self)
{
  return g_strdup_printf (ngettext ("%u of %u step done", "%u of %u steps done", self->n_steps),
                          count_done (self), self->n_steps);
}

static gboolean
is_begun (SgCourseMap *self)
{
  return count_done (self) > 0;
}

static gboolean
is_underway (SgCourseMap *self)
{
  return is_begun (self) && count_done (self) < self->n_steps;
}

static void
sg_course_map_finalize (GObject *object)
{
  SgCourseMap *self = SG_COURSE_MAP (object);

  g_object_unref (self->lessons);
  g_object_unref (self->progress);
  g_object_unref (self->course);
  G_OBJECT_CLASS (sg_course_map_parent_class)->finalize (object);
}

static void
sg_course_map_class_init (SgCourseMapClass *klass)
{
  static const SgProperty properties[] = {
    SG_OBJECT ("lessons", g_list_model, get_lessons, NULL),
    SG_READABLE ("n-basic", count_basic),
    SG_READABLE ("fraction", get_fraction),
    SG_READABLE ("summary", dup_summary),
    SG_READABLE ("begun", is_begun),
    SG_READABLE ("underway", is_underway),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_course_map_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_course_map_init (SgCourseMap *self)
{
  self->lessons = g_list_store_new (SG_TYPE_LESSON_ITEM);
}

SgCourseMap *
sg_course_map_new (SgCourse *course, SgProgress *progress)
{
  SgCourseMap *self = g_object_new (SG_TYPE_COURSE_MAP, NULL);

  self->course = g_object_ref (course);
  self->progress = g_object_ref (progress);
  self->n_basic = sg_course_get_n_lessons (course);
  for (guint i = 0; i < sg_course_get_n_lessons (course); i++)
    {
      const SgLesson *lesson = sg_course_get_lesson (course, i);
      g_autoptr (SgLessonItem) item = sg_lesson_item_new (lesson, progress);

      g_list_store_append (self->lessons, item);
      self->n_steps += lesson->steps->len;
      if (lesson->offers_game)
        self->n_basic = MIN (self->n_basic, lesson->number);
    }
  sg_signal_follow (progress, "notify::finished-steps", sg_object_refresh, self);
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

static gpointer
peek_item (GListModel *list, guint index)
{
  g_autoptr (GObject) item = g_list_model_get_item (list, index);

  return item;
}

SgLessonItem *
sg_course_map_get_lesson_item (SgCourseMap *self, const SgLesson *lesson)
{
  return peek_item (G_LIST_MODEL (self->lessons), lesson->number - 1);
}

SgStepItem *
sg_course_map_get_step_item (SgCourseMap *self, const SgStep *step)
{
  return peek_item (sg_lesson_item_get_steps (sg_course_map_get_lesson_item (self, step->lesson)),
                    step->index);
}

const SgStep *
sg_course_map_find_resume (SgCourseMap *self)
{
  const SgStep *next = NULL;

  for (guint i = 0; i < sg_course_get_n_lessons (self->course) && next == NULL; i++)
    next = sg_progress_find_next (self->progress, sg_course_get_lesson (self->course, i));
  return next != NULL ? next : sg_course_get_first_step (self->course);
}
