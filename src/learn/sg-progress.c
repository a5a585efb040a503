/* Which steps one learner has done. */
#include "learn/sg-progress.h"

typedef enum
{
  PROP_FINISHED = 1,
  PROP_HELPED,
  N_PROPS
} List;

struct _SgProgress
{
  GObject parent_instance;

  GStrv lists[N_PROPS];
};

G_DEFINE_FINAL_TYPE (SgProgress, sg_progress, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];

static void
take_list (SgProgress *self, List list, GStrv ids)
{
  g_auto (GStrv) before = self->lists[list];

  self->lists[list] = ids != NULL ? ids : g_new0 (char *, 1);
  if (!g_strv_equal ((const char *const *) before, (const char *const *) self->lists[list]))
    g_object_notify_by_pspec (G_OBJECT (self), properties[list]);
}

static void
sg_progress_finalize (GObject *object)
{
  g_strfreev (SG_PROGRESS (object)->lists[PROP_FINISHED]);
  g_strfreev (SG_PROGRESS (object)->lists[PROP_HELPED]);
  G_OBJECT_CLASS (sg_progress_parent_class)->finalize (object);
}

static void
sg_progress_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boxed (value, SG_PROGRESS (object)->lists[id]);
}

static void
sg_progress_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  take_list (SG_PROGRESS (object), id, g_value_dup_boxed (value));
}

static void
sg_progress_class_init (SgProgressClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = sg_progress_finalize;
  object_class->get_property = sg_progress_get_property;
  object_class->set_property = sg_progress_set_property;
  properties[PROP_FINISHED] = g_param_spec_boxed ("finished-steps", NULL, NULL, G_TYPE_STRV, flags);
  properties[PROP_HELPED] = g_param_spec_boxed ("helped-steps", NULL, NULL, G_TYPE_STRV, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sg_progress_init (SgProgress *self)
{
  self->lists[PROP_FINISHED] = g_new0 (char *, 1);
  self->lists[PROP_HELPED] = g_new0 (char *, 1);
}

SgProgress *
sg_progress_new (void)
{
  return g_object_new (SG_TYPE_PROGRESS, NULL);
}

static gboolean
is_listed (SgProgress *self, List list, const SgStep *step)
{
  for (GStrv id = self->lists[list]; *id != NULL; id++)
    if (sg_step_answers_to (step, *id))
      return TRUE;
  return FALSE;
}

static void
set_listed (SgProgress *self, List list, const SgStep *step, gboolean listed)
{
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();
  g_autofree char *own = sg_step_dup_id (step);

  if (is_listed (self, list, step) == listed)
    return;
  for (GStrv id = self->lists[list]; *id != NULL; id++)
    if (!sg_step_answers_to (step, *id))
      g_strv_builder_add (ids, *id);
  if (listed)
    g_strv_builder_add (ids, own);
  take_list (self, list, g_strv_builder_end (ids));
}

gboolean
sg_progress_has (SgProgress *self, const SgStep *step)
{
  return is_listed (self, PROP_FINISHED, step);
}

gboolean
sg_progress_has_star (SgProgress *self, const SgStep *step)
{
  return sg_progress_has (self, step) && !is_listed (self, PROP_HELPED, step);
}

static guint
count_steps (SgProgress *self, const SgLesson *lesson,
             gboolean (*counts) (SgProgress *self, const SgStep *step))
{
  guint n = 0;

  for (guint i = 0; i < lesson->steps->len; i++)
    n += counts (self, sg_lesson_get_step (lesson, i));
  return n;
}

guint
sg_progress_count (SgProgress *self, const SgLesson *lesson)
{
  return count_steps (self, lesson, sg_progress_has);
}

guint
sg_progress_count_stars (SgProgress *self, const SgLesson *lesson)
{
  return count_steps (self, lesson, sg_progress_has_star);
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
sg_progress_add (SgProgress *self, const SgStep *step, gboolean star)
{
  set_listed (self, PROP_HELPED, step, !star && !sg_progress_has_star (self, step));
  set_listed (self, PROP_FINISHED, step, TRUE);
}

void
sg_progress_reset (SgProgress *self)
{
  take_list (self, PROP_FINISHED, NULL);
  take_list (self, PROP_HELPED, NULL);
}
