/* The map's winding path. */
#include "activities/lessons/sg-trail-view.h"

#include "paint/sg-brush.h"
#include "ui/board/sg-board-picture.h"
#include "ui/board/sg-canvas.h"
#include "ui/widgets/sg-widgets.h"
#include "ui/widgets/sg-zoom.h"

/* In pixels. The margin is where the path turns. */
#define MARGIN ((int) (20 * sg_zoom_get ()))
#define ROW_GAP ((int) (6 * sg_zoom_get ()))
#define PATH_WIDTH (12 * sg_zoom_get ())

struct _SgTrailView
{
  GtkWidget parent_instance;

  int n_columns;
};

G_DEFINE_FINAL_TYPE (SgTrailView, sg_trail_view, GTK_TYPE_WIDGET)

/* NOLINTBEGIN(bugprone-macro-parentheses): a name that is being declared cannot have them. */
#define FOREACH_STATION(station, widget)                                          \
  for (GtkWidget *station = gtk_widget_get_first_child (widget); station != NULL; \
       station = gtk_widget_get_next_sibling (station))
/* NOLINTEND(bugprone-macro-parentheses) */

/* The most that any station needs. */
static int
measure_cell (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int most = 1;

  FOREACH_STATION (station, widget)
  {
    int least = 0;

    gtk_widget_measure (station, orientation, for_size, &least, NULL, NULL, NULL);
    most = MAX (most, least);
  }
  return most;
}

typedef struct
{
  int n_columns;
  int n_rows;
  int width;
  int height;
} Grid;

static Grid
fit_grid (GtkWidget *widget, int width)
{
  int narrowest = measure_cell (widget, GTK_ORIENTATION_HORIZONTAL, -1);
  Grid grid = { MAX (1, (width - 2 * MARGIN) / narrowest) };
  int n = 0;

  FOREACH_STATION (station, widget)
  n++;
  grid.n_rows = (n + grid.n_columns - 1) / grid.n_columns;
  grid.width = MAX (narrowest, (width - 2 * MARGIN) / grid.n_columns);
  grid.height = measure_cell (widget, GTK_ORIENTATION_VERTICAL, grid.width);
  return grid;
}

static void
sg_trail_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = measure_cell (widget, orientation, -1) + 2 * MARGIN;
  else
    {
      /* Without a width, it gives the least that any width needs. */
      Grid grid = fit_grid (widget, for_size >= 0 ? for_size : G_MAXSHORT);

      *minimum = grid.n_rows * (grid.height + ROW_GAP);
    }
  *natural = *minimum;
}

static void
sg_trail_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Grid grid = fit_grid (widget, width);
  int index = 0;

  SG_TRAIL_VIEW (widget)->n_columns = grid.n_columns;
  FOREACH_STATION (station, widget)
  {
    int row = index / grid.n_columns;
    int column = index++ % grid.n_columns;

    if (row % 2 == 1)
      column = grid.n_columns - 1 - column;
    gtk_widget_size_allocate (station,
                              &(GtkAllocation){ MARGIN + column * grid.width,
                                                row * (grid.height + ROW_GAP), grid.width,
                                                grid.height },
                              -1);
  }
}

static SgVec
find_centre (GtkWidget *widget, GtkWidget *station)
{
  graphene_rect_t box;

  if (!gtk_widget_compute_bounds (sg_widget_find (station, SG_TYPE_BOARD_PICTURE), widget, &box))
    return SG_ORIGIN;
  return (SgVec){ box.origin.x + box.size.width / 2, box.origin.y + box.size.height / 2 };
}

/* From one row to the next it goes round by the margin, clear of the stations' words. */
static void
trace_leg (cairo_t *cr, SgVec from, SgVec to, double edge)
{
  double bend = edge > from.x ? -2 * MARGIN : 2 * MARGIN;

  cairo_new_path (cr);
  cairo_move_to (cr, from.x, from.y);
  if (to.y > from.y)
    {
      cairo_line_to (cr, edge + bend, from.y);
      cairo_curve_to (cr, edge, from.y, edge, from.y, edge, from.y + 2 * MARGIN);
      cairo_line_to (cr, edge, to.y - 2 * MARGIN);
      cairo_curve_to (cr, edge, to.y, edge, to.y, edge + bend, to.y);
    }
  cairo_line_to (cr, to.x, to.y);
}

static void
sg_trail_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const SgTheme *theme = sg_canvas_get_theme ();
  int width = gtk_widget_get_width (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) gtk_widget_get_height (widget)));
  int index = 0;

  FOREACH_STATION (station, widget)
  {
    GtkWidget *next = gtk_widget_get_next_sibling (station);
    gboolean leftwards = index++ / SG_TRAIL_VIEW (widget)->n_columns % 2 == 1;

    if (next == NULL)
      break;
    trace_leg (cr, find_centre (widget, station), find_centre (widget, next),
               leftwards ? MARGIN / 2.0 : width - MARGIN / 2.0);
    sg_brush_stroke (cr, theme->frame, 1, PATH_WIDTH);
    sg_brush_stroke (cr,
                     gtk_widget_has_css_class (station, "achieved")
                         ? sg_palette_get (SG_COLOUR_BLUE)->glow
                         : theme->path,
                     1, PATH_WIDTH * 2 / 3);
  }
  cairo_destroy (cr);
  GTK_WIDGET_CLASS (sg_trail_view_parent_class)->snapshot (widget, snapshot);
}

static void
sg_trail_view_class_init (SgTrailViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sg_widget_dispose_with_children;
  widget_class->get_request_mode = sg_widget_height_for_width;
  widget_class->measure = sg_trail_view_measure;
  widget_class->size_allocate = sg_trail_view_size_allocate;
  widget_class->snapshot = sg_trail_view_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sg_trail_view_init (SgTrailView *self)
{
  self->n_columns = 1;
}

void
sg_trail_view_append (SgTrailView *self, GtkWidget *station)
{
  gtk_widget_set_parent (station, GTK_WIDGET (self));
}
