/* The buttons of a turn. */
#include "ui/panels/sg-turn-controls.h"

#include "play/sg-controller.h"
#include "ui/widgets/sg-template.h"

struct _SgTurnControls
{
  GtkBox parent_instance;

  SgController *controller;
};

G_DEFINE_FINAL_TYPE (SgTurnControls, sg_turn_controls, GTK_TYPE_BOX)

static SgController *
get_controller (SgTurnControls *self)
{
  return self->controller;
}

static void
set_controller (SgTurnControls *self, SgController *controller)
{
  if (controller == self->controller)
    return;
  g_return_if_fail (self->controller == NULL);

  self->controller = g_object_ref (controller);
  g_object_bind_property (controller, "offers-buttons", self, "visible", G_BINDING_SYNC_CREATE);
  sg_object_refresh (self);
}

static void
sg_turn_controls_finalize (GObject *object)
{
  g_clear_object (&SG_TURN_CONTROLS (object)->controller);
  G_OBJECT_CLASS (sg_turn_controls_parent_class)->finalize (object);
}

static void
sg_turn_controls_class_init (SgTurnControlsClass *klass)
{
  static const SgProperty properties[] = { SG_OBJECT ("controller", sg_controller, get_controller,
                                                      set_controller) };

  G_OBJECT_CLASS (klass)->finalize = sg_turn_controls_finalize;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "ui/panels/sg-turn-controls.ui");
}

static void
sg_turn_controls_init (SgTurnControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
