/* What every activity has. */
#include "session/sg-activity.h"

#include "util/sg-properties.h"
#include "util/sg-signal.h"

struct _SgActivity
{
  GObject parent_instance;

  const SgActivityKind *kind;
  SgSession *session;
  gpointer state;
  GObject *model;
  SgController *controller;
  SgActivity *source;
  SgSide bottom;
};

G_DEFINE_FINAL_TYPE (SgActivity, sg_activity, G_TYPE_OBJECT)

const SgActivityInterface sg_plain_activity = { 0 };

static void
sg_activity_finalize (GObject *object)
{
  SgActivity *self = SG_ACTIVITY (object);

  if (self->kind->iface->clear != NULL)
    self->kind->iface->clear (self->state);
  g_free (self->state);
  g_clear_object (&self->model);
  g_clear_object (&self->source);
  G_OBJECT_CLASS (sg_activity_parent_class)->finalize (object);
}

static void
sg_activity_class_init (SgActivityClass *klass)
{
  static const SgProperty properties[] = {
    SG_WRITABLE ("bottom", sg_activity_get_bottom, sg_activity_set_bottom),
  };

  G_OBJECT_CLASS (klass)->finalize = sg_activity_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_signal_new ("changed", SG_TYPE_ACTIVITY, G_TYPE_NONE);
}

static void
sg_activity_init (SgActivity *self)
{
}

SgActivity *
sg_activity_new (const SgActivityKind *kind, SgSession *session, gconstpointer argument)
{
  g_autoptr (SgActivity) self = g_object_new (SG_TYPE_ACTIVITY, NULL);

  self->kind = kind;
  self->session = session;
  self->state = g_malloc0 (kind->iface->state_size);
  return kind->iface->make == NULL || kind->iface->make (self, argument) ? g_steal_pointer (&self)
                                                                         : NULL;
}

const SgActivityKind *
sg_activity_get_kind (SgActivity *self)
{
  return self->kind;
}

SgSession *
sg_activity_get_session (SgActivity *self)
{
  return self->session;
}

gpointer
sg_activity_get_state (SgActivity *self)
{
  return self->state;
}

gpointer
sg_activity_get_model (SgActivity *self)
{
  return self->model;
}

SgController *
sg_activity_get_controller (SgActivity *self)
{
  return self->controller;
}

guint
sg_activity_get_bottom (SgActivity *self)
{
  return self->bottom;
}

gboolean
sg_activity_is (SgActivity *self, SgActivityFlags flag)
{
  return self != NULL && (self->kind->flags & flag) != 0;
}

void
sg_activity_set_model (SgActivity *self, gpointer model, SgController *controller)
{
  self->model = model;
  self->controller = controller;
}

SgGame *
sg_activity_get_game (SgActivity *self)
{
  return self->controller != NULL ? sg_controller_get_game (self->controller) : NULL;
}

const SgPosition *
sg_activity_get_position (SgActivity *self)
{
  if (self->kind->iface->get_position != NULL)
    return self->kind->iface->get_position (self);
  return sg_activity_get_game (self) != NULL ? sg_game_get_position (sg_activity_get_game (self))
                                             : NULL;
}

const SgPlayers *
sg_activity_get_players (SgActivity *self)
{
  if (self->kind->iface->get_players != NULL)
    return self->kind->iface->get_players (self);
  return sg_activity_get_game (self) != NULL ? sg_game_get_players (sg_activity_get_game (self))
                                             : NULL;
}

void
sg_activity_set_bottom (SgActivity *self, guint side)
{
  self->bottom = side % SG_N_SIDES;
  sg_object_refresh (self);
}

void
sg_activity_turn_board (SgActivity *self)
{
  sg_activity_set_bottom (self, self->bottom + 1);
}

SgActivity *
sg_activity_get_source (SgActivity *self)
{
  return self->source;
}

void
sg_activity_set_source (SgActivity *self, SgActivity *source)
{
  self->source = g_object_ref (source);
  g_object_bind_property (source, "bottom", self, "bottom",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
}
