/* An exercise in a list. */
#include "activities/exercises/sg-step-item.h"

#include "util/sg-i18n.h"
#include "util/sg-properties.h"
#include "util/sg-signal.h"
#include "util/sg-text.h"

struct _SgStepItem
{
  GObject parent_instance;

  const SgStep *step;
  SgProgress *progress;
};

G_DEFINE_FINAL_TYPE (SgStepItem, sg_step_item, G_TYPE_OBJECT)

static gboolean
is_done (SgStepItem *self)
{
  return sg_progress_has (self->progress, self->step);
}

static gboolean
has_star (SgStepItem *self)
{
  return sg_progress_has_star (self->progress, self->step);
}

static char *
dup_text (SgStepItem *self)
{
  return g_strdup_printf ("%u%s", self->step->index + 1,
                          has_star (self)  ? " ★"
                          : is_done (self) ? " ✓"
                                           : "");
}

static char *
dup_sentence (SgStepItem *self)
{
  g_autofree char *question = sg_isolate (sg_step_get_question (self->step));

  if (is_done (self) && !has_star (self))
    /* Translators: an exercise's number, and its question. */
    return g_strdup_printf (_("Exercise %u, solved with help: %s"), self->step->index + 1,
                            question);
  return g_strdup_printf (is_done (self) ? _("Exercise %u, solved: %s") : _("Exercise %u: %s"),
                          self->step->index + 1, question);
}

static void
sg_step_item_class_init (SgStepItemClass *klass)
{
  static const SgProperty properties[] = {
    SG_READABLE ("done", is_done),
    SG_READABLE ("text", dup_text),
    SG_READABLE ("sentence", dup_sentence),
  };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_step_item_init (SgStepItem *self)
{
}

SgStepItem *
sg_step_item_new (const SgStep *step, SgProgress *progress)
{
  SgStepItem *self = g_object_new (SG_TYPE_STEP_ITEM, NULL);

  self->step = step;
  self->progress = sg_object_own (self, g_object_ref (progress));
  sg_signal_follow (progress, "changed", sg_object_refresh, self);
  return self;
}

const SgStep *
sg_step_item_get_step (SgStepItem *self)
{
  return self->step;
}
