/* The board and its panel. The split depends on the window's size alone, never on what the panel
 * says, so that the board stays put under a player's finger. */
#include "ui/board/sg-board-layout.h"

#include "ui/widgets/sg-widgets.h"

/* In ems, so that the panel grows with its text. */
enum
{
  PANEL_WIDTH = 24,
  WIDEST_PANEL = 32,
  PANEL_HEIGHT = 20,
  /* Between two ends, which then hold the turn and its buttons. */
  WIDTH_OF_ENDS = 28,
  HEIGHT_BETWEEN_ENDS = 6
};

struct _SgBoardLayout
{
  GtkWidget parent_instance;

  GtkWidget *bar;
  /* Whether the panel is below the board. */
  gboolean stacked;
  int top;
  int bottom;
  gboolean ends_in_use;
};

G_DEFINE_FINAL_TYPE (SgBoardLayout, sg_board_layout, GTK_TYPE_WIDGET)

static GtkRequisition
get_minimum (GtkWidget *child)
{
  GtkRequisition minimum = { 0 };

  if (child != NULL && gtk_widget_get_visible (child))
    gtk_widget_get_preferred_size (child, &minimum, NULL);
  return minimum;
}

static void
sg_board_layout_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkRequisition board = get_minimum (gtk_widget_get_first_child (widget));
  GtkRequisition panel = get_minimum (gtk_widget_get_last_child (widget));
  GtkRequisition bar = get_minimum (SG_BOARD_LAYOUT (widget)->bar);

  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL
                 ? MAX (MAX (board.width, bar.width), panel.width)
                 : board.height + panel.height + bar.height;
  *natural = *minimum;
}

static void
show_stacked (GtkWidget *widget)
{
  sg_widget_set_css_class (widget, "stacked", SG_BOARD_LAYOUT (widget)->stacked);
}

/* A style must not change in the middle of a layout. */
static void
set_stacked (SgBoardLayout *self, gboolean stacked)
{
  if (self->stacked != stacked)
    sg_widget_after_layout (GTK_WIDGET (self), show_stacked);
  self->stacked = stacked;
}

static void
sg_board_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SgBoardLayout *self = SG_BOARD_LAYOUT (widget);
  GtkWidget *board = gtk_widget_get_first_child (widget);
  GtkWidget *panel = gtk_widget_get_last_child (widget);
  GtkRequisition least_board = get_minimum (board);
  GtkRequisition least_panel = get_minimum (panel);
  GtkRequisition least_bar = get_minimum (self->bar);
  GtkAllocation foot = { 0, height - least_bar.height, width, least_bar.height };
  int ends = self->top + self->bottom;
  int narrowest = MAX (sg_widget_ems_to_pixels (panel, ends > 0 ? WIDTH_OF_ENDS : PANEL_WIDTH),
                       least_panel.width);
  int lowest = MAX (sg_widget_ems_to_pixels (panel, ends > 0 ? HEIGHT_BETWEEN_ENDS : PANEL_HEIGHT),
                    least_panel.height + least_bar.height);
  int beside = MIN (height, width - narrowest);
  int above = MIN (width, height - ends - lowest);
  gboolean is_beside =
      beside > above && beside >= least_board.width && width - narrowest >= least_bar.width;

  set_stacked (self, !is_beside);
  if (is_beside)
    {
      int panel_width = MAX (narrowest, MIN (MIN (width - MAX (beside, least_bar.width), width / 3),
                                             sg_widget_ems_to_pixels (panel, WIDEST_PANEL)));

      foot.width -= panel_width;
      gtk_widget_size_allocate (board, &(GtkAllocation){ 0, 0, foot.width, foot.y }, -1);
      gtk_widget_size_allocate (
          panel,
          self->ends_in_use ? &(GtkAllocation){ foot.width, self->top, panel_width, height - ends }
                            : &(GtkAllocation){ foot.width, 0, panel_width, height },
          -1);
    }
  else
    {
      above = MAX (above, least_board.height);
      foot.y -= self->bottom;
      gtk_widget_size_allocate (board, &(GtkAllocation){ 0, self->top, width, above }, -1);
      above += self->top;
      gtk_widget_size_allocate (panel, &(GtkAllocation){ 0, above, width, foot.y - above }, -1);
    }
  if (foot.height > 0)
    gtk_widget_size_allocate (self->bar, &foot, -1);
}

static GtkSizeRequestMode
sg_board_layout_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
sg_board_layout_class_init (SgBoardLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sg_widget_dispose_with_children;
  widget_class->get_request_mode = sg_board_layout_get_request_mode;
  widget_class->measure = sg_board_layout_measure;
  widget_class->size_allocate = sg_board_layout_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "board-layout");
}

static void
sg_board_layout_init (SgBoardLayout *self)
{
}

void
sg_board_layout_set_bar (SgBoardLayout *self, GtkWidget *bar)
{
  g_return_if_fail (self->bar == NULL);

  self->bar = bar;
  gtk_widget_insert_after (bar, GTK_WIDGET (self), gtk_widget_get_first_child (GTK_WIDGET (self)));
}

void
sg_board_layout_keep_ends (SgBoardLayout *self, int top, int bottom, gboolean in_use)
{
  if (top != self->top || bottom != self->bottom || in_use != self->ends_in_use)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->top = top;
  self->bottom = bottom;
  self->ends_in_use = in_use;
}
