/* The buttons of a turn. */
#include "ui/panels/sg-turn-controls.h"

#include "play/sg-controller.h"
#include "ui/widgets/sg-template.h"
#include "util/sg-i18n.h"

struct _SgTurnControls
{
  GtkBox parent_instance;

  GtkWidget *another_way;
  GtkWidget *turn;
  GtkWidget *cancel;
  GtkWidget *move;
  GtkWidget *pass;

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
  sg_button_follow_language (self->another_way, controller, N_("Another Way"),
                             N_("Lay the tile differently for the same move (A)"));
  /* Translators: a verb: rotates the tile. */
  sg_button_follow_language (self->turn, controller, N_("Turn"), N_("Turn the Tile Right (R)"));
  sg_button_follow_language (self->cancel, controller, N_("Cancel"),
                             N_("Take the tile back (Escape)"));
  /* Translators: a verb: plays the chosen move. */
  sg_button_follow_language (self->move, controller, N_("Move"), N_("Play the chosen move (M)"));
  /* Translators: a verb: gives up the turn. */
  sg_button_follow_language (self->pass, controller, N_("Pass"), N_("Hand the tile on (P)"));
  sg_object_refresh (self);
}

static void
sg_turn_controls_class_init (SgTurnControlsClass *klass)
{
  static const SgProperty properties[] = { SG_OBJECT_FIELD (
      "controller", sg_controller, SgTurnControls, controller, set_controller) };

  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  sg_class_set_template (klass, "ui/panels/sg-turn-controls.ui");
  SG_BIND_CHILDREN (klass, SgTurnControls, another_way, turn, cancel, move, pass);
}

static void
sg_turn_controls_init (SgTurnControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
