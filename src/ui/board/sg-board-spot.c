/* One octagon, square or point of the board, as a light widget. */
#include "ui/board/sg-board-spot.h"

#include "paint/sg-painter.h"
#include "util/sg-signal.h"

struct _SgBoardSpot
{
  GtkWidget parent_instance;

  SgSpot spot;
  char *label;
  gboolean insists_on_ring;
};

G_DEFINE_FINAL_TYPE (SgBoardSpot, sg_board_spot, GTK_TYPE_WIDGET)

static void
sg_board_spot_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SgSpot spot = SG_BOARD_SPOT (widget)->spot;
  SgVec centre = sg_spot_centre (spot, SG_SIDE_SOUTH);
  float size = (float) gtk_widget_get_width (widget);
  double unit = size / (2 * sg_spot_radius (spot));
  float margin = (float) (SG_FOCUS_MARGIN * unit);
  cairo_t *cr;

  if (!gtk_widget_has_visible_focus (widget) && !SG_BOARD_SPOT (widget)->insists_on_ring)
    return;
  cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (-margin, -margin, size + 2 * margin, size + 2 * margin));
  cairo_translate (cr, size / 2, size / 2);
  cairo_scale (cr, unit, unit);
  cairo_translate (cr, -centre.x, -centre.y);
  sg_paint_focus (cr, spot, SG_SIDE_SOUTH);
  cairo_destroy (cr);
}

static void
sg_board_spot_state_flags_changed (GtkWidget *widget, GtkStateFlags before)
{
  if (!gtk_widget_is_focus (widget))
    SG_BOARD_SPOT (widget)->insists_on_ring = FALSE;
  if ((before ^ gtk_widget_get_state_flags (widget))
      & (GTK_STATE_FLAG_FOCUSED | GTK_STATE_FLAG_FOCUS_VISIBLE))
    gtk_widget_queue_draw (widget);
  GTK_WIDGET_CLASS (sg_board_spot_parent_class)->state_flags_changed (widget, before);
}

static void
on_activate_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_activate (widget);
}

static void
sg_board_spot_finalize (GObject *object)
{
  g_free (SG_BOARD_SPOT (object)->label);
  G_OBJECT_CLASS (sg_board_spot_parent_class)->finalize (object);
}

static void
sg_board_spot_class_init (SgBoardSpotClass *klass)
{
  static const guint keys[] = { GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter,
                                GDK_KEY_space };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sg_board_spot_finalize;
  widget_class->snapshot = sg_board_spot_snapshot;
  widget_class->state_flags_changed = sg_board_spot_state_flags_changed;

  gtk_widget_class_set_css_name (widget_class, "spot");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_BUTTON);
  gtk_widget_class_set_activate_signal (
      widget_class, sg_signal_new ("activate", SG_TYPE_BOARD_SPOT, G_TYPE_NONE));
  gtk_widget_class_install_action (widget_class, "spot.activate", NULL, on_activate_action);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i], 0, "spot.activate", NULL);
}

static void
sg_board_spot_init (SgBoardSpot *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

SgBoardSpot *
sg_board_spot_new (SgSpot spot)
{
  SgBoardSpot *self = g_object_new (SG_TYPE_BOARD_SPOT, NULL);

  self->spot = spot;
  return self;
}

SgSpot
sg_board_spot_get_spot (SgBoardSpot *self)
{
  return self->spot;
}

void
sg_board_spot_set_label (SgBoardSpot *self, const char *label)
{
  if (g_strcmp0 (label, self->label) == 0)
    return;
  g_free (self->label);
  self->label = g_strdup (label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
sg_board_spot_focus_visibly (SgBoardSpot *self)
{
  self->insists_on_ring = gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
