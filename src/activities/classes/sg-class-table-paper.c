/* A class's table on paper, lying on its side. Columns that do not fit go on to further pages, each
 * with the names again. */
#include "activities/classes/sg-class-table.h"

#include "paper/sg-type.h"
#include "util/sg-i18n.h"
#include "util/sg-text.h"

/* In points. */
enum
{
  NUMBER_WIDTH = 34,
  NAME_WIDTH = 150,
  LEAST_COLUMN_WIDTH = 30,
  PART_HEIGHT = 14,
  HEAD_HEIGHT = 96,
  ROW_HEIGHT = 14,
  KEY_HEIGHT = 26,
  PADDING = 3
};

typedef struct
{
  guint rows;
  guint columns;
  guint pages_across;
} Capacity;

static guint
divide_up (guint a, guint b)
{
  return (a + b - 1) / b;
}

static Capacity
measure (const SgClassTable *self, SgArea area)
{
  guint most = (guint) MAX (1, (area.width - NUMBER_WIDTH - NAME_WIDTH) / LEAST_COLUMN_WIDTH);
  guint across = divide_up (self->columns->len, most);

  return (Capacity){ (guint) MAX (1, (area.height - HEAD_HEIGHT) / ROW_HEIGHT),
                     divide_up (self->columns->len, across), across };
}

static guint
count_pages (gpointer data, SgArea area)
{
  const SgClassTable *self = data;
  Capacity fits = measure (self, area);

  return fits.pages_across * MAX (1, divide_up (self->pupils->len, fits.rows));
}

static void
rule (cairo_t *cr, double x, double y, double width, double height, gboolean heavy)
{
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, heavy ? 1.1 : 0.3);
  cairo_move_to (cr, x, y);
  cairo_rel_line_to (cr, width, height);
  cairo_stroke (cr);
}

/* On one line, in a row that begins at `y`. */
static void
show_line (cairo_t *cr, const char *text, PangoAlignment alignment, gboolean bold, double x,
           double y, double width)
{
  SgType type = { 8.5, bold, alignment, ROW_HEIGHT };

  sg_type_show (cr, type, text, x, y + (ROW_HEIGHT - sg_type_get_height (type, text, width)) / 2,
                width);
}

static void
show_heading (cairo_t *cr, const char *title, double x, double width)
{
  const double length = HEAD_HEIGHT - PART_HEIGHT - 2 * PADDING;
  SgType type = { 8, FALSE, PANGO_ALIGN_LEFT, width - 2 };

  cairo_save (cr);
  cairo_translate (cr, x + (width - sg_type_get_height (type, title, length)) / 2,
                   HEAD_HEIGHT - PADDING);
  cairo_rotate (cr, -G_PI_2);
  sg_type_show (cr, type, title, 0, 0, length);
  cairo_restore (cr);
}

static void
show_corner (const SgClassTable *self, cairo_t *cr)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  /* Translators: a date on paper; see g_date_time_format(). */
  g_autofree char *date = g_date_time_format (now, C_("date on paper", "%Y-%m-%d"));
  g_autofree char *title = sg_isolate (self->title);
  g_autofree char *key = sg_class_table_dup_key ();
  const double width = NUMBER_WIDTH + NAME_WIDTH - PADDING;
  const double key_top = HEAD_HEIGHT - KEY_HEIGHT - PADDING;

  sg_type_show (cr, (SgType){ 16, TRUE, PANGO_ALIGN_LEFT, key_top - ROW_HEIGHT }, title, 0, 0,
                width);
  show_line (cr, date, PANGO_ALIGN_LEFT, FALSE, 0, key_top - ROW_HEIGHT, width);
  sg_type_show (cr, (SgType){ 8.5, FALSE, PANGO_ALIGN_LEFT, KEY_HEIGHT }, key, 0, key_top + PADDING,
                width);
}

static void
paint (gpointer data, cairo_t *cr, guint page, SgArea area)
{
  const SgClassTable *self = data;
  Capacity fits = measure (self, area);
  guint top = page / fits.pages_across * fits.rows;
  guint left = page % fits.pages_across * fits.columns;
  guint n_rows = MIN (fits.rows, self->pupils->len - top);
  guint n_columns = MIN (fits.columns, self->columns->len - left);
  double width = (area.width - NUMBER_WIDTH - NAME_WIDTH) / fits.columns;
  double right = NUMBER_WIDTH + NAME_WIDTH + n_columns * width;
  double bottom = HEAD_HEIGHT + n_rows * ROW_HEIGHT;

  show_corner (self, cr);
  for (guint i = 0; i <= n_rows; i++)
    rule (cr, 0, HEAD_HEIGHT + i * ROW_HEIGHT, right, 0, i == 0 || i == n_rows);
  rule (cr, right, 0, 0, bottom, TRUE);
  for (guint i = 0; i < n_rows; i++)
    {
      g_autofree char *whole = sg_player_info_dup_name (self->pupils->pdata[top + i]);
      g_autofree char *name = sg_isolate (whole);
      g_autofree char *number =
          sg_excerpt (sg_player_info_get_fields (self->pupils->pdata[top + i])->number);
      double y = HEAD_HEIGHT + i * ROW_HEIGHT;

      show_line (cr, number, PANGO_ALIGN_RIGHT, FALSE, 0, y, NUMBER_WIDTH - 2 * PADDING);
      show_line (cr, name, PANGO_ALIGN_LEFT, FALSE, NUMBER_WIDTH, y, NAME_WIDTH - PADDING);
    }
  for (guint k = 0; k < n_columns; k++)
    {
      const SgTableColumn *column = sg_class_table_get_column (self, left + k);
      gboolean begins = k == 0 || sg_class_table_begins_part (self, left + k);
      double x = NUMBER_WIDTH + NAME_WIDTH + k * width;
      guint span = 1;

      while (k + span < n_columns && !sg_class_table_begins_part (self, left + k + span))
        span++;
      if (begins)
        show_line (cr, sg_class_table_get_part_title (self, left + k), PANGO_ALIGN_CENTER, TRUE, x,
                   0, span * width);
      rule (cr, x, begins ? 0 : PART_HEIGHT, 0, bottom - (begins ? 0 : PART_HEIGHT), begins);
      show_heading (cr, column->title, x, width);
      for (guint i = 0; i < n_rows; i++)
        {
          g_autofree char *cell = sg_class_table_dup_cell (self, top + i, left + k);

          show_line (cr, cell, PANGO_ALIGN_CENTER, FALSE, x, HEAD_HEIGHT + i * ROW_HEIGHT, width);
        }
    }
}

SgPaper *
sg_class_table_to_paper (SgClassTable *self)
{
  static const SgPaperFuncs funcs = { count_pages, paint, (GDestroyNotify) sg_class_table_free };
  SgPaper *paper = sg_paper_new (self->title, &funcs, self);

  sg_paper_set_landscape (paper, TRUE);
  return paper;
}
