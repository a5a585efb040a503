/* The road. Its tiles are counted from 0, and station i lies on tile 2i + 1. */
#include "activities/home/sg-road-view.h"

#include <math.h>

#include "activities/home/sg-station-button.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-object.h"

/* In tiles, beside each row. */
#define MARGIN (SG_ROAD_BEND + 0.16)

enum
{
  LONGEST_WALK = 3,
  WALK_MILLISECONDS = 1100
};

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

struct _SgRoadView
{
  GtkWidget parent_instance;

  GPtrArray *stations;
  guint next;
  const char *art;
  AdwAnimation *walk;
  GtkAdjustment *adjustment;
  /* How far the mouse has dragged it. */
  double dragged;

  /* The stations in a row; and in pixels, a tile's width, a row's height and the first tile's edge.
   */
  guint across;
  int unit;
  int pitch;
  int left;
  SgRoadPieces *pieces;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (SgRoadView, sg_road_view, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

/* Layout */

static int
get_scroll (SgRoadView *self)
{
  return (int) gtk_adjustment_get_value (self->adjustment);
}

static guint
get_row (SgRoadView *self, guint tile)
{
  return tile / (2 * self->across);
}

static SgVec
locate (SgRoadView *self, guint tile)
{
  guint row = get_row (self, tile);
  guint column = tile % (2 * self->across);

  if (row % 2 == 1)
    column = 2 * self->across - 1 - column;
  return (SgVec){ self->left + (column + 0.5) * self->unit,
                  (int) row * self->pitch + round ((SG_STATION_RISE + 0.1) * self->unit)
                      - get_scroll (self) };
}

/* Tiles grow with the window. A narrow one has two stations to a row, unless their names would not
 * fit. Says whether anything has changed. */
static gboolean
fit (SgRoadView *self, int width, int height)
{
  double em = sg_widget_get_em (GTK_WIDGET (self));
  double wanted = fmax (CLAMP (height / 5.5, 4.6 * em, 6 * em), fmin (width / 14.0, height / 6.0));
  guint across = (guint) fmax (2, (width / wanted - 2 * MARGIN) / 2);
  int pitch = self->pitch;
  int unit = self->unit;

  if (width / (2 * across + 2 * MARGIN) < 3.4 * em)
    across = 1;
  self->unit = 2 * MAX (1, (int) (fmin (1.2 * wanted, width / (2 * across + 2 * MARGIN)) / 2));
  self->pitch = sg_station_button_find_height (self->unit, em);
  self->left = width / 2 - (int) across * self->unit;
  if (across == self->across && unit == self->unit && pitch == self->pitch)
    return FALSE;
  self->across = across;
  return TRUE;
}

static double
find_top (SgRoadView *self, guint station)
{
  return (double) get_row (self, 2 * MIN (station, self->stations->len - 1)) * self->pitch;
}

static void
sg_road_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SgRoadView *self = SG_ROAD_VIEW (widget);
  gboolean is_new = fit (self, width, height);
  int length = (int) find_top (self, self->stations->len) + self->pitch + self->unit / 5;
  int station_width = 2 * (int) round (SG_STATION_WIDTH * self->unit / 2);

  g_signal_handlers_block_by_func (self->adjustment, gtk_widget_queue_allocate, self);
  gtk_adjustment_configure (self->adjustment,
                            is_new ? find_top (self, self->next) - (height - self->pitch) / 2.0
                                   : get_scroll (self),
                            0, MAX (length, height), self->unit / 2.0, 0.9 * height, height);
  g_signal_handlers_unblock_by_func (self->adjustment, gtk_widget_queue_allocate, self);
  for (guint i = 0; i < self->stations->len; i++)
    {
      SgVec centre = locate (self, 2 * i + 1);

      gtk_widget_measure (self->stations->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL,
                          NULL, NULL);
      gtk_widget_size_allocate (
          self->stations->pdata[i],
          &(GtkAllocation){
              (int) centre.x - station_width / 2,
              (int) (centre.y - round (SG_STATION_RISE * station_width / SG_STATION_WIDTH)),
              station_width, self->pitch },
          -1);
    }
  gtk_widget_queue_draw (widget);
}

/* Painting */

/* It hops from tile to tile. */
static SgVec
locate_walker (SgRoadView *self)
{
  double tile = adw_animation_get_value (self->walk);
  double share = tile - floor (tile);
  SgVec at = sg_vec_mix (locate (self, (guint) tile), locate (self, (guint) tile + 1), share);

  at.y -= 0.3 * self->unit * sin (G_PI * share);
  return at;
}

static gboolean
is_in_view (SgRoadView *self, guint station, int rows_below)
{
  double top = find_top (self, station) - get_scroll (self);

  return top + (1 + rows_below) * self->pitch + self->unit / 5.0 > 0
         && top < gtk_widget_get_height (GTK_WIDGET (self));
}

static void
sg_road_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SgRoadView *self = SG_ROAD_VIEW (widget);
  guint n = self->stations->len;

  sg_road_pieces_fit (self->pieces, widget, self->unit, self->pitch);
  for (guint i = self->across - 1; i + 1 < n; i += self->across)
    if (is_in_view (self, i, 1))
      sg_road_pieces_add_bend (self->pieces,
                               (SgPlacing){ widget, snapshot, locate (self, 2 * i + 1) },
                               get_row (self, 2 * i) % 2 == 1, i < self->next);
  for (guint i = 0; i < n; i++)
    if (is_in_view (self, i, 0))
      sg_road_pieces_add_tile (self->pieces, (SgPlacing){ widget, snapshot, locate (self, 2 * i) },
                               i, i <= self->next);
  for (guint i = 0; i < n; i++)
    if (is_in_view (self, i, 0))
      gtk_widget_snapshot_child (widget, self->stations->pdata[i], snapshot);
  sg_road_pieces_add_walker (self->pieces, (SgPlacing){ widget, snapshot, locate_walker (self) },
                             self->art);
}

/* The keyboard */

static gboolean
focus_station (SgRoadView *self, int index)
{
  guint station = (guint) CLAMP (index, 0, (int) self->stations->len - 1);
  double top = find_top (self, station);

  gtk_adjustment_clamp_page (self->adjustment, top, top + self->pitch + self->unit / 5.0);
  return gtk_widget_grab_focus (self->stations->pdata[station]);
}

static gboolean
sg_road_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  SgRoadView *self = SG_ROAD_VIEW (widget);
  guint index = 0;
  int across = (int) self->across;
  int column;

  if (!g_ptr_array_find (self->stations, gtk_widget_get_focus_child (widget), &index))
    return focus_station (self, (int) self->next);
  column = (int) index % across;
  if (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT)
    return focus_station (
        self,
        (int) index
            + ((direction == GTK_DIR_RIGHT) == (get_row (self, 2 * index) % 2 == 0) ? 1 : -1));
  if (direction == GTK_DIR_UP && (int) index >= across)
    return focus_station (self, (int) index - 2 * column - 1);
  return direction == GTK_DIR_DOWN
         && get_row (self, 2 * index) < get_row (self, 2 * self->stations->len - 1)
         && focus_station (self, (int) index + 2 * (across - column) - 1);
}

static gboolean
on_end_key (GtkWidget *widget, GVariant *index, gpointer data)
{
  return focus_station (SG_ROAD_VIEW (widget), g_variant_get_int32 (index));
}

/* The scrolled window follows a finger. This makes a mouse do the same. */
static void
on_dragged (SgRoadView *self, double dx, double dy, GtkGesture *drag)
{
  gboolean has_begun = gtk_gesture_get_sequence_state (drag, NULL) == GTK_EVENT_SEQUENCE_CLAIMED;

  if (gdk_device_get_source (gtk_gesture_get_device (drag)) == GDK_SOURCE_TOUCHSCREEN
      || (!has_begun && fabs (dy) < self->unit / 4.0))
    return;
  if (!has_begun)
    self->dragged = 0;
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_adjustment_set_value (self->adjustment,
                            gtk_adjustment_get_value (self->adjustment) - (dy - self->dragged));
  self->dragged = dy;
}

/* The object */

static void
set_adjustment (SgRoadView *self, GtkAdjustment *adjustment)
{
  if (self->adjustment != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustment, self);
  if (g_set_object (&self->adjustment, adjustment) && adjustment != NULL)
    sg_signal_follow (adjustment, "value-changed", gtk_widget_queue_allocate, self);
}

/* It never scrolls sideways, and so keeps only one of a scrollable's properties. */
static void
sg_road_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VADJUSTMENT)
    set_adjustment (SG_ROAD_VIEW (object), g_value_get_object (value));
}

static void
sg_road_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VADJUSTMENT)
    g_value_set_object (value, SG_ROAD_VIEW (object)->adjustment);
}

static void
sg_road_view_map (GtkWidget *widget)
{
  SgRoadView *self = SG_ROAD_VIEW (widget);
  AdwTimedAnimation *walk = ADW_TIMED_ANIMATION (self->walk);

  GTK_WIDGET_CLASS (sg_road_view_parent_class)->map (widget);
  if (sg_widget_wants_less_motion (widget)
      || adw_timed_animation_get_value_from (walk) == adw_timed_animation_get_value_to (walk))
    adw_animation_skip (self->walk);
  else if (adw_animation_get_state (self->walk) == ADW_ANIMATION_IDLE)
    adw_animation_play (self->walk);
}

static void
sg_road_view_dispose (GObject *object)
{
  SgRoadView *self = SG_ROAD_VIEW (object);

  set_adjustment (self, NULL);
  g_clear_object (&self->walk);
  g_clear_pointer (&self->stations, g_ptr_array_unref);
  sg_widget_dispose_with_children (object);
}

static void
sg_road_view_class_init (SgRoadViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = sg_road_view_dispose;
  object_class->set_property = sg_road_view_set_property;
  object_class->get_property = sg_road_view_get_property;
  widget_class->size_allocate = sg_road_view_size_allocate;
  widget_class->snapshot = sg_road_view_snapshot;
  widget_class->focus = sg_road_view_focus;
  widget_class->map = sg_road_view_map;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  sg_signal_new ("activated", SG_TYPE_ROAD_VIEW, G_TYPE_UINT);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, on_end_key, "i", 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, on_end_key, "i", G_MAXINT);
  gtk_widget_class_set_css_name (widget_class, "road");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sg_road_view_init (SgRoadView *self)
{
  GtkEventController *drag =
      g_object_new (GTK_TYPE_GESTURE_DRAG, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  sg_signal_follow (drag, "drag-update", on_dragged, self);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
  self->stations = g_ptr_array_new ();
  self->across = 1;
  self->pieces = sg_object_own (self, g_object_new (SG_TYPE_ROAD_PIECES, NULL));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  sg_widget_set_label (GTK_WIDGET (self), _("Your Path"));
}

static void
on_clicked (SgRoadView *self, GtkWidget *station)
{
  guint index = 0;

  g_ptr_array_find (self->stations, station, &index);
  g_signal_emit_by_name (self, "activated", index);
}

void
sg_road_view_show (SgRoadView *self, const SgTally *tally, const char *art, guint from)
{
  guint at = MIN (tally->next, tally->stands->len - 1);

  self->next = tally->next;
  self->art = art;
  for (guint i = 0; i < tally->stands->len; i++)
    {
      GtkWidget *station = sg_station_button_new (self->pieces, sg_tally_get (tally, i),
                                                  i <= tally->next, i == tally->next);

      sg_signal_follow (station, "clicked", on_clicked, self);
      gtk_widget_set_parent (station, GTK_WIDGET (self));
      g_ptr_array_add (self->stations, station);
    }
  from = CLAMP (from, at - MIN (at, LONGEST_WALK), at);
  self->walk =
      sg_redrawing_animation_new (GTK_WIDGET (self), 2.0 * from, 2.0 * at, WALK_MILLISECONDS);
}
