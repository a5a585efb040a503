/* A set of exercises in a list. */
#include "activities/exercises/sg-lesson-item.h"

#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"

struct _SgLessonItem
{
  GObject parent_instance;

  const SgLesson *lesson;
  SgProgress *progress;
  GListStore *steps;
};

G_DEFINE_FINAL_TYPE (SgLessonItem, sg_lesson_item, G_TYPE_OBJECT)

static gboolean
is_done (SgLessonItem *self)
{
  return sg_progress_find_next (self->progress, self->lesson) == NULL;
}

static char *
dup_tally (SgLessonItem *self)
{
  return g_strdup_printf ("★\u00a0%u/%u", sg_progress_count_stars (self->progress, self->lesson),
                          self->lesson->steps->len);
}

static char *
dup_stars (SgLessonItem *self)
{
  guint n_steps = self->lesson->steps->len;

  return g_strdup_printf (ngettext ("%u of %u star", "%u of %u stars", n_steps),
                          sg_progress_count_stars (self->progress, self->lesson), n_steps);
}

static char *
dup_sentence (SgLessonItem *self)
{
  g_autofree char *stars = dup_stars (self);

  /* Translators: a lesson's title, and its stars, such as "2 of 4 stars". */
  return g_strdup_printf (is_done (self) ? _("%s, done, %s") : C_("lesson", "%s, %s"),
                          sg_lesson_get_title (self->lesson), stars);
}

static void
sg_lesson_item_class_init (SgLessonItemClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("done", is_done),
    SG_READABLE ("stars", dup_stars),
    SG_READABLE ("tally", dup_tally),
    SG_READABLE ("sentence", dup_sentence),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_lesson_item_init (SgLessonItem *self)
{
  self->steps = sg_object_own (self, g_list_store_new (SG_TYPE_STEP_ITEM));
}

SgLessonItem *
sg_lesson_item_new (const SgLesson *lesson, SgProgress *progress)
{
  SgLessonItem *self = g_object_new (SG_TYPE_LESSON_ITEM, NULL);

  self->lesson = lesson;
  self->progress = sg_object_own (self, g_object_ref (progress));
  for (guint i = 0; i < lesson->steps->len; i++)
    {
      g_autoptr (SgStepItem) step = sg_step_item_new (sg_lesson_get_step (lesson, i), progress);

      g_list_store_append (self->steps, step);
    }
  sg_signal_follow (progress, "changed", sg_object_refresh, self);
  return self;
}

const SgLesson *
sg_lesson_item_get_lesson (SgLessonItem *self)
{
  return self->lesson;
}

GListModel *
sg_lesson_item_get_steps (SgLessonItem *self)
{
  return G_LIST_MODEL (self->steps);
}
