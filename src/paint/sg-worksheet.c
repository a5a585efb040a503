/* A worksheet's pages. */
#include "paint/sg-worksheet.h"

#include <pango/pangocairo.h>

enum
{
  COLUMNS = 2,
  PER_PAGE = 4,
  GAP = 14,
  HEADING_HEIGHT = 36,
  CAPTION_HEIGHT = 60
};

typedef struct
{
  SgPosition position;
  SgMove solution;
  char *question;
  char *answer;
} Exercise;

struct SgWorksheet
{
  char *questions_heading;
  char *answers_heading;
  GArray *exercises;
};

static void
exercise_clear (gpointer exercise)
{
  g_free (((Exercise *) exercise)->question);
  g_free (((Exercise *) exercise)->answer);
}

SgWorksheet *
sg_worksheet_new (const char *questions_heading, const char *answers_heading)
{
  SgWorksheet *self = g_new (SgWorksheet, 1);

  *self = (SgWorksheet){ g_strdup (questions_heading), g_strdup (answers_heading),
                         g_array_new (FALSE, FALSE, sizeof (Exercise)) };
  g_array_set_clear_func (self->exercises, exercise_clear);
  return self;
}

void
sg_worksheet_free (SgWorksheet *self)
{
  g_free (self->questions_heading);
  g_free (self->answers_heading);
  g_array_unref (self->exercises);
  g_free (self);
}

void
sg_worksheet_add (SgWorksheet *self, const SgPosition *position, const char *question,
                  SgMove solution, const char *answer)
{
  Exercise exercise = { *position, solution, g_strdup (question), g_strdup (answer) };

  g_array_append_val (self->exercises, exercise);
}

guint
sg_worksheet_count_pages (const SgWorksheet *self)
{
  return 2 * ((self->exercises->len + PER_PAGE - 1) / PER_PAGE);
}

static void
paint_text (cairo_t *cr, const char *text, const char *font_name, double top, double width)
{
  PangoFontDescription *font = pango_font_description_from_string (font_name);
  PangoLayout *layout = pango_cairo_create_layout (cr);

  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_text (layout, text, -1);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_move_to (cr, 0, top);
  pango_cairo_show_layout (cr, layout);
  g_object_unref (layout);
  pango_font_description_free (font);
}

static void
paint_exercise (const Exercise *exercise, cairo_t *cr, gboolean solved, int size)
{
  SgScene scene;

  sg_scene_init (&scene, &exercise->position, NULL);
  /* The answers speak in coordinates. On a question they would only hide the paths. */
  scene.coordinates = solved;
  if (solved)
    sg_scene_show_move (&scene, exercise->solution);
  paint_text (cr, solved ? exercise->answer : exercise->question, "Sans 10px", size + 6, size);
  cairo_new_path (cr);
  sg_paint_fit (cr, size);
  sg_paint_scene (cr, sg_theme_get (SG_LOOK_PAPER), &scene);
}

void
sg_worksheet_paint (const SgWorksheet *self, cairo_t *cr, guint page, double width, double height)
{
  guint n_question_pages = sg_worksheet_count_pages (self) / 2;
  guint first = page % MAX (n_question_pages, 1) * PER_PAGE;
  gboolean solved = page >= n_question_pages;
  /* A lone exercise gets the whole page. */
  guint across = self->exercises->len > 1 ? COLUMNS : 1;
  double cell_width = (width + GAP) / across;
  double cell_height = (height - HEADING_HEIGHT) / across;

  paint_text (cr, solved ? self->answers_heading : self->questions_heading, "Sans Bold 14px", 0,
              width);
  for (guint i = 0; i < PER_PAGE && first + i < self->exercises->len; i++)
    {
      guint row = i / COLUMNS;

      cairo_save (cr);
      cairo_translate (cr, i % COLUMNS * cell_width, HEADING_HEIGHT + row * cell_height);
      paint_exercise (&g_array_index (self->exercises, Exercise, first + i), cr, solved,
                      (int) MIN (cell_width - GAP, cell_height - CAPTION_HEIGHT));
      cairo_restore (cr);
    }
}
