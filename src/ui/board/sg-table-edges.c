/* The strips depend on the window's size alone, so that the board stays still as the card goes
 * round. */
#include "ui/board/sg-table-edges.h"

#include "engine/sg-board.h"
#include "ui/board/sg-board-layout.h"
#include "ui/widgets/sg-widgets.h"
#include "util/sg-properties.h"

/* In ems. */
enum
{
  THICKNESS = 10,
  LONGEST_CARD = 34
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

/* At the top and the bottom, the card is in line with the panel, and at the sides with the board.
 * It shrinks rather than overflows. */
static void
place_card (SgTableEdges *self, Edge edge, int thickness, int width, int height)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_upright = edge == LEFT || edge == RIGHT;
  GtkWidget *layout = gtk_widget_get_first_child (widget);
  graphene_rect_t guide;
  graphene_point_t centre;
  int length;
  GskTransform *transform;
  int least_length = 0;
  int least_thickness = 0;
  float scale;
  float *across = is_upright ? &centre.x : &centre.y;

  if (!gtk_widget_compute_bounds (is_upright ? gtk_widget_get_first_child (layout)
                                             : gtk_widget_get_last_child (layout),
                                  widget, &guide))
    return;
  graphene_rect_get_center (&guide, &centre);
  length = MIN (is_upright ? height : (int) guide.size.width,
                sg_widget_ems_to_pixels (widget, LONGEST_CARD));
  gtk_widget_measure (self->card, GTK_ORIENTATION_HORIZONTAL, -1, &least_length, NULL, NULL, NULL);
  least_length = MAX (least_length, length);
  gtk_widget_measure (self->card, GTK_ORIENTATION_VERTICAL, least_length, &least_thickness, NULL,
                      NULL, NULL);
  least_thickness = MAX (least_thickness, thickness);
  scale = MIN ((float) length / (float) least_length, (float) thickness / (float) least_thickness);

  if (is_upright)
    centre.y = CLAMP (centre.y, (float) length / 2, (float) height - (float) length / 2);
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
  sg_board_layout_keep_ends (SG_BOARD_LAYOUT (child), strips[TOP], strips[BOTTOM],
                             self->side != SG_SIDE_NONE);
  gtk_widget_size_allocate (
      child, &(GtkAllocation){ strips[LEFT], 0, width - strips[LEFT] - strips[RIGHT], height }, -1);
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

void
sg_table_edges_set_card (SgTableEdges *self, GtkWidget *card)
{
  g_return_if_fail (self->card == NULL);

  self->card = card;
  gtk_widget_set_parent (card, GTK_WIDGET (self));
  rearrange (self);
}
