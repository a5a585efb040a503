/* The road. Its tiles are counted from 0, and station i lies on tile 2i + 1. */
#include "activities/home/sg-road-view.h"

#include <math.h>

#include "activities/home/sg-station-button.h"
#include "paint/sg-scenery.h"
#include "ui/board/sg-bitmap.h"
#include "ui/board/sg-canvas.h"
#include "ui/compat/sg-compat.h"
#include "ui/widgets/sg-widgets.h"

/* In tiles: how far a bend reaches beyond its row, which keeps it clear of the plates. */
#define BEND 0.6
#define MARGIN (BEND + 0.16)

enum
{
  LONGEST_WALK = 3,
  WALK_MILLISECONDS = 1100
};

/* The small pictures from which the road is put together. The tiles come first. */
enum
{
  PIECE_RIGHT_BEND = SG_N_ROAD_TILES,
  PIECE_LEFT_BEND,
  PIECE_WALKER,
  N_PIECES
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

  /* The stations in a row; and in pixels, a tile's width, a row's height and the first tile's edge.
   */
  guint across;
  int unit;
  int pitch;
  int left;
  /* By whether they are lit. They hold for this layout, scale and theme. */
  GskRenderNode *pieces[N_PIECES][2];
  double scale;
  const SgTheme *theme;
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

static void
forget_pieces (SgRoadView *self)
{
  for (guint i = 0; i < 2 * N_PIECES; i++)
    g_clear_pointer (&self->pieces[i / 2][i % 2], gsk_render_node_unref);
}

/* Tiles grow with the window. A narrow one has two stations to a row, unless their names would not
 * fit. Says whether anything has changed. */
static gboolean
fit (SgRoadView *self, int width, int height)
{
  double em = sg_widget_get_em (GTK_WIDGET (self));
  double wanted = fmax (6 * em, fmin (width / 14.0, height / 6.0));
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
  forget_pieces (self);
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

static void
paint_bend (SgRoadView *self, cairo_t *cr, gboolean lit)
{
  double depth = (double) self->pitch / self->unit;

  cairo_new_path (cr);
  cairo_move_to (cr, 0.45, 0);
  cairo_arc (cr, 0.6, BEND - 0.1, BEND - 0.1, -G_PI_2, 0);
  cairo_arc (cr, 0.6, depth - BEND + 0.1, BEND - 0.1, 0, G_PI_2);
  cairo_line_to (cr, 0.45, depth);
  sg_paint_road (cr, self->theme, lit);
}

/* Its origin is the centre of a tile; for a bend, of the last tile before it. */
static GskRenderNode *
make_piece (SgRoadView *self, guint piece, gboolean lit)
{
  double unit = self->unit * self->scale;
  int half = (int) ceil (0.55 * unit);
  gboolean is_bend = piece == PIECE_RIGHT_BEND || piece == PIECE_LEFT_BEND;
  GdkRectangle box = { -half, -half, 2 * half, 2 * half };
  cairo_surface_t *bitmap;
  GskRenderNode *node;
  cairo_t *cr;

  if (is_bend)
    box = (GdkRectangle){ (int) ((piece == PIECE_RIGHT_BEND ? 0.4 : -1.4) * unit), -half,
                          (int) unit, (int) (self->pitch * self->scale) + 2 * half };
  cr = sg_bitmap_begin (&box);
  cairo_scale (cr, piece == PIECE_LEFT_BEND ? -unit : unit, unit);
  if (is_bend)
    paint_bend (self, cr, lit);
  else if (piece == PIECE_WALKER)
    sg_paint_walker (cr, self->theme, self->art);
  else
    sg_paint_road_tile (cr, self->theme, piece, lit);
  bitmap = sg_bitmap_end (cr);
  node = sg_bitmap_to_node (bitmap, &box, GTK_WIDGET (self));
  cairo_surface_destroy (bitmap);
  return node;
}

static void
append_piece (SgRoadView *self, GtkSnapshot *snapshot, guint piece, gboolean lit, SgVec at)
{
  if (self->pieces[piece][lit] == NULL)
    self->pieces[piece][lit] = make_piece (self, piece, lit);
  sg_snapshot_enter_pixels (snapshot, GTK_WIDGET (self), at.x, at.y);
  gtk_snapshot_append_node (snapshot, self->pieces[piece][lit]);
  gtk_snapshot_restore (snapshot);
}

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

  if (self->theme != sg_canvas_get_theme () || self->scale != sg_widget_get_scale (widget))
    forget_pieces (self);
  self->theme = sg_canvas_get_theme ();
  self->scale = sg_widget_get_scale (widget);
  for (guint i = self->across - 1; i + 1 < n; i += self->across)
    if (is_in_view (self, i, 1))
      append_piece (self, snapshot, PIECE_RIGHT_BEND + get_row (self, 2 * i) % 2, i < self->next,
                    locate (self, 2 * i + 1));
  for (guint i = 0; i < n; i++)
    if (is_in_view (self, i, 0))
      append_piece (self, snapshot, i % SG_N_ROAD_TILES, i <= self->next, locate (self, 2 * i));
  for (guint i = 0; i < n; i++)
    if (is_in_view (self, i, 0))
      gtk_widget_snapshot_child (widget, self->stations->pdata[i], snapshot);
  append_piece (self, snapshot, PIECE_WALKER, FALSE, locate_walker (self));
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

  forget_pieces (self);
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
  self->stations = g_ptr_array_new ();
  self->across = 1;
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
      GtkWidget *station =
          sg_station_button_new (sg_tally_get (tally, i), i <= tally->next, i == tally->next);

      sg_signal_follow (station, "clicked", on_clicked, self);
      gtk_widget_set_parent (station, GTK_WIDGET (self));
      g_ptr_array_add (self->stations, station);
    }
  from = CLAMP (from, at - MIN (at, LONGEST_WALK), at);
  self->walk =
      sg_redrawing_animation_new (GTK_WIDGET (self), 2.0 * from, 2.0 * at, WALK_MILLISECONDS);
}
