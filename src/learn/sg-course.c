/* The built-in lessons and the learner's progress. */
#include "learn/sg-course.h"

#include <gio/gio.h>
#include <stdlib.h>

#include "engine/sg-notation.h"
#include "learn/sg-puzzle.h"
#include "sg-lesson-resources.h"

#define FOLDER "/sekizgen/lessons/"

struct _SgCourse
{
  GObject parent_instance;

  GPtrArray *lessons;
  /* Every lesson's steps, in order. */
  GPtrArray *steps;
  GStrv finished;
};

G_DEFINE_FINAL_TYPE (SgCourse, sg_course, G_TYPE_OBJECT)

enum
{
  PROP_FINISHED_STEPS = 1
};

static GParamSpec *finished_property;

static GBytes *
read_file (const char *name)
{
  g_autofree char *path = g_strconcat (FOLDER, name, NULL);

  return g_resource_lookup_data (sg_lesson_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                 NULL);
}

static void
add_lesson (SgCourse *self, SgLesson *lesson)
{
  g_ptr_array_add (self->lessons, lesson);
  lesson->number = self->lessons->len;
  g_ptr_array_extend (self->steps, lesson->steps, NULL, NULL);
}

static SgLesson *
read_lesson (const char *name)
{
  g_autoptr (GBytes) xml = read_file (name);
  g_autoptr (GError) error = NULL;
  SgLesson *lesson = sg_lesson_parse (g_bytes_get_data (xml, NULL), g_bytes_get_size (xml), &error);

  if (lesson == NULL)
    g_error ("The built-in lesson %s is broken: %s", name, error->message);
  return lesson;
}

static void
take_finished (SgCourse *self, GStrv finished)
{
  g_strfreev (self->finished);
  self->finished = finished != NULL ? finished : g_new0 (char *, 1);
  g_object_notify_by_pspec (G_OBJECT (self), finished_property);
}

static void
sg_course_finalize (GObject *object)
{
  SgCourse *self = SG_COURSE (object);

  g_ptr_array_unref (self->steps);
  g_ptr_array_unref (self->lessons);
  g_strfreev (self->finished);
  G_OBJECT_CLASS (sg_course_parent_class)->finalize (object);
}

static void
sg_course_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boxed (value, SG_COURSE (object)->finished);
}

static void
sg_course_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  take_finished (SG_COURSE (object), g_value_dup_boxed (value));
}

static void
sg_course_class_init (SgCourseClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = sg_course_finalize;
  object_class->get_property = sg_course_get_property;
  object_class->set_property = sg_course_set_property;
  finished_property =
      g_param_spec_boxed ("finished-steps", NULL, NULL, G_TYPE_STRV,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, PROP_FINISHED_STEPS, finished_property);
}

static void
sg_course_init (SgCourse *self)
{
  self->lessons = g_ptr_array_new_with_free_func ((GDestroyNotify) sg_lesson_free);
  self->steps = g_ptr_array_new ();
  self->finished = g_new0 (char *, 1);
}

SgCourse *
sg_course_new (void)
{
  g_auto (GStrv) names = g_resource_enumerate_children (sg_lesson_get_resource (), FOLDER,
                                                        G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  SgCourse *self = g_object_new (SG_TYPE_COURSE, NULL);

  qsort (names, g_strv_length (names), sizeof *names, sg_compare_strings);
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_has_suffix (names[i], ".lesson"))
      add_lesson (self, read_lesson (names[i]));
  return self;
}

SgCourse *
sg_course_new_puzzles (void)
{
  g_autoptr (GBytes) tsv = read_file ("puzzles.tsv");
  g_autoptr (GPtrArray) groups = sg_puzzles_parse (g_bytes_get_data (tsv, NULL));
  SgCourse *self = g_object_new (SG_TYPE_COURSE, NULL);

  for (guint i = 0; i < groups->len; i++)
    add_lesson (self, groups->pdata[i]);
  return self;
}

guint
sg_course_get_n_lessons (SgCourse *self)
{
  return self->lessons->len;
}

const SgLesson *
sg_course_get_lesson (SgCourse *self, guint index)
{
  return self->lessons->pdata[index];
}

const SgStep *
sg_course_find_step (SgCourse *self, const char *id)
{
  for (guint i = 0; i < self->steps->len; i++)
    {
      g_autofree char *step_id = sg_step_dup_id (self->steps->pdata[i]);

      if (g_str_equal (id, step_id))
        return self->steps->pdata[i];
    }
  return NULL;
}

const SgStep *
sg_course_explain (SgCourse *self, SgReason reason)
{
  for (guint i = 0; i < self->steps->len; i++)
    {
      const SgStep *step = self->steps->pdata[i];

      if (g_strv_contains ((const char *const *) step->explains, sg_reason_to_code (reason)))
        return step;
    }
  return NULL;
}

const SgStep *
sg_course_get_neighbour (SgCourse *self, const SgStep *step, int direction)
{
  guint index = 0;

  g_ptr_array_find (self->steps, step, &index);
  index += direction;
  return index < self->steps->len ? self->steps->pdata[index] : NULL;
}

gboolean
sg_course_is_finished (SgCourse *self, const SgStep *step)
{
  g_autofree char *id = sg_step_dup_id (step);

  return g_strv_contains ((const char *const *) self->finished, id);
}

guint
sg_course_count_finished (SgCourse *self, const SgLesson *lesson)
{
  guint n = 0;

  for (guint i = 0; i < lesson->steps->len; i++)
    n += sg_course_is_finished (self, sg_lesson_get_step (lesson, i));
  return n;
}

const SgStep *
sg_course_find_resume (SgCourse *self, const SgLesson *lesson)
{
  const GPtrArray *steps = lesson != NULL ? lesson->steps : self->steps;

  for (guint i = 0; i < steps->len; i++)
    if (!sg_course_is_finished (self, steps->pdata[i]))
      return steps->pdata[i];
  return steps->pdata[0];
}

void
sg_course_finish (SgCourse *self, const SgStep *step)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();
  g_autofree char *id = sg_step_dup_id (step);

  if (sg_course_is_finished (self, step))
    return;
  g_strv_builder_addv (ids, (const char **) self->finished);
  g_strv_builder_add (ids, id);
  take_finished (self, g_strv_builder_end (ids));
}

void
sg_course_reset (SgCourse *self)
{
  take_finished (self, NULL);
}
