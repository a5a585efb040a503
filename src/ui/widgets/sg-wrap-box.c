/* A row that becomes a column. GtkFlowBox would give all its groups one width, and each a stop for
 * the keyboard. */
#include "ui/widgets/sg-wrap-box.h"

#include "ui/widgets/sg-widgets.h"

enum
{
  ROW_GAP = 24,
  COLUMN_GAP = 6
};

struct _SgWrapBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (SgWrapBox, sg_wrap_box, GTK_TYPE_WIDGET)

typedef struct
{
  int n_shown;
  int least_width;
  int row_width;
  int height;
} Sizes;

static int
get_natural (GtkWidget *child, GtkOrientation orientation)
{
  int natural = 0;

  gtk_widget_measure (child, orientation, -1, NULL, &natural, NULL, NULL);
  return natural;
}

static Sizes
add_up (GtkWidget *widget)
{
  Sizes sizes = { 0 };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      {
        int least = 0;
        int natural = 0;

        gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
        sizes.least_width = MAX (sizes.least_width, least);
        sizes.row_width += natural + (sizes.n_shown++ > 0 ? ROW_GAP : 0);
        sizes.height = MAX (sizes.height, get_natural (child, GTK_ORIENTATION_VERTICAL));
      }
  return sizes;
}

/* In a column, all are as high as the row would be, unless their text wraps to more. */
static int
get_column_height (GtkWidget *child, const Sizes *sizes, int width)
{
  int natural = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
  return MAX (natural, sizes->height);
}

static int
measure_column (GtkWidget *widget, const Sizes *sizes, int width)
{
  int height = -COLUMN_GAP;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      height += get_column_height (child, sizes, width) + COLUMN_GAP;
  return height;
}

static void
sg_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  Sizes sizes = add_up (widget);
  gboolean in_row = for_size < 0 || for_size >= sizes.row_width;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = sizes.least_width;
      *natural = sizes.row_width;
    }
  else
    *minimum = *natural = in_row ? sizes.height : measure_column (widget, &sizes, for_size);
}

static void
sg_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Sizes sizes = add_up (widget);
  gboolean in_row = width >= sizes.row_width;
  GtkWidget *first = gtk_widget_get_first_child (widget);
  int spare = in_row ? width - sizes.row_width : 0;
  int stretch = first != NULL && gtk_widget_get_hexpand (first) ? spare : 0;
  GtkAllocation box = { (spare - stretch) / 2, 0, width, sizes.height };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      {
        box.width = in_row ? get_natural (child, GTK_ORIENTATION_HORIZONTAL) : width;
        box.width += child == first ? stretch : 0;
        box.height = in_row ? sizes.height : get_column_height (child, &sizes, width);
        gtk_widget_size_allocate (child, &box, -1);
        box.x += in_row ? box.width + ROW_GAP : 0;
        box.y += in_row ? 0 : box.height + COLUMN_GAP;
      }
}

static void
sg_wrap_box_class_init (SgWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sg_widget_dispose_with_children;
  widget_class->measure = sg_wrap_box_measure;
  widget_class->size_allocate = sg_wrap_box_size_allocate;
  widget_class->get_request_mode = sg_widget_height_for_width;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sg_wrap_box_init (SgWrapBox *self)
{
}
