/* Which steps one learner has done. */
#include "learn/sg-progress.h"

struct _SgProgress
{
  GObject parent_instance;

  GStrv finished;
};

G_DEFINE_FINAL_TYPE (SgProgress, sg_progress, G_TYPE_OBJECT)

enum
{
  PROP_FINISHED_STEPS = 1
};

static GParamSpec *finished_property;

static void
take_finished (SgProgress *self, GStrv finished)
{
  g_auto (GStrv) before = self->finished;

  self->finished = finished != NULL ? finished : g_new0 (char *, 1);
  if (!g_strv_equal ((const char *const *) before, (const char *const *) self->finished))
    g_object_notify_by_pspec (G_OBJECT (self), finished_property);
}

static void
sg_progress_finalize (GObject *object)
{
  g_strfreev (SG_PROGRESS (object)->finished);
  G_OBJECT_CLASS (sg_progress_parent_class)->finalize (object);
}

static void
sg_progress_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boxed (value, SG_PROGRESS (object)->finished);
}

static void
sg_progress_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  take_finished (SG_PROGRESS (object), g_value_dup_boxed (value));
}

static void
sg_progress_class_init (SgProgressClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = sg_progress_finalize;
  object_class->get_property = sg_progress_get_property;
  object_class->set_property = sg_progress_set_property;
  finished_property =
      g_param_spec_boxed ("finished-steps", NULL, NULL, G_TYPE_STRV,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, PROP_FINISHED_STEPS, finished_property);
}

static void
sg_progress_init (SgProgress *self)
{
  self->finished = g_new0 (char *, 1);
}

SgProgress *
sg_progress_new (void)
{
  return g_object_new (SG_TYPE_PROGRESS, NULL);
}

gboolean
sg_progress_has (SgProgress *self, const SgStep *step)
{
  g_autofree char *id = sg_step_dup_id (step);

  return g_strv_contains ((const char *const *) self->finished, id);
}

guint
sg_progress_count (SgProgress *self, const SgLesson *lesson)
{
  guint n = 0;

  for (guint i = 0; i < lesson->steps->len; i++)
    n += sg_progress_has (self, sg_lesson_get_step (lesson, i));
  return n;
}

const SgStep *
sg_progress_find_next (SgProgress *self, const SgLesson *lesson)
{
  for (guint i = 0; i < lesson->steps->len; i++)
    if (!sg_progress_has (self, sg_lesson_get_step (lesson, i)))
      return sg_lesson_get_step (lesson, i);
  return NULL;
}

void
sg_progress_add (SgProgress *self, const SgStep *step)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();
  g_autofree char *id = sg_step_dup_id (step);

  if (sg_progress_has (self, step))
    return;
  g_strv_builder_addv (ids, (const char **) self->finished);
  g_strv_builder_add (ids, id);
  take_finished (self, g_strv_builder_end (ids));
}

void
sg_progress_reset (SgProgress *self)
{
  take_finished (self, NULL);
}
