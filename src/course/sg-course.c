/* A course's content, and loading it. */
#include "course/sg-course.h"

#include "course/sg-lesson-read.h"
#include "course/sg-lesson-validate.h"
#include "course/sg-puzzle-read.h"
#include "engine/sg-notation.h"
#include "sg-lesson-resources.h"

struct _SgCourse
{
  GObject parent_instance;

  GPtrArray *lessons;
  /* Every lesson's steps, in order. */
  GPtrArray *steps;
};

G_DEFINE_FINAL_TYPE (SgCourse, sg_course, G_TYPE_OBJECT)

static void
sg_course_finalize (GObject *object)
{
  g_ptr_array_unref (SG_COURSE (object)->steps);
  g_ptr_array_unref (SG_COURSE (object)->lessons);
  G_OBJECT_CLASS (sg_course_parent_class)->finalize (object);
}

static void
sg_course_class_init (SgCourseClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sg_course_finalize;
}

static void
sg_course_init (SgCourse *self)
{
}

static gboolean
check_ids (const GPtrArray *lessons, GError **error)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < lessons->len; i++)
    {
      char *id = ((SgLesson *) lessons->pdata[i])->id;

      if (!g_hash_table_add (ids, id))
        return SG_REFUSE_CONTENT (error, "two lessons have the id “%s”", id);
    }
  return lessons->len > 0 || SG_REFUSE_CONTENT (error, "there is nothing to learn in it");
}

static SgCourse *
new_course (GPtrArray *lessons)
{
  SgCourse *self = g_object_new (SG_TYPE_COURSE, NULL);

  self->lessons = g_ptr_array_ref (lessons);
  self->steps = g_ptr_array_new ();
  for (guint i = 0; i < lessons->len; i++)
    {
      SgLesson *lesson = lessons->pdata[i];

      lesson->number = i + 1;
      g_ptr_array_extend (self->steps, lesson->steps, NULL, NULL);
    }
  return self;
}

SgCourse *
sg_course_new_for_set (SgLesson *set)
{
  g_autoptr (GPtrArray) lessons = g_ptr_array_new_with_free_func ((GDestroyNotify) sg_lesson_free);

  g_ptr_array_add (lessons, set);
  return new_course (lessons);
}

/* Returns NULL. */
static gpointer
blame (GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_basename (file);

  g_prefix_error (error, "%s: ", name);
  return NULL;
}

static GPtrArray *
list_lesson_files (GFile *folder, GError **error)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, NULL, error);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  GFileInfo *info = NULL;

  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, NULL, error))
    {
      if (info == NULL)
        {
          g_ptr_array_sort (names, sg_compare_strings);
          return g_steal_pointer (&names);
        }
      if (g_str_has_suffix (g_file_info_get_name (info), ".lesson"))
        g_ptr_array_add (names, g_strdup (g_file_info_get_name (info)));
    }
  return NULL;
}

SgCourse *
sg_course_load_lessons (GFile *folder, GError **error)
{
  g_autoptr (GPtrArray) lessons = g_ptr_array_new_with_free_func ((GDestroyNotify) sg_lesson_free);
  g_autoptr (GPtrArray) names = list_lesson_files (folder, error);

  if (names == NULL)
    return NULL;
  for (guint i = 0; i < names->len; i++)
    {
      g_autoptr (GFile) file = g_file_get_child (folder, names->pdata[i]);
      g_autofree char *xml = NULL;
      gsize length = 0;
      SgLesson *lesson = g_file_load_contents (file, NULL, &xml, &length, NULL, error)
                             ? sg_lesson_parse (xml, length, error)
                             : NULL;

      if (lesson == NULL)
        return blame (file, error);
      g_ptr_array_add (lessons, lesson);
    }
  return check_ids (lessons, error) ? new_course (lessons) : blame (folder, error);
}

SgCourse *
sg_course_load_puzzles (GFile *file, GError **error)
{
  g_autofree char *tsv = NULL;
  gsize length = 0;
  g_autoptr (GPtrArray) groups = g_file_load_contents (file, NULL, &tsv, &length, NULL, error)
                                     ? sg_puzzles_parse (tsv, length, error)
                                     : NULL;

  return groups != NULL && check_ids (groups, error) ? new_course (groups) : blame (file, error);
}

static SgCourse *
ref_built_in (SgCourse **kept, SgCourse *(*load) (GFile *file, GError **error), const char *uri)
{
  if (g_once_init_enter (kept))
    {
      /* The default GVfs would start the desktop's daemon. */
      g_autoptr (GFile) file = g_vfs_get_file_for_uri (g_vfs_get_local (), uri);
      g_autoptr (GError) error = NULL;
      SgCourse *self;

      /* This names the resources, so that the linker keeps them. */
      sg_lesson_get_resource ();
      self = load (file, &error);
      if (self == NULL)
        g_error ("A built-in course is broken: %s", error->message);
      g_once_init_leave (kept, self);
    }
  return g_object_ref (*kept);
}

SgCourse *
sg_course_ref_lessons (void)
{
  static SgCourse *kept;

  return ref_built_in (&kept, sg_course_load_lessons, "resource:///sekizgen/lessons");
}

SgCourse *
sg_course_ref_puzzles (void)
{
  static SgCourse *kept;

  return ref_built_in (&kept, sg_course_load_puzzles, "resource:///sekizgen/lessons/puzzles.tsv");
}

const SgStep *
sg_course_get_first_step (SgCourse *self)
{
  return self->steps->pdata[0];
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
    if (sg_step_answers_to (self->steps->pdata[i], id))
      return self->steps->pdata[i];
  return NULL;
}

const SgStep *
sg_course_explain (SgCourse *self, SgReason reason)
{
  for (guint i = 0; i < self->steps->len; i++)
    {
      const SgStep *step = self->steps->pdata[i];

      if (step->explains != NULL
          && g_strv_contains ((const char *const *) step->explains, sg_reason_to_code (reason)))
        return step;
    }
  return NULL;
}

const SgStep *
sg_course_get_next (SgCourse *self, const SgStep *step)
{
  guint index = 0;

  g_ptr_array_find (self->steps, step, &index);
  return index + 1 < self->steps->len ? self->steps->pdata[index + 1] : NULL;
}
