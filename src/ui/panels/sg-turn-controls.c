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

static void
set_controller (SgTurnControls *self, SgController *controller)
{
  if (controller == self->controller)
    return;
  g_return_if_fail (self->controller == NULL);

  self->controller = sg_object_own (self, g_object_ref (controller));
  g_object_bind_property (controller, "offers-buttons", self, "visible", G_BINDING_SYNC_CREATE);
  sg_object_refresh (self);
}

static void
sg_turn_controls_class_init (SgTurnControlsClass *klass)
{
  static const SgProperty properties[] = { SG_OBJECT_FIELD (
      "controller", sg_controller, SgTurnControls, controller, set_controller) };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "ui/panels/sg-turn-controls.ui");
}

static void
sg_turn_controls_init (SgTurnControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
