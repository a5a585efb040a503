/* Events as a GType, for the controller's signal. */
#include "play/sg-event.h"

static SgEvent *
copy (const SgEvent *self)
{
  return g_memdup2 (self, sizeof *self);
}

G_DEFINE_BOXED_TYPE (SgEvent, sg_event, copy, g_free)
