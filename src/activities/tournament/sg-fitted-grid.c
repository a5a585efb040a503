/* It tries each number of columns, and takes the one that makes the cards largest. */
#include "activities/tournament/sg-fitted-grid.h"

#include "ui/widgets/sg-widgets.h"
#include "ui/widgets/sg-zoom.h"

/* Beyond this, two tables look like a mistake. */
#define MOST_SCALE 3.0

struct _SgFittedGrid
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (SgFittedGrid, sg_fitted_grid, GTK_TYPE_WIDGET)

/* The largest of each. */
typedef struct
{
  int n;
  int least_width;
  int width;
  int height;
} Cards;

static Cards
measure_cards (GtkWidget *widget, int most_width)
{
  Cards cards = { .width = 1, .height = 1 };
  int least = 0;
  int natural = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
      cards.least_width = MAX (cards.least_width, least);
      cards.width = MAX (cards.width, natural);
      cards.n++;
    }
  if (most_width > 0)
    cards.width = CLAMP (most_width, cards.least_width, cards.width);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, cards.width, NULL, &natural, NULL, NULL);
      cards.height = MAX (cards.height, natural);
    }
  return cards;
}

/* Full screen enlarges the cards, and this may undo that, so that a large event still fits. */
static int
count_most_columns (const Cards *cards, int width)
{
  return MAX (1, (int) (width * sg_zoom_get () / cards->width));
}

static int
count_rows (const Cards *cards, int n_columns)
{
  return MAX (1, (cards->n + n_columns - 1) / n_columns);
}

static void
sg_fitted_grid_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  Cards cards = measure_cards (widget, orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = cards.least_width;
      *natural = cards.width;
    }
  else
    *minimum = *natural =
        (int) (cards.height / sg_zoom_get ()
               * (for_size < 0 ? 1 : count_rows (&cards, count_most_columns (&cards, for_size))));
}

static void
sg_fitted_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Cards cards = measure_cards (widget, width);
  int n_columns = count_most_columns (&cards, width);
  double scale = 1 / sg_zoom_get ();
  double row_height;
  int n_rows;
  int index = 0;

  for (int n = n_columns; n > 0; n--)
    {
      double fit =
          MIN (MOST_SCALE, MIN ((double) width / (n * cards.width),
                                (double) height / (count_rows (&cards, n) * cards.height)));

      n_columns = fit >= scale ? n : n_columns;
      scale = MAX (scale, fit);
    }
  n_rows = count_rows (&cards, n_columns);
  row_height = CLAMP ((double) height / n_rows, scale * cards.height, 1.3 * scale * cards.height);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child), index++)
    {
      int column = index / n_rows;
      int left = width * column / n_columns;
      graphene_point_t corner = { (float) left, (float) (int) (index % n_rows * row_height) };

      gtk_widget_allocate (child, MAX (cards.width, (int) (width / scale / n_columns)),
                           MAX (cards.height, (int) (row_height / scale)), -1,
                           gsk_transform_scale (gsk_transform_translate (NULL, &corner),
                                                (float) scale, (float) scale));
    }
}

static void
sg_fitted_grid_class_init (SgFittedGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sg_widget_dispose_with_children;
  widget_class->measure = sg_fitted_grid_measure;
  widget_class->size_allocate = sg_fitted_grid_size_allocate;
  widget_class->get_request_mode = sg_widget_height_for_width;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sg_fitted_grid_init (SgFittedGrid *self)
{
}
