/* Steps through the board's useful choices. */
#include "ui/panels/sg-stepper.h"

#include "ui/widgets/sg-template.h"
#include "ui/widgets/sg-widgets.h"

struct _SgStepper
{
  GtkBox parent_instance;

  gboolean is_retired;
};

G_DEFINE_FINAL_TYPE (SgStepper, sg_stepper, GTK_TYPE_BOX)

static void
update (SgStepper *self, GParamSpec *pspec, GtkWindow *window)
{
  gtk_widget_set_visible (GTK_WIDGET (self),
                          !self->is_retired && gtk_window_is_fullscreen (window));
}

static void
sg_stepper_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sg_stepper_parent_class)->root (widget);
  sg_signal_follow (gtk_widget_get_root (widget), "notify::fullscreened", update, widget);
  update (SG_STEPPER (widget), NULL, GTK_WINDOW (gtk_widget_get_root (widget)));
}

static void
sg_stepper_class_init (SgStepperClass *klass)
{
  GTK_WIDGET_CLASS (klass)->root = sg_stepper_root;
  sg_class_set_template (klass, "ui/panels/sg-stepper.ui");
}

static void
sg_stepper_init (SgStepper *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sg_stepper_follow_language (SgStepper *self, gpointer source)
{
  GtkWidget *previous = gtk_widget_get_first_child (GTK_WIDGET (self));

  sg_button_follow_language (previous, source, N_("Previous Choice"), N_("Previous Choice"));
  sg_button_follow_language (gtk_widget_get_next_sibling (previous), source, N_("Choose"), NULL);
  sg_button_follow_language (gtk_widget_get_last_child (GTK_WIDGET (self)), source,
                             N_("Next Choice"), N_("Next Choice"));
}

void
sg_stepper_retire (SgStepper *self)
{
  self->is_retired = TRUE;
}
