/* A box with a child for each item of a list. Property: "model", which may be NULL. */
#pragma once

#include <gtk/gtk.h>

#define SG_TYPE_MODEL_BOX (sg_model_box_get_type ())
G_DECLARE_FINAL_TYPE (SgModelBox, sg_model_box, SG, MODEL_BOX, GtkBox)

/* Call it before there is a model. `create` works as for a GtkListBox; `data` is not held. */
void sg_model_box_set_factory (SgModelBox *self, GtkListBoxCreateWidgetFunc create, gpointer data);
