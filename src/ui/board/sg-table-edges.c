/* The strips depend on the window's size alone, so that the board stays still as the card goes
 * round. */
#include "ui/board/sg-table-edges.h"

#include <math.h>

#include "ui/board/sg-board-view.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-properties.h"

/* In ems. */
enum
{
  THICKNESS = 7,
  LONGEST_CARD = 48
};

/* Clockwise, as the sides are. */
typedef enum
{
  BOTTOM,
  LEFT,
  TOP,
  RIGHT
} Edge;

struct _SgTableEdges
{
  GtkWidget parent_instance;

  GtkWidget *card;
  guint sides;
  guint side;
  guint bottom;
};

G_DEFINE_FINAL_TYPE (SgTableEdges, sg_table_edges, GTK_TYPE_WIDGET)

static void
sg_table_edges_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
}

/* Where the window is too narrow for strips at its sides, their cards lie at the bottom. */
static Edge
find_edge (SgTableEdges *self, SgSide side, gboolean is_narrow)
{
  Edge edge = (side + SG_N_SIDES - self->bottom) % SG_N_SIDES;

  return is_narrow && edge != TOP ? BOTTOM : edge;
}

/* The card faces the board's middle, as far as its edge lets it. It shrinks rather than overflows.
 */
static void
place_card (SgTableEdges *self, Edge edge, int thickness, int width, int height)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_upright = edge == LEFT || edge == RIGHT;
  int room = is_upright ? height : width;
  int length = MIN (room, sg_widget_ems_to_pixels (widget, LONGEST_CARD));
  graphene_rect_t board = GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height);
  graphene_point_t centre;
  GskTransform *transform;
  int least_length = 0;
  int least_thickness = 0;
  float scale;
  float *along = is_upright ? &centre.y : &centre.x;
  float *across = is_upright ? &centre.x : &centre.y;

  gtk_widget_measure (self->card, GTK_ORIENTATION_HORIZONTAL, -1, &least_length, NULL, NULL, NULL);
  least_length = MAX (least_length, length);
  gtk_widget_measure (self->card, GTK_ORIENTATION_VERTICAL, least_length, &least_thickness, NULL,
                      NULL, NULL);
  least_thickness = MAX (least_thickness, thickness);
  scale = MIN ((float) length / (float) least_length, (float) thickness / (float) least_thickness);

  if (!gtk_widget_compute_bounds (sg_widget_find (widget, SG_TYPE_BOARD_VIEW), widget, &board))
    graphene_rect_init (&board, 0, 0, (float) width, (float) height);
  graphene_rect_get_center (&board, &centre);
  *along = CLAMP (roundf (*along), (float) length / 2, (float) room - (float) length / 2);
  *across = (float) thickness / 2;
  if (edge == BOTTOM || edge == RIGHT)
    *across = (float) (is_upright ? width : height) - *across;

  transform = gsk_transform_rotate (gsk_transform_translate (NULL, &centre), 90.0F * (float) edge);
  transform = gsk_transform_translate (
      gsk_transform_scale (transform, scale, scale),
      &GRAPHENE_POINT_INIT ((float) -least_length / 2, (float) -least_thickness / 2));
  gtk_widget_allocate (self->card, least_length, least_thickness, -1, transform);
}

static void
sg_table_edges_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SgTableEdges *self = SG_TABLE_EDGES (widget);
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int thickness = sg_widget_ems_to_pixels (widget, THICKNESS);
  int strips[SG_N_SIDES] = { 0 };
  GtkRequisition least;
  gboolean is_narrow;

  gtk_widget_get_preferred_size (child, &least, NULL);
  thickness = CLAMP ((height - least.height) / 2, 1, thickness);
  is_narrow = width - 2 * thickness < least.width;
  SG_FOREACH_SIDE (side)
    if ((self->sides >> side & 1) != 0)
      strips[find_edge (self, side, is_narrow)] = thickness;
  gtk_widget_size_allocate (child,
                            &(GtkAllocation){ strips[LEFT], strips[TOP],
                                              width - strips[LEFT] - strips[RIGHT],
                                              height - strips[TOP] - strips[BOTTOM] },
                            -1);
  if (self->card != NULL && self->side != SG_SIDE_NONE)
    place_card (self, find_edge (self, self->side, is_narrow), thickness, width, height);
}

static void
rearrange (SgTableEdges *self)
{
  if (self->card != NULL)
    gtk_widget_set_visible (self->card, self->side != SG_SIDE_NONE);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  sg_object_refresh (self);
}

static void
set_sides (SgTableEdges *self, guint sides)
{
  self->sides = sides;
  rearrange (self);
}

static void
set_side (SgTableEdges *self, guint side)
{
  self->side = side;
  rearrange (self);
}

static void
set_bottom (SgTableEdges *self, guint bottom)
{
  self->bottom = bottom;
  rearrange (self);
}

static void
sg_table_edges_class_init (SgTableEdgesClass *klass)
{
  static const SgProperty properties[] = {
    SG_FIELD ("sides", SgTableEdges, sides, set_sides),
    SG_FIELD ("side", SgTableEdges, side, set_side),
    SG_FIELD ("bottom", SgTableEdges, bottom, set_bottom),
  };

  G_OBJECT_CLASS (klass)->dispose = sg_widget_dispose_with_children;
  GTK_WIDGET_CLASS (klass)->measure = sg_table_edges_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = sg_table_edges_size_allocate;
  sg_class_add_properties (klass, properties, G_N_ELEMENTS (properties));
}

static void
sg_table_edges_init (SgTableEdges *self)
{
  self->side = SG_SIDE_NONE;
}

gboolean
sg_table_edges_has_card (SgTableEdges *self)
{
  return self->card != NULL;
}

void
sg_table_edges_set_card (SgTableEdges *self, GtkWidget *card)
{
  g_return_if_fail (self->card == NULL);

  self->card = card;
  gtk_widget_set_parent (card, GTK_WIDGET (self));
  rearrange (self);
}
