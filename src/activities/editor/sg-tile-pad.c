/* The enlarged tile. Its buttons are numbered as they are seen, clockwise from the top. */
#include "activities/editor/sg-tile-pad.h"

#include <math.h>

#include "paint/sg-brush.h"
#include "paint/sg-painter.h"
#include "ui/board/sg-bitmap.h"
#include "ui/board/sg-canvas.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-properties.h"

/* In tile widths. The buttons reach beyond the tile. */
#define PAD_SIZE 1.34
#define BUTTON_SIZE (PAD_SIZE - 1)
#define DOT_RADIUS 0.06
/* A finger that goes no further presses a button. */
#define SLACK 0.2

struct _SgTilePad
{
  GtkWidget parent_instance;

  SgPositionEditor *editor;
  guint bottom;
  GtkWidget *buttons[SG_N_EDGES];
  /* Of the finger that is down, if `drawing`. */
  SgStroke stroke;
  gboolean drawing;
};

G_DEFINE_FINAL_TYPE (SgTilePad, sg_tile_pad, GTK_TYPE_WIDGET)

static double
get_unit (SgTilePad *self)
{
  return gtk_widget_get_width (GTK_WIDGET (self)) / PAD_SIZE;
}

static guint
find_edge (SgTilePad *self, guint button)
{
  return (button + 2 * self->bottom) % SG_N_EDGES;
}

static void
paint_sketch (cairo_t *cr, const SgTheme *theme, const SgSketch *sketch, const SgVec *finger)
{
  SgArc arcs[SG_PATHS_PER_TILE];
  guint n_arcs = sg_sketch_list_arcs (sketch, SG_ORIGIN, finger, arcs);

  sg_brush_octagon (cr, SG_ORIGIN, 0);
  sg_brush_fill (cr, theme->tile_faces[0], 1);
  sg_brush_stroke (cr, theme->tile_rim, 1, 0.016);
  for (guint i = 0; i < n_arcs; i++)
    {
      sg_brush_along (cr, &arcs[i], 0, theme->tile_faces[0], SG_PATH_WIDTH + 2 * SG_BRIDGE_GAP);
      sg_brush_along (cr, &arcs[i], 0, theme->path, SG_PATH_WIDTH);
    }
}

static void
paint (SgTilePad *self, cairo_t *cr)
{
  const SgTheme *theme = sg_canvas_get_theme ();
  SgSketch sketch = *sg_position_editor_get_sketch (self->editor);
  SgFace face = sg_position_editor_get_face (self->editor);

  if (self->drawing)
    sg_sketch_draw (&sketch, &self->stroke, SG_ORIGIN);
  if (sg_sketch_is_empty (&sketch))
    sg_paint_sprite (cr, theme, &(SgSprite){ SG_SPRITE_TILE, .face = face });
  else
    paint_sketch (cr, theme, &sketch,
                  self->drawing ? &self->stroke.points[self->stroke.n - 1] : NULL);
  for (guint edge = 0; edge < SG_N_EDGES; edge++)
    {
      gboolean open = edge == sketch.open;

      sg_brush_circle (cr, sg_vec_towards (SG_ORIGIN, sg_edge_heading (edge), 0.5),
                       open ? 1.4 * DOT_RADIUS : DOT_RADIUS);
      sg_brush_fill (cr, open ? SG_RGB_PEN : SG_RGB_WHITE, 1);
      sg_brush_stroke (cr, open ? SG_RGB_WHITE : SG_RGB_INK, 1, 0.014);
    }
}

static void
sg_tile_pad_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SgTilePad *self = SG_TILE_PAD (widget);
  double unit = get_unit (self) * sg_widget_get_scale (widget);
  int reach = (int) ceil (unit * PAD_SIZE / 2);
  const GdkRectangle box = { -reach, -reach, 2 * reach, 2 * reach };
  cairo_t *cr = sg_bitmap_begin (&box);

  cairo_scale (cr, unit, unit);
  cairo_rotate (cr, sg_side_view_angle (self->bottom));
  paint (self, cr);
  sg_snapshot_append_bitmap (snapshot, widget, cr, &box, gtk_widget_get_width (widget) / 2.0);
  GTK_WIDGET_CLASS (sg_tile_pad_parent_class)->snapshot (widget, snapshot);
}

static void
sg_tile_pad_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SgTilePad *self = SG_TILE_PAD (widget);
  double corner = (width - BUTTON_SIZE * get_unit (self)) / 2;
  int size = (int) (BUTTON_SIZE * get_unit (self));

  for (guint i = 0; i < SG_N_EDGES; i++)
    {
      SgVec at =
          sg_vec_towards ((SgVec){ corner, corner }, sg_edge_heading (i), get_unit (self) / 2);

      gtk_widget_measure (self->buttons[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (
          self->buttons[i],
          &(GtkAllocation){ (int) lround (at.x), (int) lround (at.y), size, size }, -1);
    }
}

static void
add_point (SgTilePad *self, double x, double y)
{
  double half = gtk_widget_get_width (GTK_WIDGET (self)) / 2.0;
  SgVec at = sg_vec_rotate ((SgVec){ (x - half) / get_unit (self), (y - half) / get_unit (self) },
                            -sg_side_view_angle (self->bottom));

  sg_stroke_add (&self->stroke, at);
  self->drawing |= sg_vec_distance (at, self->stroke.points[0]) > SLACK;
}

/* The pointer's motions that GTK has merged into one, which is at `x` and `y` on the pad. */
static void
catch_up (SgTilePad *self, GdkEvent *motion, double x, double y)
{
  guint n = 0;
  g_autofree GdkTimeCoord *history = gdk_event_get_history (motion, &n);
  SgVec last = SG_ORIGIN;

  gdk_event_get_position (motion, &last.x, &last.y);
  for (guint i = 0; i < n; i++)
    if ((history[i].flags & GDK_AXIS_FLAG_X) != 0)
      add_point (self, x + history[i].axes[GDK_AXIS_X] - last.x,
                 y + history[i].axes[GDK_AXIS_Y] - last.y);
}

/* The finger is claimed at once, or the panel would scroll with it. */
static void
on_drag_begin (SgTilePad *self, double x, double y, GtkGesture *drag)
{
  self->stroke.n = 0;
  add_point (self, x, y);
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_drag_update (SgTilePad *self, double dx, double dy, GtkGestureDrag *drag)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (drag));
  SgVec start = SG_ORIGIN;

  if (self->stroke.n == 0)
    return;
  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);
  if (event != NULL && gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY)
    catch_up (self, event, start.x + dx, start.y + dy);
  add_point (self, start.x + dx, start.y + dy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_cancel (SgTilePad *self)
{
  self->stroke.n = 0;
  self->drawing = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_drag_end (SgTilePad *self)
{
  if (!self->drawing)
    self->stroke.n = MIN (self->stroke.n, 1);
  if (self->stroke.n > 0)
    sg_position_editor_draw (self->editor, sg_position_editor_get_selected (self->editor),
                             &self->stroke, SG_ORIGIN);
  on_drag_cancel (self);
}

static void
on_press (GtkWidget *widget, const char *action, GVariant *button)
{
  SgTilePad *self = SG_TILE_PAD (widget);

  sg_position_editor_touch_edge (self->editor, find_edge (self, g_variant_get_uint32 (button)));
}

static const char *
name_button (guint button)
{
  static const char *const names[SG_N_EDGES] = {
    N_("Top edge"),    N_("Top right edge"),   N_("Right edge"), N_("Bottom right edge"),
    N_("Bottom edge"), N_("Bottom left edge"), N_("Left edge"),  N_("Top left edge"),
  };

  return _(names[button]);
}

static void
update (SgTilePad *self)
{
  const SgSketch *sketch = sg_position_editor_get_sketch (self->editor);

  for (guint i = 0; i < SG_N_EDGES; i++)
    {
      guint edge = find_edge (self, i);

      gtk_accessible_update_state (GTK_ACCESSIBLE (self->buttons[i]), GTK_ACCESSIBLE_STATE_PRESSED,
                                   edge == sketch->open || sketch->mates[edge] != SG_NO_EDGE, -1);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
set_bottom (SgTilePad *self, guint bottom)
{
  self->bottom = bottom;
  if (self->editor != NULL)
    update (self);
  sg_object_refresh (self);
}

static void
sg_tile_pad_class_init (SgTilePadClass *klass)
{
  static const SgProperty properties[] = { SG_FIELD ("bottom", SgTilePad, bottom, set_bottom) };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sg_widget_dispose_with_children;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
  widget_class->snapshot = sg_tile_pad_snapshot;
  widget_class->size_allocate = sg_tile_pad_size_allocate;
  gtk_widget_class_install_action (widget_class, "pad.press", "u", on_press);
  gtk_widget_class_set_css_name (widget_class, "tile-pad");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sg_tile_pad_init (SgTilePad *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  for (guint i = 0; i < SG_N_EDGES; i++)
    {
      self->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, NULL);
      sg_widget_set_label (self->buttons[i], name_button (i));
      gtk_widget_set_parent (self->buttons[i], GTK_WIDGET (self));
      gtk_actionable_set_action_target (GTK_ACTIONABLE (self->buttons[i]), "u", i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->buttons[i]), "pad.press");
    }
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (drag), GTK_PHASE_CAPTURE);
  sg_signal_follow (drag, "drag-begin", on_drag_begin, self);
  sg_signal_follow (drag, "drag-update", on_drag_update, self);
  sg_signal_follow (drag, "drag-end", on_drag_end, self);
  sg_signal_follow (drag, "cancel", on_drag_cancel, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

void
sg_tile_pad_follow (SgTilePad *self, SgPositionEditor *editor)
{
  self->editor = sg_object_own (self, g_object_ref (editor));
  sg_signal_follow (editor, "changed", update, self);
  update (self);
}

static gboolean
on_key (GtkWidget *scope, GVariant *button, gpointer self)
{
  on_press (self, NULL, button);
  return TRUE;
}

void
sg_tile_pad_add_keys (SgTilePad *self, GtkWidget *scope)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (guint i = 0; i < SG_N_EDGES; i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (keys),
        gtk_shortcut_new_with_arguments (
            gtk_alternative_trigger_new (gtk_keyval_trigger_new (GDK_KEY_1 + i, 0),
                                         gtk_keyval_trigger_new (GDK_KEY_KP_1 + i, 0)),
            gtk_callback_action_new (on_key, self, NULL), "u", i));
  gtk_widget_add_controller (scope, keys);
}
