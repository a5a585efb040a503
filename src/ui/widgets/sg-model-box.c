/* A box with a child for each item of a list. */
#include "ui/widgets/sg-model-box.h"

#include "ui/widgets/sg-widgets.h"
#include "util/sg-properties.h"

struct _SgModelBox
{
  GtkBox parent_instance;

  GListModel *model;
  GtkListBoxCreateWidgetFunc create;
  gpointer data;
};

G_DEFINE_FINAL_TYPE (SgModelBox, sg_model_box, GTK_TYPE_BOX)

/* These lists are short, so any change makes every child anew. */
static void
fill (SgModelBox *self)
{
  sg_widget_remove_children (GTK_WIDGET (self));
  for (guint i = 0; self->model != NULL && i < g_list_model_get_n_items (self->model); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (self->model, i);
      g_autoptr (GtkWidget) child = g_object_take_ref (self->create (item, self->data));

      gtk_box_append (GTK_BOX (self), child);
    }
}

static void
set_model (SgModelBox *self, GListModel *model)
{
  if (model == self->model)
    return;
  if (self->model != NULL)
    g_signal_handlers_disconnect_by_data (self->model, self);
  if (g_set_object (&self->model, model))
    sg_signal_follow (model, "items-changed", fill, self);
  fill (self);
  sg_object_refresh (self);
}

static void
sg_model_box_dispose (GObject *object)
{
  g_clear_object (&SG_MODEL_BOX (object)->model);
  G_OBJECT_CLASS (sg_model_box_parent_class)->dispose (object);
}

static void
sg_model_box_class_init (SgModelBoxClass *klass)
{
  static const SgProperty properties[] = { SG_OBJECT_FIELD ("model", g_list_model, SgModelBox,
                                                            model, set_model) };

  G_OBJECT_CLASS (klass)->dispose = sg_model_box_dispose;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_model_box_init (SgModelBox *self)
{
}

void
sg_model_box_set_factory (SgModelBox *self, GtkListBoxCreateWidgetFunc create, gpointer data)
{
  self->create = create;
  self->data = data;
}
